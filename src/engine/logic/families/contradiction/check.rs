//! The conditions that a supposition is checked against: the constraints, and small sums of innies
//! and outies.

use std::collections::HashSet;
use std::sync::Arc;

use crate::general::derived::{AreaSum, Side};
use crate::general::{Cell, CellSet, Condition, DigitSet, HouseSet, Position, combinations};

/// A sum of innies and outies with more empty cells than this seldom decides anything.
const MOST_CELLS_IN_AREA_SUM: usize = 4;

/// A condition on some cells, prepared for narrowing many times.
#[derive(Debug)]
pub(crate) struct Check {
    pub source: Source,
    pub cells: Vec<Cell>,
    pub cell_set: CellSet,
    pub condition: Condition,
    /// For a sum whose digits can't repeat, its combinations, which say more than its bounds.
    combinations: Option<Condition>,
}

/// Where a check comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    /// The constraint with this index.
    Constraint(usize),
    /// What is left of the total of these houses without their cages and filled cells.
    Area(HouseSet),
}

impl Check {
    /// The checks that still have an empty cell. Placing a digit takes care of `Distinct`.
    pub(super) fn all_in(position: &Position) -> Vec<Arc<Self>> {
        let (rules, empty) = (position.rules(), position.empty_cells());
        let mut checks = Vec::new();
        for (index, constraint) in rules.constraints().iter().enumerate() {
            let (cells, condition) = (&constraint.cells, &constraint.condition);
            if !matches!(condition, Condition::Distinct)
                && cells.iter().any(|&cell| empty.contains(cell))
            {
                checks.push(Self::new(
                    position,
                    Source::Constraint(index),
                    cells.clone(),
                    condition.clone(),
                ));
            }
        }
        let mut known: HashSet<CellSet> =
            checks.iter().map(|check| check.cell_set & empty).collect();
        for sum in rules.area_sums().sums(Side::Smaller, empty, MOST_CELLS_IN_AREA_SUM) {
            if known.insert((sum.innies | sum.outies) & empty) {
                checks.push(Self::of_area(position, sum));
            }
        }
        checks.into_iter().map(Arc::new).collect()
    }

    fn of_area(position: &Position, sum: AreaSum) -> Self {
        let (mut cells, mut weights, mut total) = (Vec::new(), Vec::new(), sum.total);
        for (side, weight) in [(sum.innies, 1), (sum.outies, -1)] {
            for cell in side {
                match position.grid().get(cell) {
                    Some(digit) => total -= weight * i32::from(digit.get()),
                    None => {
                        cells.push(cell);
                        weights.push(weight);
                    }
                }
            }
        }
        if !weights.contains(&1) {
            weights.fill(1);
            total = -total;
        }
        Self::new(position, Source::Area(sum.houses), cells, Condition::Sum { weights, total })
    }

    fn new(position: &Position, source: Source, cells: Vec<Cell>, condition: Condition) -> Self {
        let cell_set: CellSet = cells.iter().copied().collect();
        let combinations = match &condition {
            Condition::Sum { weights, total }
                if position.rules().are_distinct(cell_set)
                    && weights.iter().all(|&weight| weight == 1) =>
            {
                let digits = cells.iter().flat_map(|&cell| position.possible(cell)).collect();
                Some(Condition::OneOfSets(combinations(digits, cells.len(), total.unsigned_abs())))
            }
            _ => None,
        };
        Self { source, cells, cell_set, condition, combinations }
    }

    /// See [`Condition::narrow`].
    pub(super) fn narrow(&self, possible: &mut [DigitSet]) -> bool {
        self.condition.narrow(possible)
            && self.combinations.as_ref().is_none_or(|sets| sets.narrow(possible))
    }
}
