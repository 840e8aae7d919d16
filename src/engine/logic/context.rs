//! What a technique's search is given, and how it reports the steps that it finds.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::Step;
use crate::logic::model::*;
use crate::{Cancel, Position};

/// A technique's search. It reports its steps easiest first, and stops as soon as it is told to.
pub(crate) type Search<M = Classic> = fn(&Context<M>, OnStep<M>) -> ControlFlow<()>;

/// Receives each step as it is found, and breaks when it wants no more.
pub(crate) type OnStep<'a, M = Classic> = &'a mut dyn FnMut(Step<M>) -> ControlFlow<()>;

/// Everything that a search may know. The solution is not part of it.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a, M: Model = Classic> {
    pub position: &'a M::Position,
    /// Whether the puzzle is known to have one solution, which uniqueness techniques rely on.
    pub has_one_solution: bool,
    /// The start of the puzzle, if its candidates are among the clues, as in a Sukaku.
    pub marked_start: Option<&'a M::Position>,
    /// Digits that are known to give no step. A search that takes one digit at a time may skip them.
    pub fruitless_digits: M::DigitSet,
    /// A slow search checks this and gives up. Whoever started it reports the cancellation.
    pub cancel: &'a Cancel,
}

impl<'a> Context<'a> {
    /// The context of a position in a classic puzzle that is known to have one solution.
    pub fn with_one_solution(position: &'a Position, cancel: &'a Cancel) -> Self {
        Self { has_one_solution: true, ..Self::new(position, cancel) }
    }
}

impl<'a, M: Model> Context<'a, M> {
    /// The context of a position in a puzzle that may have several solutions.
    pub fn new(position: &'a M::Position, cancel: &'a Cancel) -> Self {
        let fruitless_digits = M::DigitSet::EMPTY;
        Self { position, has_one_solution: false, marked_start: None, fruitless_digits, cancel }
    }

    /// The digits that a search of one digit at a time has to try.
    pub fn digits_to_try(&self) -> M::DigitSet {
        self.position.rules().all_digits() - self.fruitless_digits
    }

    /// Breaks once the work has been cancelled.
    pub fn stop_if_cancelled(&self) -> ControlFlow<()> {
        if self.cancel.check().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

/// Passes on only the steps that eliminate something new. It is for searches that reach the same
/// result in many ways.
pub(crate) struct NewEliminations<'a, M: Model = Classic> {
    on_step: OnStep<'a, M>,
    eliminated: HashSet<M::Candidate>,
}

impl<'a, M: Model> NewEliminations<'a, M> {
    pub fn new(on_step: OnStep<'a, M>) -> Self {
        Self { on_step, eliminated: HashSet::new() }
    }

    pub fn offer(&mut self, step: Step<M>) -> ControlFlow<()> {
        let known = self.eliminated.len();
        self.eliminated.extend(step.eliminations());
        if self.eliminated.len() > known { (self.on_step)(step) } else { ControlFlow::Continue(()) }
    }
}
