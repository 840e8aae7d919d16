//! Turbot Fish.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::turbot;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "turbot-fish",
    title: "Turbot Fish",
    summary: "Two joined two-place houses that are neither skyscraper nor kite",
    difficulty: Rating::from_tenths(42),
    chapter: Some(Chapter::OneDigit),
    search: on_any_puzzle!(|context, on_step| turbot::search(
        Technique::TurbotFish,
        context,
        on_step
    )),
    legend: &[(Role::Fin, "one is true")],
    lesson: Lesson {
        idea: "Two houses each have two places for a digit, and a place of one sees a place of the \
               other. Those two can't both hold the digit, so one of the other two does, and a \
               cell that sees both of those can't. The Skyscraper and the Two-String Kite are \
               special cases.",
        spotting: "Highlight one digit and join the two places of each house that has only two, \
                   boxes included. Look for two such pairs where an end of one sees an end of the \
                   other.",
    },
    example: "....8.5.....673941...4...8...6.9...541.5.8....7...4..269....1.7..1..6.9.8....7..4",
    practice_puzzles: &[
        ".....173.......2..2.195..4....6....752.....699....2....6..859.3..9.......753.....",
        "389.1..5...7.8...3......18.6..3.......21756.......6..2.46......5...4.3...2..6.714",
        ".....2.1.52..3.9..6....52...6..1...43.2...5.11...9..3...36....2..8.5..46.1.3.....",
        "85.6.91....4.17.......5....1.8....596.7...2.854....3.6....6.......28.9....17.5.82",
        "5...29.....187.....89.4..27.26...5..7.......6..8...79.13..6.28.....516.....98...5",
    ],
    ..Definition::DEFAULTS
};
