//! Direct Pointing.

use crate::logic::Rating;
use crate::logic::definition::{Definition, Lesson, Scope};
use crate::logic::families::direct;

pub(super) const DEFINITION: Definition = Definition {
    name: "direct-pointing",
    title: "Direct Pointing",
    summary: "Pointing that uncovers a hidden single",
    difficulty: Rating::from_tenths(17),
    search: Scope::Classic(direct::pointing),
    lesson: Lesson {
        idea: "Pointing that leaves a hidden single at once. A box's places for a digit all lie on \
               one line, which shuts the digit out of the rest of that line and leaves it one \
               place in another box.",
        spotting: "While scanning a digit box by box, treat two or three places in a line as if \
                   the digit were already on that line. You need not write any candidates down.",
    },
    example: "6.1..5.4.....3...182.......1.2...4...9.7.4.8...4...6.2.......592...6.....1.9..2.4",
    ..Definition::DEFAULTS
};
