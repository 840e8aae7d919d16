//! A count in the margin, of the digits that are greater than all before them. One with no value
//! asks nothing.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Condition, Constraint, Digit, DigitSet, Figure, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "skyscrapers",
    variant: "skyscrapers",
    title: "skyscraper clue",
    sentence: "A boxed number outside the grid counts the digits, from that side, that are greater \
        than all before them.",
    placement: Placement::Line,
    value_count: 0..=1,
    fpuzzles: FPuzzles::Outside("skyscraper"),
    lower,
    explain,
    decorations: |rule, _| draw::in_margin(rule, Figure::Square),
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let Some(count) = rule.value() else { return Ok(()) };
    if !(1..=rule.cells.len()).contains(&(count as usize)) {
        return Err(lowering.impossible());
    }
    lowering.require(rule.cells.clone(), Condition::Filter { narrow, values: vec![count] });
    Ok(())
}

/// Keeps the digits that some reading of the line with the right count passes through.
///
/// Part-way along the line, all that matters is the count so far and the greatest digit so far. For
/// each number of cells read and each count, a table has the digits that may be the greatest.
fn narrow(values: &[u32], possible: &mut [DigitSet]) -> bool {
    let (length, wanted) = (possible.len(), values[0] as usize);
    let mut greatest = [[DigitSet::EMPTY; Digit::COUNT + 2]; Digit::COUNT + 1];
    greatest[1][1] = possible[0];
    for read in 1..length {
        // The cells that have been read differ, and hold every digit that the others can't.
        let later = possible[read..].iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        let too_low = DigitSet::up_to(read - 1) | below_some(DigitSet::up_to(length) - later);
        for count in 1..=wanted {
            greatest[read][count] -= too_low;
            let (before, digits) = (greatest[read][count], possible[read]);
            greatest[read + 1][count] |= before & above_some(digits);
            greatest[read + 1][count + 1] |= digits & above_some(before);
        }
    }

    // Going back, keep only what leads to the highest digit with the right count.
    let mut after = [DigitSet::EMPTY; Digit::COUNT + 2];
    after[wanted] = greatest[length][wanted] - DigitSet::up_to(length - 1);
    for read in (1..length).rev() {
        let digits = std::mem::take(&mut possible[read]);
        for count in 1..=wanted {
            let before = greatest[read][count];
            let hiding = before & after[count] & above_some(digits);
            let seen = digits & after[count + 1] & above_some(before);
            possible[read] |= seen | (digits & below_some(hiding));
            after[count] = hiding | (before & below_some(seen));
        }
    }
    possible[0] &= after[1];
    true
}

/// The digits that are greater than one of these.
fn above_some(digits: DigitSet) -> DigitSet {
    let all = DigitSet::up_to(Digit::COUNT);
    digits.first().map_or(DigitSet::EMPTY, |lowest| all - DigitSet::up_to(lowest.index() + 1))
}

/// The digits that are less than one of these.
fn below_some(digits: DigitSet) -> DigitSet {
    digits.last().map_or(DigitSet::EMPTY, |highest| DigitSet::up_to(highest.index()))
}

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    let (first, line, count) = (rule.cells[0], words::line(&rule.cells), rule.value()?);
    Some(format!(
        "Reading {line} from {first}, the count of digits greater than all before them is {count}."
    ))
}
