//! Hidden Triple.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::subsets::{self, SubsetKind};

pub(super) const DEFINITION: Definition = Definition {
    name: "hidden-triple",
    title: "Hidden Triple",
    summary: "Three digits confined to three cells",
    difficulty: Rating::from_tenths(40),
    chapter: Some(Chapter::Subsets),
    rated_from: Some(Rating::from_tenths(25)),
    search: on_any_puzzle!(|context, on_step| {
        subsets::in_any_house(SubsetKind::Hidden, 3, context, on_step)
    }),
    lesson: Lesson {
        idea: "Three digits fit only in the same three cells of a house. They fill those cells, so \
               every other candidate there is false. A digit need not fit in all three.",
        spotting: "In a house with many empty cells, list the digits with two or three places, and \
                   look for three that stay within three cells.",
    },
    example: ".3.658..4.........2....45914.......2.6.83.....7...9...8.....41..9...3...5.......7",
    practice_puzzles: &[
        "..9.74...........942.6....117..6.2..5.42.86.7..8.3..149....6.538...........54.7..",
        "..67.93.8.3.2.......1.....6795.8....6.......1....3.7954.....5.......3.6.3.78.19..",
        "....853.....6...4..51..2.8...4..7..8.8..3..9.7..2..1...3.8..21..7...6.....852....",
        "...4....98...637....5....2.3....9..2.7.....9.6..1....7.5....8....862...44....8...",
        "..4..1.....9..7....5.8.9..4.27..4..5.........8..3..91.3..6.8.2....1..8.....5..6..",
    ],
    ..Definition::DEFAULTS
};
