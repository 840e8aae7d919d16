//! Alternating inference chains. Their techniques differ only in the links that they may use.
//!
//! Two statements are strongly linked if at least one is true, and weakly linked if at most one is.
//! A chain alternates the two kinds, and begins and ends with a strong link.

mod chain;
mod graph;
pub(crate) mod links;
mod search;
mod short;

use std::cmp::Reverse;
use std::convert::identity;
use std::ops::{ControlFlow, RangeInclusive};

pub(crate) use chain::{Chain, LinkKind, Node, StrongLink};
pub(crate) use graph::CandidateSet;
pub(crate) use search::each_length;
pub(crate) use short::{plain_wings, wings_with_groups};

use crate::logic::model::*;
use crate::logic::step::Evidence;
use crate::logic::{Context, NewEliminations, OnStep, Step, Technique};

/// No chain has more strong links than this, which bounds the search on any position.
pub(crate) const MOST_LINKS: usize = 20;

/// Which chains count for one technique.
pub(crate) struct ChainRules<M: Model> {
    pub technique: Technique,
    /// How many strong links a chain may have.
    pub lengths: RangeInclusive<usize>,
    /// Whether a weak link may join two digits of one cell, and not only two places of one digit.
    pub within_cells: bool,
    /// A chain needs one link of this kind, or it would be a simpler technique.
    pub required_link: fn(&StrongLink<M>) -> bool,
}

/// Chains with groups, but no almost locked sets.
pub(crate) fn with_groups<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let links =
        links::in_cells_and_houses(context.position).chain(links::between_groups(context.position));
    let rules = ChainRules {
        required_link: |link| link.weight() > 2,
        ..ChainRules::of(Technique::GroupedAic)
    };
    rules.find(context, links.collect(), on_step)
}

/// Chains with an almost locked set among links of any kind. Players know them both as grouped
/// AICs and as ALS chains, so the caller names the technique.
pub(crate) fn with_sets<M: Model>(
    technique: Technique,
    context: &Context<M>,
    on_step: OnStep<M>,
) -> ControlFlow<()> {
    let position = context.position;
    let links = links::in_houses(position).chain(links::between_groups(position));
    let rules = ChainRules { required_link: StrongLink::is_set, ..ChainRules::of(technique) };
    rules.find(context, links.chain(links::in_sets(position)).collect(), on_step)
}

impl<M: Model> ChainRules<M> {
    /// Chains of any length, with any of the links that the search is given.
    pub fn of(technique: Technique) -> Self {
        Self { technique, lengths: 2..=MOST_LINKS, within_cells: true, required_link: |_| true }
    }

    /// Reports the chains made of these links, shortest first.
    pub fn find(
        &self,
        context: &Context<M>,
        links: Vec<StrongLink<M>>,
        on_step: OnStep<M>,
    ) -> ControlFlow<()> {
        let mut new_eliminations = NewEliminations::new(on_step);
        each_length(context, self, links, |chains| {
            let position = context.position;
            offer_lightest_first(self.technique, position, chains, identity, &mut new_eliminations)
        })
    }
}

/// Reports the chains as steps, lowest [weight](Chain::weight) first. Of two that weigh the same,
/// the one that eliminates more comes first. `evidence` wraps a chain in the type that explains it.
pub(crate) fn offer_lightest_first<M: Model, E: Evidence<M> + 'static>(
    technique: Technique,
    position: &impl AnyPosition<M>,
    chains: Vec<Chain<M>>,
    evidence: fn(Chain<M>) -> E,
    new_eliminations: &mut NewEliminations<M>,
) -> ControlFlow<()> {
    let rules = position.rules();
    let step = |chain: Chain<M>| {
        let (weight, extra_tenths) = (chain.weight(), chain.extra_tenths());
        let step =
            Step::eliminating(rules, technique, chain.eliminations(position), evidence(chain));
        (weight, step.harder_by(extra_tenths))
    };
    let mut steps: Vec<_> = chains.into_iter().map(step).collect();
    steps.sort_by_key(|(weight, step)| (*weight, Reverse(step.eliminations().len())));
    steps.into_iter().try_for_each(|(_, step)| new_eliminations.offer(step))
}
