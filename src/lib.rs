//! The Sudoku engine behind the `gridwise` program. All but [`variants`] is for classic 9x9.
//!
//! | Module | What it offers |
//! |---|---|
//! | the root | The board: [`Grid`], [`Position`], [`Cell`], [`Digit`], [`House`] and their sets |
//! | [`search`] | The fast solver: solutions, uniqueness and counts |
//! | [`textbook`] | Singles, backtracking, propagation and dancing links, one event at a time |
//! | [`logic`] | Steps that a person could take, their explanations, and ratings |
//! | [`generate`] | Puzzles made to order, from a seed |
//! | [`formats`] | Puzzle text as other programs read and write it |
//! | [`variants`] | Reading, solving, explaining and generating other sizes and variants |
//!
//! The engine touches no file, terminal, clock or OS randomness, and long work takes a
//! [`Cancel`]. Turn default features off to leave out the program's dependencies.
//!
//! # What is promised
//!
//! What these pages show stays in later releases. Items that are hidden from them are public only so
//! that the program can use them. They are not API, and any release may change or remove them.
//!
//! Some types have a parameter `M`, which is not API either: leave it out. `M::Cell`, `M::Position`
//! and so on are then the types of those names at the root.

mod board;
mod engine;
pub mod formats;
#[doc(hidden)]
pub mod general;
pub mod variants;

pub use board::{
    Candidate, Cell, CellSet, Clash, Digit, DigitSet, Grid, House, HouseKind, HouseSet, Members,
    ParseGridError, Position,
};
pub use engine::{Cancel, Cancelled, generate, logic, search, textbook};

/// Another name for [`textbook`].
#[doc(no_inline)]
pub use self::textbook as classic;
