//! What each move does to a board.

use gridwise::general::{Candidate, Cell, CellSet, Digit, DigitSet};

use super::{Board, CellContents};
use crate::game::marks::Marks;
use crate::game::{Color, MarkKind, Move};

impl Board {
    /// The move for a digit pressed on these cells: it marks them all, unless all have the mark.
    pub fn toggle(&self, kind: MarkKind, digit: Digit, cells: CellSet) -> Move {
        let cells = self.markable(digit, cells);
        let all_have_it = cells.iter().all(|cell| self.marks(kind, cell).contains(digit));
        Move::Mark { kind, digit, on: !all_have_it, cells }
    }

    /// Those of these cells that can take a mark of this digit.
    fn markable(&self, digit: Digit, cells: CellSet) -> CellSet {
        let is_sukaku = self.puzzle.is_sukaku();
        let is_allowed = |cell| !is_sukaku || self.starting_candidates(cell).contains(digit);
        cells.iter().filter(|&cell| self.digit(cell).is_none() && is_allowed(cell)).collect()
    }

    /// The board after a move. With `cleaning`, placing a digit hides its marks in the cell's peers.
    pub fn after(&self, change: &Move, cleaning: bool) -> Self {
        let mut next = self.clone();
        match change {
            Move::Place(placed) => next.set_digit(placed.cell, Some(placed.digit), cleaning),
            Move::Erase(cells) => next.erase(*cells, cleaning),
            Move::Mark { kind, digit, on, cells } => next.mark(*kind, *digit, *on, *cells),
            Move::Color(color, cells) => next.set_color(*color, *cells),
            Move::ColorCandidates(color, candidates) => next.color_candidates(*color, candidates),
            Move::FillNotes(cells) => next.fill_notes(*cells),
            Move::FillNotesWithout { cells, forbidden } => {
                forbidden.iter().for_each(|c| next.at_mut(c.cell).ruled_out.insert(c.digit));
                next.fill_notes(*cells);
            }
            Move::ClearMarks(cells) => next.clear_marks(*cells),
            Move::Restart => next.restart(),
            Move::Apply { place, eliminate, .. } => {
                eliminate.iter().for_each(|&candidate| next.eliminate(candidate));
                place.iter().for_each(|c| next.set_digit(c.cell, Some(c.digit), cleaning));
            }
            Move::Import { digits, notes } => {
                digits.iter().for_each(|c| next.set_digit(c.cell, Some(c.digit), false));
                if !self.puzzle.is_sukaku() {
                    next.import_notes(notes);
                }
            }
        }
        next
    }

    /// The cells that can't hold the same digit as one of these.
    fn peers_of(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | self.rules().peers(cell))
    }

    /// The digits that the givens, and a Sukaku's clues, leave for a cell.
    fn starting_candidates(&self, cell: Cell) -> DigitSet {
        let peers = self.rules().peers(cell).iter();
        self.rules().allowed(cell)
            - peers.filter_map(|peer| self.puzzle.givens().get(peer)).collect()
    }

    pub(super) fn restart(&mut self) {
        let cells = self.rules().cells();
        self.cells.fill(CellContents::default());
        self.empty = cells;
        let givens = *self.puzzle.givens();
        for (cell, digit) in givens.digits() {
            self.at_mut(cell).digit = Some(digit);
            self.empty.remove(cell);
        }
        self.candidate_colors.clear();
        self.show_clues(cells);
    }

    /// Places or erases a digit, and updates the marks of both the old digit and the new one.
    fn set_digit(&mut self, cell: Cell, digit: Option<Digit>, cleaning: bool) {
        let old = self.digit(cell);
        if self.puzzle.givens().get(cell).is_some() || old == digit {
            return;
        }
        self.at_mut(cell).digit = digit;
        if digit.is_some() {
            self.empty.remove(cell)
        } else {
            self.empty.insert(cell)
        }
        for changed in old.into_iter().chain(digit) {
            let marked = self.cells_where(|_, contents| {
                contents.notes.has(changed) || contents.box_marks.has(changed)
            });
            if marked.is_empty() {
                continue;
            }
            for unblocked in marked - self.peers_of(self.cells_holding(changed)) {
                self.at_mut(unblocked).notes.restore(changed);
                self.at_mut(unblocked).box_marks.restore(changed);
            }
            if cleaning {
                for cleaned in marked & self.cells_to_clean(changed) {
                    self.at_mut(cleaned).notes.hide(changed);
                    self.at_mut(cleaned).box_marks.hide(changed);
                }
            }
        }
    }

    /// The cells where cleaning hides this digit's marks: the peers of each cell where the player
    /// has placed it. A digit that repeats, or that a Sukaku's clues forbid, is probably a typing
    /// error, so it hides nothing.
    fn cells_to_clean(&self, digit: Digit) -> CellSet {
        let holders = self.cells_holding(digit);
        let cleans = |&cell: &Cell| {
            self.puzzle.givens().get(cell).is_none() && self.rules().allowed(cell).contains(digit)
        };
        self.peers_of((holders - self.peers_of(holders)).iter().filter(cleans).collect())
    }

    /// Erases the digits in these cells; if there are none, the marks; if none, the colors.
    fn erase(&mut self, cells: CellSet, cleaning: bool) {
        let has_marks = |cell| {
            // A Sukaku's clues can't be erased, so they don't count as marks here.
            let notes = match self.puzzle.is_sukaku() {
                true => self.ruled_out(cell),
                false => self.marks(MarkKind::Note, cell),
            };
            !(notes | self.marks(MarkKind::Box, cell)).is_empty()
        };
        if cells.intersects(self.entries()) {
            cells.iter().for_each(|cell| self.set_digit(cell, None, cleaning));
        } else if cells.iter().any(has_marks) {
            self.clear_marks(cells);
        } else {
            self.set_color(None, cells);
        }
    }

    fn mark(&mut self, kind: MarkKind, digit: Digit, on: bool, cells: CellSet) {
        for cell in self.markable(digit, cells) {
            match kind {
                MarkKind::Note => self.at_mut(cell).set_note(digit, on),
                MarkKind::Box => self.at_mut(cell).box_marks.set(digit, on),
            }
        }
    }

    fn set_color(&mut self, color: Option<Color>, cells: CellSet) {
        cells.iter().for_each(|cell| self.at_mut(cell).color = color);
        if color.is_none() {
            self.remove_candidate_colors(cells);
        }
    }

    fn color_candidates(&mut self, color: Option<Color>, candidates: &[Candidate]) {
        for &candidate in candidates {
            match color {
                Some(color) => self.candidate_colors.insert(candidate, color),
                None => self.candidate_colors.remove(&candidate),
            };
        }
    }

    fn remove_candidate_colors(&mut self, cells: CellSet) {
        self.candidate_colors.retain(|candidate, _| !cells.contains(candidate.cell));
    }

    /// Notes every candidate that is not ruled out. Cells that the player has filled get notes too,
    /// which appear if the digit is erased.
    fn fill_notes(&mut self, cells: CellSet) {
        let cells = cells - self.givens();
        for cell in cells {
            let candidates = self.starting_candidates(cell);
            let contents = self.at_mut(cell);
            contents.notes = Marks::new(candidates - contents.ruled_out);
            contents.is_fully_noted = true;
        }
        for digit in self.rules().digits() {
            for cell in cells & self.cells_to_clean(digit) {
                self.at_mut(cell).notes.hide(digit);
            }
        }
    }

    fn clear_marks(&mut self, cells: CellSet) {
        for cell in cells {
            let CellContents { digit, color, .. } = *self.at(cell);
            *self.at_mut(cell) = CellContents { digit, color, ..CellContents::default() };
        }
        self.remove_candidate_colors(cells);
        self.show_clues(cells);
    }

    /// Writes a Sukaku's clues into these cells as notes.
    fn show_clues(&mut self, cells: CellSet) {
        if self.puzzle.is_sukaku() {
            self.fill_notes(cells);
        }
    }

    /// Rules a candidate out for a hint. A cell that would be left with no notes gets its other
    /// candidates as notes, so that the elimination can be seen.
    fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        let contents = self.at_mut(cell);
        contents.ruled_out.insert(digit);
        contents.notes.set(digit, false);
        contents.box_marks.set(digit, false);
        if contents.notes.shown().is_empty() {
            self.fill_notes(cell.into());
        }
    }

    /// Adds the notes that came with a puzzle that is no Sukaku. If every empty cell has notes, they
    /// are a full pencil-mark grid, so the candidates that they lack are ruled out.
    fn import_notes(&mut self, notes: &[Candidate]) {
        self.add_notes(notes);
        let empty = self.empty_cells();
        if empty.iter().any(|cell| self.marks(MarkKind::Note, cell).is_empty()) {
            return;
        }
        let open = self.puzzle.position_with(&self.grid());
        for cell in self.rules().cells() {
            let contents = self.at_mut(cell);
            contents.ruled_out = open.candidates(cell) - contents.notes.shown();
            contents.is_fully_noted = false;
        }
        self.fill_notes(empty);
        self.add_notes(notes);
    }

    fn add_notes(&mut self, notes: &[Candidate]) {
        notes.iter().for_each(|note| self.at_mut(note.cell).notes.set(note.digit, true));
    }
}

impl CellContents {
    fn set_note(&mut self, digit: Digit, on: bool) {
        let was_noted = self.notes.shown().contains(digit);
        self.notes.set(digit, on);
        if on {
            self.ruled_out.remove(digit);
        } else if was_noted && self.notes.shown().is_empty() && !self.is_fully_noted {
            // A player who removes the last handwritten note of a cell is clearing the cell, and
            // does not mean that those digits can't go there.
            self.ruled_out = DigitSet::EMPTY;
        } else if was_noted {
            self.ruled_out.insert(digit);
        }
    }
}
