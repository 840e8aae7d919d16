//! AIC.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains::{ChainRules, links};
use crate::logic::model::*;
use crate::logic::{Context, OnStep, Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "aic",
    title: "AIC",
    summary: "An alternating inference chain or nice loop",
    difficulty: Rating::from_tenths(70),
    chapter: Some(Chapter::Chains),
    cost: Cost::Slow,
    search: on_any_puzzle!(search),
    lesson: Lesson {
        idea: "An alternating inference chain (AIC) joins candidates by two kinds of link. A \
               strong link says: if this is false, that is true. A cell's only two candidates have \
               one, and so do a digit's only two places in a house. A weak link says: if this is \
               true, that is false. Any two candidates of a cell have one, and so do a digit's \
               places in cells that see each other. The chain takes the two kinds in turn, and \
               starts and ends with a strong link. So one of its ends is true, and a candidate \
               that both ends rule out is false. If the chain closes into a loop, that also holds \
               for the two ends of every weak link.",
        spotting: "Suppose that a candidate with a strong link is false, and follow the results: \
                   false, true, false, true. At each true one, ask what both it and your start \
                   would rule out.",
    },
    example: "8.7..24...4..6....6.3.9............559..1..6....6..1..9...7......1..59..3.4....8.",
    ..Definition::DEFAULTS
};

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    ChainRules::of(Technique::Aic).find(
        context,
        links::in_cells_and_houses(context.position).collect(),
        on_step,
    )
}
