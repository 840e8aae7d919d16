//! XY-Wings and XYZ-Wings: a pivot cell that forces a digit into one of two pincer cells.

use std::ops::ControlFlow;

use crate::logic::model::*;
use crate::logic::queries::{as_candidates, bivalue_cells, pairs};
use crate::logic::{Context, OnStep, Step, Technique};

/// An XY- or XYZ-Wing.
#[derive(Debug)]
pub(crate) struct Wing<M: Model> {
    pub pivot: M::Cell,
    pub pivot_digits: M::DigitSet,
    /// Each pincer, with the digit in the pivot that would force it.
    pub pincers: [(M::Cell, M::Digit); 2],
    /// The digit that the pincers share.
    pub digit: M::Digit,
}

/// The wings whose pivot has `size` candidates: two for an XY-Wing, and three for an XYZ-Wing.
pub(crate) fn search<M: Model>(
    technique: Technique,
    size: usize,
    context: &Context<M>,
    on_step: OnStep<M>,
) -> ControlFlow<()> {
    let position = context.position;
    let rules = position.rules();
    let bivalue = bivalue_cells(position);
    for pivot in position.empty_cells() {
        let pivot_digits = position.candidates(pivot);
        if pivot_digits.len() != size {
            continue;
        }
        let overlaps =
            |&cell: &M::Cell| (position.candidates(cell) & pivot_digits).len() == size - 1;
        for (one, other) in
            pairs((bivalue & rules.peers(pivot)).iter().filter(overlaps).collect::<M::CellSet>())
        {
            let (first, second) = (position.candidates(one), position.candidates(other));
            if let Some(digit) = (first & second).only()
                && (first | second) == (pivot_digits | digit.into())
                && let (Some(x), Some(y)) = ((first - second).only(), (second - first).only())
            {
                let holders = M::CellSet::from_iter([pivot, one, other]) & position.places(digit);
                let eliminated = position.places(digit) & rules.seeing_all(holders);
                if !eliminated.is_empty() {
                    let wing = Wing { pivot, pivot_digits, pincers: [(one, x), (other, y)], digit };
                    on_step(Step::eliminating(
                        rules,
                        technique,
                        as_candidates(eliminated, digit),
                        wing,
                    ))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}
