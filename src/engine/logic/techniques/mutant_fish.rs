//! Mutant Fish.

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Occurs, Scope};
use crate::logic::families::fish::{self, FishShape};
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "mutant-fish",
    title: "Mutant Fish",
    summary: "A fish that mixes rows and columns, of size 2 to 6",
    difficulty: Rating::from_tenths(70),
    chapter: Some(Chapter::RarePatterns),
    cost: Cost::Slow,
    occurs: Occurs::Rarely,
    search: Scope::Classic(|context, on_step| {
        fish::with_fins(Technique::MutantFish, FishShape::Mutant, 2..=6, context, on_step)
    }),
    legend: &[(Role::Fin, "fin")],
    lesson: Lesson {
        idea: "X-Wings and their larger kin are called fish. In a fish, some houses, the bases, \
               each need a digit once, and all their places for it lie in as many other houses, \
               the covers. The bases then use up that digit of the covers, and the rest of the \
               covers can't have it. A Mutant Fish mixes rows with columns among its bases or its \
               covers. A place of a base that is in no cover is a fin. With fins, only the cells \
               that see every fin lose the digit.",
        spotting: "Pick houses where a digit has few places and that share none. Try to cover \
                   those places with the same number of houses of any kind, leaving only fins that \
                   one cell can see.",
    },
    example: "....3...9...15.67......4.2.57......89.......2..8.2.4...2...1...39...8.....76...1.",
    practice_puzzles: &[
        "5..2.....3.6....5..72..8...46.9.2.....1...9.....5.1.68...6..19..9....6.5.....4..7",
        "..2......8..6...51...5.82.....9....32.9.3.1.41....5.....52.1...68...9..5......9..",
        ".6...1..3..8........16..9.4.12..6....7..5..2....8..14.9.6..24........7..5..4...9.",
        ".7.6......5..72.3...9..8..5.18...2.3.2.....1.7.5...68.2..5..8...8.26..7......4.6.",
        ".3..14.......6..7....8..6.92.....3.5.9.....2.1.5.....49.3..5....8..7.......32..6.",
    ],
    ..Definition::DEFAULTS
};
