//! Following one supposition, and keeping a record of what was inferred from it.

use std::sync::Arc;

use super::{Check, Proof};
use crate::general::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};
use crate::logic::model::AnyRules;
use crate::logic::queries::as_candidates;

/// Why a digit is placed, or candidates are ruled out.
#[derive(Clone, Debug)]
pub(crate) enum Cause {
    Supposed(Candidate),
    /// It is the last candidate of its cell.
    LastCandidate(Candidate),
    /// It is the last place for its digit in the house.
    LastPlace(Candidate, House),
    /// The digit's places in the house are down to these, which all see the ones ruled out.
    Locked(House, Digit, CellSet),
    Constraint(Arc<Check>),
    /// The candidate leads to a contradiction of its own.
    Refuted(Proof),
}

/// The contradiction that a supposition ends in.
#[derive(Clone, Debug)]
pub(crate) enum Failure {
    NoCandidate(Cell),
    NoPlace(House, Digit),
    Broken(Arc<Check>),
}

impl Cause {
    /// The digit that it places, if it places one.
    pub fn placement(&self) -> Option<Candidate> {
        match *self {
            Self::Supposed(placed) | Self::LastCandidate(placed) | Self::LastPlace(placed, _) => {
                Some(placed)
            }
            _ => None,
        }
    }
}

pub(super) struct Supposition<'a> {
    /// The position before any supposition, even one that this one is within.
    pub start: &'a Position,
    pub supposed: Candidate,
    /// The inferences so far, in order.
    pub causes: Vec<Cause>,
    /// Each candidate that has been ruled out, with the index of its cause.
    pub ruled_out: Vec<(Candidate, usize)>,
    position: Position,
    checks: &'a [Arc<Check>],
    /// The cells that have changed since their houses and constraints were last looked at.
    changed: CellSet,
}

impl<'a> Supposition<'a> {
    /// Supposes that a candidate is true in `position`, which has come from `start`.
    pub fn new(
        start: &'a Position,
        position: &Position,
        checks: &'a [Arc<Check>],
        supposed: Candidate,
    ) -> Self {
        let mut supposition = Self {
            start,
            supposed,
            causes: Vec::new(),
            ruled_out: Vec::new(),
            position: position.clone(),
            checks,
            changed: CellSet::EMPTY,
        };
        supposition.place(supposed, Cause::Supposed(supposed));
        supposition
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether nothing more follows.
    pub fn is_stuck(&self) -> bool {
        self.changed.is_empty()
    }

    /// Draws conclusions for up to this many rounds, each from what the round before it changed.
    pub fn follow(&mut self, rounds: usize) -> Result<(), Failure> {
        for _ in 0..rounds {
            let changed = std::mem::take(&mut self.changed);
            self.apply_constraints(changed)?;
            self.place_singles(changed)?;
            if self.is_stuck() {
                self.apply_locked_candidates();
            }
            if self.is_stuck() {
                break;
            }
        }
        Ok(())
    }

    /// A check that can't be met as things stand, before any conclusion is drawn.
    pub fn broken_check(&self) -> Option<Failure> {
        let is_broken = |check: &&Arc<Check>| {
            let possible = check.cells.iter().map(|&cell| self.position.possible(cell));
            check.cell_set.intersects(self.changed) && !check.narrow(&mut Vec::from_iter(possible))
        };
        self.checks.iter().find(is_broken).cloned().map(Failure::Broken)
    }

    /// Takes in what an inner supposition has shown.
    pub fn rule_out(&mut self, inner: Proof) {
        self.eliminate(inner.supposed);
        self.causes.push(Cause::Refuted(inner));
    }

    fn apply_constraints(&mut self, changed: CellSet) -> Result<(), Failure> {
        let mut possible = Vec::new();
        for check in self.checks.iter().filter(|check| check.cell_set.intersects(changed)) {
            let cells = &check.cells;
            possible.clear();
            possible.extend(cells.iter().map(|&cell| self.position.possible(cell)));
            if !check.narrow(&mut possible) {
                return Err(Failure::Broken(check.clone()));
            }
            let known = self.ruled_out.len();
            for (&cell, &kept) in cells.iter().zip(&possible) {
                for digit in self.position.candidates(cell) - kept {
                    self.eliminate(Candidate::new(cell, digit));
                }
            }
            if self.ruled_out.len() > known {
                self.causes.push(Cause::Constraint(check.clone()));
            }
        }
        Ok(())
    }

    fn place_singles(&mut self, changed: CellSet) -> Result<(), Failure> {
        let rules = self.start.rules();
        let mut singles = Vec::new();
        for cell in (changed | self.changed) & self.position.empty_cells() {
            let digits = self.position.candidates(cell);
            let digit = digits.first().ok_or(Failure::NoCandidate(cell))?;
            if digits.len() == 1 {
                singles.push(Cause::LastCandidate(Candidate::new(cell, digit)));
            }
        }
        for house in rules.houses().filter(|&house| rules.cells_of(house).intersects(changed)) {
            let cells = rules.cells_of(house);
            let [mut once, mut twice] = [DigitSet::EMPTY; 2];
            for digits in cells.iter().map(|cell| self.position.possible(cell)) {
                twice |= once & digits;
                once |= digits;
            }
            if let Some(digit) = (rules.all_digits() - once).first() {
                return Err(Failure::NoPlace(house, digit));
            }
            for digit in once - twice {
                let place = (self.position.places(digit) & cells).first();
                singles
                    .extend(place.map(|cell| Cause::LastPlace(Candidate::new(cell, digit), house)));
            }
        }
        for cause in singles {
            // An earlier single may have taken its place, which the next round finds out.
            if let Some(placed) = cause.placement().filter(|&placed| self.position.has(placed)) {
                self.place(placed, cause);
            }
        }
        Ok(())
    }

    fn apply_locked_candidates(&mut self) {
        let rules = self.start.rules();
        for digit in rules.digits() {
            let lost = self.start.places(digit) - self.position.places(digit);
            for house in rules.houses().filter(|&house| rules.cells_of(house).intersects(lost)) {
                let places = self.position.places(digit) & rules.cells_of(house);
                if places.is_empty() {
                    continue;
                }
                let seeing = rules.seeing_all(places) & self.position.places(digit);
                if !seeing.is_empty() {
                    as_candidates(seeing, digit).for_each(|candidate| self.eliminate(candidate));
                    self.causes.push(Cause::Locked(house, digit, places));
                }
            }
        }
    }

    fn place(&mut self, placed: Candidate, cause: Cause) {
        let Candidate { cell, digit } = placed;
        for other in self.position.candidates(cell) - digit.into() {
            self.eliminate(Candidate::new(cell, other));
        }
        for peer in self.position.places(digit) & self.start.rules().peers(cell) {
            self.eliminate(Candidate::new(peer, digit));
        }
        self.position.place(placed);
        self.changed.insert(cell);
        self.causes.push(cause);
    }

    /// Rules a candidate out for the cause that is recorded next.
    fn eliminate(&mut self, candidate: Candidate) {
        self.position.eliminate(candidate);
        self.changed.insert(candidate.cell);
        self.ruled_out.push((candidate, self.causes.len()));
    }
}
