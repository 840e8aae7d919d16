//! Sudoku of any shape, with any rules. Only what [`crate::variants`] shows of it is API.
//!
//! The types here have the names and methods of the classic ones at the crate's root. A cell is
//! only a coordinate, so which houses it is in, and what it sees, is asked of the [`Rules`].
//!
//! A [`Rule`] is plain data. The file of its [`Kind`] lowers it to houses and [`Constraint`]s, and
//! draws it as [`Decoration`]s. Solvers, techniques and boards know only those, and no kind.

pub mod analysis;
mod candidate;
mod cell;
mod clash;
mod classic;
mod conflicts;
mod constraint;
mod decoration;
mod definition;
pub(crate) mod derived;
mod digit;
pub(crate) mod fpuzzles;
pub mod generate;
mod grade;
mod grid;
mod house;
mod kinds;
mod line;
mod lists;
mod lowering;
mod placement;
mod position;
mod practice;
mod puzzle;
mod rule;
mod rules;
pub mod search;
mod set;
mod shape;
mod source;
mod tutor;

pub use crate::textbook::general as textbook;
pub use candidate::Candidate;
pub use cell::{Cell, CellSet};
pub use clash::Clash;
pub use constraint::{Condition, Constraint, combinations};
pub use decoration::{Decoration, Figure, Ink, Point};
pub use digit::{Digit, DigitSet};
pub use grade::{Grade, grade, grade_up_to};
pub use grid::Grid;
pub use house::{House, HouseKind, HouseSet};
pub use kinds::Kind;
pub use position::Position;
pub use practice::{practice, practice_on};
pub use puzzle::{GameState, Puzzle};
pub use rule::{Rule, RuleError};
pub use rules::Rules;
pub use shape::Shape;
pub use source::Source;
pub use tutor::{CandidateLink, Link, NamedSet, Picture, Step, Tutor};
