//! Choosing a guess: the cell that was in most of the recent contradictions, for its number of
//! digits.

use super::model::{CellId, Model};
use super::node::{Node, is_fixed};
use crate::general::DigitSet;

/// That a cell holds one of these digits.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: CellId,
    pub digits: DigitSet,
}

pub(super) struct Weights {
    by_cell: Vec<f32>,
    /// What the next contradiction adds. It grows, so that earlier ones count for less.
    increment: f32,
}

impl Weights {
    pub fn new(model: &Model) -> Self {
        let mut by_cell = vec![0.0; model.cell_count()];
        for handler in &model.handlers {
            for &cell in &handler.cells {
                by_cell[usize::from(cell)] += 1.0 / handler.cells.len() as f32;
            }
        }
        Self { by_cell, increment: 1.0 }
    }

    /// Notes that a guess led to a contradiction among these cells.
    pub fn blame(&mut self, guess: Guess, cells: &[CellId]) {
        self.by_cell[usize::from(guess.cell)] += self.increment;
        let share = self.increment / cells.len() as f32;
        for &cell in cells {
            self.by_cell[usize::from(cell)] += share;
        }
        self.increment *= 1.001;
        if self.increment > 1e20 {
            self.by_cell.iter_mut().for_each(|weight| *weight = *weight / 1e20 + 1e-6);
            self.increment /= 1e20;
        }
    }

    /// The guess to make, unless every cell is fixed.
    pub fn choose(&self, node: &Node) -> Option<Guess> {
        let (mut best, mut best_score) = (None, -1.0);
        for (cell, (&digits, &weight)) in node.digits().iter().zip(&self.by_cell).enumerate() {
            if !is_fixed(digits) {
                let score = weight / digits.len() as f32;
                if score > best_score {
                    (best, best_score) = (Some(cell as CellId), score);
                }
            }
        }
        let cell = best?;
        Some(Guess { cell, digits: node[cell].first()?.into() })
    }
}
