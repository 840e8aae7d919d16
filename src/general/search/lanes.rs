//! Trying eight combinations on some cells at once. The code has no branches, so that the compiler
//! turns each operation on [`Lanes`] into one vector instruction.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use super::model::CellId;
use super::node::{Contradiction, Node, Outcome, Tally};
use crate::general::DigitSet;

pub(super) const WIDTH: usize = 8;

/// A set of digits for each of eight combinations or houses. `|`, `&` and `-` work on each lane
/// by itself.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub(super) struct Lanes([u16; WIDTH]);

impl Lanes {
    /// Combinations, eight at a time. Spare lanes are empty, and so never fit.
    pub fn pack(combinations: &[DigitSet]) -> Vec<Self> {
        let lane = |chunk: &[DigitSet], index: usize| chunk.get(index).map_or(0, |set| set.bits());
        combinations.chunks(WIDTH).map(|chunk| Self(array::from_fn(|i| lane(chunk, i)))).collect()
    }

    #[inline]
    pub fn of(digits: [DigitSet; WIDTH]) -> Self {
        Self(digits.map(DigitSet::bits))
    }

    #[inline]
    pub fn get(self, lane: usize) -> DigitSet {
        DigitSet::from_bits(self.0[lane])
    }

    /// The same digits in every lane.
    #[inline]
    pub fn splat(digits: DigitSet) -> Self {
        Self([digits.bits(); WIDTH])
    }

    /// All digits in the lanes that are empty, and none in the others.
    #[inline]
    pub fn where_empty(self) -> Self {
        Self(array::from_fn(|lane| if self.0[lane] == 0 { u16::MAX } else { 0 }))
    }

    /// Empties the lanes that lack any of these digits.
    #[inline]
    pub fn if_including(self, digits: DigitSet) -> Self {
        self & (Self::splat(digits) - self).where_empty()
    }

    /// Empties the lanes that have several digits.
    #[inline]
    pub fn if_single(self) -> Self {
        let above_lowest = array::from_fn(|lane| self.0[lane] & self.0[lane].wrapping_sub(1));
        self & Self(above_lowest).where_empty()
    }

    /// The digits that are in any lane.
    #[inline]
    pub fn union(self) -> DigitSet {
        DigitSet::from_bits(self.0.iter().fold(0, |all, lane| all | lane))
    }
}

macro_rules! operator {
    ($op:ident::$method:ident, $bits:expr) => {
        impl $op for Lanes {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|lane| $bits(self.0[lane], other.0[lane])))
            }
        }
    };
}

operator!(BitOr::bitor, |a, b| a | b);
operator!(BitAnd::bitand, |a, b| a & b);
operator!(Sub::sub, |a, b: u16| a & !b);

/// Up to `N` cells that all differ, and the digits that the combinations tried so far put in them.
pub(super) struct Trial<'a, const N: usize> {
    cells: &'a [CellId],
    digits: [Lanes; N],
    supported: [Lanes; N],
}

impl<'a, const N: usize> Trial<'a, N> {
    #[inline]
    pub fn new(cells: &'a [CellId], node: &Node) -> Self {
        let mut digits = [Lanes::default(); N];
        for (digits, &cell) in digits.iter_mut().zip(cells) {
            *digits = Lanes::splat(node[cell]);
        }
        Self { cells, digits, supported: [Lanes::default(); N] }
    }

    /// Tries each combination with one round of naked and hidden singles. Gives all digits in the
    /// lanes of those that still fit, and none in the others.
    #[inline(always)]
    pub fn try_all(&mut self, combinations: Lanes) -> Lanes {
        let cells = &self.digits[..self.cells.len()];
        let (mut before, mut naked) = (Tally::<Lanes>::default(), Lanes::default());
        for &cell in cells {
            before.add(cell & combinations);
            naked = naked | (cell & combinations).if_single();
        }

        let mut after = [Lanes::default(); N];
        let (mut on_offer, mut emptied) = (Lanes::default(), Lanes::default());
        let mut fixed = Tally::<Lanes>::default();
        for (after, &cell) in after.iter_mut().zip(cells) {
            let digits = cell & combinations;
            let hidden = digits & before.once();
            let others = (digits - naked) | digits.if_single();
            *after = hidden.if_single() | (others & hidden.where_empty());
            on_offer = on_offer | *after;
            emptied = emptied | after.where_empty();
            fixed.add(after.if_single());
        }

        let fits = (emptied | fixed.several | (combinations - on_offer)).where_empty();
        for (supported, &after) in self.supported.iter_mut().zip(&after[..cells.len()]) {
            *supported = *supported | (after & fits);
        }
        fits
    }

    /// Leaves each cell the digits that some combination which fits puts there.
    #[inline]
    pub fn keep_supported(&self, node: &mut Node) -> Outcome {
        for (&cell, supported) in self.cells.iter().zip(&self.supported) {
            node.keep(cell, supported.union());
        }
        // If no combination fits, every cell is now empty.
        if node[self.cells[0]].is_empty() { Err(Contradiction) } else { Ok(()) }
    }
}
