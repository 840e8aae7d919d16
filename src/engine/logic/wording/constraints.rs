//! What one constraint rules out. Its kind of rule says what it asks, and this says what follows.

use super::{either, so};
use crate::general::{Candidate, Cell, Condition, Constraint, DigitSet, Picture, Step};
use crate::logic::Role;
use crate::logic::families::constraints::Narrowed;
use crate::logic::model::General;
use crate::logic::step::Evidence;

impl Evidence<General> for Narrowed {
    fn picture(&self, step: &Step) -> Picture {
        let constraint = &step.rules().constraints()[self.constraint];
        let cells = constraint.cells.iter().copied().zip(self.possible.iter().copied());
        let loses = |cell| step.eliminations().iter().any(|lost| lost.cell == cell);
        // The cells whose digits the reasoning starts from.
        let known: Vec<(Cell, DigitSet)> = match constraint.condition {
            Condition::Among(_) => Vec::new(),
            // Each cell of a pair loses what the other does not support.
            Condition::Pair(_) => cells
                .zip(constraint.cells.iter().rev())
                .filter(|(_, other)| loses(**other))
                .map(|(cell, _)| cell)
                .collect(),
            _ => cells.collect(),
        };
        let narrow = known.iter().filter(|(_, digits)| *digits != step.rules().digits());
        let facts = narrow.map(|&(cell, digits)| format!("{cell} is {}.", either(digits)));

        let mut sentences = vec![step.rules().explain(constraint)];
        if let Some(ways) = step.rules().ways_to_meet(constraint, &self.possible) {
            sentences.push(ways);
            sentences.extend(self.misplaced(constraint, step));
        } else if known.len() > MOST_CELLS_LISTED {
            sentences.push("Try each way to do that with the candidates that are left.".to_owned());
        } else {
            sentences.extend(facts);
        }
        sentences.push(so(step.eliminations()));

        let marks = known.iter().flat_map(|&(cell, digits)| {
            digits.iter().map(move |digit| (Candidate::new(cell, digit), Role::Pattern))
        });
        Picture {
            text: sentences.join(" "),
            cells: constraint.cells.iter().copied().collect(),
            marks: marks.collect(),
            ..Picture::default()
        }
    }

    fn notation(&self, step: &Step) -> Option<String> {
        let rules = step.rules();
        Some(rules.rule_of(&rules.constraints()[self.constraint]).name())
    }
}

impl Narrowed {
    /// Why the step removes digits that some of the ways do have.
    fn misplaced(&self, constraint: &Constraint, step: &Step) -> Option<String> {
        let mut kept = self.possible.clone();
        constraint.condition.narrow(&mut kept);
        let is_kept = |lost: &&Candidate| {
            let mut cells = constraint.cells.iter().zip(&kept);
            cells.any(|(&cell, digits)| cell == lost.cell && digits.contains(lost.digit))
        };
        let lost = Vec::from_iter(step.eliminations().iter().filter(is_kept));
        let lost = either(lost.chunk_by(|one, other| one.cell == other.cell).map(|in_cell| {
            format!("{} in {}", either(in_cell.iter().map(|one| one.digit)), in_cell[0].cell)
        }));
        (!lost.is_empty()).then(|| format!("With {lost}, the other cells can't hold the rest."))
    }
}

/// The candidates of more cells than this are easier to read from the board.
const MOST_CELLS_LISTED: usize = 4;
