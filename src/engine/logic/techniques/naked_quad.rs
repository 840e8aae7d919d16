//! Naked Quad.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::distinct_subsets;
use crate::logic::families::subsets::{self, SubsetKind};

pub(super) const DEFINITION: Definition = Definition {
    name: "naked-quad",
    title: "Naked Quad",
    summary: "Four cells with four digits",
    difficulty: Rating::from_tenths(50),
    chapter: Some(Chapter::Subsets),
    search: Scope::Any(
        |context, on_step| subsets::in_any_house(SubsetKind::Naked, 4, context, on_step),
        |context, on_step| distinct_subsets::search(4, context, on_step),
    ),
    lesson: Lesson {
        idea: "Four cells of a house have only four digits among them. They take all four digits, \
               so no other cell of the house can have any.",
        spotting: "In a house with eight or nine empty cells, start from the cells with the fewest \
                   candidates, and add cells that bring in no fifth digit.",
    },
    example: ".7361..4......3..25.9.2.36...619.4..7.1.5.....45.6.....52....9...82..53.6.7....8.",
    practice_puzzles: &[
        ".......4.38....6.17.64..28..4..16...1...7...4...82..3..65..97.32.1....56.7.......",
        "......1....7.....26..37.5.87..56.3......1......8.97..58.9.52..31.....7....3......",
        "86....7.4...6.3.81..27....33.75...48.........28...41.95....24..62.4.9...4.9....12",
        "........43.97.......46...5.56.9.1..8.........1..5.7.26.5...38.......93.78........",
        "5713.6...6....7..3....4.....8...21..7165.4329..21...7.....3....8..4....1...7.8594",
    ],
    ..Definition::DEFAULTS
};
