//! Swordfish.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::fish;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "swordfish",
    title: "Swordfish",
    summary: "A fish of three lines",
    difficulty: Rating::from_tenths(38),
    chapter: Some(Chapter::Fish),
    rated_from: Some(Rating::from_tenths(38)),
    search: on_any_puzzle!(|context, on_step| fish::plain(
        Technique::Swordfish,
        3,
        context,
        on_step
    )),
    lesson: Lesson {
        idea: "An X-Wing with three rows. In three rows, a digit fits only in the same three \
               columns. Those rows supply the digit to all three columns, so the rest of the \
               columns can't have it. Rows and columns may swap parts.",
        spotting: "Highlight one digit. Among the rows where it has two or three places, look for \
                   three that stay within three columns. A row need not use all three.",
    },
    example: ".9...246...68..3..3..46...19..1..........76...63....74...2....9.1....2..5.4.89...",
    practice_puzzles: &[
        "4.91...8.6..9581............1.7.94.3.........7.82.1.9............7596..1.6...23.8",
        ".....34..9...1...3..15...6..3.94.61...........79.56.8..2...47..7...2...6..58.....",
        "..51.4...67..2.....49..732..1.2..7.3.........8.4..6.5..614..98.....8..31...3.96..",
        "9..3.7..436..8.....7..5....5..8.3.127.......361.2.9..8....3..8.....9..574..1.8..9",
        "...7...9.6..89.3....2..3.5..7...5..6.4..7..8.5..4...1..8.6..5....7.48..3.2...7...",
    ],
    ..Definition::DEFAULTS
};
