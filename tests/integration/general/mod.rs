//! The general model: other sizes and variants, through the library.

mod hard_techniques;
mod kinds;
mod logic;
mod model;
mod sums;
