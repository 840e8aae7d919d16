//! Shaded cells with no repeat. If there are as many as there are digits, they are a house.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Decoration, HouseKind, Rule, RuleError, Rules};

pub(super) const DEFINITION: Definition = Definition {
    name: "extra-region",
    variant: "extra-region",
    title: "extra region",
    sentence: "No digit repeats in a shaded region.",
    placement: Placement::Area,
    fpuzzles: FPuzzles::Cells("extraregion"),
    lower,
    decorations,
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    if rule.cells.len() != lowering.shape.side() {
        return lowering.distinct(rule.cell_set());
    }
    let number = lowering.houses_of_kind(HouseKind::ExtraRegion).count();
    lowering.house(HouseKind::ExtraRegion, number, rule.cell_set());
    Ok(())
}

fn decorations(rule: &Rule, rules: &Rules) -> Vec<Decoration> {
    vec![Decoration::Shade { cells: rule.cell_set(), ink: draw::own_ink(rule, rules) }]
}
