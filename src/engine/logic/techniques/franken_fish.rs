//! Franken Fish.

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Occurs, Scope};
use crate::logic::families::fish::{self, FishShape};
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "franken-fish",
    title: "Franken Fish",
    summary: "A fish with boxes, of size 2 to 4, with any fins",
    difficulty: Rating::from_tenths(66),
    chapter: Some(Chapter::RarePatterns),
    cost: Cost::Slow,
    occurs: Occurs::Rarely,
    search: Scope::Classic(|context, on_step| {
        fish::with_fins(Technique::FrankenFish, FishShape::Franken, 2..=4, context, on_step)
    }),
    legend: &[(Role::Fin, "fin")],
    lesson: Lesson {
        idea: "X-Wings and their larger kin are called fish. In a fish, some houses, the bases, \
               each need a digit once, and all their places for it lie in as many other houses, \
               the covers. The bases then use up that digit of the covers, and the rest of the \
               covers can't have it. A Franken Fish has boxes among its bases or covers. A place \
               of a base that is in no cover is a fin. With fins, only the cells that see every \
               fin lose the digit.",
        spotting: "When a fish is a line short, see whether a box has its places in the same \
                   columns or rows and can stand in for that line.",
    },
    example: "7.23...5.8........3....5.4.......8.....5.8.7..1..6.....5.9....7......18...37.16.5",
    practice_puzzles: &[
        "54.........72..8...8...9.1..34......7..6.2..5......46..7.9...8...2..83.........91",
        "....9.....7...51....97...8.7.3.2..9.2.......5.4..8.2.7.8...13....16...2.....7....",
        "..2..4..671..9....53.8....28..43......1...4......21..31....3.54....4..614..1..8..",
        "31.7...4...7.1...39....3..71....7.2...5.8.3...3.4....16..1....94...7.5...2...4.18",
        "38..1.75....9...31.6...39..6..3.9.......7.......1.5..2..65...7.97...2....54.9..83",
    ],
    ..Definition::DEFAULTS
};
