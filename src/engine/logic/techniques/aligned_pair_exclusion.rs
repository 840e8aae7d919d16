//! Aligned Pair Exclusion.

use crate::logic::Rating;
use crate::logic::definition::{Definition, Lesson, Scope};
use crate::logic::families::aligned;

pub(super) const DEFINITION: Definition = Definition {
    name: "aligned-pair-exclusion",
    title: "Aligned Pair Exclusion",
    summary: "The ways to fill two cells",
    difficulty: Rating::from_tenths(62),
    search: Scope::Classic(aligned::pairs),
    lesson: Lesson {
        idea: "List the ways to fill two cells. Strike out each way that repeats a digit in a \
               house, or that takes every candidate from a cell that sees both. A candidate that \
               is in no remaining way is false.",
        spotting: "Look for two cells that both see several two-candidate cells, whose digits are \
                   all among the candidates of those two.",
    },
    example: "9.38...4...8....1.....9.8.3.6.1........723........4.5.7.6.4.....9....2...1...27.5",
    ..Definition::DEFAULTS
};
