//! How the digits of a grid break the rules.

use std::fmt;

use super::{Cell, CellSet, Condition, Constraint, DigitSet, Grid, Rules, combinations};

/// Digits that break a rule, whatever goes in the empty cells. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The filled cells that are involved.
    pub cells: CellSet,
    reason: String,
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl Rules {
    /// Every pair of peers with the same digit, in row order, and then every other broken rule.
    pub fn clashes(&self, grid: &Grid) -> Vec<Clash> {
        let mut clashes = Vec::new();
        let filled = grid.filled();
        for (cell, digit) in grid.digits() {
            let peers = (self.peers(cell) & filled).iter();
            for other in peers.filter(|&peer| peer > cell && grid.get(peer) == Some(digit)) {
                let reason = match self
                    .houses_of(cell)
                    .iter()
                    .find(|&&h| self.cells_of(h).contains(other))
                {
                    Some(house) => format!("{cell} and {other} both hold {digit} in {house}"),
                    None => {
                        let rule = self.name_of_rule_between(cell, other);
                        format!("{cell} and {other} both hold {digit}, which {rule} forbids")
                    }
                };
                clashes.push(Clash { cells: CellSet::from_iter([cell, other]), reason });
            }
            if !self.allowed(cell).contains(digit) {
                let reason = format!("{digit} is not among the marks of {cell}");
                clashes.push(Clash { cells: cell.into(), reason });
            }
        }
        for constraint in self.constraints() {
            let cells = filled & constraint.cells.iter().copied().collect();
            if !cells.is_empty() {
                clashes.extend(
                    self.why_broken(constraint, grid).map(|reason| Clash { cells, reason }),
                );
            }
        }
        clashes
    }

    /// The rule that makes peers of two cells that share no house.
    fn name_of_rule_between(&self, one: Cell, other: Cell) -> String {
        let keeps_distinct = |constraint: &&Constraint| {
            matches!(constraint.condition, Condition::Distinct)
                && constraint.cells.contains(&one)
                && constraint.cells.contains(&other)
        };
        let constraint = self.constraints().iter().find(keeps_distinct);
        self.rule_of(constraint.expect("some rule makes them peers")).name()
    }

    fn why_broken(&self, constraint: &Constraint, grid: &Grid) -> Option<String> {
        let name = || self.rule_of(constraint).name();
        match &constraint.condition {
            // Repeats have been reported pair by pair.
            Condition::Distinct => None,
            Condition::Sum { weights, total } if weights.iter().all(|&weight| weight == 1) => {
                self.why_sum_is_broken(constraint, *total, grid)
            }
            _ if self.can_be_met(constraint, grid) => None,
            _ => Some(format!("the digits so far break {}", name())),
        }
    }

    /// Whether nothing is seen to be wrong if the empty cells may hold any digit.
    fn can_be_met(&self, constraint: &Constraint, grid: &Grid) -> bool {
        let possible = |&cell: &Cell| grid.get(cell).map_or(self.digits(), DigitSet::from);
        constraint.condition.narrow(&mut Vec::from_iter(constraint.cells.iter().map(possible)))
    }

    fn why_sum_is_broken(
        &self,
        constraint: &Constraint,
        total: i32,
        grid: &Grid,
    ) -> Option<String> {
        let digits = constraint.cells.iter().filter_map(|&cell| grid.get(cell));
        let sum: i32 = digits.clone().map(|digit| i32::from(digit.get())).sum();
        let open = constraint.cells.len() - digits.clone().count();
        let unused = self.digits() - digits.collect();
        let left = u32::try_from(total - sum).unwrap_or(0);

        let cells: CellSet = constraint.cells.iter().copied().collect();
        let is_distinct = cells.iter().all(|cell| (cells - self.peers(cell)).len() == 1);
        let has_no_combination = is_distinct && combinations(unused, open, left).is_empty();
        if self.can_be_met(constraint, grid) && !has_no_combination {
            return None;
        }
        let name = self.rule_of(constraint).name();
        Some(match open {
            0 => format!("{name} adds up to {sum}, not {total}"),
            _ if sum >= total => {
                format!("{name} must add up to {total}, but has {sum} before it is full")
            }
            1 => format!(
                "{name} needs {left} more to reach {total}, and its last cell can't hold that"
            ),
            _ => format!(
                "{name} needs {left} more to reach {total}, and its {open} empty cells can't make that"
            ),
        })
    }
}
