//! The depth-first search.
//!
//! An early guess can be so bad that refuting it takes far longer than the whole puzzle should. So
//! the search starts again from time to time, with what it has learned about where to guess. It
//! keeps the path that it was on, which tells what has been searched, so that it loses no work and
//! meets no solution twice.

use std::ops::ControlFlow;

use super::guess::{Guess, Weights};
use super::model::{CellId, Model};
use super::node::{Contradiction, Node, Outcome};
use crate::general::DigitSet;
use crate::{Cancel, Cancelled};

/// How many contradictions come before the first restart. Each later run may meet half as many again.
const FIRST_ALLOWANCE: u64 = 100;

/// Why a search ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// It has met every solution.
    Finished,
    /// The caller wanted no more solutions.
    Stopped,
    /// It reached its bound on guesses.
    GaveUp,
}

/// A step on the path from the root.
#[derive(Clone, Copy)]
enum Branch {
    /// The guess is taken to be true.
    Trying(Guess),
    /// All that follows from the guess has been searched, so it is taken to be false.
    Searched(Guess),
}

pub(super) struct Search<'a> {
    cancel: &'a Cancel,
    node: Node<'a>,
    weights: Weights,
    path: Vec<Branch>,
    /// The digits of every cell before each guess that is being tried, one node after another.
    saved: Vec<DigitSet>,
    /// The path at each restart.
    earlier_paths: Vec<Vec<Branch>>,
    pub guess_count: u64,
    pub most_guesses: u64,
}

impl<'a> Search<'a> {
    pub fn new(model: &'a Model, cancel: &'a Cancel) -> Self {
        Self {
            cancel,
            node: Node::new(model),
            weights: Weights::new(model),
            path: Vec::new(),
            saved: Vec::new(),
            earlier_paths: Vec::new(),
            guess_count: 0,
            most_guesses: u64::MAX,
        }
    }

    /// Visits each solution in which the cells hold some of the `start` digits, once.
    pub fn run(
        &mut self,
        start: &[DigitSet],
        mut on_solution: impl FnMut(&[DigitSet]) -> ControlFlow<()>,
    ) -> Result<Ending, Cancelled> {
        self.earlier_paths.clear();
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            if let Some(ending) = self.descend(start, allowance, &mut on_solution)? {
                return Ok(ending);
            }
            self.earlier_paths.push(self.path.clone());
            allowance = allowance.saturating_add(allowance / 2);
        }
    }

    /// Searches from the root. Gives `None` when it has met `allowance` contradictions.
    fn descend(
        &mut self,
        start: &[DigitSet],
        mut allowance: u64,
        on_solution: &mut dyn FnMut(&[DigitSet]) -> ControlFlow<()>,
    ) -> Result<Option<Ending>, Cancelled> {
        self.path.clear();
        self.saved.clear();
        let mut is_alive = self.node.start(start).is_ok() && self.propagate().is_ok();
        loop {
            self.cancel.check()?;
            let guess = if is_alive { self.weights.choose(&self.node) } else { None };
            if let Some(guess) = guess {
                if self.guess_count >= self.most_guesses {
                    return Ok(Some(Ending::GaveUp));
                } else if allowance == 0 {
                    return Ok(None);
                }
                self.guess_count += 1;
                self.saved.extend_from_slice(self.node.digits());
                is_alive = self.follow(Branch::Trying(guess));
            } else if is_alive && on_solution(self.node.digits()).is_break() {
                return Ok(Some(Ending::Stopped));
            } else if let Some(guess) = self.undo_last_guess() {
                allowance = allowance.saturating_sub(u64::from(!is_alive));
                is_alive = self.follow(Branch::Searched(guess));
            } else {
                return Ok(Some(Ending::Finished));
            }
        }
    }

    /// Goes down a branch. Returns false at a contradiction.
    fn follow(&mut self, branch: Branch) -> bool {
        self.path.push(branch);
        let (guess, digits) = match branch {
            Branch::Trying(guess) => (guess, guess.digit),
            Branch::Searched(guess) => (guess, self.node[guess.cell] - guess.digit),
        };
        let is_possible = self.node.keep(guess.cell, digits).is_ok();
        is_possible && self.propagate().map_err(|cells| self.weights.blame(guess, cells)).is_ok()
    }

    /// Goes back to the node before the last guess that is being tried, and gives that guess.
    fn undo_last_guess(&mut self) -> Option<Guess> {
        loop {
            if let Branch::Trying(guess) = self.path.pop()? {
                let start = self.saved.len() - self.node.digits().len();
                self.node.restore(&self.saved[start..]);
                self.saved.truncate(start);
                return Some(guess);
            }
        }
    }

    fn propagate(&mut self) -> Result<(), &'a [CellId]> {
        loop {
            self.node.propagate()?;
            for path in &self.earlier_paths {
                exclude_searched(path, &mut self.node).map_err(|Contradiction| &[][..])?;
            }
            if self.node.is_settled() {
                return Ok(());
            }
        }
    }
}

/// Rules out what was searched beside an earlier path, as far down it as the node agrees with it.
fn exclude_searched(path: &[Branch], node: &mut Node) -> Outcome {
    for &branch in path {
        match branch {
            Branch::Trying(guess) if node[guess.cell].is_subset(guess.digit) => {}
            Branch::Trying(_) => break,
            Branch::Searched(guess) => node.remove(guess.cell, guess.digit)?,
        }
    }
    Ok(())
}
