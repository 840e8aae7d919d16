//! Cells a king's move apart differ.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::{Constraint, Kind, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "anti-king",
    variant: "anti-king",
    title: "anti-king rule",
    sentence: "Cells that touch, even at a corner, hold different digits.",
    fpuzzles: FPuzzles::Flag("antiking"),
    advice: "The rule only adds something across the wall of a box, so look at the digits along \
        the walls. When a digit has two places left that are side by side, it is ruled out \
        of every cell that touches both.",
    lower,
    explain,
    proposal: Some(Proposal::new(Method::Fixed(|| vec![Rule::new(Kind::AntiKing, [], [])]))),
    ..Definition::DEFAULTS
};

/// Cells that share a side are in one row or column already.
fn lower(_: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    for (one, other) in lowering.shape.pairs_apart(&[(1, -1), (1, 1)]) {
        lowering.keep_apart(one, other);
    }
    Ok(())
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other] = constraint.cells[..] else { return None };
    Some(format!("{one} and {other} touch at a corner, so they differ."))
}
