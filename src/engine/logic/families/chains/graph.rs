//! Numbered nodes, with the strong and weak links between them.

use super::{Node, StrongLink};
use crate::logic::model::*;
use crate::logic::queries::as_candidates;

/// A set of candidates, as the cells for each digit.
#[derive(Clone, Copy, Default)]
pub(crate) struct CandidateSet<M: Model = Classic>(M::PerDigit<M::CellSet>);

impl<M: Model> CandidateSet<M> {
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn contains(&self, candidate: M::Candidate) -> bool {
        self.0[candidate.digit().index()].contains(candidate.cell())
    }

    /// The cells in which it has the digit.
    pub fn places(&self, digit: M::Digit) -> M::CellSet {
        self.0[digit.index()]
    }

    /// The cells in which it has any digit.
    pub fn cells(&self) -> M::CellSet {
        self.0.as_ref().iter().fold(M::CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub fn intersects(&self, other: &Self) -> bool {
        self.0.as_ref().iter().zip(other.0.as_ref()).any(|(cells, &other)| cells.intersects(other))
    }

    pub fn insert(&mut self, candidate: M::Candidate) {
        self.0[candidate.digit().index()].insert(candidate.cell());
    }

    pub fn add(&mut self, other: &Self) {
        self.0
            .as_mut()
            .iter_mut()
            .zip(other.0.as_ref())
            .for_each(|(cells, &other)| *cells |= other);
    }

    pub fn remove(&mut self, other: &Self) {
        self.0
            .as_mut()
            .iter_mut()
            .zip(other.0.as_ref())
            .for_each(|(cells, &other)| *cells -= other);
    }

    pub fn keep_only(&mut self, other: &Self) {
        self.0
            .as_mut()
            .iter_mut()
            .zip(other.0.as_ref())
            .for_each(|(cells, &other)| *cells &= other);
    }

    pub fn common(&self, other: &Self, rules: &M::Rules) -> impl Iterator<Item = M::Candidate> {
        rules
            .digits()
            .flat_map(|digit| as_candidates(self.0[digit.index()] & other.0[digit.index()], digit))
    }
}

pub(super) struct LinkGraph<M: Model> {
    links: Vec<StrongLink<M>>,
    /// For each node, the strong links from it, lightest first, with the node that each leads to.
    outgoing: Vec<Vec<(usize, usize)>>,
    /// For each node, the nodes that it rules out, smallest first.
    pub conflicting_nodes: Vec<Vec<usize>>,
    /// For each node, the candidates that it rules out.
    pub conflicting_candidates: Vec<CandidateSet<M>>,
}

impl<M: Model> LinkGraph<M> {
    /// With `within_cells`, a candidate also has its [further
    /// conflicts](Node::further_conflicts).
    pub fn new(
        position: &impl AnyPosition<M>,
        mut links: Vec<StrongLink<M>>,
        within_cells: bool,
    ) -> Self {
        let rules = position.rules();
        links.sort_by_cached_key(StrongLink::weight);
        let mut nodes: Vec<Node<M>> = links.iter().map(|link| link.off).collect();
        nodes.sort_unstable();
        nodes.dedup();

        let mut outgoing = vec![Vec::new(); nodes.len()];
        for (index, link) in links.iter().enumerate() {
            let [off, on] = [link.off, link.on].map(|node| nodes.partition_point(|&n| n < node));
            if outgoing[off].iter().all(|&(_, known)| known != on) {
                outgoing[off].push((index, on));
            }
        }

        let (mut conflicting_nodes, mut conflicting_candidates) = (Vec::new(), Vec::new());
        let mut first = 0;
        for same_digit in nodes.chunk_by(|one, other| one.digit == other.digit) {
            for node in same_digit {
                let seen = position.places(node.digit) & rules.seeing_all(node.cells);
                let numbered = (first..).zip(same_digit);
                let seeing = numbered.filter(|(_, other)| other.cells.is_subset(seen));
                let mut excluded: Vec<usize> = seeing.map(|(index, _)| index).collect();
                let mut ruled_out = CandidateSet::<M>::default();
                ruled_out.0[node.digit.index()] = seen;
                if within_cells {
                    for candidate in node.further_conflicts(position) {
                        ruled_out.insert(candidate);
                        excluded.extend(nodes.binary_search(&Node::of(candidate)));
                    }
                }
                excluded.sort_by_key(|&index| nodes[index].cells.len());
                conflicting_nodes.push(excluded);
                conflicting_candidates.push(ruled_out);
            }
            first += same_digit.len();
        }
        Self { links, outgoing, conflicting_nodes, conflicting_candidates }
    }

    pub fn len(&self) -> usize {
        self.outgoing.len()
    }

    pub fn links_from(&self, node: usize) -> impl Iterator<Item = (&StrongLink<M>, usize)> {
        self.outgoing[node].iter().map(|&(link, on)| (&self.links[link], on))
    }
}
