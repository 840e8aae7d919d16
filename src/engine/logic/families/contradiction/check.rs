//! The constraints that a supposition is checked against.

use std::sync::Arc;

use crate::general::{CellSet, Condition, Constraint, DigitSet, Position, combinations};

/// A constraint, prepared for narrowing many times.
#[derive(Clone, Debug)]
pub(crate) struct Check {
    pub constraint: Arc<Constraint>,
    pub cells: CellSet,
    /// For a sum whose digits can't repeat, its combinations, which say more than its bounds.
    combinations: Option<Arc<Condition>>,
}

impl Check {
    /// The constraints that still have an empty cell. Placing a digit takes care of `Distinct`.
    pub(super) fn all_in(position: &Position) -> Vec<Self> {
        let constraints = position.rules().constraints().iter();
        let constraints =
            constraints.filter(|constraint| !matches!(constraint.condition, Condition::Distinct));
        let checks = constraints.map(|constraint| Self::new(position, constraint));
        checks.filter(|check| check.cells.intersects(position.empty_cells())).collect()
    }

    fn new(position: &Position, constraint: &Constraint) -> Self {
        let rules = position.rules();
        let cells: CellSet = constraint.cells.iter().copied().collect();
        let is_distinct = cells.iter().all(|cell| (cells - rules.peers(cell)).len() == 1);
        let combinations = match &constraint.condition {
            Condition::Sum { weights, total }
                if is_distinct && weights.iter().all(|&weight| weight == 1) =>
            {
                let digits = cells.iter().flat_map(|cell| position.possible(cell)).collect();
                let sets = combinations(digits, cells.len(), total.unsigned_abs());
                Some(Arc::new(Condition::OneOfSets(sets)))
            }
            _ => None,
        };
        Self { constraint: Arc::new(constraint.clone()), cells, combinations }
    }

    /// See [`Condition::narrow`].
    pub(super) fn narrow(&self, possible: &mut [DigitSet]) -> bool {
        self.constraint.condition.narrow(possible)
            && self.combinations.as_ref().is_none_or(|sets| sets.narrow(possible))
    }
}
