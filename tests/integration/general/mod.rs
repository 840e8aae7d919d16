//! The general model: other sizes and variants, through the library.

mod kinds;
mod model;
mod sums;
