//! Finned X-Wing.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::fish::{self, FishShape};
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "finned-x-wing",
    title: "Finned X-Wing",
    summary: "An X-Wing with fins; sashimi too",
    difficulty: Rating::from_tenths(44),
    chapter: Some(Chapter::HarderFish),
    search: on_any_puzzle!(|context, on_step| {
        fish::with_fins(Technique::FinnedXWing, FishShape::Basic, 2..=2, context, on_step)
    }),
    legend: &[(Role::Fin, "fin")],
    lesson: Lesson {
        idea: "In two rows, a digit fits only in the same two columns, but for a few extra places \
               in one box, the fins. If no fin is true, this is a plain X-Wing, and the rest of \
               those columns can't have the digit. If a fin is true, no cell that sees it can. So \
               a cell in the rest of those columns that sees every fin can't have the digit. Rows \
               and columns may swap parts. It is called sashimi when the row with the fins has \
               only one other place.",
        spotting: "When an X-Wing fails because of a place or two beside one corner, look at the \
                   rest of that corner's box.",
    },
    example: "98...27....6..9..252.4....961....8.........31...34..9.....68...76.5.........9.64.",
    practice_puzzles: &[
        ".........53.2.....4.89.7..6.5.7..9....7...2....9..3.4.9..5.27.4.....4.83.........",
        ".1..5.9....63.9....9..7..84..35......51...37......21..43..6..1....7.36....7.2..3.",
        ".....9.3.9...2.5....8.71..6.3.7..9....6...2....5..6.4.8..96.7....9.1...5.6.4.....",
        "85.6..1....4..7..8...35....1.8.......6..1..4.......3.6....64...7..2..9....1..5.82",
        ".8....75..4.8....1....539..6..3.9..7....7....7..1.5..2..653....9....2.7..54....8.",
    ],
    ..Definition::DEFAULTS
};
