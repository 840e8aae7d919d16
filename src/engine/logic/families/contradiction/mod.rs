//! The last resort in a variant: suppose that a candidate is true, and follow what that forces until
//! a rule is broken.

mod check;
mod proof;
mod supposition;

use std::ops::ControlFlow;
use std::sync::Arc;

pub(crate) use check::{Check, Source};
pub(crate) use proof::{Line, Proof};
pub(crate) use supposition::{Cause, Failure};

use self::supposition::Supposition;
use super::chains::CandidateSet;
use crate::general::Position;
use crate::logic::model::General;
use crate::logic::queries::candidates_in;
use crate::logic::{Context, OnStep, Step, Technique};

/// Every candidate is followed for a few rounds before any is followed further, so that short
/// proofs come first, and are found without the cost of long ones.
const ROUND_LIMITS: [usize; 5] = [2, 3, 5, 8, usize::MAX];

/// How many inner suppositions a search may try. It bounds the time on a position that has no
/// contradiction to find, and unlike a clock it gives the same steps on every machine.
const MOST_INNER_SUPPOSITIONS: usize = 60_000;

/// The candidates that break a rule at once, by what they take from the cells that see them.
pub(crate) fn search_broken_rules(
    context: &Context<General>,
    on_step: OnStep<General>,
) -> ControlFlow<()> {
    let start = context.position;
    let checks = Check::all_in(start);
    if checks.is_empty() {
        return ControlFlow::Continue(());
    }
    for candidate in candidates_in(start, start.empty_cells()) {
        context.stop_if_cancelled()?;
        let supposition = Supposition::new(start, start, &checks, candidate);
        if let Some(failure) = supposition.broken_check() {
            on_step(step(Technique::BrokenRule, start, supposition.proof_of(failure)))?;
        }
    }
    ControlFlow::Continue(())
}

/// The candidates that lead to a contradiction, those with the shortest proofs first.
pub(crate) fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    let start = context.position;
    let checks = Check::all_in(start);
    let mut open = Vec::from_iter(candidates_in(start, start.empty_cells()));
    for (extra_tenths, rounds) in (0..).zip(ROUND_LIMITS) {
        let (mut proofs, mut undecided) = (Vec::new(), Vec::new());
        for candidate in open {
            context.stop_if_cancelled()?;
            let mut supposition = Supposition::new(start, start, &checks, candidate);
            match supposition.follow(rounds) {
                Err(failure) => proofs.push(supposition.proof_of(failure)),
                Ok(()) if supposition.is_stuck() => {}
                Ok(()) => undecided.push(candidate),
            }
        }
        // Of proofs that are as short, one in a cell with fewer candidates gets further.
        proofs
            .sort_by_cached_key(|proof| (proof.len(), start.candidates(proof.supposed.cell).len()));
        for proof in proofs {
            on_step(step(Technique::Contradiction, start, proof).harder_by(extra_tenths))?;
        }
        open = undecided;
    }
    ControlFlow::Continue(())
}

/// The same where a supposition leads nowhere by itself: within it, further candidates are ruled out
/// by contradictions of their own. Those that force the most are tried first.
pub(crate) fn search_nested(
    context: &Context<General>,
    on_step: OnStep<General>,
) -> ControlFlow<()> {
    let start = context.position;
    let checks = Check::all_in(start);
    let mut suppositions = Vec::new();
    for candidate in candidates_in(start, start.empty_cells()) {
        context.stop_if_cancelled()?;
        let mut supposition = Supposition::new(start, start, &checks, candidate);
        if supposition.follow(usize::MAX).is_ok() {
            suppositions.push(supposition);
        }
    }
    suppositions.sort_by_cached_key(|supposition| {
        let position = supposition.position();
        candidates_in(position, position.empty_cells()).count()
    });
    let mut tries_left = MOST_INNER_SUPPOSITIONS;
    for mut supposition in suppositions {
        while let Some(inner) =
            inner_proof(context, supposition.position(), &checks, &mut tries_left)
        {
            supposition.rule_out(inner);
            if let Err(failure) = supposition.follow(usize::MAX) {
                on_step(step(
                    Technique::NestedContradiction,
                    start,
                    supposition.proof_of(failure),
                ))?;
                break;
            }
        }
    }
    context.stop_if_cancelled()
}

/// A contradiction from some candidate of a position that a supposition has led to. Cells with fewer
/// candidates come first, since ruling one out there forces more.
fn inner_proof(
    context: &Context<General>,
    position: &Position,
    checks: &[Arc<Check>],
    tries_left: &mut usize,
) -> Option<Proof> {
    let mut cells = Vec::from_iter(position.empty_cells());
    cells.sort_by_cached_key(|&cell| position.candidates(cell).len());
    // What follows from a candidate that leads to no contradiction leads to none either.
    let mut harmless = CandidateSet::<General>::default();
    for candidate in cells.into_iter().flat_map(|cell| candidates_in(position, cell.into())) {
        if harmless.contains(candidate) {
            continue;
        }
        context.cancel.check().ok()?;
        *tries_left = tries_left.checked_sub(1)?;
        let mut inner = Supposition::new(context.position, position, checks, candidate);
        if let Err(failure) = inner.follow(usize::MAX) {
            return Some(inner.proof_of(failure));
        }
        inner.causes.iter().filter_map(Cause::placement).for_each(|placed| harmless.insert(placed));
    }
    None
}

fn step(technique: Technique, start: &Position, proof: Proof) -> Step<General> {
    Step::eliminating(start.rules(), technique, [proof.supposed], proof)
}
