//! A line on which pairs equally far from the middle share a sum, which is the middle digit if
//! there is one.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Ink, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "zipper",
    variant: "zipper",
    title: "zipper line",
    sentence: "On a red line, each two digits equally far from its middle have the same sum, which \
        is the middle digit if there is one.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("zipperline"),
    lower,
    explain,
    decorations: |rule, _| vec![draw::band(&rule.cells, Ink::Red)],
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let length = rule.cells.len();
    let middle = &rule.cells[(length - 1) / 2..=length / 2];
    for pair in rule.mirrored_cells().filter(|pair| pair != middle) {
        lowering.equal_sums(&pair, middle)?;
    }
    Ok(())
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let equation = words::equation(constraint)?;
    Some(format!(
        "Digits equally far from the middle of a zipper line have one sum, so {equation}."
    ))
}
