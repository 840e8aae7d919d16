//! A line that reads the same in both directions.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Ink, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "palindrome",
    variant: "palindrome",
    title: "palindrome",
    sentence: "A gray line with no bulb reads the same from both ends.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("palindrome"),
    lower,
    explain,
    decorations: |rule, _| vec![draw::band(&rule.cells, Ink::Gray)],
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let mut pairs = rule.mirrored_cells();
    pairs.try_for_each(|[one, other]| lowering.pair(one, other, |a, b| a == b))
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other] = constraint.cells[..] else { return None };
    Some(format!(
        "{one} and {other} are equally far from the ends of a palindrome, so they are equal."
    ))
}
