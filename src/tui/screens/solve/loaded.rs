//! The puzzle on the Solve screen, and what is known about it whatever the method.

use gridwise::Cancelled;
use gridwise::general::search::{Verdict, solve};
use gridwise::general::{Grid, Position, Puzzle};

use crate::tui::jobs::{Job, Jobs};
use crate::tui::rating::PendingRating;

pub struct LoadedPuzzle {
    pub clues: Puzzle,
    /// Where logic starts: at the clues, or at a position that a player has reached.
    pub start: Position,
    pub rating: PendingRating,
    /// Solving a variant can take long, so a job does it.
    verdict: Job<Result<Verdict, Cancelled>>,
}

/// Whether a method can be started on a puzzle. None is started on one that has no solution, since
/// some would take years to find that out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readiness {
    Checking,
    /// The user stopped the check.
    Stopped,
    Unsolvable,
    Ready,
}

impl LoadedPuzzle {
    pub fn new(clues: Puzzle, start: Position, jobs: &Jobs) -> Self {
        let as_set = clues.start();
        let verdict = jobs.spawn(move |cancel| solve(&as_set, cancel)).wait_briefly();
        Self { rating: PendingRating::start(clues.clone(), jobs), clues, start, verdict }
    }

    pub fn is_begun(&self) -> bool {
        self.start != self.clues.start()
    }

    pub fn readiness(&self) -> Readiness {
        match self.verdict.result() {
            None => Readiness::Checking,
            Some(Err(Cancelled)) => Readiness::Stopped,
            Some(Ok(Verdict::None | Verdict::Invalid)) => Readiness::Unsolvable,
            Some(Ok(_)) => Readiness::Ready,
        }
    }

    pub fn has_many_solutions(&self) -> bool {
        matches!(self.verdict.result(), Some(Ok(Verdict::Multiple)))
    }

    /// The solution, if it is known to be the only one.
    pub fn solution(&self) -> Option<Grid> {
        match self.verdict.result()? {
            Ok(Verdict::Unique(solution)) => Some(*solution),
            _ => None,
        }
    }

    /// Stops checking and grading a variant. For a classic puzzle both end within seconds anyway.
    pub fn stop_jobs(&self) {
        if !self.clues.rules().is_classic() {
            self.verdict.cancel();
            self.rating.cancel();
        }
    }
}
