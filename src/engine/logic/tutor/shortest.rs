//! A short path to the solution, with its hard steps chosen by what they unlock.
//!
//! The [basics](Ladder::basics) are taken whenever there are any, and every other step counts as
//! hard. Where the basics run out, each hard step on the ladder is tried, and judged by the position
//! in which they run out again. This is a beam search: in each round, the best few paths each grow
//! by one hard step.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::Tutor;
use crate::Cancelled;
use crate::logic::families::chains::links;
use crate::logic::model::*;
use crate::logic::{Context, Cost, Ladder, Step, fill_singles};

/// How many paths are kept in each round. The time grows with it, and the paths shrink only slowly.
const BEAM_WIDTH: usize = 4;

/// How many tenths of a step's difficulty are worth one more candidate removed. This keeps a long
/// chain from being chosen where a simple pattern does nearly as much.
const TENTHS_PER_CANDIDATE: usize = 5;

/// Steps from the start, up to a position where the basics have run out.
#[derive(Clone)]
struct Path<M: Model> {
    steps: Vec<Step<M>>,
    end: M::Position,
}

/// A hard step that could come next on a path.
struct Continuation<'a, M: Model> {
    path: &'a Path<M>,
    step: Step<M>,
    /// The position once the basics have run out again.
    end: M::Position,
}

/// The path that the search finds or, if that is no better, the ladder's usual one.
pub(super) fn path<M: Model>(
    tutor: &Tutor<M>,
    start: &M::Position,
) -> Result<Vec<Step<M>>, Cancelled> {
    let (searched, usual) = (beam_search(tutor, start)?, tutor.path(start)?);
    let ladder = tutor.ladder;
    let length = |steps| (hard_steps(ladder, steps).count(), total_difficulty(ladder, steps));
    let is_better = length(&searched) < length(&usual)
        && highest_forcing_rung(ladder, &searched) <= highest_forcing_rung(ladder, &usual);
    Ok(if is_better { searched } else { usual })
}

fn beam_search<M: Model>(tutor: &Tutor<M>, start: &M::Position) -> Result<Vec<Step<M>>, Cancelled> {
    let mut first = Path { steps: Vec::new(), end: start.clone() };
    first.take_basics(tutor)?;
    // The best path is always the first.
    let mut beam = vec![first];
    while !is_solved(&beam[0].end) {
        let mut continuations = Vec::new();
        for path in &beam {
            continuations.extend(path.continuations(tutor)?);
        }
        if continuations.is_empty() {
            break;
        }
        continuations.sort_by_cached_key(|continuation| continuation.rank(tutor.ladder));
        let mut ends = HashSet::new();
        continuations.retain(|continuation| ends.insert(continuation.end.clone()));
        let best = continuations.into_iter().take(BEAM_WIDTH);
        beam = best.map(|continuation| continuation.into_path(tutor)).collect::<Result<_, _>>()?;
    }
    Ok(beam.swap_remove(0).steps)
}

impl<M: Model> Path<M> {
    fn take_basics(&mut self, tutor: &Tutor<M>) -> Result<(), Cancelled> {
        let tutor = tutor.clone().with_ladder(tutor.ladder.basics());
        for step in tutor.path(&self.end)? {
            step.apply(&mut self.end);
            self.steps.push(step);
        }
        Ok(())
    }

    /// The hard steps at its end, up to the simplest that leaves only basics to do. A forcing chain
    /// is a choice only where the lower rungs have nothing.
    fn continuations(&self, tutor: &Tutor<M>) -> Result<Vec<Continuation<'_, M>>, Cancelled> {
        let (context, basics) = (tutor.context(&self.end), tutor.ladder.basics());
        let mut continuations = Vec::new();
        let mut results = HashSet::new();
        let mut can_finish = false;
        for rung in tutor.ladder.rungs.iter().filter(|rung| !basics.contains(rung.technique)) {
            if can_finish || (rung.technique.is_last_resort() && !continuations.is_empty()) {
                break;
            }
            let _ = rung.find(&context, &mut |step| {
                let mut end = self.end.clone();
                step.apply(&mut end);
                if results.insert(end.clone()) {
                    exhaust(basics, &context, &mut end);
                    can_finish = is_solved(&end);
                    continuations.push(Continuation { path: self, step, end });
                }
                if can_finish { ControlFlow::Break(()) } else { context.stop_if_cancelled() }
            });
            tutor.cancel.check()?;
        }
        Ok(continuations)
    }
}

impl<M: Model> Continuation<'_, M> {
    /// Lower is better. A solved position comes first, and then one with few candidates. Each
    /// strong link counts as one candidate less, since the next hard step will be made of those.
    fn rank(&self, ladder: Ladder<M>) -> (bool, isize) {
        let candidates: usize =
            self.end.rules().digits().map(|digit| self.end.places(digit).len()).sum();
        let strong_links = links::in_cells_and_houses(&self.end).count() / 2;
        let difficulty = total_difficulty(ladder, &self.path.steps)
            + usize::from(self.step.difficulty().tenths());
        let work_left = candidates.cast_signed() - strong_links.cast_signed();
        let cost = work_left * TENTHS_PER_CANDIDATE.cast_signed() + difficulty.cast_signed();
        (!is_solved(&self.end), cost)
    }

    fn into_path(self, tutor: &Tutor<M>) -> Result<Path<M>, Cancelled> {
        let mut path = self.path.clone();
        self.step.apply(&mut path.end);
        path.steps.push(self.step);
        path.take_basics(tutor)?;
        Ok(path)
    }
}

/// Takes the steps of the basics until there are none. It reaches the position that
/// [`Path::take_basics`] does, but much sooner, since it neither chooses among steps nor keeps them.
fn exhaust<M: Model>(basics: Ladder<M>, context: &Context<M>, position: &mut M::Position) {
    loop {
        fill_singles(position);
        let before = position.clone();
        let context = Context { position: &before, ..*context };
        for rung in basics.rungs {
            if rung.technique.definition().cost > Cost::Single && *position == before {
                let _ = rung.find(&context, &mut |step| {
                    step.apply(position);
                    ControlFlow::Continue(())
                });
            }
        }
        if *position == before {
            return;
        }
    }
}

fn is_solved<M: Model>(position: &impl AnyPosition<M>) -> bool {
    position.empty_cells().is_empty()
}

fn hard_steps<M: Model>(ladder: Ladder<M>, steps: &[Step<M>]) -> impl Iterator<Item = &Step<M>> {
    steps.iter().filter(move |step| !ladder.basics().contains(step.technique()))
}

/// The sum of the hard steps' difficulties, in tenths.
fn total_difficulty<M: Model>(ladder: Ladder<M>, steps: &[Step<M>]) -> usize {
    hard_steps(ladder, steps).map(|step| usize::from(step.difficulty().tenths())).sum()
}

fn highest_forcing_rung<M: Model>(ladder: Ladder<M>, steps: &[Step<M>]) -> Option<usize> {
    let forcing = steps.iter().map(Step::technique).filter(|technique| technique.is_last_resort());
    forcing.filter_map(|technique| ladder.index_of(technique)).max()
}
