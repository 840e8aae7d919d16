//! Dropping the eliminations that the next placement does not depend on.

use std::ops::ControlFlow;

use super::choice::leads_to_placement;
use crate::logic::model::*;
use crate::logic::{Context, Ladder, Step};

/// Takes the steps from the context's position up to one that leads to a placement, and drops each
/// that the later ones can do without. The later steps are searched for again, so that each
/// explanation is true of the position in which it ends up.
pub(super) fn drop_needless_steps<M: Model>(
    ladder: Ladder<M>,
    context: &Context<M>,
    mut steps: Vec<Step<M>>,
) -> Vec<Step<M>> {
    // A forcing chain costs too much to find again, so whatever comes before one stays.
    let first = steps.iter().rposition(|step| step.technique().is_last_resort()).unwrap_or(0);
    for index in (first..steps.len().saturating_sub(1)).rev() {
        let mut position = context.position.clone();
        steps[..index].iter().for_each(|step| step.apply(&mut position));
        if let Some(rest) = replay(ladder, context, position, &steps[index + 1..]) {
            steps.splice(index.., rest);
        }
    }
    steps
}

/// The same steps taken from another position, if all of them can be found there and they still
/// lead to a placement.
fn replay<M: Model>(
    ladder: Ladder<M>,
    context: &Context<M>,
    mut position: M::Position,
    steps: &[Step<M>],
) -> Option<Vec<Step<M>>> {
    let mut replayed = Vec::new();
    for step in steps {
        let again = find_again(ladder, step, &Context { position: &position, ..*context })?;
        let is_last = leads_to_placement(&again, &position);
        again.apply(&mut position);
        replayed.push(again);
        if is_last {
            return Some(replayed);
        }
    }
    None
}

/// A step of the same technique that is no harder and concludes at least as much.
fn find_again<M: Model>(
    ladder: Ladder<M>,
    step: &Step<M>,
    context: &Context<M>,
) -> Option<Step<M>> {
    let mut again = None;
    let _ = ladder.rung(step.technique())?.find(context, &mut |other| {
        if other.difficulty() > step.difficulty() {
            return ControlFlow::Break(());
        }
        let removes = |candidate| other.eliminations().contains(candidate);
        if other.placements() != step.placements() || !step.eliminations().iter().all(removes) {
            return ControlFlow::Continue(());
        }
        again = Some(other);
        ControlFlow::Break(())
    });
    again
}
