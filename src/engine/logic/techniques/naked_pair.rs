//! Naked Pair.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::distinct_subsets;
use crate::logic::families::subsets::{self, SubsetKind};

pub(super) const DEFINITION: Definition = Definition {
    name: "naked-pair",
    title: "Naked Pair",
    summary: "Two cells with two digits between them; locked pairs too",
    difficulty: Rating::from_tenths(30),
    chapter: Some(Chapter::Subsets),
    rated_from: Some(Rating::from_tenths(30)),
    search: Scope::Any(
        |context, on_step| subsets::in_any_house(SubsetKind::Naked, 2, context, on_step),
        |context, on_step| distinct_subsets::search(2, context, on_step),
    ),
    lesson: Lesson {
        idea: "Two cells of a house have the same two candidates and no others. They take both \
               digits between them, so no other cell of the house can have either.",
        spotting: "Look for two cells with the same two candidates in one row, column or box. If \
                   they share a line and a box, clear both.",
    },
    example: "..74..8...5..7...3.8...5.2..9..1....4.6...1.8....4..6..6.2...5.5...8..7...2..36..",
    ..Definition::DEFAULTS
};
