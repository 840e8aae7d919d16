//! What the player has written.

mod moves;

use std::collections::BTreeMap;
use std::sync::Arc;

use gridwise::formats::Record;
use gridwise::general::{
    Candidate, Cell, CellSet, Digit, DigitSet, GameState, Grid, Position, Puzzle, Rules,
};

use super::marks::Marks;
use super::{Color, MarkKind};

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
