//! A breadth-first search for the shortest chain that eliminates each candidate.
//!
//! A candidate is eliminated if assuming it true leads, link by link, to a node that conflicts with
//! it. All candidates are assumed at once: each node carries the set of assumptions that make it
//! true, so one pass over the links lengthens every chain by one.

use std::ops::ControlFlow;

use super::graph::{CandidateSet, LinkGraph};
use super::{Chain, ChainRules, StrongLink};
use crate::logic::Context;
use crate::logic::model::*;

/// For each state, the assumptions that make its node true by a chain of one length. A state is a
/// node together with whether the chain has had the required link yet. It is numbered `2 * node +
/// has_required`.
type Layer<M> = Vec<CandidateSet<M>>;

/// Visits the chains of each length in turn, one for each candidate that has none shorter.
pub(crate) fn each_length<M: Model>(
    context: &Context<M>,
    rules: &ChainRules<M>,
    links: Vec<StrongLink<M>>,
    mut visit: impl FnMut(Vec<Chain<M>>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let graph = LinkGraph::new(context.position, links, rules.within_cells);
    let mut search = ChainSearch {
        seen: vec![CandidateSet::default(); 2 * graph.len()],
        graph,
        rules,
        layers: Vec::new(),
        eliminated: CandidateSet::default(),
    };
    while search.layers.len() < *rules.lengths.end() && search.lengthen() {
        context.stop_if_cancelled()?;
        if rules.lengths.contains(&search.layers.len()) {
            let chains = search.closed_chains(context.position.rules()).into_iter();
            visit(chains.map(|links| Chain::new(context.position, links)).collect())?;
        }
    }
    ControlFlow::Continue(())
}

struct ChainSearch<'a, M: Model> {
    graph: LinkGraph<M>,
    rules: &'a ChainRules<M>,
    layers: Vec<Layer<M>>,
    /// For each state, the assumptions that have reached it by a shorter chain.
    seen: Layer<M>,
    /// The candidates that a chain has been found for.
    eliminated: CandidateSet<M>,
}

impl<M: Model> ChainSearch<'_, M> {
    /// Adds a layer, and tells whether it reached anything new.
    fn lengthen(&mut self) -> bool {
        let mut layer = vec![CandidateSet::default(); self.seen.len()];
        for (state, assumptions) in self.made_false().iter().enumerate() {
            if !assumptions.is_empty() {
                for (link, on) in self.graph.links_from(state / 2) {
                    layer[2 * on + self.has_required(state % 2, link)].add(assumptions);
                }
            }
        }
        // Until chains are long enough to count, a longer way to a node is still of use.
        let counts = self.layers.len() + 1 >= *self.rules.lengths.start();
        for (assumptions, seen) in layer.iter_mut().zip(&mut self.seen).filter(|_| counts) {
            assumptions.remove(seen);
            assumptions.remove(&self.eliminated);
            seen.add(assumptions);
        }
        let reached = layer.iter().any(|assumptions| !assumptions.is_empty());
        self.layers.push(layer);
        reached
    }

    /// For each state, the assumptions that make its node false, one weak link past the last layer.
    fn made_false(&self) -> Layer<M> {
        let mut falsified = vec![CandidateSet::default(); self.seen.len()];
        let Some(last) = self.layers.last() else {
            (0..self.graph.len())
                .for_each(|node| falsified[2 * node] = self.graph.conflicting_candidates[node]);
            return falsified;
        };
        for (state, assumptions) in last.iter().enumerate().filter(|(_, s)| !s.is_empty()) {
            for &off in &self.graph.conflicting_nodes[state / 2] {
                falsified[2 * off + state % 2].add(assumptions);
            }
        }
        falsified
    }

    /// 1 if a chain has had the required link once it takes this one, and 0 if not.
    fn has_required(&self, before: usize, link: &StrongLink<M>) -> usize {
        before | usize::from((self.rules.required_link)(link))
    }

    /// The lightest chain for each assumption that the last layer contradicts.
    fn closed_chains(&mut self, puzzle_rules: &M::Rules) -> Vec<Vec<StrongLink<M>>> {
        let last = &self.layers[self.layers.len() - 1];
        let mut chains = Vec::new();
        for node in 0..self.graph.len() {
            for assumption in
                last[2 * node + 1].common(&self.graph.conflicting_candidates[node], puzzle_rules)
            {
                let links = self
                    .trace(assumption, 2 * node + 1)
                    .filter(|links| !has_two_alike(links, is_same_link));
                chains.extend(links.map(|links| (assumption, links)));
            }
        }
        let weight = |links: &[StrongLink<M>]| links.iter().map(StrongLink::weight).sum::<usize>();
        chains.sort_by_cached_key(|(assumption, links)| {
            (*assumption, has_two_alike(links, is_reversed_link), weight(links))
        });
        chains.dedup_by_key(|(assumption, _)| *assumption);
        chains.iter().for_each(|(assumption, _)| self.eliminated.insert(*assumption));
        chains.into_iter().map(|(_, links)| links).collect()
    }

    /// Follows an assumption's chain back from a state of the last layer, by the lightest links.
    fn trace(&self, assumption: M::Candidate, mut state: usize) -> Option<Vec<StrongLink<M>>> {
        let mut links = Vec::new();
        for earlier in (0..self.layers.len()).rev().map(|depth| self.layers[..depth].last()) {
            // Links come in both directions, so those from a node are those to it, reversed.
            let (link, previous) = self.graph.links_from(state / 2).find_map(|(link, off)| {
                let mut flags = (0..2)
                    .filter(|&has_required| self.has_required(has_required, link) == state % 2);
                let previous = flags.find_map(|has_required| match earlier {
                    None => (has_required == 0
                        && self.graph.conflicting_candidates[off].contains(assumption))
                    .then_some(0),
                    Some(layer) => {
                        let mut states = self.graph.conflicting_nodes[off]
                            .iter()
                            .map(|&on| 2 * on + has_required);
                        states.find(|&state| layer[state].contains(assumption))
                    }
                })?;
                Some((link, previous))
            })?;
            links.push(StrongLink { off: link.on, on: link.off, ..*link });
            state = previous;
        }
        links.reverse();
        Some(links)
    }
}

/// Whether two of the links are alike. A chain that takes a link twice is only a longer form of a
/// simpler one, and is dropped. A chain that comes back along a link is sound and may be the
/// shortest, but it is harder to follow, so it is the last choice.
fn has_two_alike<M: Model>(
    links: &[StrongLink<M>],
    alike: fn(&StrongLink<M>, &StrongLink<M>) -> bool,
) -> bool {
    (1..links.len()).any(|later| links[..later].iter().any(|link| alike(link, &links[later])))
}

fn is_same_link<M: Model>(one: &StrongLink<M>, other: &StrongLink<M>) -> bool {
    (one.off, one.on) == (other.off, other.on)
}

fn is_reversed_link<M: Model>(one: &StrongLink<M>, other: &StrongLink<M>) -> bool {
    (one.off, one.on) == (other.on, other.off)
}
