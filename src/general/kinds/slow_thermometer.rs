//! A thermometer on which a digit may repeat. Its first cell is the bulb.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::placement::Placement;
use crate::general::{Constraint, Decoration, Figure, Ink, Rule, Rules, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "slow-thermo",
    variant: "slow-thermo",
    title: "slow thermometer",
    sentence: "Digits never fall along a thermometer with a hollow bulb, starting from the bulb.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("slowthermometer"),
    explain,
    decorations,
    lower: |rule, lowering| lowering.neighbors(&rule.cells, |earlier, later| earlier <= later),
    ..Definition::DEFAULTS
};

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [earlier, later] = constraint.cells[..] else { return None };
    Some(format!("{later} comes after {earlier} on a slow thermometer, so it is no smaller."))
}

fn decorations(rule: &Rule, _: &Rules) -> Vec<Decoration> {
    vec![draw::band(&rule.cells, Ink::Gray), draw::in_cell(rule.cells[0], Figure::Ring, Ink::Gray)]
}
