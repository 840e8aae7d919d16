//! Full House.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Cost, Definition, Lesson, on_any_puzzle};
use crate::logic::families::singles;

pub(super) const DEFINITION: Definition = Definition {
    name: "full-house",
    title: "Full House",
    summary: "The last empty cell of a house",
    difficulty: Rating::from_tenths(10),
    chapter: Some(Chapter::Singles),
    rated_from: Some(Rating::from_tenths(10)),
    cost: Cost::Single,
    search: on_any_puzzle!(singles::full_houses),
    lesson: Lesson {
        idea: "A row, column or box with one empty cell. The digit that it lacks goes there.",
        spotting: "After each digit you place, glance along its row, column and box for a last \
                   gap.",
    },
    example: "89........3.57.2...74.9..3..2...6..9.........7..2...5..1..8.47...2.31.6........21",
    ..Definition::DEFAULTS
};
