//! Dynamic chains, in which the candidates that have been turned off create new strong links.

use super::claim::{BestClaims, Claim, Split};
use super::facts::{CELL, Fact, Links, OpenCandidates};
use super::lemmas::Nesting;
use super::trace::{Cause, Propagation, Trace};
use crate::logic::Context;
use crate::{Cancel, Candidate, Position};

/// Contradictions within one digit.
pub(super) fn nishio(open: &OpenCandidates, context: &Context, best_claims: &mut BestClaims) {
    let mut search = DynamicSearch::new(Links::OneDigit, Nesting::None, best_claims);
    let mut trace = Trace::new(open, search.propagation, context.cancel);
    let is_wanted = |fact: &Fact| context.digits_to_try().contains(fact.candidate().digit);
    for assumption in open.undecided().filter(is_wanted).flat_map(|fact| [fact, fact.opposite()]) {
        search.follow(&mut trace, assumption);
    }
}

/// Contradictions, and conclusions that every branch of a split agrees on.
pub(super) fn search(
    open: &OpenCandidates,
    nesting: Nesting,
    cancel: &Cancel,
    best_claims: &mut BestClaims,
) {
    let mut search = DynamicSearch::new(Links::All, nesting, best_claims);
    search.must_nest = nesting > Nesting::Patterns;
    let mut traces: Vec<Option<Trace>> = (0..Fact::COUNT / 2).map(|_| None).collect();
    let mut if_off = Trace::new(open, search.propagation, cancel);
    for fact in open.undecided() {
        let mut if_on = Trace::new(open, search.propagation, cancel);
        search.follow(&mut if_on, fact);
        search.follow(&mut if_off, fact.opposite());
        if cancel.check().is_err() {
            return;
        }
        // With two candidates in the cell, this is the split on the cell.
        if open.count(fact.memberships()[CELL].constraint) > 2 {
            search.offer_common_conclusions(Split::Either(fact), &[&if_on, &if_off]);
        }
        traces[fact.number()] = Some(if_on);
    }
    for split in open.constraints_with_choice().take_while(|_| cancel.check().is_ok()) {
        let branches = open.members(split).filter_map(|member| traces[member.number()].as_ref());
        search.offer_common_conclusions(Split::Cases(split), &branches.collect::<Vec<_>>());
    }
}

/// The part of [`search`] that nested chains use: candidates that lead to a contradiction.
pub(super) fn refutations(
    open: &OpenCandidates,
    nesting: Nesting,
    cancel: &Cancel,
    best_claims: &mut BestClaims,
) {
    let mut search = DynamicSearch::new(Links::All, nesting, best_claims);
    let trace = Trace::new(open, search.propagation, cancel);
    try_each(trace, |trace, fact| search.follow(trace, fact));
}

/// Every candidate that leads to a contradiction without nesting, however long the way.
pub(crate) fn refuted(position: &Position) -> Vec<Candidate> {
    let (open, never, mut refuted) = (OpenCandidates::new(position), Cancel::new(), Vec::new());
    let propagation = Propagation::Dynamic(Links::All, Nesting::Patterns);
    try_each(Trace::new(&open, propagation, &never), |trace, fact| {
        trace.follow(fact, usize::MAX);
        refuted.extend(trace.contradiction.map(|_| fact.candidate()));
    });
    refuted
}

/// Calls `follow` with each candidate that may lead to a contradiction.
fn try_each(mut trace: Trace, mut follow: impl FnMut(&mut Trace, Fact)) {
    // If an assumption leads to no contradiction, neither does any of its consequences, so those
    // need not be tried.
    let mut consistent = [false; Fact::COUNT];
    for fact in trace.start.undecided() {
        if !consistent[fact.index()] && trace.cancel.check().is_ok() {
            follow(&mut trace, fact);
            if trace.contradiction.is_none() {
                trace.nodes.iter().for_each(|node| consistent[node.fact.index()] = true);
            }
        }
    }
}

struct DynamicSearch<'a> {
    propagation: Propagation,
    best_claims: &'a mut BestClaims,
    /// Only claims with a chain inside are wanted.
    must_nest: bool,
    // These two are working space for `count`. They are kept here to avoid allocating them each
    // time.
    pending: Vec<usize>,
    inner_chains: Vec<(Fact, usize)>,
}

impl<'a> DynamicSearch<'a> {
    fn new(links: Links, nesting: Nesting, best_claims: &'a mut BestClaims) -> Self {
        let propagation = Propagation::Dynamic(links, nesting);
        Self {
            propagation,
            best_claims,
            must_nest: false,
            pending: Vec::new(),
            inner_chains: Vec::new(),
        }
    }

    /// Follows an assumption, and offers its opposite if it leads to a contradiction.
    fn follow(&mut self, trace: &mut Trace, assumption: Fact) {
        trace.follow(assumption, self.best_claims.most_nodes());
        if let Some(contradiction) = trace.contradiction {
            let goals = [(&*trace, contradiction), (&*trace, contradiction.opposite())];
            self.offer(Split::Contradiction, assumption.opposite(), goals.into_iter());
        }
    }

    /// Offers each fact that all the branches reach.
    fn offer_common_conclusions(&mut self, split: Split, branches: &[&Trace]) {
        for on in [true, false] {
            for node in branches[0].nodes.iter().filter(|node| node.fact.is_on() == on) {
                let depth =
                    |trace: &&Trace| Some(usize::from(trace.nodes[trace.place(node.fact)?].depth));
                let at_least: Option<usize> = branches.iter().map(depth).sum();
                if at_least.is_some_and(|nodes| nodes <= self.best_claims.most_nodes()) {
                    self.offer(split, node.fact, branches.iter().map(|&trace| (trace, node.fact)));
                }
            }
        }
    }

    /// Offers a claim whose proof must reach each of the goals in its trace.
    fn offer<'t>(
        &mut self,
        split: Split,
        conclusion: Fact,
        mut goals: impl Iterator<Item = (&'t Trace<'t>, Fact)>,
    ) {
        self.inner_chains.clear();
        let nodes = goals.try_fold(0, |nodes, (trace, goal)| self.count(trace, goal, nodes));
        if let Some(nodes) = nodes.filter(|_| !self.must_nest || !self.inner_chains.is_empty()) {
            self.best_claims.offer(Claim {
                conclusion,
                split,
                propagation: self.propagation,
                nodes,
            });
        }
    }

    /// Adds to `nodes` those that `goal` rests on, and those of each inner chain not yet counted.
    /// It gives up when they are too many.
    fn count(&mut self, trace: &Trace, goal: Fact, mut nodes: usize) -> Option<usize> {
        let most_nodes = self.best_claims.most_nodes();
        let mut seen = [0u64; Fact::COUNT.div_ceil(64)];
        self.pending.clear();
        self.pending.push(trace.place(goal)?);
        while let Some(place) = self.pending.pop() {
            let node = trace.nodes[place];
            nodes += 1;
            if let Cause::Lemma(index) = node.cause
                && let Some(chain) = trace.lemmas[usize::from(index)].chain()
                && !self.inner_chains.contains(&(chain.conclusion, chain.nodes))
            {
                self.inner_chains.push((chain.conclusion, chain.nodes));
                nodes += chain.nodes;
                // An inner chain that holds without the assumption is a step of its own.
                if self.must_nest && nodes <= most_nodes {
                    let mut depends = false;
                    trace.each_premise(node, |_| depends = true)?;
                    depends.then_some(())?;
                }
            }
            if nodes > most_nodes {
                return None;
            }
            trace.each_premise(node, |premise| {
                let (word, bit) = (premise.index() / 64, 1 << (premise.index() % 64));
                if seen[word] & bit == 0 {
                    seen[word] |= bit;
                    self.pending.extend(trace.place(premise));
                }
            })?;
        }
        Some(nodes)
    }
}
