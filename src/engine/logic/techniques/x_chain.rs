//! X-Chain.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains::{ChainRules, links};
use crate::logic::model::*;
use crate::logic::{Context, OnStep, Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "x-chain",
    title: "X-Chain",
    summary: "A chain or loop on one digit",
    difficulty: Rating::from_tenths(65),
    chapter: Some(Chapter::Chains),
    search: on_any_puzzle!(search),
    lesson: Lesson {
        idea: "A chain on one digit. Suppose that one of the digit's only two places in a house is \
               false. Then the other is true, so a place that sees it is false, so the only other \
               place in that one's house is true, and so on. Stop at a true place. Either the \
               first place or the last holds the digit, so a cell that sees both can't.",
        spotting: "Highlight one digit and join the two places of each house that has only two. \
                   String three or more such pairs together, so that the end of each sees the \
                   start of the next.",
    },
    example: "6...5..2....2..6...3..7..1.39...81....136.........9..4..7...94.48.6....2.....7..8",
    practice_puzzles: &[
        ".8..5.91......43...2..9..7......75.99..3.6..11.39......9..6..5...65......48.3..9.",
        "...7....2.18.6..3..6...2..1.....46...5..3..9...35.....7..4...1..9..7.84.1....6...",
        "..7..2.1.5...7.9..6..4.52...65.....73.2...5.11.....63...37.6..2..8.5...6.1.3..7..",
        "2..6.9.....4...1....3.5...41......59..9...7..54......63...6.8....8...9.....7.5..1",
        "..72.1.....4.3...795.....2.5..4....9..6...2..4....7..8.8.....936...7.5.....6.38..",
    ],
    ..Definition::DEFAULTS
};

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let rules = ChainRules { within_cells: false, ..ChainRules::of(Technique::XChain) };
    rules.find(context, links::in_houses(context.position).collect(), on_step)
}
