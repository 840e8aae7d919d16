//! Moving sixteen grids into or out of the lanes at once, which takes a fraction of the time of
//! moving them one by one.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u16x16};

use super::lanes::{LANES, Lanes};
use super::node::BITS_OF_VALUE;
use crate::Grid;

/// Where each chunk of sixteen cells starts. The last two overlap, since 81 is no multiple of 16.
const CHUNK_STARTS: [usize; 6] = [0, 16, 32, 48, 64, 65];

/// Puts the givens of a puzzle in each lane.
pub fn load(level: Level, lanes: &mut Lanes, puzzles: &[Grid; LANES]) {
    dispatch!(level, simd => load_with(simd, lanes, puzzles));
}

/// The digit in each cell of each lane. It means something only for lanes that are solved.
pub fn values(level: Level, lanes: &Lanes) -> [[u8; 81]; LANES] {
    dispatch!(level, simd => values_with(simd, lanes))
}

#[inline(always)]
fn load_with<S: Simd>(simd: S, lanes: &mut Lanes, puzzles: &[Grid; LANES]) {
    let low_bytes = u8x16::from_fn(simd, |value| BITS_OF_VALUE[value] as u8);
    let high_bytes = u8x16::from_fn(simd, |value| (BITS_OF_VALUE[value] >> 8) as u8);
    for start in CHUNK_STARTS {
        let mut square = [u8x16::splat(simd, 0); 16];
        for (row, puzzle) in square.iter_mut().zip(puzzles) {
            *row = u8x16::from_slice(simd, &puzzle.values()[start..start + 16]);
        }
        for (cell, &values) in lanes.0[start..].iter_mut().zip(&transposed(square)) {
            // This looks up all sixteen values in `BITS_OF_VALUE` at once, a byte at a time.
            let bytes = low_bytes.swizzle_dyn(values).combine(high_bytes.swizzle_dyn(values));
            let (low, high) = simd.widen_u8x32(bytes);
            (high << 8 | low).store_array(cell);
        }
    }
}

#[inline(always)]
fn values_with<S: Simd>(simd: S, lanes: &Lanes) -> [[u8; 81]; LANES] {
    let mut grids = [[0; 81]; LANES];
    for start in CHUNK_STARTS {
        let mut square = [u8x16::splat(simd, 0); 16];
        for (row, &cell) in square.iter_mut().zip(&lanes.0[start..]) {
            let bit = u16x16::load_array(simd, cell);
            // Setting every bit below a digit's own makes the count of bits equal to the digit.
            let (first, second) = (bit | (bit - 1)).count_ones().split();
            *row = simd.narrow_u16x8(first, second);
        }
        for (grid, values) in grids.iter_mut().zip(&transposed(square)) {
            values.store_slice(&mut grid[start..start + 16]);
        }
    }
    grids
}

/// Swaps the rows and columns of a square of bytes. A byte's place has four bits for its row and
/// four for its column. Interleaving rotates those eight bits by one, so doing it four times swaps
/// the two halves.
#[inline(always)]
fn transposed<S: Simd>(square: [u8x16<S>; 16]) -> [u8x16<S>; 16] {
    interleaved(interleaved(interleaved(interleaved(square))))
}

/// Interleaves the bytes of each row in the top half with those of the row eight below it.
#[inline(always)]
fn interleaved<S: Simd>(rows: [u8x16<S>; 16]) -> [u8x16<S>; 16] {
    let mut interleaved = rows;
    for row in 0..8 {
        (interleaved[2 * row], interleaved[2 * row + 1]) = rows[row].interleave(rows[row + 8]);
    }
    interleaved
}
