//! Finned Jellyfish.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::fish::{self, FishShape};
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "finned-jellyfish",
    title: "Finned Jellyfish",
    summary: "A Jellyfish with fins; sashimi too",
    difficulty: Rating::from_tenths(62),
    chapter: Some(Chapter::HarderFish),
    search: on_any_puzzle!(|context, on_step| {
        fish::with_fins(Technique::FinnedJellyfish, FishShape::Basic, 4..=4, context, on_step)
    }),
    legend: &[(Role::Fin, "fin")],
    lesson: Lesson {
        idea: "In four rows, a digit fits only in the same four columns, but for a few extra \
               places in one box, the fins. If no fin is true, this is a plain Jellyfish, and the \
               rest of those columns can't have the digit. If a fin is true, no cell that sees it \
               can. So a cell in the rest of those columns that sees every fin can't have the \
               digit. Rows and columns may swap parts. It is called sashimi when the row with the \
               fins has only one other place.",
        spotting: "Take a digit with many places. Look for four lines that would make a Jellyfish \
                   but for a place or two in one box. The candidates to remove are in that box.",
    },
    example: ".9.7..58.578..2..61..48.9...5.....7...7.5....8..9....4..2....3.9...1.....8...72..",
    practice_puzzles: &[
        "3..5...6...6.....8.8..7.9.3....8962...........1532....8.7.9..5.9.....4...5...3..7",
        ".1.35...2..6..........7..84...51..2..51...37..7..32...43..6..........6..9...24.3.",
        "1..........83962.1......58..2.8.4.....56.91.....2.1.5..87......2.31859..........8",
        "8..6.91.5..4..7...9...5....2.8.73..9..3...2..5..91.3.8....8...1...2..9..6.17.5..3",
        "..19....6.5.8.2.......3..2.1...25.9...2.9.3...9.61...5.8..7.......5.1.3.2....94..",
    ],
    ..Definition::DEFAULTS
};
