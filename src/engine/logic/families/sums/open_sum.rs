//! A sum as it stands in a position.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Combined, candidates};
use crate::general::derived::{AreaSum, Side};
use crate::general::{
    Candidate, Cell, CellSet, Condition, Digit, DigitSet, Position, Rules, combinations,
};

/// What the empty cells of a sum must still make. It has at least one, and some weight is positive.
#[derive(Clone, Debug)]
pub(crate) struct OpenSum {
    pub origin: Origin,
    pub terms: Vec<Term>,
    pub total: i32,
    /// Its filled cells, which `total` already allows for.
    pub placed: Vec<Candidate>,
    /// Whether its empty cells all see each other and all have a weight of 1, as in a cage.
    pub is_cage: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// The constraint with this index.
    Rule(usize),
    Area(AreaSum),
    Combined(Arc<Combined>),
}

/// An empty cell of a sum.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub cell: Cell,
    pub weight: i32,
    pub candidates: DigitSet,
}

impl Term {
    /// What it adds to the sum if it holds this digit.
    pub fn worth(self, digit: Digit) -> i32 {
        self.weight * i32::from(digit.get())
    }

    /// The candidate with which it adds this much, if it has one.
    pub fn digits_worth(self, amount: i32) -> DigitSet {
        self.candidates.filter(|digit| self.worth(digit) == amount)
    }
}

impl OpenSum {
    /// The sums that the rules state.
    pub fn of_rules(position: &Position) -> impl Iterator<Item = Self> {
        position.rules().constraints().iter().enumerate().filter_map(|(index, constraint)| {
            let Condition::Sum { weights, total } = &constraint.condition else { return None };
            let cells = constraint.cells.iter().copied().zip(weights.iter().copied());
            Self::new(position, Origin::Rule(index), cells, *total)
        })
    }

    /// The innies and outies with at most `most_empty` empty cells, those of fewer houses first.
    pub fn of_areas(position: &Position, most_empty: usize) -> Vec<Self> {
        let (all, empty) = (position.rules().area_sums(), position.empty_cells());
        let sides = [Side::Inside, Side::Outside, Side::Smaller];
        let mut sums =
            Vec::from_iter(sides.iter().flat_map(|&side| all.sums(side, empty, most_empty)));
        sums.sort_by_cached_key(|sum| (sum.houses.len(), (sum.innies | sum.outies).len()));
        let mut seen = HashSet::new();
        sums.retain(|sum| seen.insert((sum.innies | sum.outies) & empty));
        let open = |sum: AreaSum| {
            let innies = sum.innies.iter().map(|cell| (cell, 1));
            let outies = sum.outies.iter().map(|cell| (cell, -1));
            Self::new(position, Origin::Area(sum), innies.chain(outies), sum.total)
        };
        sums.into_iter().filter_map(open).collect()
    }

    pub(super) fn new(
        position: &Position,
        origin: Origin,
        cells: impl Iterator<Item = (Cell, i32)>,
        total: i32,
    ) -> Option<Self> {
        let mut sum = Self { origin, terms: Vec::new(), total, placed: Vec::new(), is_cage: false };
        for (cell, weight) in cells {
            let term = Term { cell, weight, candidates: position.candidates(cell) };
            if let Some(digit) = position.grid().get(cell) {
                sum.total -= term.worth(digit);
                sum.placed.push(Candidate::new(cell, digit));
            } else {
                sum.terms.push(term);
            }
        }
        if sum.terms.iter().all(|term| term.weight < 0) {
            sum.terms.iter_mut().for_each(|term| term.weight = -term.weight);
            sum.total = -sum.total;
        }
        let is_plain = sum.terms.iter().all(|term| term.weight == 1);
        sum.is_cage = is_plain && position.rules().are_distinct(sum.cells());
        (!sum.terms.is_empty()).then_some(sum)
    }

    /// How many houses it comes from, which is none for the sum of a rule.
    pub fn house_count(&self) -> usize {
        match &self.origin {
            Origin::Rule(_) => 0,
            Origin::Area(area) => area.houses.len(),
            Origin::Combined(combined) => combined.houses.len(),
        }
    }

    /// Its empty cells.
    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|term| term.cell).collect()
    }

    /// The digits that some empty cell has as a candidate.
    pub fn digits(&self) -> DigitSet {
        self.terms.iter().fold(DigitSet::EMPTY, |all, term| all | term.candidates)
    }

    /// All digits but those of its filled cells that every empty one sees.
    pub fn unplaced_digits(&self, rules: &Rules) -> DigitSet {
        let cells = self.cells();
        let seen = self.placed.iter().filter(|placed| cells.is_subset(rules.peers(placed.cell)));
        rules.digits() - seen.map(|placed| placed.digit).collect()
    }

    /// If it is like a cage, the sets of these digits that make its total. Having none shows a
    /// mistake, and no step.
    pub fn combinations(&self, digits: DigitSet) -> Option<Vec<DigitSet>> {
        let total = u32::try_from(self.total).ok().filter(|_| self.is_cage)?;
        Some(combinations(digits, self.terms.len(), total)).filter(|all| !all.is_empty())
    }

    /// The candidates that go if each term keeps only its own digits among `kept`.
    pub fn candidates_outside(&self, kept: &[DigitSet]) -> Vec<Candidate> {
        let lost = |(term, &kept): (&Term, _)| candidates(term.cell, term.candidates - kept);
        self.terms.iter().zip(kept).flat_map(lost).collect()
    }
}
