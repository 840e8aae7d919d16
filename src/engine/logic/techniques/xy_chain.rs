//! XY-Chain.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains::{ChainRules, MOST_LINKS, links};
use crate::logic::model::*;
use crate::logic::queries::bivalue_cells;
use crate::logic::{Context, OnStep, Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "xy-chain",
    title: "XY-Chain",
    summary: "A chain or loop of two-candidate cells",
    difficulty: Rating::from_tenths(66),
    chapter: Some(Chapter::Chains),
    search: on_any_puzzle!(search),
    lesson: Lesson {
        idea: "A chain of cells with two candidates each, in which each cell sees the next. If the \
               first isn't Z, it is its other digit; that decides the next cell; and so on, until \
               the last is Z. So one end or the other is Z, and a cell that sees both can't be.",
        spotting: "Pick a two-candidate cell, suppose one digit false, and follow what that forces \
                   through other two-candidate cells until the first digit comes up true.",
    },
    example: "9.1.5.2..2..16...3.4.3......28.....6...546...1.....39......3.8.6...75..1..3.9.6.5",
    ..Definition::DEFAULTS
};

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let rules = ChainRules {
        lengths: 3..=MOST_LINKS,
        within_cells: false,
        ..ChainRules::of(Technique::XyChain)
    };
    let position = context.position;
    rules.find(context, links::in_cells(position, bivalue_cells(position)).collect(), on_step)
}
