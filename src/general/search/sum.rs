//! A weighted sum of cells, which are split into groups whose digits all differ.

use std::sync::OnceLock;

use super::cage::OpenCells;
use super::model::CellId;
use super::node::{Contradiction, Node, Outcome, is_fixed};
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

/// What the open cells of a group can add up to, before its weight is applied.
#[derive(Clone, Copy, Default)]
struct Range {
    group: u8,
    open_count: u8,
    least: i16,
    most: i16,
}

/// A group that may have more totals than this is narrowed by its bounds alone.
const FEW_TOTALS: i32 = 3;

impl Sum {
    pub const MOST_GROUPS: usize = 16;

    pub fn narrow(&self, node: &mut Node) -> Outcome {
        let mut ranges = [Range::default(); Self::MOST_GROUPS];
        let mut open_groups = 0;
        // How far the total is above the least that the cells can make, and below the most.
        let (mut above_least, mut below_most) = (self.total, -self.total);
        for (index, group) in self.groups.iter().enumerate() {
            let (placed, range) = group.range(node)?;
            let ends =
                [range.least, range.most].map(|end| group.weight * (placed + i32::from(end)));
            above_least -= ends[0].min(ends[1]);
            below_most += ends[0].max(ends[1]);
            if range.open_count > 0 {
                ranges[open_groups] = Range { group: index as u8, ..range };
                open_groups += 1;
            }
        }
        if above_least < 0 || below_most < 0 {
            return Err(Contradiction);
        }
        let ranges = &ranges[..open_groups];
        if let [one, other] = *ranges
            && one.open_count == 1
            && other.open_count == 1
        {
            return self.narrow_two_cells(one, other, above_least, node);
        }
        for range in ranges {
            let group = &self.groups[usize::from(range.group)];
            let (rise, fall) = match group.weight {
                1 => (above_least, below_most),
                -1 => (below_most, above_least),
                weight @ 0.. => (above_least / weight, below_most / weight),
                weight => (below_most / -weight, above_least / -weight),
            };
            let (least, most) = (i32::from(range.least), i32::from(range.most));
            if rise.min(fall) < most - least {
                let totals = (least.max(most - fall), most.min(least + rise));
                group.narrow(usize::from(range.open_count), totals, self.combinations, node)?;
            }
        }
        Ok(())
    }

    fn narrow_two_cells(
        &self,
        one: Range,
        other: Range,
        above_least: i32,
        node: &mut Node,
    ) -> Outcome {
        let [(first, first_weight, a), (second, second_weight, b)] = [one, other].map(|range| {
            let group = &self.groups[usize::from(range.group)];
            let cell = group.cells.iter().copied().find(|&cell| !is_fixed(node[cell]));
            let lowest =
                (group.weight * i32::from(range.least)).min(group.weight * i32::from(range.most));
            (cell.expect("the group has an open cell"), group.weight, lowest)
        });
        let total = above_least + a + b;
        let (mut for_first, mut for_second) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in node[first] {
            let rest = total - first_weight * i32::from(digit.get());
            let value = rest / second_weight;
            let partner = between(value, value) & node[second];
            if value * second_weight == rest && !partner.is_empty() {
                for_first.insert(digit);
                for_second |= partner;
            }
        }
        node.keep(first, for_first)?;
        node.keep(second, for_second)
    }
}

impl Group {
    /// The total of its fixed cells, and the range of its open ones.
    #[inline]
    fn range(&self, node: &Node) -> Result<(i32, Range), Contradiction> {
        let (mut placed, mut range) = (0, Range::default());
        let on_offer = u32::from(node.union(&self.cells).bits());
        let (mut free_low, mut free_high) = (on_offer, on_offer);
        for &cell in &self.cells {
            let bits = u32::from(node[cell].bits());
            if is_fixed(node[cell]) {
                placed += bits.trailing_zeros() as i32 + 1;
                free_low &= !bits;
                free_high &= !bits;
                continue;
            }
            // Each cell takes the lowest free digit that is not below its own lowest. That gives
            // the same digits in whatever order the cells come.
            let upward = free_low & (bits | bits.wrapping_neg());
            let downward = free_high & ((2 << (bits | 1).ilog2()) - 1);
            if upward == 0 || downward == 0 {
                return Err(Contradiction);
            }
            let (low, high) = (upward.trailing_zeros(), downward.ilog2());
            free_low ^= 1 << low;
            free_high ^= 1 << high;
            range.least += low as i16 + 1;
            range.most += high as i16 + 1;
            range.open_count += 1;
        }
        Ok((placed, range))
    }

    /// Keeps the digits with which the open cells can add up to something from `least` to `most`.
    fn narrow(
        &self,
        open_count: usize,
        (least, most): (i32, i32),
        combinations: &Combinations,
        node: &mut Node,
    ) -> Outcome {
        if open_count > 1 && most - least < FEW_TOTALS {
            let mut open = OpenCells::of(&self.cells, node);
            for total in least..=most {
                for &combination in combinations.of(open_count, total) {
                    open.try_combination(combination);
                }
            }
            return open.keep_supported(node);
        }
        let (mut lows, mut highs) = (0, 0);
        for &cell in &self.cells {
            if !is_fixed(node[cell]) {
                lows += lowest(node[cell]);
                highs += highest(node[cell]);
            }
        }
        for &cell in &self.cells {
            let digits = node[cell];
            if !is_fixed(digits) {
                let (low, high) =
                    (least - (highs - highest(digits)), most - (lows - lowest(digits)));
                node.keep(cell, between(low, high))?;
            }
        }
        Ok(())
    }
}

#[inline]
fn lowest(digits: DigitSet) -> i32 {
    digits.bits().trailing_zeros() as i32 + 1
}

#[inline]
fn highest(digits: DigitSet) -> i32 {
    (u16::BITS - digits.bits().leading_zeros()) as i32
}

/// The digits from `low` to `high`, which may be any numbers.
#[inline]
fn between(low: i32, high: i32) -> DigitSet {
    DigitSet::up_to(high.max(0) as usize) - DigitSet::up_to((low - 1).max(0) as usize)
}

/// Every set of a puzzle's digits, by size and total.
pub(super) struct Combinations(Vec<Vec<Vec<DigitSet>>>);

impl Combinations {
    pub fn of_digits(digits: DigitSet) -> &'static Self {
        static BY_COUNT: [OnceLock<Combinations>; Digit::COUNT] = [const { OnceLock::new() }; _];
        BY_COUNT[digits.len() - 1].get_or_init(|| {
            let mut sets = vec![vec![Vec::new(); digits.total() as usize + 1]; digits.len() + 1];
            for set in (0..=digits.bits()).map(DigitSet::from_bits) {
                sets[set.len()][set.total() as usize].push(set);
            }
            Self(sets)
        })
    }

    pub fn of(&self, size: usize, total: i32) -> &[DigitSet] {
        let by_total = self.0.get(size).zip(usize::try_from(total).ok());
        by_total.and_then(|(sets, total)| sets.get(total)).map_or(&[], Vec::as_slice)
    }
}
