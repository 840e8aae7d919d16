//! Across an edge with no X or V, the sum is neither 5 nor 10.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::{Constraint, Kind, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "negative-xv",
    variant: "xv",
    title: "rule that every X and V is shown",
    sentence: "Cells that share a side and have no X or V add up to neither 10 nor 5.",
    fpuzzles: FPuzzles::Negative("xv"),
    lower,
    explain,
    ..Definition::DEFAULTS
};

fn lower(_: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let letters =
        lowering.rules.iter().filter(|rule| rule.kind == Kind::Xv && rule.value().is_some());
    for (one, other) in lowering.edges_without(letters) {
        lowering.pair(one, other, |a, b| a + b != 5 && a + b != 10)?;
    }
    Ok(())
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other] = constraint.cells[..] else { return None };
    Some(format!("No X or V joins {one} and {other}, so they add up to neither 10 nor 5."))
}
