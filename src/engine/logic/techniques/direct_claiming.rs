//! Direct Claiming.

use crate::logic::Rating;
use crate::logic::definition::{Definition, Lesson, Scope};
use crate::logic::families::direct;

pub(super) const DEFINITION: Definition = Definition {
    name: "direct-claiming",
    title: "Direct Claiming",
    summary: "Claiming that uncovers a hidden single",
    difficulty: Rating::from_tenths(19),
    search: Scope::Classic(direct::claiming),
    lesson: Lesson {
        idea: "Claiming that leaves a hidden single at once. A line's places for a digit all lie \
               in one box, which shuts the digit out of the rest of that box and leaves it one \
               place in a neighboring line.",
        spotting: "When a line can take a digit in only one box, check the two other lines through \
                   that box. You need not write any candidates down.",
    },
    example: "6.1..5.4.....3...182.......1.2...4...9.7.4.8...4...6.2.......592...6.....1.9..2.4",
    ..Definition::DEFAULTS
};
