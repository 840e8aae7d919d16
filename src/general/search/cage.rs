//! Cells that all differ, and together hold one of a list of combinations.

use super::model::CellId;
use super::node::{Contradiction, Node, Outcome, Tally, is_fixed};
use crate::general::{Digit, DigitSet};

pub(super) struct Cage {
    pub combinations: Vec<DigitSet>,
    pub overlaps: Vec<Overlap>,
}

/// How a house meets a cage with which it shares several cells.
pub(super) struct Overlap {
    pub only_in_cage: Vec<CellId>,
    pub only_in_house: Vec<CellId>,
}

impl Cage {
    /// Keeps the digits that some combination puts in each cell.
    pub fn narrow(&self, cells: &[CellId], node: &mut Node) -> Outcome {
        let mut open = OpenCells::of(cells, node);
        let mut always_needed = open.digits_on_offer;
        let mut any_fits = false;
        for &combination in &self.combinations {
            let rest = combination - open.placed;
            if open.placed.is_subset(combination) && open.try_combination(rest) {
                any_fits = true;
                always_needed &= rest;
            }
        }
        if !any_fits {
            return Err(Contradiction);
        }
        open.keep_supported(node)?;
        if !always_needed.is_empty() {
            for overlap in &self.overlaps {
                let locked = always_needed - node.union(&overlap.only_in_cage);
                if !locked.is_empty() {
                    overlap.only_in_house.iter().try_for_each(|&cell| node.remove(cell, locked))?;
                }
            }
        }
        Ok(())
    }
}

/// Of some cells that all differ, those that are not fixed. It collects the digits that
/// combinations can put in them.
pub(super) struct OpenCells {
    count: usize,
    cells: [CellId; Digit::COUNT],
    digits: [DigitSet; Digit::COUNT],
    supported: [DigitSet; Digit::COUNT],
    digits_on_offer: DigitSet,
    /// The digits of the fixed cells.
    placed: DigitSet,
}

impl OpenCells {
    #[inline]
    pub fn of(cells: &[CellId], node: &Node) -> Self {
        let mut open = Self {
            count: 0,
            cells: [0; Digit::COUNT],
            digits: [DigitSet::EMPTY; Digit::COUNT],
            supported: [DigitSet::EMPTY; Digit::COUNT],
            digits_on_offer: DigitSet::EMPTY,
            placed: DigitSet::EMPTY,
        };
        for &cell in cells {
            let digits = node[cell];
            if is_fixed(digits) {
                open.placed |= digits;
            } else {
                open.cells[open.count] = cell;
                open.digits[open.count] = digits;
                open.digits_on_offer |= digits;
                open.count += 1;
            }
        }
        open
    }

    /// Whether the open cells may hold these digits, one each, as far as naked and hidden singles
    /// can tell. If so, what each cell may then hold is supported.
    #[inline]
    pub fn try_combination(&mut self, combination: DigitSet) -> bool {
        if !combination.is_subset(self.digits_on_offer) {
            return false;
        }
        let mut digits = self.digits.map(|digits| digits & combination);
        let mut settled = DigitSet::EMPTY;
        loop {
            let (mut all, mut fixed) = (Tally::default(), Tally::default());
            for &cell in &digits[..self.count] {
                if cell.is_empty() {
                    return false;
                }
                all.add(cell);
                fixed.add(if is_fixed(cell) { cell } else { DigitSet::EMPTY });
            }
            if all.any != combination || !fixed.several.is_empty() {
                return false;
            }
            let singles = fixed.any | all.once();
            if singles == settled || fixed.any == all.once() {
                break;
            }
            settled = singles;
            for cell in &mut digits[..self.count] {
                if cell.intersects(all.once()) {
                    *cell &= all.once();
                    if !is_fixed(*cell) {
                        return false;
                    }
                } else if !is_fixed(*cell) {
                    *cell -= fixed.any;
                }
            }
        }
        for (supported, digits) in self.supported.iter_mut().zip(digits) {
            *supported |= digits;
        }
        true
    }

    #[inline]
    pub fn keep_supported(&self, node: &mut Node) -> Outcome {
        (0..self.count).try_for_each(|index| node.keep(self.cells[index], self.supported[index]))
    }
}
