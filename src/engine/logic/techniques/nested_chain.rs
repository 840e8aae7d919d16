//! Nested Chain.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::forcing::{self, ChainKind, Nesting};
use crate::logic::{Context, OnStep, Rating};

pub(super) const DEFINITION: Definition = Definition {
    name: "nested-chain",
    title: "Nested Chain",
    summary: "Dynamic chains with patterns or chains inside",
    difficulty: Rating::from_tenths(96),
    chapter: Some(Chapter::ForcingChains),
    cost: Cost::LastResort,
    search: Scope::Classic(search),
    lesson: Lesson {
        idea: "A dynamic chain supposes a candidate and places the singles that follow. A nested \
               chain goes on when those run out: it makes a second supposition inside the first, \
               in a side chain. If the side chain rules a candidate out, the main chain can use \
               that result, though it holds only under the first supposition.",
        spotting: "Only the hardest puzzles need it, and few people find one unaided. Follow it \
                   line by line, and read each side chain as a small proof of its own.",
    },
    example: "..3.6...95.....8...2...1.43..4.1...6..5......3....71....18..3..4...3....7...9..2.",
    practice_puzzles: &[
        "5...1......4.2..1..8.6..2...6...4.5.9..36.1...3......7.1..3.8....79...3........2.",
        "...7..1.5..2.5..7..7...6.4...4.1.2.......4...56...9..4......8...2.3.......6..1..9",
        "..6..47...8..1.56.2......9....3....7....5.8..1.4...........9.7..5..8...63..1..2..",
        "6....7.54......9...2.6........3.....8.1..46...4..1..287..4.5....6..9.4.....8...3.",
    ],
    ..Definition::DEFAULTS
};

fn search(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let nesting = [
        Nesting::SimpleChains,
        Nesting::ForcingChains,
        Nesting::DynamicChains,
        Nesting::NestedChains,
    ];
    // The two deepest kinds take a long time when there is nothing to find. That is likely if there
    // are several solutions, and certain if dynamic chains without nesting settle everything.
    let deep =
        context.has_one_solution && ChainKind::Dynamic(Nesting::None).best(context).is_none();
    forcing::report(context, &nesting.map(ChainKind::Dynamic)[..if deep { 4 } else { 2 }], on_step)
}
