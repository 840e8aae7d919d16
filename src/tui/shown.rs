//! The puzzle that a screen is showing.

use gridwise::formats::Record;
use gridwise::general::{Grid, Puzzle};
use gridwise::logic::Rating;

use crate::print::{Illustration, Origin, Sheet};

/// What a screen knows about its puzzle. The app uses it to copy the puzzle, to save it to a file,
/// and to open it on another screen.
#[derive(Clone, Debug)]
pub struct ShownPuzzle {
    pub puzzle: Puzzle,
    /// The digits and marks on the board, if they are not the puzzle's own.
    pub position: Option<Record>,
    /// The solution, if there is exactly one.
    pub solution: Option<Grid>,
    /// The rating, if it has been worked out by now.
    pub rating: Option<Rating>,
    /// The seed and index of a generated puzzle.
    pub origin: Option<Origin>,
    /// The step on the board, which a format with pictures shows in place of the puzzle.
    pub step: Option<Illustration>,
}

impl ShownPuzzle {
    /// A puzzle of which nothing more is known.
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.into(),
            position: None,
            solution: None,
            rating: None,
            origin: None,
            step: None,
        }
    }

    /// What to write to a file: the position if there is one, or else the puzzle.
    pub fn into_sheet(self) -> Sheet {
        let Self { puzzle, position, solution, rating, origin, step } = self;
        let progress = position.or_else(|| puzzle.is_sukaku().then(|| Record::from(&puzzle)));
        Sheet {
            progress,
            solution,
            rating,
            origin,
            illustrations: Vec::from_iter(step),
            ..Sheet::new(puzzle)
        }
    }
}
