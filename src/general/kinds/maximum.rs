//! A cell that is greater than each cell beside it, except those that are marked the same way.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Cell, Constraint, Decoration, Ink, Rule, RuleError, Rules, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "maximum",
    variant: "min-max",
    title: "maximum",
    sentence: "A shaded cell whose signs point away from it is greater than the cells beyond the \
        signs.",
    placement: Placement::Cell,
    fpuzzles: FPuzzles::Cell("maximum"),
    lower,
    explain,
    decorations,
    ..Definition::DEFAULTS
};

/// For each of its edges with a sign, the greater cell and then the lesser.
fn comparisons(rule: &Rule, all: &[Rule], shape: Shape) -> Vec<(Cell, Cell)> {
    let cell = rule.cells[0];
    rule.unmarked_neighbors(all, shape).iter().map(|neighbor| (cell, neighbor)).collect()
}

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    for (greater, lesser) in comparisons(rule, lowering.rules, lowering.shape) {
        lowering.pair(greater, lesser, |a, b| a > b)?;
    }
    Ok(())
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [greater, lesser] = constraint.cells[..] else { return None };
    Some(format!("{greater} is a maximum, so it is greater than {lesser}."))
}

fn decorations(rule: &Rule, rules: &Rules) -> Vec<Decoration> {
    let signs = comparisons(rule, rules.list(), rules.shape()).into_iter().map(draw::inequality);
    signs.chain([Decoration::Shade { cells: rule.cell_set(), ink: Ink::Gray }]).collect()
}
