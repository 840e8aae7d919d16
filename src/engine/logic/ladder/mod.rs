//! The teaching ladder: the order in which a person would look for things.
//!
//! Hints, paths and the puzzles that a seed gives for a technique all depend on that order, and on
//! the order of each search's steps. So a released edition never changes, and better teaching goes
//! into a new one.
//!
//! Lists of rungs are static arrays. With a constant or a slice, every crate that names a ladder
//! would compile its searches again.

mod edition_1;
mod edition_2;
mod rung;
#[cfg(test)]
mod tests;
mod variants_1;

use std::fmt;
use std::str::FromStr;

pub(super) use rung::Rung;

use super::Technique;
use super::model::{Classic, General, Model};

/// An edition of the teaching ladder. It parses from, and displays as, its number.
///
/// An edition gives the same steps in every release. The default is always edition 1.
///
/// ```
/// use gridwise::logic::{Ladder, Technique};
///
/// let ladder: Ladder = "1".parse()?;
/// assert_eq!(ladder, Ladder::default());
/// assert_eq!(ladder.techniques().next(), Some(Technique::FullHouse));
/// assert!(Ladder::NEWEST.contains(Technique::XWing));
/// # Ok::<(), gridwise::logic::UnknownLadder>(())
/// ```
#[derive(Clone, Copy)]
pub struct Ladder<M: Model = Classic> {
    edition: u32,
    pub(crate) rungs: &'static [Rung<M>],
    /// The rungs that a shortest path takes whenever it can, and does not count.
    basics: &'static [Rung<M>],
    /// How many of a rung's easiest steps are tried, to find one that leads to a placement.
    pub(super) steps_compared: usize,
    /// In a list of all steps, this rung and those above it add only steps with a new result.
    pub(super) lists_only_new_results_from: Technique,
}

/// Every edition, oldest first.
pub(super) const EDITIONS: &[Ladder] = &[edition_1::LADDER, edition_2::LADDER];

/// The rungs that players call the basics, in the order that every edition has them.
static BASICS: [Rung; 11] = [
    Rung::of(Technique::FullHouse),
    Rung::of(Technique::HiddenSingle),
    Rung::of(Technique::NakedSingle),
    Rung::of(Technique::Pointing),
    Rung::of(Technique::Claiming),
    Rung::of(Technique::NakedPair),
    Rung::of(Technique::HiddenPair),
    Rung::of(Technique::NakedTriple),
    Rung::of(Technique::HiddenTriple),
    Rung::of(Technique::NakedQuad),
    Rung::of(Technique::HiddenQuad),
];

impl Ladder {
    pub(super) const FIRST: Self = EDITIONS[0];

    /// The newest edition. A later release may have a newer one, with other steps.
    pub const NEWEST: Self = EDITIONS[EDITIONS.len() - 1];

    /// The oldest edition that has a rung for the technique, if any has.
    pub fn first_with(technique: Technique) -> Option<Self> {
        EDITIONS.iter().copied().find(|ladder| ladder.contains(technique))
    }
}

impl Ladder<General> {
    /// The ladder of every puzzle that is not classic.
    pub(crate) const VARIANTS: Self = variants_1::LADDER;
}

impl<M: Model> Ladder<M> {
    /// Its techniques, in the order that it tries them.
    pub fn techniques(self) -> impl DoubleEndedIterator<Item = Technique> + ExactSizeIterator {
        self.rungs.iter().map(|rung| rung.technique)
    }

    /// Whether it has a rung for the technique.
    pub fn contains(self, technique: Technique) -> bool {
        self.index_of(technique).is_some()
    }

    /// How many rungs are below the technique's.
    pub(crate) fn index_of(self, technique: Technique) -> Option<usize> {
        self.techniques().position(|other| other == technique)
    }

    /// The same ladder without the rungs above the technique's.
    pub(crate) fn up_to(self, last: Technique) -> Self {
        let rung_count = self.index_of(last).map_or(self.rungs.len(), |index| index + 1);
        Self { rungs: &self.rungs[..rung_count], ..self }
    }

    /// The same ladder with only the basics: singles, locked candidates and subsets. They reach the
    /// same position in whatever order they are used.
    pub(super) fn basics(self) -> Self {
        Self { rungs: self.basics, ..self }
    }

    /// The rung that gave a step of this technique.
    pub(super) fn rung(self, technique: Technique) -> Option<&'static Rung<M>> {
        self.rungs.iter().find(|rung| rung.technique == technique)
    }
}

impl Default for Ladder {
    fn default() -> Self {
        Self::FIRST
    }
}

impl PartialEq for Ladder {
    fn eq(&self, other: &Self) -> bool {
        self.edition == other.edition
    }
}

impl Eq for Ladder {}

impl<M: Model> fmt::Debug for Ladder<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Ladder").field(&self.edition).finish()
    }
}

impl<M: Model> fmt::Display for Ladder<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.edition.fmt(f)
    }
}

/// No [`Ladder`] has this number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the teaching ladder has no edition {0:?}; the newest is {newest}", newest = Ladder::NEWEST)]
pub struct UnknownLadder(String);

impl FromStr for Ladder {
    type Err = UnknownLadder;

    fn from_str(text: &str) -> Result<Self, UnknownLadder> {
        let ladder = EDITIONS.iter().find(|ladder| text.parse() == Ok(ladder.edition));
        ladder.copied().ok_or_else(|| UnknownLadder(text.to_owned()))
    }
}
