//! Hidden Single.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Cost, Definition, Lesson, on_any_puzzle};
use crate::logic::families::singles;

pub(super) const DEFINITION: Definition = Definition {
    name: "hidden-single",
    title: "Hidden Single",
    summary: "A digit with one place in a house",
    difficulty: Rating::from_tenths(15),
    chapter: Some(Chapter::Singles),
    rated_from: Some(Rating::from_tenths(12)),
    cost: Cost::Single,
    search: on_any_puzzle!(singles::hidden),
    lesson: Lesson {
        idea: "A digit with only one place left in a row, column or box. It must appear there \
               once, so it goes in that place, whatever else the cell could hold.",
        spotting: "Pick a digit that is already common. Follow its rows and columns into a box \
                   that lacks it, and see whether they leave just one cell free. Then try the \
                   fuller rows and columns.",
    },
    example: "9.38...4...8....1.....9.8.3.6.1........723........4.5.7.6.4.....9....2...1...27.5",
    ..Definition::DEFAULTS
};
