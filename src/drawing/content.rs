//! What a screen wants to show on the board.

use std::sync::Arc;

use gridwise::general::{
    Candidate, Cell, CellSet, Digit, DigitSet, GameState, Grid, HouseKind, Picture, Position,
    Puzzle, Rules,
};

/// What to show on the board. Start from [`Board::new`] or [`Board::from_position`] and set what
/// applies.
#[derive(Clone, Debug)]
pub struct Board<'a> {
    pub rules: Arc<Rules>,
    /// The givens and the entries.
    pub grid: Grid,
    pub givens: CellSet,
    /// The digits that each cell may hold, by [`Cell::index`].
    pub notes: [DigitSet; Cell::COUNT],
    /// A box mark says that, within its box, the digit goes in one of the cells so marked.
    pub box_marks: [DigitSet; Cell::COUNT],
    /// The player's colors, each below [`CELL_COLORS`](crate::config::CELL_COLORS).
    pub colors: [Option<u8>; Cell::COUNT],
    /// The player's colors of single candidates, which must be among the marks.
    pub candidate_colors: Vec<(Candidate, u8)>,
    pub cursor: Option<Cell>,
    /// What a digit writes at the cursor, in a word, unless it is placed there.
    pub cursor_word: Option<&'static str>,
    /// Whether to highlight the cursor's houses and the digit under it, if the settings allow that.
    pub guides: bool,
    pub selection: CellSet,
    /// The digits to highlight everywhere, in notes too.
    pub highlight: DigitSet,
    pub two_candidate_cells: CellSet,
    /// The strong links to show: the kind of house that each is in, and its ends, which must be
    /// among the marks.
    pub strong_links: Vec<(HouseKind, [Candidate; 2])>,
    /// Cells that break the rules.
    pub clashes: CellSet,
    /// Cells that differ from the solution.
    pub mistakes: CellSet,
    /// If set, only the board's border is drawn, with these words in it.
    pub placeholder: Option<&'a str>,
    /// How hard a search worked at each cell, from 0 up to
    /// [`HEAT_LEVELS`](crate::config::HEAT_LEVELS).
    pub heat: [u8; Cell::COUNT],
    pub change: Option<Change>,
    /// A step's pattern. The candidates that it marks are drawn even where `notes` lacks them.
    pub picture: Option<&'a Picture>,
    /// The top left cell of the only one of a samurai's grids to show.
    pub zoom: Option<Cell>,
}

/// What has just happened on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Placed(Cell),
    /// This digit has been taken off the board.
    Removed(Candidate),
    /// No digit fits in this cell.
    DeadEnd(Cell),
}

impl Change {
    pub fn cell(self) -> Cell {
        match self {
            Self::Placed(cell) | Self::Removed(Candidate { cell, .. }) | Self::DeadEnd(cell) => {
                cell
            }
        }
    }
}

impl Board<'_> {
    /// A puzzle's givens and nothing else.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            rules: puzzle.rules().clone(),
            grid: *puzzle.givens(),
            givens: puzzle.givens().filled(),
            notes: [DigitSet::EMPTY; Cell::COUNT],
            box_marks: [DigitSet::EMPTY; Cell::COUNT],
            colors: [None; Cell::COUNT],
            candidate_colors: Vec::new(),
            cursor: None,
            cursor_word: None,
            guides: false,
            selection: CellSet::EMPTY,
            highlight: DigitSet::EMPTY,
            two_candidate_cells: CellSet::EMPTY,
            strong_links: Vec::new(),
            clashes: CellSet::EMPTY,
            mistakes: CellSet::EMPTY,
            placeholder: None,
            heat: [0; Cell::COUNT],
            change: None,
            picture: None,
            zoom: None,
        }
    }

    /// A classic grid with nothing in it.
    pub fn blank() -> Self {
        Self::new(&gridwise::Grid::EMPTY.into())
    }

    /// A position, with its candidates as notes.
    pub fn from_position(position: &Position) -> Self {
        let mut board = Self { grid: *position.grid(), ..Self::new(&position.puzzle()) };
        position
            .empty_cells()
            .iter()
            .for_each(|cell| board.notes[cell.index()] = position.candidates(cell));
        board
    }

    /// A game, with its marks as notes.
    pub fn from_state(state: &GameState) -> Self {
        let mut board = Self { grid: state.grid, ..Self::new(&state.puzzle) };
        state.marks.iter().for_each(|(cell, &marks)| board.notes[cell.index()] = marks);
        board
    }

    /// The puzzle, digits and notes that it shows.
    pub fn state(&self) -> GameState {
        let mut givens = Grid::empty(self.grid.shape());
        self.givens.iter().for_each(|cell| givens.set(cell, self.grid.get(cell)));
        let notes = self.grid.empty_cells().iter().map(|cell| (cell, self.notes[cell.index()]));
        let marks = notes.filter(|(_, marks)| !marks.is_empty()).collect();
        GameState { puzzle: Puzzle::new(self.rules.clone(), givens), grid: self.grid, marks }
    }

    pub fn candidate_color(&self, cell: Cell, digit: Digit) -> Option<u8> {
        let mut colors = self.candidate_colors.iter();
        colors.find(|(colored, _)| *colored == Candidate::new(cell, digit)).map(|&(_, color)| color)
    }

    /// The digits to highlight: those that were asked for, or else, if the highlight follows the
    /// cursor, the one under it.
    pub fn highlighted_digits(&self, follows_cursor: bool) -> DigitSet {
        let follows_cursor = follows_cursor && self.guides && self.picture.is_none();
        match self.cursor.and_then(|cursor| self.grid.get(cursor)) {
            Some(digit) if follows_cursor && self.highlight.is_empty() => digit.into(),
            _ => self.highlight,
        }
    }

    /// Marks every cell that breaks the rules.
    pub fn with_clashes(mut self) -> Self {
        self.clashes =
            self.rules.clashes(&self.grid).iter().flat_map(|clash| clash.cells).collect();
        self
    }
}
