//! A line on which no two digits are equal or consecutive.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Ink, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "nabner",
    variant: "nabner",
    title: "nabner line",
    sentence: "No two digits anywhere on a yellow line are equal or consecutive.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("nabner"),
    lower,
    explain,
    decorations: |rule, _| vec![draw::band(&rule.cells, Ink::Yellow)],
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let cells = rule.cell_set();
    if cells.len() > lowering.shape.side().div_ceil(2) {
        return Err(lowering.impossible());
    }
    lowering.distinct(cells)?;
    for one in cells {
        for other in cells.iter().filter(|&other| other > one) {
            lowering.pair(one, other, |a, b| a.abs_diff(b) >= 2)?;
        }
    }
    Ok(())
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other] = constraint.cells[..] else { return None };
    Some(format!("{one} and {other} are on one nabner line, so they differ by at least 2."))
}
