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
/// Part-way along the line, all that matters is the greatest digit so far and the count so far. The
/// tables hold a set of counts, as bits, for each number of cells read and each greatest digit.
fn narrow(values: &[u32], possible: &mut [DigitSet]) -> bool {
    let length = possible.len();
    let mut reachable = [[0_u32; Digit::COUNT + 1]; Digit::COUNT + 1];
    let mut finishing = reachable;
    reachable[0][0] = 1;
    finishing[length][length] = 1 << values[0];
    for (place, &digits) in possible.iter().enumerate() {
        for (greatest, _, next, seen) in moves(digits, length) {
            reachable[place + 1][next] |= reachable[place][greatest] << seen;
        }
    }
    for (place, digits) in possible.iter_mut().enumerate().rev() {
        let mut kept = DigitSet::EMPTY;
        for (greatest, digit, next, seen) in moves(*digits, length) {
            let counts = reachable[place][greatest] & finishing[place + 1][next] >> seen;
            finishing[place][greatest] |= counts;
            if counts != 0 {
                kept.insert(digit);
            }
        }
        *digits = kept;
    }
    true
}

/// Each way to read one more cell: the greatest digit before it, its digit, the greatest digit after
/// it, and what it adds to the count.
fn moves(digits: DigitSet, highest: usize) -> impl Iterator<Item = (usize, Digit, usize, u32)> {
    (0..=highest).flat_map(move |greatest| {
        digits.iter().filter_map(move |digit| {
            let height = usize::from(digit.get());
            (height != greatest).then_some((
                greatest,
                digit,
                greatest.max(height),
                u32::from(height > greatest),
            ))
        })
    })
}

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    let (first, line, count) = (rule.cells[0], words::line(&rule.cells), rule.value()?);
    Some(format!(
        "Reading {line} from {first}, the count of digits greater than all before them is {count}."
    ))
}
