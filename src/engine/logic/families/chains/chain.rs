//! A chain, and what follows from it.

use crate::logic::model::*;
use crate::logic::queries::{as_candidates, candidates_in};

/// The statement that a digit is in one of these cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Node<M: Model = Classic> {
    pub digit: M::Digit,
    pub cells: M::CellSet,
}

/// Why one node is true if another is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkKind<M: Model = Classic> {
    /// They are a cell's two candidates.
    Cell(M::Cell),
    /// They are all of a digit's places in a house.
    House(M::House),
    /// They are two digits of an almost locked set.
    Set(M::CellSet, M::DigitSet),
}

/// A strong link: if `off` is false, `on` is true.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StrongLink<M: Model = Classic> {
    pub off: Node<M>,
    pub on: Node<M>,
    pub kind: LinkKind<M>,
}

/// Strong links, each of whose `on` rules out the next one's `off`. So the first node or the last
/// is true.
#[derive(Debug)]
pub(crate) struct Chain<M: Model = Classic> {
    pub links: Vec<StrongLink<M>>,
    /// The last node rules out the first, so the chain could start anywhere.
    pub is_loop: bool,
    /// The candidates of its almost locked sets, for the picture.
    pub set_candidates: Vec<M::Candidate>,
}

impl<M: Model> Node<M> {
    pub fn single(cell: M::Cell, digit: M::Digit) -> Self {
        Self { digit, cells: cell.into() }
    }

    pub fn of(candidate: M::Candidate) -> Self {
        Self::single(candidate.cell(), candidate.digit())
    }

    /// Its candidate, unless it is a group.
    pub fn candidate(self) -> Option<M::Candidate> {
        self.cells.only().map(|cell| self.digit.in_cell(cell))
    }

    /// Whether the two can't both be true.
    pub fn excludes(self, other: Self, rules: &M::Rules) -> bool {
        if self.digit == other.digit && other.cells.is_subset(rules.seeing_all(self.cells)) {
            return true;
        }
        let (Some(one), Some(other)) = (self.candidate(), other.candidate()) else { return false };
        (one.cell() == other.cell() && one != other)
            || rules.forbids(one, other)
            || rules.forbids(other, one)
    }

    /// The open candidates that are false if the node is true.
    pub fn conflicts(self, position: &impl AnyPosition<M>) -> impl Iterator<Item = M::Candidate> {
        let rules = position.rules();
        let peers =
            as_candidates(position.places(self.digit) & rules.seeing_all(self.cells), self.digit);
        peers.chain(self.further_conflicts(position))
    }

    /// Its conflicts besides its digit in the cells that see it: the other digits of its cell, and
    /// what the rules of a variant forbid.
    pub fn further_conflicts(
        self,
        position: &impl AnyPosition<M>,
    ) -> impl Iterator<Item = M::Candidate> {
        self.cells.only().into_iter().flat_map(move |cell| {
            let digits = position.candidates(cell) - self.digit.into();
            let forbidden = position.rules().forbidden_with(self.digit.in_cell(cell));
            let in_cell = digits.iter().map(move |digit| digit.in_cell(cell));
            in_cell.chain(forbidden.filter(|&candidate| position.has(candidate)))
        })
    }
}

impl<M: Model> StrongLink<M> {
    /// The cells that the link rests on.
    pub fn cells(&self) -> M::CellSet {
        match self.kind {
            LinkKind::Set(cells, _) => cells,
            _ => self.off.cells | self.on.cells,
        }
    }

    /// How much a reader has to take in: least for a cell, and most for a large set.
    pub fn weight(&self) -> usize {
        self.cells().len() + usize::from(self.is_set())
    }

    /// Whether the link lies within an almost locked set of more than one cell.
    pub fn is_set(&self) -> bool {
        matches!(self.kind, LinkKind::Set(..))
    }
}

impl<M: Model> Chain<M> {
    pub fn new(position: &impl AnyPosition<M>, links: Vec<StrongLink<M>>) -> Self {
        let is_loop = links[links.len() - 1].on.excludes(links[0].off, position.rules());
        let sets = links.iter().filter(|link| link.is_set());
        let set_candidates =
            candidates_in(position, sets.flat_map(StrongLink::cells).collect()).collect();
        Self { links, is_loop, set_candidates }
    }

    /// The two nodes of which one is true.
    pub fn ends(&self) -> (Node<M>, Node<M>) {
        (self.links[0].off, self.links[self.links.len() - 1].on)
    }

    pub fn weight(&self) -> usize {
        self.links.iter().map(StrongLink::weight).sum()
    }

    /// What its length adds to its difficulty: a tenth for each of these node counts that it exceeds.
    pub fn extra_tenths(&self) -> u8 {
        let nodes = 2 * self.links.len();
        [6, 8, 10, 14, 18, 26, 34].into_iter().filter(|&limit| nodes > limit).count() as u8
    }

    /// The candidates that conflict with both ends or, in a loop, with both sides of any weak link.
    pub fn eliminations(&self, position: &impl AnyPosition<M>) -> Vec<M::Candidate> {
        let mut alternatives = vec![self.ends()];
        if self.is_loop {
            alternatives.extend(self.links.windows(2).map(|pair| (pair[0].on, pair[1].off)));
            alternatives.extend(self.locked_nodes(position).map(|node| (node, node)));
        }
        let ruled_out_by_both = |(one, other): (Node<M>, Node<M>)| {
            one.conflicts(position).filter(move |c| other.excludes(Node::of(*c), position.rules()))
        };
        alternatives.into_iter().flat_map(ruled_out_by_both).collect()
    }

    /// In a loop each set loses one of its two linking digits, so it holds all its others.
    fn locked_nodes(&self, position: &impl AnyPosition<M>) -> impl Iterator<Item = Node<M>> {
        self.links.iter().flat_map(move |link| {
            let (cells, digits) = match link.kind {
                LinkKind::Set(cells, digits) => (cells, digits),
                _ => Default::default(),
            };
            let others = digits - link.off.digit.into() - link.on.digit.into();
            others.iter().map(move |digit| Node { digit, cells: cells & position.places(digit) })
        })
    }
}
