//! Skyscraper.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::turbot;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "skyscraper",
    title: "Skyscraper",
    summary: "Two parallel two-place lines, joined at one end",
    difficulty: Rating::from_tenths(40),
    chapter: Some(Chapter::OneDigit),
    search: on_any_puzzle!(|context, on_step| turbot::search(
        Technique::Skyscraper,
        context,
        on_step
    )),
    legend: &[(Role::Fin, "roof")],
    lesson: Lesson {
        idea: "Two parallel lines each have two places for a digit, and one place of each lies on \
               the same crossing line. Those two can't both hold the digit, so one of the other \
               two does. A cell that sees both of those, the roof cells, can't have it.",
        spotting: "Look for an X-Wing with one corner pushed out of line. The cells that lose the \
                   digit are in the roof cells' boxes.",
    },
    example: "..74..8...5..7...3.8...5.2..9..1....4.6...1.8....4..6..6.2...5.5...8..7...2..36..",
    ..Definition::DEFAULTS
};
