//! What each candidate turns off by a chain of fixed links, for all candidates at once.
//!
//! Level `k` holds, for each candidate, those that it turns off across at most `k` strong links.
//! Growing a level is one pass over the links with bit sets, which costs about as much as one
//! breadth-first search. It tells how long the chains are; a `Trace` then spells out the one wanted.

use std::iter;

use super::facts::{Constraint, Fact, Links, OpenCandidates};

/// The words in a set of all 729 candidates.
const MOST_WORDS: usize = (Fact::COUNT / 2).div_ceil(64);

/// A set of a graph's nodes.
#[derive(Clone, Copy, Default)]
pub(super) struct NodeSet([u64; MOST_WORDS]);

pub(super) struct ImplicationGraph {
    /// The candidates, in row order.
    facts: Vec<Fact>,
    nodes: [u16; Fact::COUNT / 2],
    /// Pairs in which the first being on turns the second on.
    edges: Vec<(u16, u16)>,
    /// Level after level, a set for each node, in as few words as the nodes need.
    sets: Vec<u64>,
    words: usize,
    level: usize,
    complete: bool,
}

impl ImplicationGraph {
    pub fn new(open: &OpenCandidates, links: Links) -> Self {
        let mut facts = Vec::with_capacity(Fact::COUNT / 2);
        open.undecided().for_each(|fact| facts.push(fact));
        let mut nodes = [0; Fact::COUNT / 2];
        for (node, fact) in facts.iter().enumerate() {
            nodes[fact.number()] = node as u16;
        }
        let words = facts.len().div_ceil(64);
        let mut sets = Vec::with_capacity(facts.len() * words * 8);
        sets.resize(facts.len() * words, 0);
        let edges = Vec::with_capacity(facts.len() * 8);
        let mut graph = Self { facts, nodes, edges, sets, words, level: 0, complete: false };
        graph.add_conflicts(links);
        graph.add_edges(open, links);
        graph
    }

    /// Gathers the candidates of each constraint, and gives each candidate those of its own.
    fn add_conflicts(&mut self, links: Links) {
        let words = self.words;
        let mut members = vec![0; words * Constraint::COUNT];
        for (node, fact) in self.facts.iter().enumerate() {
            let members = &mut members[node / 64 * Constraint::COUNT..][..Constraint::COUNT];
            for membership in &fact.memberships()[links.weak()] {
                members[membership.constraint.index()] |= 1 << (node % 64);
            }
        }
        for (word, members) in members.chunks(Constraint::COUNT).enumerate() {
            for (node, fact) in self.facts.iter().enumerate() {
                let sets = fact.memberships().map(|it| members[it.constraint.index()]);
                let itself = u64::from(node / 64 == word) << (node % 64);
                self.sets[node * words + word] =
                    sets.iter().fold(0, |all, set| all | set) & !itself;
            }
        }
    }

    fn add_edges(&mut self, open: &OpenCandidates, links: Links) {
        for (node, &fact) in self.facts.iter().enumerate() {
            let conflicts = &self.sets[node * self.words..][..self.words];
            let mut previous = None;
            // A pair that shares a line and a box is a partner twice.
            for partner in open.partners(fact, links).filter(|&p| previous.replace(p) != Some(p)) {
                let to = self.nodes[partner.number()];
                for from in set_bits(conflicts).filter(|&from| from != usize::from(to)) {
                    self.edges.push((from as u16, to));
                }
            }
        }
    }

    /// Adds a level, and tells whether that reached anything new.
    pub fn grow(&mut self) -> bool {
        if self.complete {
            return false;
        }
        let size = self.facts.len() * self.words;
        self.sets.extend_from_within(self.level * size..);
        let (old, new) = self.sets[self.level * size..].split_at_mut(size);
        // The usual widths get loops of their own, which the compiler unrolls.
        match self.words {
            2 => extend_along_edges(&self.edges, old, new, 2),
            3 => extend_along_edges(&self.edges, old, new, 3),
            4 => extend_along_edges(&self.edges, old, new, 4),
            words => extend_along_edges(&self.edges, old, new, words),
        }
        self.complete = old == new;
        self.level += 1;
        !self.complete
    }

    pub fn level(&self) -> usize {
        self.level
    }

    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn members(&self, nodes: &NodeSet) -> impl Iterator<Item = Fact> {
        set_bits(&nodes.0[..self.words]).map(|node| self.facts[node])
    }

    pub fn node(&self, fact: Fact) -> usize {
        usize::from(self.nodes[fact.number()])
    }

    /// What `source` turns off at the highest level.
    pub fn reach(&self, source: Fact) -> NodeSet {
        let mut nodes = NodeSet::default();
        nodes.0[..self.words].copy_from_slice(self.set(self.level, source));
        nodes
    }

    pub fn turns_off(&self, source: Fact, target: Fact) -> bool {
        contains(self.set(self.level, source), self.node(target))
    }

    /// The nodes of the shortest chain from `source` on to `target` off, both counted.
    pub fn length(&self, source: Fact, target: Fact) -> Option<usize> {
        let reaches = |&level: &usize| contains(self.set(level, source), self.node(target));
        (0..=self.level).find(reaches).map(|level| 2 * level + 2)
    }

    /// The candidates that turn themselves off.
    pub fn refuted(&self) -> impl Iterator<Item = Fact> {
        self.facts.iter().copied().filter(|&fact| self.turns_off(fact, fact))
    }

    fn set(&self, level: usize, source: Fact) -> &[u64] {
        &self.sets[(level * self.facts.len() + self.node(source)) * self.words..][..self.words]
    }
}

impl NodeSet {
    pub fn insert(&mut self, node: usize) {
        insert(&mut self.0, node);
    }

    pub fn intersection(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word &= other);
        self
    }
}

/// If one node turns another on, it also turns off everything that the other does.
#[inline(always)]
fn extend_along_edges(edges: &[(u16, u16)], old: &[u64], new: &mut [u64], words: usize) {
    for &(from, to) in edges {
        let gained = &old[usize::from(to) * words..][..words];
        let set = &mut new[usize::from(from) * words..][..words];
        set.iter_mut().zip(gained).for_each(|(word, gained)| *word |= gained);
    }
}

fn contains(set: &[u64], node: usize) -> bool {
    set[node / 64] >> (node % 64) & 1 != 0
}

fn insert(set: &mut [u64], node: usize) {
    set[node / 64] |= 1 << (node % 64);
}

fn set_bits(set: &[u64]) -> impl Iterator<Item = usize> {
    let (mut words_read, mut bits) = (0, 0);
    iter::from_fn(move || {
        while bits == 0 {
            bits = *set.get(words_read)?;
            words_read += 1;
        }
        let node = (words_read - 1) * 64 + bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(node)
    })
}
