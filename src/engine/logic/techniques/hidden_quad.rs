//! Hidden Quad.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, Occurs, on_any_puzzle};
use crate::logic::families::subsets::{self, SubsetKind};

pub(super) const DEFINITION: Definition = Definition {
    name: "hidden-quad",
    title: "Hidden Quad",
    summary: "Four digits confined to four cells",
    difficulty: Rating::from_tenths(54),
    chapter: Some(Chapter::Subsets),
    // With fewer than nine blanks, the other blanks of the house form a naked subset, which is
    // simpler and makes the same eliminations.
    occurs: Occurs::InAnEmptyHouse,
    search: on_any_puzzle!(|context, on_step| {
        subsets::in_any_house(SubsetKind::Hidden, 4, context, on_step)
    }),
    lesson: Lesson {
        idea: "Four digits fit only in the same four cells of a house. They fill those cells, so \
               every other candidate there is false.",
        spotting: "It is only needed in a house with nine empty cells. Look for four digits that \
                   the crossing houses shut out of the same five cells.",
    },
    example: ".5.7...61..72..8..8...542......3....91.8.6....4.92....72....4.9.......3.3.....51.",
    practice_puzzles: &[
        "94.25....3....9....81.6..2.69......3.7.....4.4......81.1..9.67....1....2....32.14",
        "...7.......4.52...8.....3.41....68..6.84.59.3..98....14.5.....9...62.4.......7...",
        "..7.9....584.7....69.1.3..8..5.....414.....978.....6..4..6.7.13....5.846....1.7..",
        "..34.2..6......38...4...1...7.9...2....3.1....6...4.3...1...5...36......7..8.59..",
        "43.1......59.32.....78......86..13......2......59..24......65.....39.81......7.64",
    ],
    ..Definition::DEFAULTS
};
