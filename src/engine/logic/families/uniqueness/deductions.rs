//! What follows from the fact that one of a deadly pattern's extra candidates is true.

use std::mem::discriminant;
use std::ops::ControlFlow;

use super::{DeadlyPattern, Deduction, Finding, PatternShape};
use crate::logic::families::subsets::{each_locked_choice, members_at_ranks};
use crate::logic::model::{AnyRules, Classic};
use crate::logic::queries::open_candidates;
use crate::{Candidate, CellSet, DigitSet, House, Position};

/// Adds the deductions from one deadly pattern to a list.
pub(crate) struct Deductions<'a> {
    pub position: &'a Position,
    pub pattern: &'a DeadlyPattern,
    pub findings: &'a mut Vec<Finding>,
}

impl Deductions<'_> {
    /// Types 1 to 5.
    pub fn find_all(&mut self) {
        let (position, pattern) = (self.position, self.pattern);
        let roof = pattern.roof();
        if roof.len() == 1 {
            return self.add(Deduction::OneCell, pattern.core(position, roof));
        }
        let one_digit = pattern.extra_digits().only();
        if let Some(digit) = one_digit {
            let eliminated = open_candidates(position, Classic.seeing_all(roof), digit.into());
            self.add(Deduction::OneDigit(digit), eliminated);
        }
        for house in House::all().rev().filter(|house| roof.is_subset(house.cells())) {
            if one_digit.is_none() {
                self.naked_subsets(house);
            }
            if let (PatternShape::Loop(pair), None) = (pattern.shape, one_digit) {
                self.hidden_subsets(house, pair);
            }
            if roof.len() == 2 {
                self.locked_digits(house);
            }
        }
    }

    /// Adds a finding, unless it eliminates nothing or is in the list already.
    pub fn add(&mut self, deduction: Deduction, eliminations: impl Iterator<Item = Candidate>) {
        let eliminations: Vec<_> = eliminations.collect();
        if eliminations.is_empty() {
            return;
        }
        let finding = Finding { pattern: self.pattern.clone(), deduction, eliminations };
        // A rectangle is met from each of its corners, and a roof may share two houses.
        let same = |known: &Finding| {
            (known.pattern.cells, known.rank(), &known.eliminations)
                == (finding.pattern.cells, finding.rank(), &finding.eliminations)
                && discriminant(&known.deduction) == discriminant(&deduction)
        };
        if !self.findings.iter().any(same) {
            self.findings.push(finding);
        }
    }

    /// The empty cells of the roof's house that are not in the roof.
    fn others(&self, house: House) -> CellSet {
        (house.cells() & self.position.empty_cells()) - self.pattern.roof()
    }

    /// Type 3: the extra digits count as one more cell of the house.
    fn naked_subsets(&mut self, house: House) {
        let (position, others) = (self.position, self.others(house));
        let mut masks = [0; 9];
        masks[0] = self.pattern.extra_digits().bits();
        for (mask, cell) in masks[1..].iter_mut().zip(others) {
            *mask = position.candidates(cell).bits();
        }
        for size in 2..=others.len() {
            let _ = each_locked_choice::<Classic>(&masks, size, &mut |chosen, union| {
                if chosen & 1 != 0 {
                    let (cells, digits) =
                        (members_at_ranks(others, chosen >> 1), DigitSet::from_bits(union));
                    let eliminated = open_candidates(position, others - cells, digits);
                    self.add(Deduction::Naked { house, cells, digits }, eliminated);
                }
                ControlFlow::Continue(())
            });
        }
    }

    /// Type 3 in its hidden form: the roof takes at most one of `pair`, and no digit that is not
    /// one of its extras.
    fn hidden_subsets(&mut self, house: House, pair: DigitSet) {
        let (position, others) = (self.position, self.others(house));
        let open = |digit| position.places(digit).intersects(house.cells());
        let unplaced: DigitSet = DigitSet::ALL.iter().filter(|&digit| open(digit)).collect();
        if !pair.is_subset(unplaced) {
            return;
        }
        let spare = unplaced - pair - self.pattern.extra_digits();
        let choices = (0..=spare.bits()).filter(|bits| bits & !spare.bits() == 0);
        for digits in choices.map(|bits| DigitSet::from_bits(bits) | pair) {
            let places = digits.iter().map(|digit| position.places(digit) & others);
            let cells = places.fold(CellSet::EMPTY, |all, places| all | places);
            if digits.len() <= 4 && cells.len() + 1 == digits.len() {
                let eliminated = open_candidates(position, cells, !digits);
                self.add(Deduction::Hidden { house, cells, digits }, eliminated);
            }
        }
    }

    /// Type 4: a digit of the pattern has no place in the house outside the roof.
    fn locked_digits(&mut self, house: House) {
        let (position, pattern) = (self.position, self.pattern);
        let roof = pattern.roof();
        for digit in !pattern.extra_digits() {
            let places = position.places(digit) & house.cells();
            if !places.is_empty() && places.is_subset(roof) {
                let eliminated =
                    pattern.core(position, roof).filter(|target| target.digit != digit);
                self.add(Deduction::Locked { house, digit }, eliminated);
            }
        }
    }
}
