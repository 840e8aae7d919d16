//! Finned Swordfish.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::fish::{self, FishShape};
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "finned-swordfish",
    title: "Finned Swordfish",
    summary: "A Swordfish with fins; sashimi too",
    difficulty: Rating::from_tenths(55),
    chapter: Some(Chapter::HarderFish),
    search: on_any_puzzle!(|context, on_step| {
        fish::with_fins(Technique::FinnedSwordfish, FishShape::Basic, 3..=3, context, on_step)
    }),
    legend: &[(Role::Fin, "fin")],
    lesson: Lesson {
        idea: "In three rows, a digit fits only in the same three columns, but for a few extra \
               places in one box, the fins. If no fin is true, this is a plain Swordfish, and the \
               rest of those columns can't have the digit. If a fin is true, no cell that sees it \
               can. So a cell in the rest of those columns that sees every fin can't have the \
               digit. Rows and columns may swap parts. It is called sashimi when the row with the \
               fins has only one other place.",
        spotting: "Look for three lines that would make a Swordfish but for a place or two in one \
                   box. The candidates to remove are in that box.",
    },
    example: "2..1.75....4.......7.3..2.6..5..16..4..75.9.3.1..9.....4.9.516...84....91......2.",
    practice_puzzles: &[
        "93....1....6......5....237..49.5....6...1...3....7.48..584....2......7....2....34",
        ".4.8........4....92...97.4.85...49....6...1....12...74.9.18...57....6........9.3.",
        "..7..2.1.5...78...6..4..2...65.....73.2...5.11.....63...3..6..2...75...6.1.3..7..",
        "8..6.91....4.17...9...5....1.8....59..7...2..54....3.6....6...1...28.9....17.5..2",
        ".51........24.65.86....21...6.2..8..1...8...9..8..3.6...47....57.53.16........73.",
    ],
    ..Definition::DEFAULTS
};
