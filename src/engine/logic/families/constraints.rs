//! Candidates that one constraint rules out by itself. Sums have techniques of their own.

use std::ops::ControlFlow;

use crate::general::{Candidate, Cell, Condition, Constraint, Digit, DigitSet, Position, Rules};
use crate::logic::model::General;
use crate::logic::{Context, OnStep, Step, Technique};

/// A constraint that leaves no room for the eliminated candidates.
#[derive(Debug)]
pub(crate) struct Narrowed {
    /// Its index in [`Rules::constraints`](crate::general::Rules::constraints).
    pub constraint: usize,
    /// What each of its cells could hold before the step.
    pub possible: Vec<DigitSet>,
}

/// A step for each constraint that the technique takes and that rules something out.
pub(crate) fn search(
    technique: Technique,
    takes: fn(&Condition) -> bool,
    context: &Context<General>,
    on_step: OnStep<General>,
) -> ControlFlow<()> {
    let position = context.position;
    for (index, constraint) in position.rules().constraints().iter().enumerate() {
        if !takes(&constraint.condition) {
            continue;
        }
        context.stop_if_cancelled()?;
        let eliminations = ruled_out(position, constraint);
        if !eliminations.is_empty() {
            let evidence =
                Narrowed { constraint: index, possible: possible_in(position, constraint) };
            on_step(Step::eliminating(position.rules(), technique, eliminations, evidence))?;
        }
    }
    ControlFlow::Continue(())
}

/// The digits that each of the constraint's cells may hold.
pub(crate) fn possible_in(position: &Position, constraint: &Constraint) -> Vec<DigitSet> {
    constraint.cells.iter().map(|&cell| position.possible(cell)).collect()
}

/// What is left of a cell's digits once a candidate is placed, in that cell or another.
#[inline]
pub(crate) fn left_after(
    placed: Candidate,
    cell: Cell,
    digits: DigitSet,
    rules: &Rules,
) -> DigitSet {
    match cell {
        _ if cell == placed.cell => placed.digit.into(),
        _ if rules.peers(placed.cell).contains(cell) => digits - placed.digit.into(),
        _ => digits,
    }
}

fn ruled_out(position: &Position, constraint: &Constraint) -> Vec<Candidate> {
    let mut kept = possible_in(position, constraint);
    // A constraint that can't be met shows a mistake, and no step.
    if !constraint.condition.narrow(&mut kept) {
        return Vec::new();
    }
    let mut ruled_out = Vec::new();
    for (index, &cell) in constraint.cells.iter().enumerate() {
        for digit in position.candidates(cell) {
            let candidate = Candidate::new(cell, digit);
            if !kept[index].contains(digit) || !fits(position, constraint, &kept, candidate) {
                ruled_out.push(candidate);
            }
        }
    }
    ruled_out
}

/// Whether the constraint can still be met once the candidate is placed, and so is gone from the
/// cells that it sees. A filter is not asked, since it is slow and does its own reasoning.
fn fits(
    position: &Position,
    constraint: &Constraint,
    possible: &[DigitSet],
    candidate: Candidate,
) -> bool {
    if matches!(constraint.condition, Condition::Among(_) | Condition::Filter { .. }) {
        return true;
    }
    let mut after = [DigitSet::EMPTY; Digit::COUNT];
    for ((after, &before), &cell) in after.iter_mut().zip(possible).zip(&constraint.cells) {
        *after = left_after(candidate, cell, before, position.rules());
    }
    constraint.condition.narrow(&mut after[..possible.len()])
}
