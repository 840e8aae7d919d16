//! Forcing Chain.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::forcing::{self, Branching, ChainKind};

pub(super) const DEFINITION: Definition = Definition {
    name: "forcing-chain",
    title: "Forcing Chain",
    summary: "Every case of a cell or house gives one result",
    difficulty: Rating::from_tenths(82),
    chapter: Some(Chapter::ForcingChains),
    cost: Cost::LastResort,
    search: Scope::Classic(|context, on_step| {
        forcing::report(context, &[ChainKind::Forcing(Branching::All)], on_step)
    }),
    lesson: Lesson {
        idea: "One candidate of a cell must be true, and so must one place of a digit in a house. \
               Suppose each in turn, and follow a chain from it. If every case leads to the same \
               result, that result is true, whichever case is right.",
        spotting: "Start from a cell with two or three candidates among many two-candidate cells. \
                   Follow each candidate separately, and compare what they force.",
    },
    example: "......5.....7.9.31.38....7...54.3........835..73.1...46.12.....5.......7......9..",
    practice_puzzles: &[
        "........43..2....7.5..6.3......468...4.9.3.2...812......5.1..9.6....2..17........",
        "......7.8.4..8.2....5..4...6.2.574..5...6...9..413.5.2...3..6....6.7..3.7.1......",
        "..9.637....71...8..6....3....85...6.91..2..37.2...71....4....7..5...68....137.2..",
        "85.6.91..9.4..7.......5......8....59..95.27..54....3......6.......2..9.3..17.5.82",
        ".8..1.75........31.....39..6.1..9..7....7....7..1..6.2..65.....37........54.9..8.",
    ],
    ..Definition::DEFAULTS
};
