//! A line whose ends are far apart, and whose inner digits lie outside their range.

use super::shared::{draw, ends};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Condition, Constraint, Digit, DigitSet, Figure, Ink, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "lockout",
    variant: "lockout",
    title: "lockout line",
    sentence: "Two diamonds on a line differ by at least half the grid's size, and the digits on \
        the line lie outside their range.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("lockout"),
    exact_sentence: Some(exact_sentence),
    lower,
    explain,
    decorations: |rule, _| draw::with_ends(&rule.cells, Figure::Diamond, Ink::Blue),
    ..Definition::DEFAULTS
};

fn least_gap(shape: Shape) -> u32 {
    shape.side() as u32 / 2
}

fn exact_sentence(_: &Rule, shape: Shape) -> String {
    let gap = least_gap(shape);
    format!(
        "Two diamonds on a line differ by at least {gap}, and the digits on the line lie outside their range."
    )
}

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let Some(cells) = ends::then_inner_cells(rule, lowering)? else { return Ok(()) };
    lowering.require(cells, Condition::Filter { narrow, values: vec![least_gap(lowering.shape)] });
    Ok(())
}

fn narrow(values: &[u32], possible: &mut [DigitSet]) -> bool {
    ends::narrow(possible, |low, high| {
        let range = DigitSet::up_to(high) - DigitSet::up_to(low - 1);
        (high - low >= values[0] as usize).then(|| DigitSet::up_to(Digit::COUNT) - range)
    })
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other, ..] = constraint.cells[..] else { return None };
    let Condition::Filter { values, .. } = &constraint.condition else { return None };
    let gap = values[0];
    Some(format!(
        "{one} and {other} differ by at least {gap}, and the digits on the line between them lie outside their range."
    ))
}
