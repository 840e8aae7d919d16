//! Tests of what the public functions cannot choose: the instruction set.

use super::lanes::{LANES, Lanes};
use super::*;
use crate::Cell;

/// The processor's best instructions, and on x86 those of older processors too.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let older = [
        best.as_sse2().map(fearless_simd::Simd::level),
        best.as_sse4_2().map(fearless_simd::Simd::level),
        best.as_avx2().map(fearless_simd::Simd::level),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let older: [Option<Level>; 0] = [];
    older.into_iter().flatten().chain([best]).collect()
}

/// Everything that the vector code computes for sixteen puzzles, of which some end solved, some
/// stuck and some dead.
fn trace(level: Level) -> impl PartialEq {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let mut puzzles: [Grid; LANES] = [line.parse().unwrap(); LANES];
    for (lane, puzzle) in puzzles.iter_mut().enumerate() {
        puzzle.set(Cell::from_index(lane * 5), crate::Digit::new(lane as u8 % 12));
    }
    puzzles[15] = Grid::EMPTY;
    let mut lanes = Lanes::EMPTY;
    transpose::load(level, &mut lanes, &puzzles);
    let outcomes: Vec<_> = (0..12).map(|_| rules::sweep(level, &mut lanes)).collect();
    let last = &outcomes[11];
    assert!(last.dead != 0 && last.solved != 0 && last.stuck != 0);
    let guess = |lane| guess::Choices::new(level, &lanes).guess(&lanes, lane);
    let guesses: Vec<_> = lanes::each(last.stuck).map(guess).collect();
    (outcomes, guesses, lanes.0, transpose::values(level, &lanes))
}

#[test]
fn every_instruction_set_does_what_the_portable_code_does() {
    for level in levels() {
        assert!(trace(level) == trace(Level::fallback()), "{level:?}");
    }
}
