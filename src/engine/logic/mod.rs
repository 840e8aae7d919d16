//! Steps that a person could take, their explanations, and ratings.
//!
//! There is one list of techniques and two orders over it: [`Tutor`] follows a teaching
//! [`Ladder`], the order in which a person would spot things, and [`rate`] follows Sudoku
//! Explainer's. Neither guesses or looks at the solution.

mod context;
mod definition;
mod eureka;
pub(crate) mod families;
mod ladder;
pub(crate) mod model;
mod picture;
pub(crate) mod queries;
mod rating;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod tutor;
mod wording;

pub(crate) use context::Context;
use context::{NewEliminations, OnStep};
pub use definition::{Chapter, Lesson};
pub(crate) use definition::{Cost, Occurs};
pub(crate) use families::singles::fill_singles;
pub use ladder::{Ladder, UnknownLadder};
pub use picture::{CandidateLink, Link, NamedSet, Picture, Role};
pub use rating::*;
pub use step::Step;
pub use technique::UnknownTechnique;
pub use techniques::Technique;
pub use tutor::Tutor;
pub(crate) use wording::{either, list};
