//! The input to printing and exporting.

use gridwise::formats::Record;
use gridwise::general::{GameState, Grid, Kind, Puzzle, Rules};
use gridwise::logic::{Level, Rating};

use super::Illustration;

/// A puzzle to write out, with whatever is known about it.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub puzzle: Puzzle,
    /// The digits and marks to write with the puzzle: a player's, or the marks of a Sukaku.
    pub progress: Option<Record>,
    pub solution: Option<Grid>,
    pub rating: Option<Rating>,
    /// The level of a variant, which has no rating.
    pub level: Option<Level>,
    pub origin: Option<Origin>,
    /// The names and values of a solver's results, such as its passes and time. If there are any,
    /// they and the answer are printed next to the puzzle, instead of at the back.
    pub report: Vec<(&'static str, String)>,
    /// Steps to draw. If there are any, PDF, SVG and PNG show them instead of the puzzle.
    pub illustrations: Vec<Illustration>,
}

/// The seed that a generated puzzle came from, and its index among that seed's puzzles.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub seed: u64,
    pub index: u64,
}

impl Sheet {
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.into(),
            progress: None,
            solution: None,
            rating: None,
            level: None,
            origin: None,
            report: Vec::new(),
            illustrations: Vec::new(),
        }
    }

    /// The same sheet, for holding among many. Solving and grading a variant leave their preparations
    /// with its rules, which then take three times the memory, so those are made afresh.
    pub fn without_preparations(self) -> Self {
        let rules = self.puzzle.rules();
        if rules.is_classic() {
            return self;
        }
        let fresh = Rules::new(rules.shape(), rules.list().to_vec()).expect("they were checked");
        let puzzle = Puzzle::new(fresh.with_source(rules.source().clone()), *self.puzzle.givens());
        Self { puzzle, ..self }
    }

    /// The level, from the rating if there is one.
    pub fn level(&self) -> Option<Level> {
        self.rating.map(Rating::level).or(self.level)
    }

    /// Steps to draw, of which there must be at least one.
    pub fn illustrated(illustrations: Vec<Illustration>) -> Self {
        let puzzle = illustrations[0].state.puzzle.clone();
        Self { illustrations, ..Self::new(puzzle) }
    }

    /// The puzzle with the digits and marks that are printed in it.
    pub(super) fn state(&self) -> GameState {
        let progress = self.progress.as_ref().map(Record::game_state);
        let mut state = progress.unwrap_or_else(|| GameState::new(self.puzzle.clone()));
        if self.puzzle.is_sukaku() {
            // Marks that are clues are printed even where the player has written none.
            let (rules, start) = (self.puzzle.rules(), self.puzzle.start());
            let has_only_marks = rules.kinds().all(|kind| kind == Kind::Marks);
            for cell in state.grid.empty_cells() {
                if has_only_marks || rules.allowed(cell) != rules.digits() {
                    state.marks.entry(cell).or_insert(start.candidates(cell));
                }
            }
        }
        state
    }

    /// The puzzle with its solution filled in.
    pub(super) fn answer(&self) -> Option<GameState> {
        Some(GameState { grid: self.solution?, ..GameState::new(self.puzzle.clone()) })
    }
}
