//! Naked Triple.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::distinct_subsets;
use crate::logic::families::subsets::{self, SubsetKind};

pub(super) const DEFINITION: Definition = Definition {
    name: "naked-triple",
    title: "Naked Triple",
    summary: "Three cells with three digits; locked triples too",
    difficulty: Rating::from_tenths(36),
    chapter: Some(Chapter::Subsets),
    rated_from: Some(Rating::from_tenths(36)),
    search: Scope::Any(
        |context, on_step| subsets::in_any_house(SubsetKind::Naked, 3, context, on_step),
        |context, on_step| distinct_subsets::search(3, context, on_step),
    ),
    lesson: Lesson {
        idea: "Three cells of a house have only three digits among them. They take all three \
               digits, so no other cell of the house can have any. A cell need not have all three: \
               one may have 1 and 2, the next 2 and 3, and the last 1 and 3.",
        spotting: "Among the cells with two or three candidates in a house, look for three that \
                   bring in no fourth digit.",
    },
    example: ".1.45...26..3.....85..2....1...4.697..7...2..246.9...1....3..15.....4..85...87.2.",
    ..Definition::DEFAULTS
};
