//! Measuring how far a puzzle is from its target, so that the local search can compare two.
//!
//! A puzzle is checked against one criterion after another. Its distance is the first criterion
//! that it fails, and an amount that says how badly.

use std::fmt;

use super::hard_steps::count_hard_steps;
use super::nesting;
use super::target::Target;
use super::technique_use::{self, TechniqueUse};
use crate::logic::{self, Difficulty, Rating, Technique};
use crate::{Cancel, Cancelled, Grid, search};

/// The first way in which a puzzle falls short. It displays as what the puzzle does, such as "has
/// 22 clues".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss {
    pub(super) distance: Distance,
    finding: Finding,
}

/// A smaller distance is nearer to the target. Criteria are compared first, and then amounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    pub criterion: Criterion,
    pub amount: usize,
}

/// What a puzzle must satisfy. They are checked from the bottom of this list to the top, so that a
/// puzzle which passes more of them compares as nearer.
///
/// The cheap checks come first. The check for too few clues comes late, because clues can be given
/// back to a puzzle that is otherwise right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Criterion {
    /// No step is harder than the requested technique. This one is optional: the search gives it up
    /// if it takes too many tries.
    HardestStep,
    /// It does not have too few clues.
    MinClues,
    /// The teaching ladder uses the requested technique on it.
    Technique,
    /// It has enough hard steps.
    HardSteps,
    /// Its rating is in the requested range.
    Rating,
    /// It seems to need nested chains, by the quick estimate in `nesting`.
    Nesting,
    /// No clue can be removed.
    Minimal,
    /// It does not have too many clues.
    MaxClues,
    /// The requested kind of singles solves it.
    SolvableBySingles,
    /// It has one solution.
    Unique,
}

/// What a failed check found, for the message to the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Finding {
    Solutions { count: usize, or_more: bool },
    BlanksLeft(usize),
    Clues(usize),
    RedundantClues(usize),
    NoNestedChain,
    Rated(Rating),
    RatedAbove(Rating),
    HardSteps(usize),
    Without(Technique),
    HarderThan(Technique),
}

/// Rating stops as soon as a puzzle proves too hard, so it is not known by how much. Such a puzzle
/// counts as being as far off as one that is this many tenths too easy.
const TOO_HARD_AMOUNT: usize = 10;

pub(super) struct Evaluator<'a> {
    pub target: &'a Target,
    pub cancel: &'a Cancel,
    /// The most solutions that are counted.
    pub solution_limit: usize,
}

/// How a puzzle falls short, or `None` if it does not.
type Evaluation = Result<Option<Miss>, Cancelled>;

impl Evaluator<'_> {
    /// Checks a puzzle against the target. To save time, the distance of a puzzle that is no nearer
    /// than `to_beat` may be inexact.
    pub fn evaluate(&self, puzzle: &Grid, to_beat: Option<Distance>) -> Evaluation {
        self.cancel.check()?;
        let (target, clues) = (self.target, puzzle.filled().len());
        let excess = clues.saturating_sub(*target.clues.end());
        let shortage = target.clues.start().saturating_sub(clues);
        let cheap_miss = (self.check_unique(puzzle, to_beat))
            .or_else(|| self.check_singles(puzzle))
            .or_else(|| miss_by(Criterion::MaxClues, excess, Finding::Clues(clues)))
            .or_else(|| self.check_minimal(puzzle))
            .or_else(|| self.check_nesting(puzzle));
        if cheap_miss.is_some() {
            return Ok(cheap_miss);
        }
        if let Some(miss) = self.check_rating(puzzle)? {
            return Ok(Some(miss));
        }
        if let Some(miss) = self.check_hard_steps(puzzle)? {
            return Ok(Some(miss));
        }
        // The technique's check covers a criterion on either side of `MinClues`, so both are run.
        let misses = [
            self.check_technique(puzzle, to_beat)?,
            miss_by(Criterion::MinClues, shortage, Finding::Clues(clues)),
        ];
        Ok(misses.into_iter().flatten().max_by_key(|miss| miss.distance))
    }

    /// Digging keeps a puzzle unique, so only a pattern's puzzle needs this check. Solutions are
    /// counted just far enough to tell whether the puzzle is worse than the one to beat.
    fn check_unique(&self, puzzle: &Grid, to_beat: Option<Distance>) -> Option<Miss> {
        let limit = match to_beat {
            Some(Distance { criterion: Criterion::Unique, amount: extra_solutions }) => {
                self.solution_limit.min(extra_solutions + 2)
            }
            Some(_) => 2,
            None => self.solution_limit,
        };
        let count = self.target.is_pattern.then(|| search::count(puzzle, limit as u64) as usize)?;
        miss_by(Criterion::Unique, count - 1, Finding::Solutions { count, or_more: count == limit })
    }

    fn check_singles(&self, puzzle: &Grid) -> Option<Miss> {
        let blanks = self.target.solvable_by?.blanks_left(puzzle);
        miss_by(Criterion::SolvableBySingles, blanks, Finding::BlanksLeft(blanks))
    }

    fn check_minimal(&self, puzzle: &Grid) -> Option<Miss> {
        if !self.target.minimal || self.target.digs_one_cell_at_a_time() {
            return None;
        }
        let clues = puzzle.filled();
        let without_one_clue = clues.iter().map(|cell| puzzle.restricted_to(clues - cell.into()));
        let counts = search::count_all(&without_one_clue.collect::<Vec<_>>(), 2);
        let redundant = counts.into_iter().filter(|&count| count == 1).count();
        miss_by(Criterion::Minimal, redundant, Finding::RedundantClues(redundant))
    }

    fn check_nesting(&self, puzzle: &Grid) -> Option<Miss> {
        let amount = self.target.needs_nested_chains().then(|| nesting::distance(puzzle))?;
        miss_by(Criterion::Nesting, amount, Finding::NoNestedChain)
    }

    fn check_rating(&self, puzzle: &Grid) -> Evaluation {
        let Some(wanted) = &self.target.ratings else { return Ok(None) };
        let (low, high) = (wanted.start().tenths(), wanted.end().tenths());
        // With no upper end, it is enough to know that the steps below the range don't solve it.
        let open_ended = high >= 119;
        let ceiling = Rating::from_tenths(if open_ended { low - 1 } else { high });
        Ok(match logic::rate_up_to(puzzle, ceiling, self.cancel)? {
            Some(Difficulty { rating, .. }) => {
                let tenths_too_easy = low.saturating_sub(rating.tenths());
                miss_by(Criterion::Rating, tenths_too_easy.into(), Finding::Rated(rating))
            }
            None if open_ended => None,
            None => miss_by(Criterion::Rating, TOO_HARD_AMOUNT, Finding::RatedAbove(ceiling)),
        })
    }

    fn check_hard_steps(&self, puzzle: &Grid) -> Evaluation {
        let wanted @ 1.. = self.target.hard_steps else { return Ok(None) };
        let count = count_hard_steps(puzzle, self.target.ladder, wanted, self.cancel)?;
        Ok(miss_by(Criterion::HardSteps, wanted - count, Finding::HardSteps(count)))
    }

    /// Checks that the puzzle needs the technique and, if no rating was requested, nothing harder.
    fn check_technique(&self, puzzle: &Grid, to_beat: Option<Distance>) -> Evaluation {
        let Some(technique) = self.target.technique else { return Ok(None) };
        let ladder = self.target.ladder;
        let without = |amount| miss_by(Criterion::Technique, amount, Finding::Without(technique));
        let blanks_left =
            match technique_use::follow_ladder(ladder, puzzle, technique, self.cancel)? {
                TechniqueUse::Unused { distance } => return Ok(without(distance)),
                TechniqueUse::Used { .. } if self.target.ratings.is_some() => 0,
                TechniqueUse::Used { blanks_left } => blanks_left,
            };
        // Finding the whole path is slow, so it is done only for a puzzle that would be the best.
        let distance = Distance { criterion: Criterion::HardestStep, amount: blanks_left };
        let would_be_best = to_beat.is_none_or(|to_beat| distance < to_beat);
        Ok(if would_be_best && technique_use::is_in_path(ladder, puzzle, technique, self.cancel)? {
            miss_by(Criterion::HardestStep, blanks_left, Finding::HarderThan(technique))
        } else {
            without(1)
        })
    }
}

/// A miss by this amount, or `None` if the amount is zero.
fn miss_by(criterion: Criterion, amount: usize, finding: Finding) -> Option<Miss> {
    (amount > 0).then_some(Miss { distance: Distance { criterion, amount }, finding })
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.finding {
            Finding::Solutions { count, or_more: false } => write!(f, "has {count} solutions"),
            Finding::Solutions { count, or_more: true } => write!(f, "has {count}+ solutions"),
            Finding::BlanksLeft(count) => write!(f, "keeps {count} blanks after singles"),
            Finding::Clues(count) => write!(f, "has {count} clues"),
            Finding::RedundantClues(1) => write!(f, "has a clue to spare"),
            Finding::RedundantClues(count) => write!(f, "has {count} clues to spare"),
            Finding::NoNestedChain => write!(f, "needs no nested chain"),
            Finding::Rated(rating) => write!(f, "is rated {rating}"),
            Finding::RatedAbove(rating) => write!(f, "is rated above {rating}"),
            Finding::HardSteps(1) => write!(f, "has one hard step"),
            Finding::HardSteps(count) => write!(f, "has {count} hard steps"),
            Finding::Without(technique) => write!(f, "does not need {}", technique.title()),
            Finding::HarderThan(technique) => write!(f, "needs more than {}", technique.title()),
        }
    }
}
