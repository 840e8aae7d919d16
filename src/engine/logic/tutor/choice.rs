//! Choosing among the steps of one rung.

use std::ops::ControlFlow;

use crate::logic::ladder::Rung;
use crate::logic::model::*;
use crate::logic::{Context, Step};

/// Looks at up to `steps_compared` of the rung's easiest steps, and gives the first that leads to a
/// placement. If none does, it gives the very first.
pub(super) fn best_step<M: Model>(
    rung: &Rung<M>,
    steps_compared: usize,
    context: &Context<M>,
) -> Option<Step<M>> {
    let mut best: Option<Step<M>> = None;
    let mut compared = 0;
    let _ = rung.find(context, &mut |step| {
        if best.as_ref().is_some_and(|best| step.difficulty() > best.difficulty()) {
            return ControlFlow::Break(());
        }
        compared += 1;
        if rung.technique.is_last_resort() || leads_to_placement(&step, context.position) {
            best = Some(step);
            return ControlFlow::Break(());
        }
        best.get_or_insert(step);
        if compared == steps_compared { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    best
}

/// Whether the step places a digit, or leaves a single to be placed.
pub(super) fn leads_to_placement<M: Model>(step: &Step<M>, position: &M::Position) -> bool {
    let rules = position.rules();
    if !step.placements().is_empty() {
        return true;
    }
    let mut after = position.clone();
    step.apply(&mut after);
    step.eliminations().iter().any(|eliminated| {
        let (cell, digit) = eliminated.parts();
        let is_last = |house| (after.places(digit) & rules.cells_of(house)).only().is_some();
        after.candidates(cell).only().is_some() || rules.houses_of(cell).any(is_last)
    })
}
