//! Sums that say more together than apart. Long diagonals with high totals, for example, can't all
//! have the high digits of the boxes that they share.

use std::iter;

use crate::general::{CellSet, Condition, Rules};

/// The work grows with the square of this. A grid has fewer diagonals.
const MOST_PARTS: usize = 64;

/// Some cells, and what they add up to.
#[derive(Clone, Copy)]
pub(crate) struct PlainSum {
    pub cells: CellSet,
    pub total: i32,
}

impl PlainSum {
    /// Joins sums in which digits may repeat, where that leaves less slack than the first of them has.
    /// Cages are left to the innies and outies.
    pub fn all_combined(rules: &Rules) -> Vec<Self> {
        let mut parts = Self::all(rules);
        parts.retain(|part| !rules.are_distinct(part.cells));
        parts.truncate(MOST_PARTS);
        let mut all = Vec::new();
        while let Some(mut sum) = parts.pop() {
            let (mut tightest, mut least_slack) = (None, sum.slack(rules));
            // Each part is the one that loses most slack to those before it.
            while let Some((_, index)) = (parts.iter().zip(0..))
                .filter(|(part, _)| !part.cells.intersects(sum.cells))
                .map(|(&part, index)| (sum.with(part).slack(rules) - part.slack(rules), index))
                .min()
            {
                sum = sum.with(parts.remove(index));
                if sum.slack(rules) < least_slack {
                    (tightest, least_slack) = (Some(sum), sum.slack(rules));
                }
            }
            all.extend(tightest);
        }
        all
    }

    /// Each constraint that gives the total of some cells, with no weights.
    pub(super) fn all(rules: &Rules) -> Vec<Self> {
        let mut all = Vec::new();
        for constraint in rules.constraints() {
            if let Condition::Sum { weights, total } = &constraint.condition
                && weights.iter().all(|&weight| weight == 1)
            {
                all.push(Self { cells: constraint.cells.iter().copied().collect(), total: *total });
            }
        }
        all
    }

    fn with(self, other: Self) -> Self {
        Self { cells: self.cells | other.cells, total: self.total + other.total }
    }

    /// The cells that are in each box. A cell that is in none comes by itself.
    pub fn by_box(self, rules: &Rules) -> impl Iterator<Item = CellSet> {
        let mut rest = self.cells;
        iter::from_fn(move || {
            let cell = rest.first()?;
            let cells = rules.box_of(cell).map_or(cell.into(), |it| rules.cells_of(it) & rest);
            rest -= cells;
            Some(cells)
        })
    }

    /// How far the total is from the least or the most that the boxes allow, whichever is nearer.
    fn slack(self, rules: &Rules) -> i32 {
        let least: i32 = self.by_box(rules).flat_map(|cells| 1..=cells.len() as i32).sum();
        let most = ((rules.shape().side() + 1) * self.cells.len()) as i32 - least;
        (self.total - least).min(most - self.total)
    }
}
