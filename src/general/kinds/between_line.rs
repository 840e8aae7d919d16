//! A line whose inner digits lie strictly between those at its ends.

use super::shared::{draw, ends};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Condition, Constraint, DigitSet, Figure, Ink, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "between",
    variant: "between",
    title: "between line",
    sentence: "The digits on a gray line between two circles lie strictly between those in the \
        circles.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("betweenline"),
    lower,
    explain,
    decorations: |rule, _| draw::with_ends(&rule.cells, Figure::Ring, Ink::Gray),
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let Some(cells) = ends::then_inner_cells(rule, lowering)? else { return Ok(()) };
    if cells.len() > 2 {
        lowering.require(cells, Condition::Filter { narrow, values: Vec::new() });
    }
    Ok(())
}

fn narrow(_: &[u32], possible: &mut [DigitSet]) -> bool {
    ends::narrow(possible, |low, high| Some(DigitSet::up_to(high - 1) - DigitSet::up_to(low)))
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other, ..] = constraint.cells[..] else { return None };
    Some(format!("Each digit on the line from {one} to {other} lies strictly between those two."))
}
