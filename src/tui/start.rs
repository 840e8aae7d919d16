//! What the command line asks the screens to start with.

use gridwise::general::Puzzle;

use super::screens::play::GameStart;
use crate::method::Method;
use crate::spec::PuzzleSpec;

/// The screen that the program opens on, and what it shows first.
pub enum Start {
    Play(GameStart),
    /// With no puzzle, Solve opens an empty grid to type into.
    Solve {
        puzzle: Option<Box<Puzzle>>,
        method: Method,
    },
    /// The form starts with these values.
    Generate(PuzzleSpec),
}
