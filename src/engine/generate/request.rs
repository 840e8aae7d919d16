use std::ops::RangeInclusive;

use super::Symmetry;
use crate::CellSet;
use crate::logic::{Ladder, Level, Occurs, Rating, Technique};
use crate::textbook::Singles;

/// What a puzzle must be like. It meets every target that is set; with none, it is dug as far as
/// uniqueness and a half-turn symmetry allow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Its level. An easy one has 34 to 40 clues, unless another target decides the clues.
    pub level: Option<Level>,
    /// Its rating.
    pub rating: Option<RangeInclusive<Rating>>,
    /// A technique that [`Tutor::path`](crate::logic::Tutor::path) uses on it. With no level or
    /// rating, the generator also tries to make this the hardest step.
    pub technique: Option<Technique>,
    /// The fewest steps of [`Tutor::path`](crate::logic::Tutor::path) that are hard for its level:
    /// beyond singles if it is medium, beyond locked candidates too if it is hard, and beyond
    /// subsets too if it is expert or extreme. An easy puzzle has none.
    pub hard_steps: usize,
    /// The edition of the teaching ladder that must use `technique` and take the `hard_steps`: by
    /// default the first that has the technique. Without either, it makes no difference.
    pub ladder: Option<Ladder>,
    /// How many clues it has.
    pub clues: Option<RangeInclusive<usize>>,
    /// A method that solves it.
    pub solvable_by: Option<Singles>,
    /// The symmetry of its clues' places: by default a half turn, or none if it is `minimal`, has
    /// a `pattern`, or needs a `technique` as rare as the tridagon.
    pub symmetry: Option<Symmetry>,
    /// Whether it must be minimal: removing any one clue gives it a second solution.
    pub minimal: bool,
    /// The cells that hold its clues.
    pub pattern: Option<CellSet>,
    /// Whether it is a solved grid, with all 81 clues.
    pub full: bool,
}

impl Request {
    /// The edition of the ladder that it asks for, or else the default.
    pub(crate) fn effective_ladder(&self) -> Ladder {
        self.ladder.or_else(|| Ladder::first_with(self.technique?)).unwrap_or_default()
    }

    /// Its technique, if puzzles that need it are made from its practice puzzles.
    pub(super) fn designed_technique(&self) -> Option<Technique> {
        self.technique.filter(|technique| technique.definition().occurs == Occurs::ByDesign)
    }

    /// The symmetry that it asks for, or else the default.
    pub fn effective_symmetry(&self) -> Symmetry {
        let defaults_to_none =
            self.minimal || self.pattern.is_some() || self.designed_technique().is_some();
        self.symmetry.unwrap_or(if defaults_to_none { Symmetry::None } else { Symmetry::Rot180 })
    }
}

impl From<Level> for Request {
    fn from(level: Level) -> Self {
        Self { level: Some(level), ..Self::default() }
    }
}
