//! A line that has the same sum in each box that it passes through. Each visit counts by itself.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Cell, Constraint, Ink, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "region-sum",
    variant: "region-sum",
    title: "region sum line",
    sentence: "Box walls cut a blue line into pieces, which all have the same sum.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("regionsumline"),
    lower,
    explain,
    decorations: |rule, _| vec![draw::band(&rule.cells, Ink::Blue)],
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let boxes = lowering.boxes();
    let box_of = |cell: Cell| boxes.iter().position(|cells| cells.contains(cell));
    let pieces = Vec::from_iter(rule.cells.chunk_by(|&one, &next| box_of(one) == box_of(next)));
    for (index, piece) in pieces.iter().enumerate() {
        for earlier in &pieces[..index] {
            lowering.equal_sums(earlier, piece)?;
        }
    }
    Ok(())
}

fn explain(rule: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let (name, equation) = (rule.name(), words::equation(constraint)?);
    Some(format!("Each piece of {name} has the same sum, so {equation}."))
}
