//! Naked subsets in cells that can't repeat a digit but are no house, such as a cage.

use std::ops::ControlFlow;

use super::subsets::{self, SubsetKind, each_locked_choice, members_at_ranks};
use crate::general::{Candidate, CellSet, Condition, Digit, DigitSet};
use crate::logic::model::General;
use crate::logic::queries::open_candidates;
use crate::logic::{Context, OnStep, Step};

#[derive(Debug)]
pub(crate) struct DistinctSubset {
    /// The index of the constraint that keeps the cells distinct.
    pub constraint: usize,
    pub cells: CellSet,
    pub digits: DigitSet,
    pub candidates: Vec<Candidate>,
}

/// The naked subsets of a variant: those in houses, and then those in other distinct cells.
pub(crate) fn search(
    size: usize,
    context: &Context<General>,
    on_step: OnStep<General>,
) -> ControlFlow<()> {
    subsets::in_any_house(SubsetKind::Naked, size, context, on_step)?;
    let (position, rules) = (context.position, context.position.rules());
    for (index, constraint) in rules.constraints().iter().enumerate() {
        if !matches!(constraint.condition, Condition::Distinct) || constraint.cells.len() <= size {
            continue;
        }
        let empty = position.empty_cells() & constraint.cells.iter().copied().collect();
        let mut masks = [0; Digit::COUNT];
        for (mask, cell) in masks.iter_mut().zip(empty) {
            *mask = position.candidates(cell).bits();
        }
        each_locked_choice::<General>(&masks, size, &mut |chosen, union| {
            let (cells, digits) = (members_at_ranks(empty, chosen), DigitSet::from_bits(union));
            let eliminations = Vec::from_iter(open_candidates(position, empty - cells, digits));
            if eliminations.is_empty() {
                return ControlFlow::Continue(());
            }
            let candidates = open_candidates(position, cells, digits).collect();
            let subset = DistinctSubset { constraint: index, cells, digits, candidates };
            on_step(Step::eliminating(
                rules,
                SubsetKind::Naked.technique(size),
                eliminations,
                subset,
            ))
        })?;
    }
    ControlFlow::Continue(())
}
