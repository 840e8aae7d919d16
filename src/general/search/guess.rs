//! Choosing a guess: a cell that has few digits left and was in many recent contradictions.

use std::slice;

use super::model::{CellId, Model};
use super::node::{Conflict, Node, is_fixed};
use crate::general::{Digit, DigitSet};

/// That a cell holds a digit.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: CellId,
    pub digit: DigitSet,
    /// How many candidates had yet to be removed when it was made.
    pub surplus: u16,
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

#[derive(Clone)]
pub(super) struct Weights {
    /// Each is above 0.
    by_cell: Vec<f32>,
    /// What the next contradiction adds, if it follows a guess with the greatest surplus.
    increment: f32,
    greatest_surplus: u16,
    highest_digit: u8,
}

impl Weights {
    /// At first a cell weighs more if it is in many handlers, and in small ones.
    pub fn new(model: &Model) -> Self {
        let mut by_cell = vec![0.0; model.cell_count()];
        for handler in &model.handlers {
            let share = 1.0 / handler.size() as f32;
            handler.cells.iter().for_each(|&cell| by_cell[usize::from(cell)] += share);
        }
        Self {
            by_cell,
            increment: 2.0,
            greatest_surplus: 1,
            highest_digit: model.shape.side() as u8,
        }
    }

    /// Notes that a guess, or its opposite, led to a conflict. One that comes while much is still
    /// open saves far more work than one near a solution, and so counts for more.
    pub fn blame(&mut self, guess: Guess, conflict: &Conflict) {
        let cells = match conflict {
            Conflict::EmptyCell(cell) => slice::from_ref(cell),
            Conflict::Among(cells) => cells,
        };
        let openness = f32::from(guess.surplus) / f32::from(self.greatest_surplus);
        let blame = self.increment * openness.powi(3);
        self.by_cell[usize::from(guess.cell)] += blame;
        for &cell in cells {
            self.by_cell[usize::from(cell)] += blame / cells.len() as f32;
        }
        self.increment *= GROWTH;
        if self.increment > RESCALE_AT {
            self.by_cell.iter_mut().for_each(|weight| *weight = (*weight / RESCALE_AT).max(1e-6));
            self.increment /= RESCALE_AT;
        }
    }

    /// The guess to make, unless every cell is fixed.
    pub fn choose(&mut self, node: &Node) -> Option<Guess> {
        let (mut best, mut best_score, mut surplus) = (None, 0.0, 0);
        for (cell, (&digits, &weight)) in node.digits().iter().zip(&self.by_cell).enumerate() {
            if is_fixed(digits) {
                continue;
            }
            surplus += digits.len() as u16 - 1;
            let score = weight * FACTORS[digits.len()];
            if score > best_score {
                (best, best_score) = (Some(cell as CellId), score);
            }
        }
        let cell = best?;
        self.greatest_surplus = self.greatest_surplus.max(surplus);
        Some(Guess { cell, digit: self.outlier(node[cell])?.into(), surplus })
    }

    /// The lowest or the highest digit: the one that is further from the others, or else from the
    /// middle. That says most about a sum, whether it is true or false.
    fn outlier(&self, digits: DigitSet) -> Option<Digit> {
        let (low, high) = (digits.first()?, digits.last()?);
        let low_gap = (digits - low.into()).first()?.get() - low.get();
        let high_gap = high.get() - (digits - high.into()).last()?.get();
        let is_high = (high_gap, low.get() - 1) > (low_gap, self.highest_digit - high.get());
        Some(if is_high { high } else { low })
    }
}
