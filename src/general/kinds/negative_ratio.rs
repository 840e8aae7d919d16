//! Across an edge with no dot of either color, no ratio of the puzzle's filled dots holds. If it
//! has no filled dot, the ratio is 2.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::{Constraint, Kind, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "negative-ratio",
    variant: "kropki",
    title: "rule that all filled dots are shown",
    sentence: "Cells that share a side and have no dot are never in the ratio of a filled dot.",
    fpuzzles: FPuzzles::Negative("ratio"),
    lower,
    explain,
    ..Definition::DEFAULTS
};

fn lower(_: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let of_kind = |kind| lowering.rules.iter().filter(move |rule| rule.kind == kind);
    let mut ratios = Vec::from_iter(of_kind(Kind::Ratio).map(super::ratio::factor));
    ratios.sort_unstable();
    ratios.dedup();
    if ratios.is_empty() {
        ratios.push(super::ratio::USUAL_FACTOR);
    }
    let is_in_ratio = |a, b| ratios.iter().any(|&ratio| a == b * ratio || b == a * ratio);
    let dots = of_kind(Kind::Ratio).chain(of_kind(Kind::Difference));
    for (one, other) in lowering.edges_without(dots) {
        lowering.pair(one, other, |a, b| !is_in_ratio(a, b))?;
    }
    Ok(())
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other] = constraint.cells[..] else { return None };
    Some(format!("No dot joins {one} and {other}, so they are not in the ratio of a filled dot."))
}
