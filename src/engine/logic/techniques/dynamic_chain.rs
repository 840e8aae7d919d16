//! Dynamic Chain.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::forcing::{self, ChainKind, Nesting};

pub(super) const DEFINITION: Definition = Definition {
    name: "dynamic-chain",
    title: "Dynamic Chain",
    summary: "Forcing chains whose results combine",
    difficulty: Rating::from_tenths(88),
    chapter: Some(Chapter::ForcingChains),
    cost: Cost::LastResort,
    search: Scope::Classic(|context, on_step| {
        forcing::report(
            context,
            &[Nesting::None, Nesting::Patterns].map(ChainKind::Dynamic),
            on_step,
        )
    }),
    lesson: Lesson {
        idea: "Suppose that a candidate is true, or that it is false, and place the singles that \
               follow. Unlike a plain chain, each may rest on several earlier results at once. If \
               that leads to a contradiction, the supposition was wrong. Or try every case of a \
               cell or house, and keep a result that they all share. Pointing, claiming, pairs and \
               X-Wings may be used on the way.",
        spotting: "Suppose one candidate and solve on with singles, in another color, until a cell \
                   has no candidate or a digit has no place. Then undo it all, and remove only the \
                   candidate that you supposed.",
    },
    example: "6.75...12..........21.738....2....9.....64....3.7....4.......83..4.1....9....75..",
    practice_puzzles: &[
        "..9.....43..2....7.5..6.3......4.8...4.9.3.2...8.2......5.3..9.6....2..17.....4..",
        "..5.1.....615...4.2...8..1......9.7.3.......8.5.1......7..9...3.3...746.....4.2..",
        "..9.63.....71...8..6....3....85...6.91..2..37.2...71....4....7..5...68.....37.2..",
        "85.6.91..9.4..7.......5......8....59..95.27..54....3......6.......2..9.3..17.5.84",
        "..72....6.2...1.....84...2..4.3.....3..6.2..8.....7.5..8...34.....9...1.5....69..",
    ],
    ..Definition::DEFAULTS
};
