//! Solutions, uniqueness and counts, for any puzzle. Classic ones go to the fast solver.
//!
//! # How it works
//!
//! It is a depth-first search with constraint propagation.
//!
//! - `model` numbers the cells and turns houses, constraints and derived facts
//!   into *handlers*. It is made once for each [`Rules`](super::Rules).
//! - `node` holds each cell's digits as a 16-bit mask. When a cell loses a digit, the handlers that
//!   watch it run in turn until none can remove any more.
//! - `handler`, `houses`, `cage` and `sum` are those handlers, and `lanes` has their vectors.
//! - `tree` guesses and backtracks, and `guess` chooses the guess.
//! - [`threads`] tells a long search when it may give part of its tree to another thread.
//! - `ordered` asks the tree enough questions to list solutions in a given order.
//!
//! No answer depends on the order of the guesses or on the number of threads, except whether
//! [`has_other_solution`] gives up. A seed must not depend on that, so that the solver is free to change.

mod cage;
mod guess;
mod handler;
mod houses;
mod lanes;
mod model;
mod node;
mod ordered;
mod sum;
pub mod threads;
mod tree;

use std::ops::ControlFlow;

pub(super) use self::model::Model;
use self::ordered::OrderedSolutions;
use self::tree::{Ending, Search};
use super::{Candidate, Grid, Position};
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

/// The fast solver can't be cancelled, but counts this many solutions within milliseconds.
const QUICK_COUNT: u64 = 100_000;

/// Solves a position, within its candidates, and finds out whether the solution is unique.
pub fn solve(position: &Position, cancel: &Cancel) -> Result<Verdict, Cancelled> {
    match position.as_classic() {
        Some(classic) => Ok(fast::solve_position(&classic).into()),
        None => solve_as_variant(position, cancel).map(|(verdict, _)| verdict),
    }
}

/// [`solve`] without the fast solver, for tests and benchmarks. Also gives the number of guesses.
#[doc(hidden)]
pub fn solve_as_variant(position: &Position, cancel: &Cancel) -> Result<(Verdict, u64), Cancelled> {
    let model = position.rules().model();
    let mut search = Search::new(model, cancel);
    let mut verdict = Verdict::None;
    search.run(&model.digits_of(position), &mut |solution| {
        if verdict == Verdict::None {
            verdict = Verdict::Unique(model.grid(solution));
            return ControlFlow::Continue(());
        }
        verdict = Verdict::Multiple;
        ControlFlow::Break(())
    })?;
    if verdict == Verdict::None && !position.rules().clashes(position.grid()).is_empty() {
        verdict = Verdict::Invalid;
    }
    Ok((verdict, search.guess_count))
}

/// Counts the solutions, up to `limit`.
pub fn count(position: &Position, limit: u64, cancel: &Cancel) -> Result<u64, Cancelled> {
    if let Some(classic) = position.as_classic() {
        let count = fast::count_position(&classic, limit.min(QUICK_COUNT));
        if count < QUICK_COUNT || count == limit {
            return Ok(count);
        }
    }
    count_as_variant(position, limit, cancel)
}

/// [`count`] without the fast solver, for tests.
#[doc(hidden)]
pub fn count_as_variant(
    position: &Position,
    limit: u64,
    cancel: &Cancel,
) -> Result<u64, Cancelled> {
    let model = position.rules().model();
    let mut count = 0;
    if limit > 0 {
        Search::new(model, cancel).run(&model.digits_of(position), &mut |_| {
            count += 1;
            if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
    }
    Ok(count)
}

/// Whether there is any solution.
pub fn is_solvable(position: &Position, cancel: &Cancel) -> Result<bool, Cancelled> {
    count(position, 1, cancel).map(|count| count > 0)
}

/// Whether there is a solution besides `known`, or `None` if `most_guesses` don't settle that.
pub fn has_other_solution(
    position: &Position,
    known: &Grid,
    most_guesses: u64,
    cancel: &Cancel,
) -> Result<Option<bool>, Cancelled> {
    let model = position.rules().model();
    let mut search = Search::new(model, cancel);
    search.most_guesses = most_guesses;
    let ending = search.run(&model.digits_of(position), &mut |solution| {
        if model.grid(solution) == *known {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    Ok((ending != Ending::GaveUp).then_some(ending == Ending::Stopped))
}

/// Every solution, in order of preference: of two, the first is the one with the earliest of the
/// `preferred` candidates that they differ in. Candidates that are not listed follow in row order,
/// so an empty list gives ascending lines.
pub fn solutions<'a>(
    position: &'a Position,
    preferred: &[Candidate],
    cancel: &'a Cancel,
) -> impl Iterator<Item = Result<Grid, Cancelled>> + use<'a> {
    OrderedSolutions::new(position, preferred, cancel)
}

/// The first of the [`solutions`]. With a shuffled list, it fills a grid at random in a way that
/// depends only on the list.
pub fn first_solution(
    position: &Position,
    preferred: &[Candidate],
    cancel: &Cancel,
) -> Result<Option<Grid>, Cancelled> {
    solutions(position, preferred, cancel).next().transpose()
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

#[cfg(test)]
mod tests;
