//! Digging: taking givens away for as long as logic of some level still solves the puzzle.
//!
//! No step assumes that there is one solution, so a puzzle that logic solves has only one.

use std::sync::Arc;

use super::target::Target;
use crate::general::grade::can_fill;
use crate::general::{CellSet, Grid, Puzzle, Rules, grade_up_to, search};
use crate::logic::Level;
use crate::{Cancel, Cancelled};

/// This many guesses take about as long as grading a puzzle does.
const QUICK_GUESSES: u64 = 300;

pub(super) struct Digging<'a> {
    pub target: &'a Target,
    pub rules: Arc<Rules>,
    pub solution: &'a Grid,
    pub cancel: &'a Cancel,
}

/// How a try ended.
pub(super) enum Outcome {
    AtLevel(Box<Puzzle>),
    /// The clues alone, with no givens, make a puzzle below the level.
    TooEasy,
    /// They make one above it, and givens are not allowed.
    TooHard,
    /// Anything else, which says nothing about how many clues there should be.
    Missed,
}

impl Digging<'_> {
    /// Digs for a puzzle of the target's level, trying the orbits in this order.
    pub fn run(&self, orbits: &[CellSet]) -> Result<Outcome, Cancelled> {
        let level = self.target.level;
        let mut givens = self.dig_with_simple_steps(orbits)?;
        if level <= Level::Medium || givens.is_empty() {
            return self.judge(givens);
        }
        // Each orbit that can still go makes the puzzle harder than medium.
        for &orbit in orbits {
            let rest = givens - orbit;
            let puzzle = self.puzzle(rest);
            if rest == givens || self.is_seen_to_be_ambiguous(&puzzle)? {
                continue;
            }
            match grade_up_to(&puzzle, level, self.cancel)? {
                Some(grade) if grade.level == level => return Ok(Outcome::AtLevel(puzzle.into())),
                Some(_) => givens = rest,
                None => {}
            }
        }
        // On a small grid, having few givens is enough to be hard.
        self.judge(givens)
    }

    /// The givens that are left when steps up to medium, or easy ones for an easy puzzle, must do.
    fn dig_with_simple_steps(&self, orbits: &[CellSet]) -> Result<CellSet, Cancelled> {
        let ceiling = self.target.level.min(Level::Medium);
        let fewest = self.target.fewest_givens(&self.rules);
        let mut givens = union(orbits);
        // Nearly all of the first orbits can go, so they are tried many at a time.
        let (mut untried, mut batch_size) = (orbits, (orbits.len() / 4).max(1));
        while !untried.is_empty() {
            let (batch, later) = untried.split_at(batch_size.min(untried.len()));
            let (removed, rest) = (union(batch), givens - union(batch));
            // Once the removed digits are back, the puzzle is one that is known to be solvable.
            if rest.len() >= fewest
                && can_fill(self.puzzle(rest).start(), removed, ceiling, self.cancel)?
            {
                (givens, untried) = (rest, later);
            } else if batch.len() == 1 {
                untried = later;
            } else {
                batch_size = batch.len() / 2;
            }
        }
        Ok(givens)
    }

    fn judge(&self, givens: CellSet) -> Result<Outcome, Cancelled> {
        // Only a puzzle that was never dug can have several solutions.
        if self.target.loosen.is_some() && !self.is_unique(givens)? {
            return Ok(Outcome::Missed);
        }
        let puzzle = self.puzzle(givens);
        Ok(match grade_up_to(&puzzle, self.target.level, self.cancel)? {
            Some(grade) if grade.level == self.target.level => Outcome::AtLevel(puzzle.into()),
            _ if !givens.is_empty() => Outcome::Missed,
            Some(_) => Outcome::TooEasy,
            None => Outcome::TooHard,
        })
    }

    /// Saves grading most puzzles that have several solutions. Logic would get stuck on the rest, so
    /// the outcome is the same if the solver gives up. But the last resort is slow to get stuck.
    fn is_seen_to_be_ambiguous(&self, puzzle: &Puzzle) -> Result<bool, Cancelled> {
        let most_guesses =
            if self.target.level == Level::Extreme { u64::MAX } else { QUICK_GUESSES };
        let answer =
            search::has_other_solution(&puzzle.start(), self.solution, most_guesses, self.cancel)?;
        Ok(answer == Some(true))
    }

    fn is_unique(&self, givens: CellSet) -> Result<bool, Cancelled> {
        Ok(search::count(&self.puzzle(givens).start(), 2, self.cancel)? == 1)
    }

    fn puzzle(&self, givens: CellSet) -> Puzzle {
        Puzzle::new(self.rules.clone(), self.solution.restricted_to(givens))
    }
}

fn union(orbits: &[CellSet]) -> CellSet {
    orbits.iter().fold(CellSet::EMPTY, |cells, &orbit| cells | orbit)
}
