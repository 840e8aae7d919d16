//! Cutting the record of a supposition down to the inferences that its contradiction needs.

use std::collections::{BTreeSet, HashMap};

use super::supposition::Supposition;
use super::{Cause, Check, Failure};
use crate::general::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::queries::as_candidates;

/// Why a candidate is false.
#[derive(Clone, Debug)]
pub(crate) struct Proof {
    pub supposed: Candidate,
    /// The first is the supposition itself.
    pub lines: Vec<Line>,
    pub failure: Failure,
    /// The candidates whose loss makes the contradiction.
    pub premises: Vec<Candidate>,
    /// The premises that come from an outer supposition.
    borrowed: Vec<Candidate>,
}

/// One inference of a proof.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub cause: Cause,
    /// The candidates whose loss it follows from.
    pub premises: Vec<Candidate>,
    /// Those of the candidates that it rules out which later lines use.
    pub ruled_out: Vec<Candidate>,
}

impl Proof {
    /// How many lines it has when it is written out.
    pub fn len(&self) -> usize {
        let length = |line: &Line| match &line.cause {
            Cause::Refuted(inner) => inner.len(),
            _ => 1,
        };
        self.lines.iter().map(length).sum::<usize>() + 1
    }
}

impl Supposition<'_> {
    /// Works back from the contradiction, and keeps each inference that something kept rests on.
    pub fn proof_of(&self, failure: Failure) -> Proof {
        let record = Record { supposition: self, causes: self.ruled_out.iter().copied().collect() };
        let end = self.causes.len();
        let premises = match &failure {
            &Failure::NoCandidate(cell) => record.lost_digits(cell, end),
            &Failure::NoPlace(house, digit) => {
                record.lost_places(self.start.rules().cells_of(house), digit, end)
            }
            Failure::Broken(check) => record.premises_of_check(check, &[], end),
        };
        let mut needed = BTreeSet::from_iter(premises.iter().copied());
        let mut lines = Vec::new();
        for (index, cause) in self.causes.iter().enumerate().rev() {
            let ruled_out =
                Vec::from_iter(needed.extract_if(.., |c| record.causes.get(c) == Some(&index)));
            if !ruled_out.is_empty() || index == 0 {
                let premises = record.premises_of(cause, &ruled_out, index);
                needed.extend(&premises);
                lines.push(Line { cause: cause.clone(), premises, ruled_out });
            }
        }
        lines.reverse();
        Proof {
            supposed: self.supposed,
            lines,
            failure,
            premises,
            borrowed: Vec::from_iter(needed),
        }
    }
}

/// What was known at each point of a supposition. A point is the index of the next cause.
struct Record<'a> {
    supposition: &'a Supposition<'a>,
    /// The index of the cause that ruled each candidate out.
    causes: HashMap<Candidate, usize>,
}

impl Record<'_> {
    fn premises_of(&self, cause: &Cause, ruled_out: &[Candidate], point: usize) -> Vec<Candidate> {
        let cells_of = |house| self.supposition.start.rules().cells_of(house);
        match cause {
            Cause::Supposed(_) => Vec::new(),
            Cause::LastCandidate(placed) => self.lost_digits(placed.cell, point),
            &Cause::LastPlace(placed, house) => {
                self.lost_places(cells_of(house), placed.digit, point)
            }
            &Cause::Locked(house, digit, _) => self.lost_places(cells_of(house), digit, point),
            Cause::Constraint(check) => self.premises_of_check(check, ruled_out, point),
            Cause::Refuted(inner) => inner.borrowed.clone(),
        }
    }

    /// Whether a candidate of the start had been ruled out by this point.
    fn was_lost(&self, candidate: Candidate, point: usize) -> bool {
        match self.causes.get(&candidate) {
            Some(&index) => index < point,
            None => !self.supposition.position().possible(candidate.cell).contains(candidate.digit),
        }
    }

    fn lost_digits(&self, cell: Cell, point: usize) -> Vec<Candidate> {
        let digits = self.supposition.start.candidates(cell).iter();
        let candidates = digits.map(|digit| Candidate::new(cell, digit));
        candidates.filter(|&candidate| self.was_lost(candidate, point)).collect()
    }

    fn lost_places(&self, cells: CellSet, digit: Digit, point: usize) -> Vec<Candidate> {
        let candidates = as_candidates(self.supposition.start.places(digit) & cells, digit);
        candidates.filter(|&candidate| self.was_lost(candidate, point)).collect()
    }

    /// The losses in a constraint's cells that it needs to rule these candidates out or, given none,
    /// to fail. The latest are dropped first, since they have the longest proofs.
    fn premises_of_check(
        &self,
        check: &Check,
        ruled_out: &[Candidate],
        point: usize,
    ) -> Vec<Candidate> {
        let cells = &check.cells;
        let is_enough = |lost: &[Candidate]| {
            let digits_in = |candidates: &[Candidate], cell| -> DigitSet {
                candidates.iter().filter(|c| c.cell == cell).map(|c| c.digit).collect()
            };
            let left = |&cell: &Cell| self.supposition.start.possible(cell) - digits_in(lost, cell);
            let mut possible = Vec::from_iter(cells.iter().map(left));
            let keeps_one =
                |(&cell, kept): (&Cell, &DigitSet)| kept.intersects(digits_in(ruled_out, cell));
            !check.narrow(&mut possible)
                || (!ruled_out.is_empty() && !cells.iter().zip(&possible).any(keeps_one))
        };
        let mut lost = Vec::from_iter(cells.iter().flat_map(|&cell| self.lost_digits(cell, point)));
        let causes = BTreeSet::from_iter(lost.iter().filter_map(|c| self.causes.get(c)));
        for cause in causes.into_iter().rev() {
            let mut fewer = lost.clone();
            fewer.retain(|candidate| self.causes.get(candidate) != Some(cause));
            if is_enough(&fewer) {
                lost = fewer;
            }
        }
        lost
    }
}
