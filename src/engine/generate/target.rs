use std::ops::RangeInclusive;

use super::singles::SinglesMethod;
use crate::CellSet;
use crate::logic::{Ladder, Rating, Technique};

/// A request that has passed its checks, in the form that the search works from.
#[derive(Clone, Debug)]
pub(super) struct Target {
    /// The cells that may hold a clue.
    pub cells: CellSet,
    /// The groups of cells that the symmetry makes all clues or all blank.
    pub orbits: Vec<CellSet>,
    /// Whether every one of `cells` must hold a clue, so that only the digits can change.
    pub is_pattern: bool,
    pub clues: RangeInclusive<usize>,
    /// Each fresh grid is dug down to a random one of these or, if there are none, as far as it
    /// goes.
    pub clue_counts_to_dig_to: Vec<usize>,
    pub minimal: bool,
    pub solvable_by: Option<SinglesMethod>,
    pub ratings: Option<RangeInclusive<Rating>>,
    pub technique: Option<Technique>,
    pub hard_steps: usize,
    /// The ladder that must use `technique` and take the `hard_steps`.
    pub ladder: Ladder,
    /// The technique whose practice puzzles the search starts from, in place of fresh grids.
    pub starts_from: Option<Technique>,
}

impl Target {
    pub fn orbits_within(&self, cells: CellSet) -> Vec<CellSet> {
        let mut orbits = self.orbits.clone();
        orbits.retain(|orbit| orbit.is_subset(cells));
        orbits
    }

    /// Whether a puzzle can be too easy to meet it.
    pub fn can_be_too_easy(&self) -> bool {
        let excludes_easiest = |ratings: &RangeInclusive<Rating>| ratings.start().tenths() > 12;
        self.technique.is_some()
            || self.hard_steps > 0
            || self.ratings.as_ref().is_some_and(excludes_easiest)
    }

    /// Whether the search should aim at puzzles that need nested chains. Most of those are rated
    /// over 10, so they are no help with a range that ends lower.
    pub fn needs_nested_chains(&self) -> bool {
        let is_nested = |ratings: &RangeInclusive<Rating>| {
            ratings.start().tenths() >= 95 && ratings.end().tenths() >= 100
        };
        self.technique == Some(Technique::NestedChain)
            || self.ratings.as_ref().is_some_and(is_nested)
    }

    /// Whether digging tries each clue by itself, which is enough to make a puzzle minimal.
    pub fn digs_one_cell_at_a_time(&self) -> bool {
        !self.is_pattern && self.orbits.len() == 81
    }
}
