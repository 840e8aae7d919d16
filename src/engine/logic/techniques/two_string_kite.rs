//! Two-String Kite.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::turbot;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "two-string-kite",
    title: "Two-String Kite",
    summary: "A two-place row and column, joined in a box",
    difficulty: Rating::from_tenths(41),
    chapter: Some(Chapter::OneDigit),
    search: on_any_puzzle!(|context, on_step| turbot::search(
        Technique::TwoStringKite,
        context,
        on_step
    )),
    legend: &[(Role::Fin, "far ends")],
    lesson: Lesson {
        idea: "A row and a column each have two places for a digit, and one place of each lies in \
               the same box. Those two can't both hold the digit, so one of the other two, the far \
               ends, does. The cell that sees both far ends can't have it.",
        spotting: "Highlight one digit. Find a row and a column with two places each that meet in \
                   a box without sharing a cell, and look where their far ends cross.",
    },
    example: ".2...7...57.3.9.484......769..57.....4.9.2.5.....34..789......326.7.3.89...8...1.",
    ..Definition::DEFAULTS
};
