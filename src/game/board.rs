//! What the player has written, and what each move does to it.

use std::collections::BTreeMap;
use std::sync::Arc;

use gridwise::formats::Record;
use gridwise::general::{
    Candidate, Cell, CellSet, Digit, DigitSet, GameState, Grid, Position, Puzzle, Rules,
};

use super::marks::Marks;
use super::{Color, MarkKind, Move};

/// The digits, marks and colors on the board, whether they are right or wrong.
///
/// A note that was never written means nothing, since many players write only a few. A note that
/// the player removed means that the digit does not go there: it is *ruled out*.
///
/// A Sukaku's clues are shown as notes. The player can rule them out like any other note, but no
/// move adds a mark that the clues forbid, and clearing a cell's notes brings its clues back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// It is shared, because a game keeps a board for every move.
    puzzle: Arc<Puzzle>,
    /// The square that the puzzle spans, in row order. The rest of the canvas takes no memory.
    cells: Vec<CellContents>,
    /// The cells without a digit. Every event of a replay asks for them.
    empty: CellSet,
    /// Few boards have any, so they are kept apart from the cells.
    candidate_colors: BTreeMap<Candidate, Color>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct CellContents {
    digit: Option<Digit>,
    notes: Marks,
    box_marks: Marks,
    ruled_out: DigitSet,
    /// Whether its notes began as a full list of candidates.
    is_fully_noted: bool,
    color: Option<Color>,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let cells = vec![CellContents::default(); puzzle.shape().extent().pow(2)];
        let puzzle = Arc::new(puzzle.clone());
        let mut board =
            Self { puzzle, cells, empty: CellSet::EMPTY, candidate_colors: BTreeMap::new() };
        board.restart();
        board
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// The given or the player's digit in a cell.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.at(cell).digit
    }

    /// The givens and the player's digits.
    pub fn grid(&self) -> Grid {
        let mut grid = *self.puzzle.givens();
        self.rules().cells().iter().for_each(|cell| grid.set(cell, self.digit(cell)));
        grid
    }

    pub fn givens(&self) -> CellSet {
        self.puzzle.givens().filled()
    }

    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// The cells that the player has filled.
    pub fn entries(&self) -> CellSet {
        self.puzzle.givens().empty_cells() - self.empty
    }

    pub fn cells_holding(&self, digit: Digit) -> CellSet {
        self.cells_where(|_, contents| contents.digit == Some(digit))
    }

    /// The cells that contradict a solution: with another digit, and with its digit ruled out.
    pub(super) fn against(&self, solution: &Grid) -> (CellSet, CellSet) {
        let is_wrong = |cell, contents: &CellContents| match (contents.digit, solution.get(cell)) {
            (Some(digit), answer) => answer != Some(digit),
            (None, answer) => answer.is_some_and(|answer| contents.ruled_out.contains(answer)),
        };
        let wrong = self.cells_where(is_wrong);
        (wrong - self.empty, wrong & self.empty)
    }

    /// The marks that a cell shows. A filled cell shows none, but keeps them in case it is erased.
    pub fn marks(&self, kind: MarkKind, cell: Cell) -> DigitSet {
        match (self.at(cell), kind) {
            (CellContents { digit: Some(_), .. }, _) => DigitSet::EMPTY,
            (contents, MarkKind::Note) => contents.notes.shown(),
            (contents, MarkKind::Box) => contents.box_marks.shown(),
        }
    }

    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.at(cell).color
    }

    /// The colored candidates of the empty cells, whether or not they are among the marks.
    pub fn candidate_colors(&self) -> impl Iterator<Item = (Candidate, Color)> {
        let colors = self.candidate_colors.iter().map(|(&candidate, &color)| (candidate, color));
        colors.filter(|(candidate, _)| self.digit(candidate.cell).is_none())
    }

    /// The cells whose digits break a rule.
    pub fn clashes(&self) -> CellSet {
        self.rules().clashes(&self.grid()).iter().flat_map(|clash| clash.cells).collect()
    }

    /// The digits that the player has ruled out in a cell, if it is empty.
    pub fn ruled_out(&self, cell: Cell) -> DigitSet {
        if self.digit(cell).is_some() { DigitSet::EMPTY } else { self.at(cell).ruled_out }
    }

    /// The position that the player has reached: their digits, and every candidate not ruled out.
    pub fn position(&self) -> Position {
        let mut position = self.puzzle.position_with(&self.grid());
        for cell in position.empty_cells() {
            for digit in self.ruled_out(cell) {
                position.eliminate(Candidate::new(cell, digit));
            }
        }
        position
    }

    /// The digits and notes as a record, to be written out. A record has only one set of marks, so
    /// a Sukaku's has the candidates that are left, and not its clues.
    pub fn to_record(&self) -> Record {
        if self.puzzle.is_sukaku() {
            return record_of_position(&self.position());
        }
        let notes = self.empty_cells().iter().map(|cell| (cell, self.marks(MarkKind::Note, cell)));
        let marks = notes.filter(|(_, notes)| !notes.is_empty()).collect();
        Record::from(&GameState { puzzle: self.puzzle().clone(), grid: self.grid(), marks })
    }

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

    fn index_of(&self, cell: Cell) -> usize {
        cell.row() * self.puzzle.shape().extent() + cell.column()
    }

    fn at(&self, cell: Cell) -> &CellContents {
        &self.cells[self.index_of(cell)]
    }

    fn at_mut(&mut self, cell: Cell) -> &mut CellContents {
        let index = self.index_of(cell);
        &mut self.cells[index]
    }

    /// It walks the rows, which is much quicker than taking cells out of a set. So the test must
    /// fail for the blank contents of a samurai's gaps.
    fn cells_where(&self, test: impl Fn(Cell, &CellContents) -> bool) -> CellSet {
        let mut found = CellSet::EMPTY;
        for (row, cells) in self.cells.chunks(self.puzzle.shape().extent()).enumerate() {
            for (column, contents) in cells.iter().enumerate() {
                let cell = Cell::at(row, column);
                if test(cell, contents) {
                    found.insert(cell);
                }
            }
        }
        found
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

    fn restart(&mut self) {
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

/// A position as a record, in which each empty cell is marked with its candidates.
pub fn record_of_position(position: &Position) -> Record {
    if let Some(classic) = position.as_classic() {
        return Record::from(&classic);
    }
    let marks = position.empty_cells().iter().map(|cell| (cell, position.candidates(cell)));
    let (puzzle, grid) = (position.puzzle(), *position.grid());
    Record::from(&GameState { puzzle, grid, marks: marks.collect() })
}
