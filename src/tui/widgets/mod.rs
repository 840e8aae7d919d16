//! The pieces that screens and dialogs are drawn from.

mod board;
pub(super) mod chrome;
mod explanation;
mod form_row;
mod legend;
mod scroll;
#[cfg(test)]
mod tests;

pub use board::{Board, Change};
pub use explanation::Explanation;
pub use form_row::FormRow;
pub use scroll::{Scroll, visible_range};
