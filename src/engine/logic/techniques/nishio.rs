//! Nishio.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Occurs, Scope};
use crate::logic::families::forcing::{self, ChainKind};

pub(super) const DEFINITION: Definition = Definition {
    name: "nishio",
    title: "Nishio",
    summary: "A contradiction on one digit",
    difficulty: Rating::from_tenths(76),
    chapter: Some(Chapter::ForcingChains),
    cost: Cost::LastResort,
    occurs: Occurs::Rarely,
    search: Scope::Classic(|context, on_step| {
        forcing::report(context, &[ChainKind::Nishio], on_step)
    }),
    lesson: Lesson {
        idea: "Suppose that a digit goes in a cell, and follow the results for that digit alone. \
               If some house is left with no place for it, the supposition was wrong.",
        spotting: "Highlight a digit with few places. Try one, strike the places that it sees, \
                   fill each house that is down to one, and watch for a house with none.",
    },
    example: "7...3....34.91.65..5.....2...312.5...2..54...5..8....28......49..95..23..3...18..",
    practice_puzzles: &[
        ".....1..232.5...7.5.6....1......73...7.9.4.8...48......9....7.6.1...5.244..2.....",
        "..2.....98..6...5....5.82.....9....72.9.3.1.41....5.....52.1....8...9..57.....9..",
        "..2..4..6716.......3.8.....8..4....2..13.94..2....1..3.....3.5.......2614..1..8..",
        "4..58.3........62......3..72..3...5...78.21...1...9..29..1......84........3.95..6",
        "3.1.64...69..5...1..8....6...318..4.4.......5.1..429...3....5..1...7..93...31.8.4",
    ],
    ..Definition::DEFAULTS
};
