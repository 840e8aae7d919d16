//! The depth-first search.
//!
//! An early guess can be so bad that refuting it takes far longer than the whole puzzle should. So
//! the search starts again from time to time, with what it has learned about where to guess. It
//! keeps the path that it was on, which tells what has been searched, so that it loses no work and
//! meets no solution twice.
//!
//! When a thread is spare, a long search splits at its first guess. It goes on with that guess as a
//! given, and a new search on that thread takes the guess to be false. Either may split again.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::{self, Scope};

use super::guess::{Guess, Weights};
use super::model::Model;
use super::node::{Conflict, Node};
use super::threads;
use crate::general::DigitSet;
use crate::{Cancel, Cancelled};

/// How many contradictions come before the first restart. Each later run may meet half as many again.
const FIRST_ALLOWANCE: u64 = 100;

/// How often a search looks for a spare thread. This many guesses take about a millisecond, which is
/// far longer than starting one does.
const GUESSES_BETWEEN_SPLITS: u64 = 256;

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

type OnSolution<'a> = &'a mut (dyn FnMut(&[DigitSet]) -> ControlFlow<()> + Send);

/// What the parts of a split search have in common.
struct Shared<'a> {
    on_solution: Mutex<OnSolution<'a>>,
    is_split: AtomicBool,
    /// The caller wants no more solutions.
    is_stopped: AtomicBool,
    /// The guesses of the parts that were split off.
    guess_count: AtomicU64,
}

impl Shared<'_> {
    fn report(&self, solution: &[DigitSet]) {
        let mut on_solution = self.on_solution.lock().expect("no part of the search panics");
        if !self.is_stopped() && on_solution(solution).is_break() {
            self.is_stopped.store(true, Ordering::Relaxed);
        }
    }

    fn is_stopped(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed)
    }
}

pub(super) struct Search<'a> {
    model: &'a Model,
    cancel: &'a Cancel,
    node: Node<'a>,
    weights: Weights,
    /// The digits of every cell at the root.
    root: Vec<DigitSet>,
    path: Vec<Branch>,
    /// The digits of every cell before each guess that is being tried, one node after another.
    saved: Vec<DigitSet>,
    /// The path at each restart.
    earlier_paths: Vec<Vec<Branch>>,
    pub guess_count: u64,
    /// A search that has a bound stays on one thread.
    pub most_guesses: u64,
}

impl<'a> Search<'a> {
    pub fn new(model: &'a Model, cancel: &'a Cancel) -> Self {
        Self {
            model,
            cancel,
            node: Node::new(model),
            weights: Weights::new(model),
            root: Vec::new(),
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
        on_solution: OnSolution,
    ) -> Result<Ending, Cancelled> {
        start.clone_into(&mut self.root);
        self.earlier_paths.clear();
        let shared = Shared {
            on_solution: Mutex::new(on_solution),
            is_split: AtomicBool::new(false),
            is_stopped: AtomicBool::new(false),
            guess_count: AtomicU64::new(0),
        };
        // The scope ends by waiting for the other parts, and meanwhile this thread is spare.
        let (ending, _waiting) = thread::scope(|scope| {
            let ending = self.search(&shared, scope);
            (ending, shared.is_split.load(Ordering::Relaxed).then(threads::waiting))
        });
        self.guess_count += shared.guess_count.load(Ordering::Relaxed);
        // A part that was split off may have been cancelled or stopped after this one finished.
        self.cancel.check()?;
        if shared.is_stopped() { Ok(Ending::Stopped) } else { ending }
    }

    /// Searches under the root, with restarts.
    fn search<'s>(
        &mut self,
        shared: &'s Shared,
        scope: &'s Scope<'s, '_>,
    ) -> Result<Ending, Cancelled>
    where
        'a: 's,
    {
        let mut allowance = FIRST_ALLOWANCE;
        loop {
            if let Some(ending) = self.descend(allowance, shared, scope)? {
                return Ok(ending);
            }
            self.earlier_paths.push(self.path.clone());
            allowance = allowance.saturating_add(allowance / 2);
        }
    }

    /// Searches from the root. Gives `None` when it has met `allowance` contradictions.
    fn descend<'s>(
        &mut self,
        mut allowance: u64,
        shared: &'s Shared,
        scope: &'s Scope<'s, '_>,
    ) -> Result<Option<Ending>, Cancelled>
    where
        'a: 's,
    {
        self.path.clear();
        self.saved.clear();
        let mut is_alive = self.node.start(&self.root).is_ok() && self.propagate().is_ok();
        loop {
            self.cancel.check()?;
            let guess = if is_alive { self.weights.choose(&self.node) } else { None };
            if is_alive && guess.is_none() {
                shared.report(self.node.digits());
            }
            if shared.is_stopped() {
                return Ok(Some(Ending::Stopped));
            } else if let Some(guess) = guess {
                if self.guess_count >= self.most_guesses {
                    return Ok(Some(Ending::GaveUp));
                } else if allowance == 0 {
                    return Ok(None);
                }
                self.guess_count += 1;
                if self.guess_count.is_multiple_of(GUESSES_BETWEEN_SPLITS) {
                    self.use_spare_thread(shared, scope);
                }
                self.saved.extend_from_slice(self.node.digits());
                is_alive = self.follow(Branch::Trying(guess));
            } else if let Some(guess) = self.undo_last_guess() {
                allowance = allowance.saturating_sub(u64::from(!is_alive));
                is_alive = self.follow(Branch::Searched(guess));
            } else {
                return Ok(Some(Ending::Finished));
            }
        }
    }

    fn use_spare_thread<'s>(&mut self, shared: &'s Shared, scope: &'s Scope<'s, '_>)
    where
        'a: 's,
    {
        if self.most_guesses == u64::MAX
            && let Some(working) = threads::spare()
            && let Some(mut other) = self.split()
        {
            shared.is_split.store(true, Ordering::Relaxed);
            scope.spawn(move || {
                let _ = other.search(shared, scope);
                shared.guess_count.fetch_add(other.guess_count, Ordering::Relaxed);
                drop(working);
            });
        }
    }

    /// Makes the first guess that is being tried part of the root, and gives a search of what this
    /// one then leaves out.
    fn split(&mut self) -> Option<Self> {
        let (depth, guess) =
            self.path.iter().enumerate().find_map(|(depth, branch)| match branch {
                Branch::Trying(guess) => Some((depth, *guess)),
                Branch::Searched(_) => None,
            })?;
        self.path.drain(..=depth);
        self.root = self.saved.drain(..self.model.cell_count()).collect();
        let mut other = Self {
            weights: self.weights.clone(),
            root: self.root.clone(),
            earlier_paths: self.earlier_paths.clone(),
            ..Self::new(self.model, self.cancel)
        };
        self.root[usize::from(guess.cell)] = guess.digit;
        other.root[usize::from(guess.cell)] -= guess.digit;
        Some(other)
    }

    /// Goes down a branch. Returns false at a contradiction.
    fn follow(&mut self, branch: Branch) -> bool {
        self.path.push(branch);
        let (guess, digits) = match branch {
            Branch::Trying(guess) => (guess, guess.digit),
            Branch::Searched(guess) => (guess, self.node[guess.cell] - guess.digit),
        };
        self.node.keep(guess.cell, digits);
        self.propagate().map_err(|conflict| self.weights.blame(guess, &conflict)).is_ok()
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

    fn propagate(&mut self) -> Result<(), Conflict<'a>> {
        loop {
            self.node.propagate()?;
            for path in &self.earlier_paths {
                exclude_searched(path, &mut self.node);
            }
            if self.node.is_settled() {
                return Ok(());
            }
        }
    }
}

/// Rules out what was searched beside an earlier path, as far down it as the node agrees with it.
fn exclude_searched(path: &[Branch], node: &mut Node) {
    for &branch in path {
        match branch {
            Branch::Trying(guess) if node[guess.cell].is_subset(guess.digit) => {}
            Branch::Trying(_) => break,
            Branch::Searched(guess) => node.remove(guess.cell, guess.digit),
        }
    }
}
