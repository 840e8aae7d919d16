//! Cells a knight's move apart differ.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::{Constraint, Kind, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "anti-knight",
    variant: "anti-knight",
    title: "anti-knight rule",
    sentence: "Cells that are a knight's move apart hold different digits.",
    fpuzzles: FPuzzles::Flag("antiknight"),
    advice: "A knight moves two cells one way and one cell across, so a digit rules itself out of \
        up to eight more cells. When a digit has two or three places left in a box, look for \
        a cell that sees all of them, by a line or by a knight's move: it can't hold the \
        digit.",
    lower,
    explain,
    proposal: Some(Proposal::new(Method::Fixed(|| vec![Rule::new(Kind::AntiKnight, [], [])]))),
    ..Definition::DEFAULTS
};

fn lower(_: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    for (one, other) in lowering.shape.pairs_apart(&[(1, -2), (1, 2), (2, -1), (2, 1)]) {
        lowering.keep_apart(one, other);
    }
    Ok(())
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other] = constraint.cells[..] else { return None };
    Some(format!("{one} and {other} are a knight's move apart, so they differ."))
}
