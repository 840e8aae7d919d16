//! Cells, digits, houses, grids and positions. Only this module and the fast solver know how cells
//! map to houses.

mod candidate;
mod cell;
mod digit;
mod grid;
mod house;
mod position;
mod set;

pub use candidate::Candidate;
pub use cell::Cell;
pub use digit::Digit;
pub use grid::{Clash, Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use position::Position;
pub use set::{CellSet, DigitSet, HouseSet, Members};
pub(crate) use set::{bit_set, operator};
