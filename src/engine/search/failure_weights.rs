//! Failure weights and restarts, for a search that keeps meeting dead ends.
//!
//! A sparse grid can hide a contradiction among a few digits, in cells that have many candidates.
//! The usual choice of guess prefers cells with few, so it would discover that contradiction again
//! under each of billions of ways to fill the rest. But guesses that touch the contradiction fail
//! more often than others. So each candidate gets a weight that counts its recent failures, and the
//! search guesses where the weights are highest. Now and then it also restarts, so that its first
//! guesses benefit from what it has learned.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, mask32x16};

use super::node::Node;
use crate::{Candidate, Cell, Digit};

/// After this many dead ends in a row, guesses are chosen by [`FailureWeights`], which is slower
/// for each guess. The hardest puzzles with one solution average under a hundred.
const DEAD_ENDS_BEFORE_WEIGHTS: u32 = 500;

/// The weights are halved each time there have been this many dead ends, so that recent failures
/// count the most.
const HALF_LIFE: u64 = 128;

/// Follows the dead ends of one root's search, and decides when to use weights and when to restart.
#[derive(Clone, Default)]
pub struct RestartPolicy {
    /// The dead ends since the last solution, counted up to [`DEAD_ENDS_BEFORE_WEIGHTS`].
    dead_ends: u32,
    has_solution: bool,
    weights: Option<Box<FailureWeights>>,
}

#[derive(PartialEq, Eq)]
pub enum AfterDeadEnd {
    Continue,
    /// Go back to the root. The first guesses were made before the weights were known, and each
    /// poor one doubles the work.
    Restart,
}

impl RestartPolicy {
    #[inline]
    pub fn note_solution(&mut self) {
        (self.dead_ends, self.has_solution) = (0, true);
    }

    #[inline]
    pub fn note_dead_end(&mut self, guess: Candidate) -> AfterDeadEnd {
        if self.dead_ends < DEAD_ENDS_BEFORE_WEIGHTS {
            self.dead_ends += 1;
            return AfterDeadEnd::Continue;
        }
        let weights = self.weights.get_or_insert_with(FailureWeights::new);
        weights.add(guess);
        // Each run may be twice as long as the last, so one of them is sure to finish. After a
        // solution there is no restart, since it would find that solution again.
        if weights.dead_ends.is_power_of_two() && !self.has_solution {
            AfterDeadEnd::Restart
        } else {
            AfterDeadEnd::Continue
        }
    }

    /// The weights to choose guesses by, if the usual choice is failing.
    #[inline]
    pub fn weights(&self) -> Option<&FailureWeights> {
        self.weights.as_deref().filter(|_| self.dead_ends == DEAD_ENDS_BEFORE_WEIGHTS)
    }
}

/// How often each candidate has lately been the last guess before a dead end.
#[derive(Clone)]
pub struct FailureWeights {
    by_candidate: [ByDigit; 81],
    dead_ends: u64,
}

/// A number for each digit, padded to fill a vector.
type ByDigit = [f32; 16];

/// It is added to the weight of every constraint, so that those with no failures still rank by how
/// few candidates they have.
const BASE_WEIGHT: f32 = 0.1;

impl FailureWeights {
    fn new() -> Box<Self> {
        Box::new(Self { by_candidate: [[0.0; 16]; 81], dead_ends: 0 })
    }

    fn add(&mut self, guess: Candidate) {
        self.by_candidate[guess.cell.index()][guess.digit.index()] += 1.0;
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(HALF_LIFE) {
            self.by_candidate.as_flattened_mut().iter_mut().for_each(|weight| *weight /= 2.0);
        }
    }

    /// The candidate whose four constraints have the highest total score. The node must have an
    /// unsolved cell.
    ///
    /// A constraint is that a cell holds a digit, or that a house holds a certain digit, so each
    /// candidate can satisfy four. A constraint's score is the total weight of the candidates that
    /// can satisfy it, divided by the square of their number.
    pub fn choose(&self, level: Level, node: &Node) -> Candidate {
        dispatch!(level, simd => self.highest_scoring(simd, node))
    }

    #[inline(always)]
    fn highest_scoring<S: Simd>(&self, simd: S, node: &Node) -> Candidate {
        let (zero, one) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, 1.0));
        let open = node.open_cells();

        // Each candidate adds to the count and the weight of its cell and of its three houses. A
        // vector holds one number for each digit.
        let (mut is_candidate, mut cell_totals) = ([zero; 81], [(0.0, 0.0); 81]);
        let (mut counts, mut house_weights) = ([zero; 27], [zero; 27]);
        for cell in open {
            let (index, bits) = (cell.index(), node.0[cell.index()]);
            is_candidate[index] = mask32x16::from_bitmask(simd, bits.into()).select(one, zero);
            let weight = is_candidate[index] * f32x16::from_slice(simd, &self.by_candidate[index]);
            cell_totals[index] = (bits.count_ones() as f32, weight.reduce_sum());
            for house in cell.houses() {
                counts[house.index()] += is_candidate[index];
                house_weights[house.index()] += weight;
            }
        }
        let mut house_scores = [zero; 27];
        for (house, score) in house_scores.iter_mut().enumerate() {
            *score =
                (house_weights[house] + BASE_WEIGHT) / (counts[house] * counts[house]).max(one);
        }

        let (mut highest, mut best) = (0.0, (Cell::at(0, 0), zero));
        for cell in open {
            let (counts, weight) = cell_totals[cell.index()];
            let mut scores = f32x16::splat(simd, (weight + BASE_WEIGHT) / (counts * counts));
            for house in cell.houses() {
                scores += house_scores[house.index()];
            }
            scores *= is_candidate[cell.index()];
            if scores.reduce_max() > highest {
                (highest, best) = (scores.reduce_max(), (cell, scores));
            }
        }
        let (cell, scores) = best;
        let digit = scores.simd_eq(highest).to_bitmask().trailing_zeros();
        Candidate::new(cell, Digit::from_index(digit as usize))
    }
}
