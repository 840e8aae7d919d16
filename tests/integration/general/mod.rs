//! The general model: other sizes and variants, through the library.

mod kinds;
mod logic;
mod model;
mod sums;
