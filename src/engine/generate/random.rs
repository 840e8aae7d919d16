//! The engine's only source of random numbers.
//!
//! A seed must give the same puzzle in every release, so nothing here may change what it draws.
//! `rand` promises stable values for a named generator's raw output, but not for its ranges or
//! shuffles, which is why those are written out here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The draws for item `index` of `seed`, independent of every other item's.
    pub fn new(seed: u64, index: u64) -> Self {
        // Scrambling the seed first keeps (seed, index + 1) apart from (seed + 1, index).
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ index))
    }

    /// Draws that are independent of those of every other label.
    pub fn branch(mut self, label: u64) -> Self {
        Self::new(self.0.next_u64(), label)
    }

    /// A number below `bound`. The bias is less than `bound` in 2^64, which is too small to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of the items, unless there are none. The iterator's `size_hint` must be exact.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T>) -> Option<T> {
        let (length, _) = items.size_hint();
        items.nth(self.below(length))
    }

    /// The Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
