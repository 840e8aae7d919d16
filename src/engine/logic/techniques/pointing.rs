//! Pointing.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::intersections;

pub(super) const DEFINITION: Definition = Definition {
    name: "pointing",
    title: "Pointing",
    summary: "A box's places for a digit lie on one line",
    difficulty: Rating::from_tenths(26),
    chapter: Some(Chapter::LockedCandidates),
    rated_from: Some(Rating::from_tenths(17)),
    search: on_any_puzzle!(intersections::pointing),
    lesson: Lesson {
        idea: "All of a box's places for a digit lie in one row or column. The box must put the \
               digit on that line, so the rest of the line can't have it.",
        spotting: "Go through a digit box by box. Where its two or three places line up, follow \
                   the line out of the box.",
    },
    example: "9.38...4...8....1.....9.8.3.6.1........723........4.5.7.6.4.....9....2...1...27.5",
    ..Definition::DEFAULTS
};
