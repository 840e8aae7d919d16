//! The input to printing and exporting.

use gridwise::formats::Record;
use gridwise::general::{Grid, Puzzle};
use gridwise::logic::{Level, Rating};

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
        }
    }

    /// The level, from the rating if there is one.
    pub fn level(&self) -> Option<Level> {
        self.rating.map(Rating::level).or(self.level)
    }
}
