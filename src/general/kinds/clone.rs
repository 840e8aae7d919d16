//! Two areas with the same digits. Each of its cells equals the other cell in the same place.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Decoration, Rule, RuleError, Rules, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "clone",
    variant: "clone",
    title: "clone",
    sentence: "Two areas that are shaded alike hold the same digits in the same places.",
    placement: Placement::Pairs,
    fpuzzles: FPuzzles::Pairs("clone"),
    lower,
    explain,
    decorations,
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let mut pairs = rule.cells.iter().zip(&rule.other_cells);
    pairs.try_for_each(|(&one, &other)| lowering.pair(one, other, |a, b| a == b))
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other] = constraint.cells[..] else { return None };
    Some(format!("{one} and {other} have the same place in two clones, so they are equal."))
}

fn decorations(rule: &Rule, rules: &Rules) -> Vec<Decoration> {
    let cells = rule.cells.iter().chain(&rule.other_cells).copied().collect();
    vec![Decoration::Shade { cells, ink: draw::own_ink(rule, rules) }]
}
