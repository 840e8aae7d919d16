//! A weighted sum of cells, which are split into groups whose digits all differ. A cell may be in
//! several.

use std::sync::OnceLock;

use super::lanes::{Lanes, Trial};
use super::model::CellId;
use super::node::{Contradiction, Node, Outcome};
use crate::general::{Digit, DigitSet};

pub(super) struct Sum {
    pub groups: Vec<Group>,
    pub total: i32,
    pub combinations: &'static Combinations,
}

/// Cells of a sum that see each other and have the same weight.
pub(super) struct Group {
    pub cells: Vec<CellId>,
    pub weight: i32,
}

/// The least and the most that some cells can add up to, before their weight is applied.
#[derive(Clone, Copy, Default)]
struct Range {
    least: i32,
    most: i32,
}

/// A group is checked against its combinations if it has at most this many cells and totals.
/// Otherwise bounds remove nearly as much.
const FEW_CELLS: usize = 5;
const FEW_TOTALS: i32 = 3;

impl Sum {
    pub const MOST_GROUPS: usize = 12;

    /// Keeps the digits with which each group can make what the bounds of the others leave for it.
    #[inline(never)]
    pub fn narrow(&self, node: &mut Node) -> Outcome {
        let mut ranges = [Range::default(); Self::MOST_GROUPS];
        // How far the total is above the least that the cells can make, and below the most.
        let (mut above_least, mut below_most) = (self.total, -self.total);
        for (group, range) in self.groups.iter().zip(&mut ranges) {
            *range = group.range(node)?;
            let (one, other) = (group.weight * range.least, group.weight * range.most);
            above_least -= one.min(other);
            below_most += one.max(other);
        }
        if above_least < 0 || below_most < 0 {
            return Err(Contradiction);
        }
        for (group, &Range { least, most }) in self.groups.iter().zip(&ranges) {
            let (rise, fall) = match group.weight {
                1 => (above_least, below_most),
                -1 => (below_most, above_least),
                weight @ 0.. => (above_least / weight, below_most / weight),
                weight => (below_most / -weight, above_least / -weight),
            };
            if let [cell] = group.cells[..] {
                trim(cell, rise, fall, node);
            } else if rise.min(fall) < most - least {
                let allowed = Range { least: least.max(most - fall), most: most.min(least + rise) };
                group.narrow(allowed, self.combinations, node)?;
            }
        }
        Ok(())
    }
}

impl Group {
    /// For the least, each cell takes the lowest free digit that is not below its own lowest. That
    /// gives the same digits in whatever order the cells come. The most is found likewise.
    #[inline]
    fn range(&self, node: &Node) -> Outcome<Range> {
        if let [cell] = self.cells[..] {
            return Ok(Range { least: lowest(node[cell]), most: highest(node[cell]) });
        }
        let on_offer = node.union(&self.cells).bits();
        // The most is found as the least is, in a mirror image of the bits.
        let not_on_offer = [on_offer, on_offer.reverse_bits()].map(|bits| u32::from(!bits));
        let [mut upward, mut downward] = not_on_offer;
        for &cell in &self.cells {
            let bits = u32::from(node[cell].bits());
            // Adding a bit carries it up to the next one that is clear.
            upward |= upward + (bits & bits.wrapping_neg());
            downward |= downward + (0x8000 >> (bits | 1).ilog2());
        }
        let total = |taken: u32| DigitSet::from_bits(taken as u16).total() as i32;
        let least = total(upward ^ not_on_offer[0]);
        let most =
            ((Digit::COUNT + 1) * self.cells.len()) as i32 - total(downward ^ not_on_offer[1]);
        let has_run_out = (upward | downward) >> Digit::COUNT != 0;
        if has_run_out { Err(Contradiction) } else { Ok(Range { least, most }) }
    }

    /// Keeps the digits with which the cells can add up to something in the range.
    #[inline]
    fn narrow(&self, allowed: Range, combinations: &Combinations, node: &mut Node) -> Outcome {
        if self.cells.len() <= FEW_CELLS && allowed.most - allowed.least < FEW_TOTALS {
            let mut trial = Trial::<FEW_CELLS>::new(&self.cells, node);
            for total in allowed.least..allowed.most + 1 {
                for &combinations in combinations.of(self.cells.len(), total) {
                    trial.try_all(combinations);
                }
            }
            return trial.keep_supported(node);
        }
        let (mut rise, mut fall) = (allowed.most, -allowed.least);
        for &cell in &self.cells {
            rise -= lowest(node[cell]);
            fall += highest(node[cell]);
        }
        self.cells.iter().for_each(|&cell| trim(cell, rise, fall, node));
        Ok(())
    }
}

#[inline]
fn lowest(digits: DigitSet) -> i32 {
    digits.bits().trailing_zeros() as i32 + 1
}

#[inline]
fn highest(digits: DigitSet) -> i32 {
    (digits.bits() | 1).ilog2() as i32 + 1
}

/// Keeps the digits that are at most `rise` above a cell's lowest, and `fall` below its highest.
#[inline]
fn trim(cell: CellId, rise: i32, fall: i32, node: &mut Node) {
    let bits = u32::from(node[cell].bits());
    let up_to_top = ((bits & bits.wrapping_neg()) << 1 << (rise as u32).min(15)).wrapping_sub(1);
    let below_bottom = (1_u32 << (bits | 1).ilog2() >> (fall as u32).min(15)).saturating_sub(1);
    node.keep(cell, DigitSet::from_bits((up_to_top & !below_bottom) as u16));
}

/// Every set of a puzzle's digits, by size and total.
pub(super) struct Combinations(Vec<Vec<Vec<Lanes>>>);

impl Combinations {
    pub fn of_digits(digits: DigitSet) -> &'static Self {
        static BY_COUNT: [OnceLock<Combinations>; Digit::COUNT] = [const { OnceLock::new() }; _];
        BY_COUNT[digits.len() - 1].get_or_init(|| {
            let mut sets = vec![vec![Vec::new(); digits.total() as usize + 1]; digits.len() + 1];
            for set in (0..=digits.bits()).map(DigitSet::from_bits) {
                sets[set.len()][set.total() as usize].push(set);
            }
            let pack = |by_total: &Vec<Vec<_>>| by_total.iter().map(|s| Lanes::pack(s)).collect();
            Self(sets.iter().map(pack).collect())
        })
    }

    pub fn of(&self, size: usize, total: i32) -> &[Lanes] {
        let by_total = self.0.get(size).zip(usize::try_from(total).ok());
        by_total.and_then(|(sets, total)| sets.get(total)).map_or(&[], Vec::as_slice)
    }
}
