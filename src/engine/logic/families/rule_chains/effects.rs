//! What one candidate does to the cells of one constraint. Unlike the conflicts that every chain
//! knows, which hold on an empty grid, this takes the other cells' candidates into account.

use crate::general::{Candidate, Cell, CellSet, Condition, DigitSet, Position};
use crate::logic::families::constraints::left_after;
use crate::logic::families::sums::{self, OpenSum, Origin};
use crate::logic::queries::as_candidates;

/// If the supposed candidate is true, a constraint leaves a cell only some of its digits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effect {
    pub supposed: Candidate,
    /// Its index in [`Rules::constraints`](crate::general::Rules::constraints).
    pub constraint: usize,
    pub cell: Cell,
    pub kept: DigitSet,
}

impl Effect {
    /// The cell's other candidates and, if it keeps one digit, that digit in the cells that see it.
    pub fn ruled_out(self, position: &Position) -> impl Iterator<Item = Candidate> {
        let Self { cell, kept, .. } = self;
        let lost = (position.candidates(cell) - kept).iter();
        let in_peers = kept.only().into_iter().flat_map(move |digit| {
            as_candidates(position.places(digit) & position.rules().peers(cell), digit)
        });
        lost.map(move |digit| Candidate::new(cell, digit)).chain(in_peers)
    }
}

/// The constraints of a position, prepared for finding the effects of many candidates.
pub(crate) struct Effects<'a> {
    position: &'a Position,
    /// The index and the empty cells of each constraint that says more than which cells differ.
    constraints: Vec<(usize, CellSet)>,
    sums: Vec<OpenSum>,
}

impl<'a> Effects<'a> {
    pub fn new(position: &'a Position) -> Self {
        let mut constraints = Vec::new();
        for (index, constraint) in position.rules().constraints().iter().enumerate() {
            let empty = position.empty_cells() & constraint.cells.iter().copied().collect();
            if empty.len() > 1 && !matches!(constraint.condition, Condition::Distinct) {
                constraints.push((index, empty));
            }
        }
        Self { position, constraints, sums: OpenSum::of_rules(position).collect() }
    }

    /// The effects on the constraints that the candidate is in, or takes its digit from.
    pub fn of(&self, supposed: Candidate) -> Vec<Effect> {
        let (position, rules) = (self.position, self.position.rules());
        let losing = position.places(supposed.digit) & rules.peers(supposed.cell);
        let changed = losing | supposed.cell.into();
        let left_in = |cell| left_after(supposed, cell, position.possible(cell), rules);
        let mut effects = Vec::new();
        for &(index, _) in self.constraints.iter().filter(|(_, cells)| cells.intersects(changed)) {
            let constraint = &rules.constraints()[index];
            let mut possible = Vec::from_iter(constraint.cells.iter().map(|&cell| left_in(cell)));
            // A candidate that breaks a rule by itself is left to a step of its own.
            if !constraint.condition.narrow(&mut possible) {
                continue;
            }
            let mut kept = Vec::from_iter(constraint.cells.iter().copied().zip(possible));
            self.keep_options_of_short_sum(index, &mut kept);
            for (cell, kept) in kept.into_iter().filter(|&(cell, kept)| kept != left_in(cell)) {
                effects.push(Effect { supposed, constraint: index, cell, kept });
            }
        }
        effects
    }

    /// A sum's condition knows only its bounds, and not which of its cells see each other.
    fn keep_options_of_short_sum(&self, constraint: usize, kept: &mut Vec<(Cell, DigitSet)>) {
        let is_its = |sum: &&OpenSum| matches!(sum.origin, Origin::Rule(own) if own == constraint);
        let Some(mut sum) = self.sums.iter().find(is_its).cloned() else { return };
        kept.retain(|&(cell, _)| self.position.empty_cells().contains(cell));
        sum.terms.iter_mut().zip(&*kept).for_each(|(term, &(_, digits))| term.candidates = digits);
        if let Some(supported) = sums::supported(&sum, self.position.rules()) {
            kept.iter_mut().zip(supported).for_each(|((_, digits), options)| *digits = options);
        }
    }
}
