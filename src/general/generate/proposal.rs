//! What the file of a kind of rule tells the generator.

use super::Draft;
use crate::general::Rule;
use crate::logic::Level;
use crate::{Cancel, Cancelled};

/// How puzzles with a kind of rule are made, and which ones can be.
pub(crate) struct Proposal {
    pub method: Method,
    /// The sides of the grids that it is made on.
    pub sizes: &'static [usize],
    /// The lowest level whose techniques can use the rule.
    pub easiest: Level,
    /// Its clues stand in for givens if it has this, so that only an easy puzzle has any. It makes
    /// them say a little less, at random, which takes the place of digging.
    pub loosen: Option<fn(&mut Draft)>,
    /// Variants that it is not mixed with, and the reason.
    pub refuses: &'static [(&'static str, &'static str)],
}

/// When and how the rules of a kind are added.
#[derive(Clone, Copy)]
pub(crate) enum Method {
    /// They are always the same, and the grid is filled to obey them.
    Fixed(fn() -> Vec<Rule>),
    /// They replace the boxes of a filled grid, which may be filled again on the way.
    Layout(fn(&mut Draft, &Cancel) -> Result<(), Cancelled>),
    /// They are drawn on the solution, wherever it happens to obey them.
    Clues(fn(&mut Draft)),
}

impl Proposal {
    /// A kind for 6x6, 8x8 and 9x9 grids, at any level and in any mix.
    pub const fn new(method: Method) -> Self {
        Self { method, sizes: &[6, 8, 9], easiest: Level::Easy, loosen: None, refuses: &[] }
    }
}
