//! L-Wing.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains::wings_with_groups;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "l-wing",
    title: "L-Wing",
    summary: "Three two-place houses, on two or three digits",
    difficulty: Rating::from_tenths(69),
    chapter: Some(Chapter::Chains),
    search: on_any_puzzle!(|context, on_step| wings_with_groups(
        Technique::LWing,
        context,
        on_step
    )),
    legend: &[(Role::Off, "if false"), (Role::On, "then true")],
    lesson: Lesson {
        idea: "Three houses each have two places for a digit, and filling one place rules out a \
               place in the next house. The digit changes where a cell belongs to two of the \
               pairs. So either the first cell is its digit, X, or the last cell is another, Y. \
               When those two see each other, the first can't be Y and the last can't be X: \
               either would make both false. The L stands for local. Some sources count the form \
               with three digits as an H-Wing.",
        spotting: "It needs no cell with two candidates. Look for a cell that is one of two \
                   places for each of two digits, follow both digits to their other places, and \
                   add one more such pair at either end.",
    },
    example: "81..6......2.13....65.97.1..96.....82...4...15.....69..2.35.16....62.8......7..43",
    practice_puzzles: &[
        "6......31..9.4.........72....3..6..595.3.1.648..9..7....68.........3.6..38......7",
        ".6..1.5..47..5..9.21.8........1...7.3.......8.9...4........1.52.2..9..87..9.2..3.",
        "..68...5..2...7.....75..6..1....8.3...89.45...3.1....6..4..59.....7...1..5...64..",
        "...5.3..2...6..34.....215......7216.68.....74.1236......125.....59..8...4..1.6...",
        "..6.9.8...3...7.2.2...3.6....85....71.......84....25....1.5...6.6.1...5...5.2.1..",
    ],
    ..Definition::DEFAULTS
};
