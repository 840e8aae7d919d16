//! A run of logic or singles: a list of steps, and how many of them have been taken.

use gridwise::general::textbook::Sweeps;
use gridwise::general::{Position, Puzzle, Step};
use gridwise::logic::Rating;
use gridwise::textbook::Singles;

use crate::tui::widgets::Explanation;

/// A step is hard if it has at least this rating. In an easier puzzle the hardest steps count as
/// hard, unless they are only hidden singles.
const HARD_STEP: Rating = Rating::from_tenths(30);
const HIDDEN_SINGLE: Rating = Rating::from_tenths(15);

pub struct Path {
    pub puzzle: Puzzle,
    start: Position,
    pub steps: Vec<Step>,
    /// For singles, the sweep that each step is part of, from 1.
    pub sweeps: Vec<u64>,
    pub steps_taken: usize,
    /// The position before the latest step taken. That step is drawn and explained on it.
    pub position_before_latest: Position,
    pub explanation: Option<Explanation>,
}

impl Path {
    /// A path with no steps yet.
    pub fn new(puzzle: &Puzzle, start: &Position) -> Self {
        let (steps, sweeps) = (Vec::new(), Vec::new());
        Self {
            position_before_latest: start.clone(),
            start: start.clone(),
            puzzle: puzzle.clone(),
            steps,
            sweeps,
            steps_taken: 0,
            explanation: None,
        }
    }

    pub fn of_singles(puzzle: &Puzzle, start: &Position, singles: Singles) -> Self {
        let mut path = Self::new(puzzle, start);
        let mut sweeps = Sweeps::new(start, singles);
        while let Some(step) = sweeps.next() {
            path.steps.push(step);
            path.sweeps.push(sweeps.passes());
        }
        path
    }

    /// The position after this many steps.
    pub fn position(&self, taken: usize) -> Position {
        let mut position = self.start.clone();
        self.steps[..taken].iter().for_each(|step| step.apply(&mut position));
        position
    }

    /// The last step taken.
    pub fn latest(&self) -> Option<&Step> {
        self.steps.get(self.steps_taken.checked_sub(1)?)
    }

    pub fn seek(&mut self, steps_taken: usize) {
        if steps_taken != self.steps_taken {
            self.steps_taken = steps_taken;
            self.position_before_latest = self.position(steps_taken.saturating_sub(1));
            self.explanation = self.latest().map(Explanation::new);
        }
    }

    /// Replaces the steps that have not been taken with this one.
    pub fn branch(&mut self, step: Step) {
        self.steps.truncate(self.steps_taken);
        self.steps.push(step);
    }

    /// The number of steps taken when the sweep that holds the next step ends.
    pub fn end_of_sweep(&self) -> Option<usize> {
        let sweep = self.sweeps.get(self.steps_taken)?;
        Some(self.sweeps.partition_point(|other| other <= sweep))
    }

    /// The number of steps taken when the next hard step is shown.
    pub fn next_hard_step(&self) -> Option<usize> {
        let hardest = self.steps.iter().map(Step::difficulty).max()?;
        let is_hard =
            |step: &Step| step.difficulty() >= HARD_STEP.min(hardest) && hardest > HIDDEN_SINGLE;
        Some(self.steps_taken + self.steps[self.steps_taken..].iter().position(is_hard)? + 1)
    }
}
