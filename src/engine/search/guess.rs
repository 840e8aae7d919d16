//! Choosing a guess in every lane at once, when the rules are stuck.
//!
//! The cell is one with two candidates, or else three, or else any. Of those it is the one with the
//! most unsolved peers, since a wrong guess there fails soonest. A peer with two candidates counts
//! double, since the guess may solve it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::lanes::{LANES, Lanes};
use super::rules::{Bits, CORNERS, NEIGHBORS, Three, load, sum, three};
use crate::{Candidate, Cell, Digit};

// A cell's merits are packed into one number, so that the greatest tells which cell is best. From
// the lowest bits up they are its index, the weights around it, and how few candidates it has.
const WEIGHT_SHIFT: u32 = 7;
const FEWNESS_SHIFT: u32 = 13;

/// The best cell of each lane.
pub struct Choices([u16; LANES]);

impl Choices {
    pub fn new(level: Level, lanes: &Lanes) -> Self {
        Self(dispatch!(level, simd => best_merits(simd, lanes)))
    }

    /// The lowest candidate of a lane's cell. The lane must have an unsolved cell.
    #[inline]
    pub fn guess(&self, lanes: &Lanes, lane: usize) -> Candidate {
        let cell = Cell::from_index(usize::from(self.0[lane] % (1 << WEIGHT_SHIFT)));
        Candidate::new(cell, Digit::from_index(lanes.get(lane, cell).trailing_zeros() as usize))
    }
}

#[inline(always)]
fn best_merits<S: Simd>(simd: S, lanes: &Lanes) -> [u16; LANES] {
    let zero = Bits::splat(simd, 0);
    let mut fewness = [[[zero; 3]; 3]; 9];
    // The weight of each row and each column of each box.
    let (mut rows, mut columns) = ([[zero; 3]; 9], [[zero; 3]; 9]);
    for number in 0..9 {
        let block = load(simd, lanes, number);
        let weights = three!(|r| three!(|c| weight(block[r][c])));
        fewness[number] = three!(|r| three!(|c| fewness_of(block[r][c]) << FEWNESS_SHIFT));
        rows[number] = three!(|r| sum(weights[r]) << WEIGHT_SHIFT);
        columns[number] = three!(|c| sum(three!(|r| weights[r][c])) << WEIGHT_SHIFT);
    }

    let mut best = zero;
    for (number, [left, right, above, below]) in NEIGHBORS.into_iter().enumerate() {
        let of_box = sum(rows[number]) + CORNERS[number] as u16;
        let by_row = three!(|r| of_box + rows[left][r] + rows[right][r] + 9 * r as u16);
        let by_column = three!(|c| columns[above][c] + columns[below][c] + c as u16);
        three!(|r| three!(|c| best = best.max(fewness[number][r][c] + by_row[r] + by_column[c])));
    }
    best.into()
}

/// 2 for a cell with two candidates, 1 for one with more, and 0 for a solved one.
#[inline(always)]
fn weight<S: Simd>(bits: Bits<S>) -> Bits<S> {
    let [over_one, over_two, _] = exceeds(bits);
    over_one + over_one - over_two
}

/// 3 for a cell with two candidates, 2 for three, 1 for more, and 0 for a solved one.
#[inline(always)]
fn fewness_of<S: Simd>(bits: Bits<S>) -> Bits<S> {
    let [over_one, _, over_three] = exceeds(bits);
    weight(bits) + over_one - over_three
}

/// Whether a cell has more than one, two and three candidates, each as 1 or 0.
#[inline(always)]
fn exceeds<S: Simd>(mut bits: Bits<S>) -> Three<S> {
    three!(|_count| {
        // This clears the lowest set bit.
        bits &= bits - 1;
        bits.min(Bits::splat(bits.simd, 1))
    })
}
