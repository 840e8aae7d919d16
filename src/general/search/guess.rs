//! Choosing a guess: a cell that has few digits left and was in many recent contradictions.

use super::model::{CellId, Model};
use super::node::Node;
use crate::general::{Digit, DigitSet};

/// That a cell holds a digit.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: CellId,
    pub digit: DigitSet,
}

/// How much more each contradiction counts than the one before.
const GROWTH: f32 = 1.001;

/// Weights are scaled down when the increment reaches this, long before they could overflow.
const RESCALE_AT: f32 = 1e20;

/// By a cell's number of digits, what its weight is multiplied by: one over the cube of that number.
/// Hard killers take about twice as many guesses with the number itself.
const FACTORS: [f32; Digit::COUNT + 1] = {
    let mut factors = [0.0; _];
    let mut count = 2;
    while count <= Digit::COUNT {
        factors[count] = 1.0 / (count * count * count) as f32;
        count += 1;
    }
    factors
};

pub(super) struct Weights {
    /// Each is above 0.
    by_cell: Vec<f32>,
    /// What the next contradiction adds.
    increment: f32,
    highest_digit: u8,
}

impl Weights {
    /// At first a cell weighs more if it is in many handlers, and in small ones.
    pub fn new(model: &Model) -> Self {
        let mut by_cell = vec![0.0; model.cell_count()];
        for handler in &model.handlers {
            let share = 1.0 / handler.cells.len() as f32;
            handler.cells.iter().for_each(|&cell| by_cell[usize::from(cell)] += share);
        }
        Self { by_cell, increment: 1.0, highest_digit: model.shape.side() as u8 }
    }

    /// Notes that a guess, or its opposite, led to a contradiction among these cells.
    pub fn blame(&mut self, guess: Guess, cells: &[CellId]) {
        self.by_cell[usize::from(guess.cell)] += self.increment;
        for &cell in cells {
            self.by_cell[usize::from(cell)] += self.increment / cells.len() as f32;
        }
        self.increment *= GROWTH;
        if self.increment > RESCALE_AT {
            self.by_cell.iter_mut().for_each(|weight| *weight = (*weight / RESCALE_AT).max(1e-6));
            self.increment /= RESCALE_AT;
        }
    }

    /// The guess to make, unless every cell is fixed. Its digit is the one furthest from the
    /// middle, since that says most about a sum whether it is true or false.
    pub fn choose(&self, node: &Node) -> Option<Guess> {
        let (mut best, mut best_score) = (None, 0.0);
        for (cell, (&digits, &weight)) in node.digits().iter().zip(&self.by_cell).enumerate() {
            let score = weight * FACTORS[digits.len()];
            if score > best_score {
                (best, best_score) = (Some(cell as CellId), score);
            }
        }
        let cell = best?;
        let (low, high) = (node[cell].first()?, node[cell].last()?);
        let digit = if self.highest_digit - high.get() < low.get() - 1 { high } else { low };
        Some(Guess { cell, digit: digit.into() })
    }
}
