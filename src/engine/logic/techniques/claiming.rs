//! Claiming.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::intersections;

pub(super) const DEFINITION: Definition = Definition {
    name: "claiming",
    title: "Claiming",
    summary: "A line's places for a digit lie in one box",
    difficulty: Rating::from_tenths(28),
    chapter: Some(Chapter::LockedCandidates),
    rated_from: Some(Rating::from_tenths(28)),
    search: on_any_puzzle!(intersections::claiming),
    lesson: Lesson {
        idea: "All of a row's or column's places for a digit lie in one box. The line must put \
               the digit in that box, so the rest of the box can't have it.",
        spotting: "Go through a digit line by line. Where its places fall within one box, look at \
                   that box's other two lines.",
    },
    example: ".1...725.....8.4.6..24..7.......3.7.8.......1.4.9.......5..16..2.6.5.....983...2.",
    ..Definition::DEFAULTS
};
