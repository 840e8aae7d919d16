//! A puzzle that was read, with the player's digits and marks.

use super::entry::Entry;
use super::error::Cause;
use super::{Item, Parsed, Remarks};
use crate::general::GameState;
use crate::{Candidate, Cell, DigitSet, Grid, Position, search};

/// No classic puzzle with fewer givens has exactly one solution.
pub(super) const FEWEST_GIVENS: usize = 17;

/// A puzzle that was read, with any progress that came with it. Nothing says that it has a
/// solution, or even that its givens obey the rules.
///
/// ```
/// use gridwise::Cell;
/// use gridwise::formats::Reader;
///
/// // The player has put a 4 in the third cell.
/// let line = "53+4.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let record = Reader::new(line.as_bytes()).next().unwrap()?;
/// assert_eq!(record.givens().filled().len(), 30);
/// assert_eq!(record.position().grid().filled().len(), 31);
/// assert_eq!(record.marks(Cell::at(0, 3)), None);
/// # Ok::<(), gridwise::formats::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    givens: Grid,
    line: u64,
    /// Few records have any, and millions may be in memory.
    details: Option<Box<Details>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Details {
    progress: Option<Progress>,
    /// All of a puzzle that is not classic. The record then has no givens or progress of its own.
    variant: Option<Box<GameState>>,
    seed: Option<u64>,
    index: Option<u64>,
    remarks: Option<Remarks>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Progress {
    entries: Grid,
    marks: [Option<DigitSet>; 81],
    /// It came from a notation that has only candidates, and so does not say what the puzzle was.
    is_pencil_mark_grid: bool,
}

impl Record {
    /// A game as far as it was played, to be written out. `grid` has the player's digits, and
    /// `marks` gives the pencil marks of each cell that has any.
    pub fn from_game(givens: &Grid, grid: &Grid, marks: impl Fn(Cell) -> Option<DigitSet>) -> Self {
        let mut record = Self::new(*givens, 0);
        record.advance_to(grid);
        for cell in !grid.filled() {
            marks(cell).inspect(|&marks| record.set(cell, Entry::Marks(marks)));
        }
        record
    }

    /// The puzzle as it was set.
    #[inline]
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The line that it starts on, from 1.
    #[inline]
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The seed that generated the puzzle, if its JSON or CSV record has a `seed`.
    #[inline]
    pub fn seed(&self) -> Option<u64> {
        self.details.as_ref()?.seed
    }

    /// Which of that seed's puzzles it is, if the record has an `index` too.
    pub fn index(&self) -> Option<u64> {
        self.details.as_ref()?.index
    }

    /// Its id and comments, if the reader was [keeping them](super::Reader::keeping_remarks).
    #[doc(hidden)]
    pub fn remarks(&self) -> Option<&Remarks> {
        self.details.as_ref()?.remarks.as_ref()
    }

    /// Whether it has any digits of the player's, or any pencil marks.
    #[inline]
    pub fn has_progress(&self) -> bool {
        let is_begun =
            |state: &GameState| state.grid != *state.puzzle.givens() || !state.marks.is_empty();
        self.progress().is_some() || self.variant().is_some_and(is_begun)
    }

    /// Whether the pencil marks are part of the puzzle, so that solving it must start from
    /// [`Self::position`] and not from the givens.
    ///
    /// That is so when the marks rule out some candidate and the givens are no puzzle without them:
    /// there are fewer than 17, or they are the solved cells of a pencil-mark grid and have several
    /// solutions. Other marks are a player's notes.
    #[inline]
    pub fn is_sukaku(&self) -> bool {
        self.progress().is_some_and(|progress| {
            let needs_marks = || {
                self.givens.filled().len() < FEWEST_GIVENS
                    || progress.is_pencil_mark_grid && search::count(&self.givens, 2) > 1
            };
            self.eliminations().next().is_some() && needs_marks()
        })
    }

    /// The givens and the player's digits as they were written. Unlike [`Self::position`], it
    /// shows a digit that was written over a given.
    pub fn grid(&self) -> Grid {
        let mut grid = self.givens;
        for (cell, digit) in
            self.progress().into_iter().flat_map(|progress| progress.entries.digits())
        {
            grid.set(cell, Some(digit));
        }
        grid
    }

    /// The puzzle as far as it was played: the player's digits are placed, and a cell with pencil
    /// marks has no candidate beyond them.
    pub fn position(&self) -> Position {
        let mut position = Position::new(&self.givens);
        let Some(progress) = self.progress() else { return position };
        for (cell, digit) in progress.entries.digits() {
            position.place(Candidate::new(cell, digit));
        }
        for cell in position.empty_cells() {
            for digit in !self.marks(cell).unwrap_or(DigitSet::ALL) {
                position.eliminate(Candidate::new(cell, digit));
            }
        }
        position
    }

    /// The pencil marks of a cell as they were written, if it has any.
    pub fn marks(&self, cell: Cell) -> Option<DigitSet> {
        self.progress()?.marks[cell.index()]
    }

    /// The candidates that the digits leave open but the marks rule out.
    pub(super) fn eliminations(&self) -> impl Iterator<Item = Candidate> {
        let open = Position::new(&self.grid());
        open.empty_cells().into_iter().flat_map(move |cell| {
            let ruled_out = open.candidates(cell) - self.marks(cell).unwrap_or(DigitSet::ALL);
            ruled_out.iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    #[inline]
    pub(super) const fn new(givens: Grid, line: u64) -> Self {
        Self { givens, line, details: None }
    }

    pub(super) fn from_variant(state: GameState) -> Self {
        let details = Details { variant: Some(Box::new(state)), ..Details::default() };
        Self { details: Some(Box::new(details)), ..Self::new(Grid::EMPTY, 0) }
    }

    #[inline]
    pub(super) fn variant(&self) -> Option<&GameState> {
        self.details.as_ref()?.variant.as_deref()
    }

    /// The same record, with the line and the seed of the one that it replaces.
    pub(super) fn with_place_of(mut self, other: &Self) -> Self {
        self.set_origin(other.seed(), other.index());
        Self { line: other.line, ..self }
    }

    pub(super) fn from_entries(entries: &[Entry]) -> Parsed {
        if entries.len() != 81 {
            return Err(Cause::cells(entries.len()));
        }
        let mut record = Self::new(Grid::EMPTY, 0);
        for (cell, &entry) in Cell::all().zip(entries) {
            record.set(cell, entry);
        }
        if !entries.iter().any(|entry| entry.is_blank()) {
            record.set_is_pencil_mark_grid();
        }
        Ok(record)
    }

    /// Adds what a file says of a cell. Nothing but a given goes in a given's cell.
    pub(super) fn set(&mut self, cell: Cell, entry: Entry) {
        match entry {
            _ if self.givens.get(cell).is_some() => {}
            Entry::Blank(_) => {}
            Entry::Given(digit) => self.givens.set(cell, Some(digit)),
            Entry::Placed(digit) => {
                self.progress_mut().entries.set(cell, Some(digit));
                self.progress_mut().marks[cell.index()] = None;
            }
            Entry::Marks(marks) => self.progress_mut().marks[cell.index()] = Some(marks),
        }
    }

    /// Takes what a later state of the same puzzle adds as the player's digits.
    pub(super) fn advance_to(&mut self, state: &Grid) {
        for (cell, digit) in state.digits() {
            if self.givens.get(cell) != Some(digit) {
                self.progress_mut().entries.set(cell, Some(digit));
            }
        }
    }

    /// Takes the digits and marks of a later state of the same puzzle.
    pub(super) fn merge_progress(&mut self, state: &Self) {
        self.advance_to(&state.grid());
        for cell in Cell::all() {
            state.marks(cell).inspect(|&marks| self.set(cell, Entry::Marks(marks)));
        }
    }

    /// Rules a candidate out. A program that records eliminations shows every candidate, so the
    /// first one gives all the empty cells their marks.
    pub(super) fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        if self.marks(cell).is_none() {
            let position = self.position();
            for cell in position.empty_cells() {
                self.set(cell, Entry::Marks(position.candidates(cell)));
            }
        }
        if let Some(marks) = self.marks(cell) {
            self.set(cell, Entry::Marks(marks - digit.into()));
        }
    }

    /// The digits that the player placed.
    pub(super) fn placements(&self) -> impl Iterator<Item = Candidate> {
        let entries = self.progress().into_iter().flat_map(|progress| progress.entries.digits());
        let entries = entries.filter(|&(cell, _)| self.givens.get(cell).is_none());
        entries.map(|(cell, digit)| Candidate::new(cell, digit))
    }

    pub(super) fn has_marks(&self) -> bool {
        Cell::all().any(|cell| self.marks(cell).is_some())
    }

    /// The same Sukaku with each given as a lone mark. In a notation that keeps givens and marks
    /// apart, 17 givens or more would read back as a classic puzzle with notes.
    pub(super) fn with_givens_as_marks(&self) -> Self {
        let position = self.position();
        let marks =
            |cell| Some(self.givens.get(cell).map_or(position.candidates(cell), DigitSet::from));
        Self::from_game(&Grid::EMPTY, &position.grid().restricted_to(!position.givens()), marks)
    }

    pub(super) fn set_origin(&mut self, seed: Option<u64>, index: Option<u64>) {
        if seed.is_some() {
            let details = self.details.get_or_insert_default();
            (details.seed, details.index) = (seed, index);
        }
    }

    pub(super) fn set_remarks(&mut self, remarks: Remarks) {
        self.details.get_or_insert_default().remarks = Some(remarks);
    }

    fn set_is_pencil_mark_grid(&mut self) {
        if self.has_progress() {
            self.progress_mut().is_pencil_mark_grid = true;
        }
    }

    #[inline]
    fn progress(&self) -> Option<&Progress> {
        self.details.as_ref()?.progress.as_ref()
    }

    fn progress_mut(&mut self) -> &mut Progress {
        let none =
            || Progress { entries: Grid::EMPTY, marks: [None; 81], is_pencil_mark_grid: false };
        self.details.get_or_insert_default().progress.get_or_insert_with(none)
    }
}

/// The position as a pencil-mark grid has it: each empty cell is marked with its candidates.
impl From<&Position> for Record {
    fn from(position: &Position) -> Self {
        let marks = |cell| Some(position.candidates(cell));
        let mut record = Self::from_game(&position.puzzle(), position.grid(), marks);
        record.set_is_pencil_mark_grid();
        record
    }
}

/// Gives a puzzle, or its fault, a line number.
pub(super) fn locate(parsed: Parsed, line: u64) -> Item {
    parsed.map(|record| Record { line, ..record }).map_err(|cause| cause.at(line))
}

pub(super) fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&0)
}

/// Whether `later` has every digit that `earlier` has.
pub(super) fn extends(later: &Grid, earlier: &Grid) -> bool {
    earlier.values().iter().zip(later.values()).all(|(&was, &is)| was == 0 || was == is)
}

/// Whether `grid` is full, and keeps the givens of a puzzle that is neither full nor empty.
pub(super) fn solves(grid: &Grid, puzzle: &Grid) -> bool {
    is_full(grid) && !is_full(puzzle) && *puzzle != Grid::EMPTY && extends(grid, puzzle)
}
