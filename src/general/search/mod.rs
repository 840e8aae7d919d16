//! Solutions, uniqueness and counts, for any puzzle. Classic ones go to the fast solver.

use super::{Candidate, DigitSet, Grid, Position};
use crate::{Cancel, Cancelled, search as fast};

/// How many solutions a position has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a verdict is short-lived, and most have a grid")]
pub enum Verdict {
    /// Exactly this one.
    Unique(Grid),
    /// Several.
    Multiple,
    /// None, although its digits break no rule.
    None,
    /// None, because its digits break a rule.
    Invalid,
}

/// Solves a position, within its candidates, and finds out whether the solution is unique.
pub fn solve(position: &Position, cancel: &Cancel) -> Result<Verdict, Cancelled> {
    if let Some(classic) = position.as_classic() {
        return Ok(fast::solve_position(&classic).into());
    }
    if !position.rules().clashes(position.grid()).is_empty() {
        return Ok(Verdict::Invalid);
    }
    let mut first = None;
    let count = visit(position.clone(), 2, cancel, &mut |grid| _ = first.get_or_insert(*grid))?;
    Ok(match first {
        Some(solution) if count == 1 => Verdict::Unique(solution),
        Some(_) => Verdict::Multiple,
        None => Verdict::None,
    })
}

/// Counts the solutions, up to `limit`.
pub fn count(position: &Position, limit: u64, cancel: &Cancel) -> Result<u64, Cancelled> {
    if !position.rules().clashes(position.grid()).is_empty() {
        return Ok(0);
    }
    visit(position.clone(), limit, cancel, &mut |_| {})
}

/// Whether there is any solution.
pub fn is_solvable(position: &Position, cancel: &Cancel) -> Result<bool, Cancelled> {
    match position.as_classic() {
        Some(classic) => Ok(fast::is_solvable(&classic)),
        None => count(position, 1, cancel).map(|count| count > 0),
    }
}

impl From<fast::Verdict> for Verdict {
    fn from(verdict: fast::Verdict) -> Self {
        match verdict {
            fast::Verdict::Unique(solution) => Self::Unique(solution.into()),
            fast::Verdict::Multiple => Self::Multiple,
            fast::Verdict::None => Self::None,
            fast::Verdict::Invalid => Self::Invalid,
        }
    }
}

/// Visits up to `limit` solutions, and returns how many it visited.
fn visit(
    mut position: Position,
    limit: u64,
    cancel: &Cancel,
    on_solution: &mut dyn FnMut(&Grid),
) -> Result<u64, Cancelled> {
    cancel.check()?;
    for constraint in position.rules().clone().constraints() {
        let mut possible: Vec<DigitSet> =
            constraint.cells.iter().map(|&cell| position.possible(cell)).collect();
        if !constraint.condition.narrow(&mut possible) {
            return Ok(0);
        }
        for (&cell, kept) in constraint.cells.iter().zip(possible) {
            for digit in position.candidates(cell) - kept {
                position.eliminate(Candidate::new(cell, digit));
            }
        }
    }
    let cells = position.empty_cells().iter();
    let Some(cell) = cells.min_by_key(|&cell| position.candidates(cell).len()) else {
        on_solution(position.grid());
        return Ok(1);
    };
    let mut count = 0;
    for digit in position.candidates(cell) {
        if count < limit {
            let mut next = position.clone();
            next.place(Candidate::new(cell, digit));
            count += visit(next, limit - count, cancel, on_solution)?;
        }
    }
    Ok(count)
}
