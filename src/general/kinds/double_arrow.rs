//! A line whose inner digits add up to the sum of its two ends.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Figure, Ink, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "double-arrow",
    variant: "double-arrow",
    title: "double arrow",
    sentence: "The digits on a purple line between two circles add up to the sum of the circles.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("doublearrow"),
    lower,
    explain,
    decorations: |rule, _| draw::with_ends(&rule.cells, Figure::Ring, Ink::Purple),
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    match &rule.cells[..] {
        [first, inner @ .., last] => lowering.equal_sums(&[*first, *last], inner),
        _ => Ok(()),
    }
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let equation = words::equation(constraint)?;
    Some(format!("The ends of a double arrow have the same sum as its line, so {equation}."))
}
