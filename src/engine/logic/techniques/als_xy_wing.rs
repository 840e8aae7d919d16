//! ALS-XY-Wing.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains::{ChainRules, StrongLink, links};
use crate::logic::model::*;
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "als-xy-wing",
    title: "ALS-XY-Wing",
    summary: "Three almost locked sets in a row",
    difficulty: Rating::from_tenths(75),
    chapter: Some(Chapter::AlmostLockedSets),
    cost: Cost::Slow,
    search: on_any_puzzle!(search),
    legend: &[(Role::Pattern, "set")],
    lesson: Lesson {
        idea: "An almost locked set (ALS) is some cells of one house with one more digit than \
               cells, such as two cells with three digits. Without any one digit, it holds all the \
               rest. Take three such sets, A, B and C. A and B have a restricted common, X: every \
               X of A sees every X of B, so that only one of them can hold it. B and C have \
               another, Y. B must hold X or Y, so A goes without X or C goes without Y. If both \
               have a digit Z, one of them holds it, and a cell that sees every Z of A and C can't \
               be Z.",
        spotting: "Find two sets that both have a digit Z. Then look for a third, often one \
                   two-candidate cell, that has a different restricted common with each.",
    },
    example: "....24.19...3......9....85..25..97.............86..52..81....7......5...34.98....",
    practice_puzzles: &[
        "..93....43..2....7....6.3...1..4.8...4.9.3.2...8.2..4...5.3....6....2..17....54..",
        ".8..1.9.6..15.....2...8..1......9.7.3...6...8.5.1......7..9...3.....74..1.8.4..2.",
        "1.9.63.....71.....46....3.....5...6.91..2..37.2...7.....4....71.....68.....37.2.9",
        "8..6.91..9.4..7......15......8....59..95.27..54....3......68......2..9.3..14.5..2",
        ".8.4.1..3...7....69....2.5...61...3...9...2...4...38...9.2....72....4...3..5.8.9.",
    ],
    ..Definition::DEFAULTS
};

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let technique = Technique::AlsXyWing;
    let rules = ChainRules {
        technique,
        lengths: 3..=3,
        within_cells: false,
        required_link: StrongLink::is_set,
    };
    rules.find(context, links::in_sets(context.position).collect(), on_step)
}
