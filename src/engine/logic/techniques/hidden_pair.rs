//! Hidden Pair.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::subsets::{self, SubsetKind};

pub(super) const DEFINITION: Definition = Definition {
    name: "hidden-pair",
    title: "Hidden Pair",
    summary: "Two digits confined to two cells",
    difficulty: Rating::from_tenths(34),
    chapter: Some(Chapter::Subsets),
    rated_from: Some(Rating::from_tenths(20)),
    search: on_any_puzzle!(|context, on_step| {
        subsets::in_any_house(SubsetKind::Hidden, 2, context, on_step)
    }),
    lesson: Lesson {
        idea: "Two digits fit only in the same two cells of a house. They fill those cells, so \
               every other candidate there is false.",
        spotting: "In each house, find the digits with just two places, and look for two whose \
                   places match.",
    },
    example: ".5...8..9..8.2.6..9..3.....7...325....5...4....648...3.....3..6..3.7.8..2..1...4.",
    ..Definition::DEFAULTS
};
