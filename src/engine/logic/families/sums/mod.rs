//! Reasoning about sums: those of rules, and those that several rules make together. Every
//! technique here takes some [`OpenSum`]s and looks at each in one of a few ways.

mod bounds;
mod combinations;
mod combined;
pub(crate) mod examples;
mod open_sum;
mod options;

use std::ops::ControlFlow;

pub(crate) use self::bounds::{Bound, Extreme, is_near_a_bound};
pub(crate) use self::combinations::{Fit, Misfit};
pub(crate) use self::combined::{Combined, MOST_SUMS, SumsByArea};
pub(crate) use self::open_sum::{OpenSum, Origin, Term};
pub(crate) use self::options::supported;
use super::common_peers::ruled_out_by_each;
use crate::general::{Candidate, Cell, CellSet, Digit, DigitSet, Position, Step};
use crate::logic::model::General;
use crate::logic::{Context, OnStep, Technique};

/// What one sum shows.
#[derive(Debug)]
pub(crate) struct Deduction {
    pub sum: OpenSum,
    pub reason: Reason,
}

#[derive(Debug)]
pub(crate) enum Reason {
    /// The sum has one empty cell.
    Remainder,
    /// These are all the combinations of the digits that are not yet placed.
    Combinations(Vec<DigitSet>),
    /// Only some combinations fit the candidates, or only in some ways.
    Fit(Fit),
    /// Every combination that fits has this digit, in one of these places.
    Needed(Fit, Digit, CellSet),
    Bounds(Vec<Bound>),
    /// With an eliminated digit in one cell, the others can't make up the total.
    Options,
}

/// One way to look at a sum. It gives a step of the technique, if it finds one.
pub(crate) type Method = fn(&Position, &OpenSum, Technique) -> Option<Step>;

/// Offers the steps that a method finds in the sums of the rules.
pub(crate) fn search_rules(
    technique: Technique,
    method: Method,
    context: &Context<General>,
    on_step: OnStep<General>,
) -> ControlFlow<()> {
    for sum in OpenSum::of_rules(context.position) {
        context.stop_if_cancelled()?;
        if let Some(step) = method(context.position, &sum, technique) {
            on_step(step)?;
        }
    }
    ControlFlow::Continue(())
}

/// Fills the only empty cell.
pub(crate) fn remainder(position: &Position, sum: &OpenSum, technique: Technique) -> Option<Step> {
    let [term] = sum.terms[..] else { return None };
    let digit = term.digits_worth(sum.total).only()?;
    let evidence = Deduction { sum: sum.clone(), reason: Reason::Remainder };
    Some(Step::placing(position.rules(), technique, [Candidate::new(term.cell, digit)], evidence))
}

/// Removes the digits that no combination has, whatever the candidates.
pub(crate) fn unused_digits(
    position: &Position,
    sum: &OpenSum,
    technique: Technique,
) -> Option<Step> {
    let combinations = sum.combinations(sum.unplaced_digits(position.rules()))?;
    let used = union(&combinations);
    let eliminations = sum.candidates_outside(&vec![used; sum.terms.len()]);
    eliminating(position, sum, technique, eliminations, Reason::Combinations(combinations))
}

/// Removes the digits that no arrangement of a combination puts in a cell.
pub(crate) fn misfits(position: &Position, sum: &OpenSum, technique: Technique) -> Option<Step> {
    let fit = Fit::of(sum)?;
    let eliminations = sum.candidates_outside(&fit.supported(sum));
    eliminating(position, sum, technique, eliminations, Reason::Fit(fit))
}

/// Follows up a digit that every fitting combination has.
pub(crate) fn needed_digit(
    position: &Position,
    sum: &OpenSum,
    technique: Technique,
) -> Option<Step> {
    let fit = Fit::of(sum)?;
    for digit in fit.fitting.iter().copied().reduce(|all, digits| all & digits)? {
        let places = position.places(digit) & sum.cells();
        let eliminations = ruled_out_by_each(position, places, digit);
        if let Some(cell) = places.only() {
            let evidence =
                Deduction { sum: sum.clone(), reason: Reason::Needed(fit, digit, places) };
            let placement = [Candidate::new(cell, digit)];
            return Some(Step::placing(position.rules(), technique, placement, evidence));
        } else if !eliminations.is_empty() {
            let reason = Reason::Needed(fit, digit, places);
            return eliminating(position, sum, technique, eliminations, reason);
        }
    }
    None
}

/// Removes digits that are too large or too small.
pub(crate) fn out_of_bounds(
    position: &Position,
    sum: &OpenSum,
    technique: Technique,
) -> Option<Step> {
    let bounds = Bound::that_rule_out(sum, position.rules());
    let eliminations = bounds.iter().flat_map(|bound| candidates(bound.term.cell, bound.ruled_out));
    eliminating(position, sum, technique, eliminations.collect(), Reason::Bounds(bounds))
}

/// Removes the digits that no way to fill a short sum has.
pub(crate) fn no_option(position: &Position, sum: &OpenSum, technique: Technique) -> Option<Step> {
    let eliminations = sum.candidates_outside(&supported(sum, position.rules())?);
    eliminating(position, sum, technique, eliminations, Reason::Options)
}

/// The digits that are in any of these combinations.
pub(crate) fn union(combinations: &[DigitSet]) -> DigitSet {
    combinations.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits)
}

fn candidates(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Candidate> {
    digits.iter().map(move |digit| Candidate::new(cell, digit))
}

fn eliminating(
    position: &Position,
    sum: &OpenSum,
    technique: Technique,
    eliminations: Vec<Candidate>,
    reason: Reason,
) -> Option<Step> {
    (!eliminations.is_empty()).then(|| {
        let evidence = Deduction { sum: sum.clone(), reason };
        Step::eliminating(position.rules(), technique, eliminations, evidence)
    })
}
