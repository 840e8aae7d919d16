//! Alternating chains for variants, whose nodes may be any few digits of a cell or any few places of
//! a digit. As in every chain, each link follows from the one before it and from no earlier one.

mod effects;
mod graph;

use std::ops::ControlFlow;

pub(crate) use self::effects::{Effect, Effects};
use self::graph::{Graph, Scope};
use super::chains::CandidateSet;
use crate::general::{Candidate, CellSet, DigitSet, House, Position, Step};
use crate::logic::model::General;
use crate::logic::queries::{as_candidates, candidates_in};
use crate::logic::{Context, NewEliminations, OnStep, Technique};

/// No chain has more strong links than this.
const MOST_LINKS: u8 = 8;

/// The statement that one of some candidates is true. It has one cell, or else one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Group {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Group {
    fn of(candidate: Candidate) -> Self {
        Self { cells: candidate.cell.into(), digits: candidate.digit.into() }
    }

    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.digits.iter().flat_map(move |digit| as_candidates(self.cells, digit))
    }

    fn len(self) -> usize {
        self.cells.len() * self.digits.len()
    }

    fn is_within(self, candidates: &CandidateSet<General>) -> bool {
        self.digits.iter().all(|digit| self.cells.is_subset(candidates.places(digit)))
    }
}

/// A strong link: if `off` is false, `on` is true.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GroupLink {
    pub off: Group,
    pub on: Group,
    /// The house in which the two are all of a digit's places. Without one, they are all of a cell's
    /// candidates.
    pub house: Option<House>,
}

/// Strong links, each of whose `on` rules out the next one's `off`. So the first `off` or the last
/// `on` is true.
#[derive(Debug)]
pub(crate) struct RuleChain {
    pub links: Vec<GroupLink>,
    /// The explanation finds the reason for each weak link again in this.
    pub position: Position,
}

/// The shortest chain against each candidate, those with fewer links first.
pub(crate) fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    let position = context.position;
    let graph = Graph::new(context)?;
    let mut new_eliminations = NewEliminations::new(on_step);
    let mut targets = Vec::from_iter(candidates_in(position, position.empty_cells()).enumerate());
    for length in 1..=MOST_LINKS {
        let (mut chains, mut undecided) = (Vec::new(), Vec::new());
        for (index, target) in targets {
            context.stop_if_cancelled()?;
            match chain_against(&graph, index, target, length) {
                Some(links) => chains.push((target, links)),
                None => undecided.push((index, target)),
            }
        }
        chains.sort_by_cached_key(|(_, links)| weight(links));
        for (target, links) in chains {
            new_eliminations.offer(step(&graph, position, target, links).harder_by(length - 1))?;
        }
        targets = undecided;
    }
    ControlFlow::Continue(())
}

/// How many candidates a reader has to take in.
fn weight(links: &[GroupLink]) -> usize {
    links.iter().map(|link| link.off.len() + link.on.len()).sum()
}

/// A breadth-first search from the target, which is the group with this index, for a chain of this
/// length whose last group rules it out.
fn chain_against(
    graph: &Graph,
    index: usize,
    target: Candidate,
    length: u8,
) -> Option<Vec<GroupLink>> {
    let mut reached_by: Vec<Option<(usize, Scope)>> = vec![None; graph.groups.len()];
    let mut layer = vec![index];
    for _ in 0..length {
        let mut next_layer = Vec::new();
        for from in layer {
            for &(house, to) in &graph.links[from] {
                if to != index && reached_by[to].is_none() {
                    reached_by[to] = Some((from, house));
                    next_layer.push(to);
                }
            }
        }
        layer = next_layer;
    }
    let trace = |mut group: usize| {
        let mut links = Vec::new();
        while let Some((from, house)) = reached_by[group] {
            links.insert(0, graph.link_to(group, house));
            group = from;
        }
        links
    };
    let conflicts = graph.conflicts_of(target);
    let ends = layer.into_iter().filter(|&end| graph.groups[end].is_within(conflicts));
    ends.map(trace).min_by_key(|links| weight(links))
}

/// The step keeps to the target's cell, since each further cell would need reasons of its own.
fn step(graph: &Graph, position: &Position, target: Candidate, links: Vec<GroupLink>) -> Step {
    let ends = [links[0].off, links[links.len() - 1].on];
    let eliminations = candidates_in(position, target.cell.into())
        .filter(|&candidate| ends.iter().all(|end| end.is_within(graph.conflicts_of(candidate))));
    let chain = RuleChain { links, position: position.clone() };
    Step::eliminating(position.rules(), Technique::RuleChain, eliminations, chain)
}
