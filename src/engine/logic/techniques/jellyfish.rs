//! Jellyfish.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::fish;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "jellyfish",
    title: "Jellyfish",
    summary: "A fish of four lines",
    difficulty: Rating::from_tenths(52),
    chapter: Some(Chapter::HarderFish),
    search: on_any_puzzle!(|context, on_step| fish::plain(
        Technique::Jellyfish,
        4,
        context,
        on_step
    )),
    lesson: Lesson {
        idea: "An X-Wing with four rows. In four rows, a digit fits only in the same four columns. \
               Those rows supply the digit to all four columns, so the rest of the columns can't \
               have it. Rows and columns may swap parts.",
        spotting: "Take a digit that is placed once at most. Among the rows where it has up to \
                   four places, look for four that stay within four columns.",
    },
    example: ".84...9.3.........2.73.9....79.6...4....4....4..792.1........3.3.2..6.4..4..3.829",
    practice_puzzles: &[
        ".1.4.2.83..2..........875..84..79....2.....7....35..64..984..........8..25.7.6.3.",
        "...8......3....8.51..25.6....1.4.96...........85.9.2....2.65..76.9....3......4...",
        ".2.1.76..9..283....73.6...831....2......5......4....615...1.87....472..6..78.5.1.",
        "8.....4....47...289.68........43..9.4..6.5..1.1..87........81.369...35....8.....9",
        "758....4..2.4......3.5....72....9.8.5..2.8..3.8.3....48....4.5......5.9..6....438",
    ],
    ..Definition::DEFAULTS
};
