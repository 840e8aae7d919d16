//! A sum in the margin, with an arrow along a diagonal. One with no value asks nothing.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Decoration, Point, Rule, RuleError, Rules, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "little-killer",
    variant: "little-killer",
    title: "little killer diagonal",
    sentence: "A number with an arrow outside the grid is the sum of that diagonal, where digits \
        may repeat.",
    placement: Placement::Diagonal,
    value_count: 0..=1,
    fpuzzles: FPuzzles::Diagonal("littlekillersum"),
    advice: "Start with short diagonals, and with sums near the least or the most that their \
        cells can make. Cells of a diagonal that share a box differ, which tightens both \
        limits. Subtract each digit as you place it.",
    lower,
    explain,
    decorations,
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let Some(total) = rule.value() else { return Ok(()) };
    lowering.sum(rule.cells.iter().map(|&cell| (cell, 1)), total as i32)
}

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    let total = rule.value()?;
    Some(match rule.cells[..] {
        [first, .., last] => format!("The diagonal from {first} to {last} adds up to {total}."),
        _ => format!("{} is alone on a diagonal that adds up to {total}.", rule.cells[0]),
    })
}

fn decorations(rule: &Rule, _: &Rules) -> Vec<Decoration> {
    let Some(total) = rule.value() else { return Vec::new() };
    let before = |hundredths| draw::before(&rule.cells, hundredths);
    vec![
        draw::text(before(Point::CELL), &total.to_string()),
        draw::arrow(vec![before(76), before(54)]),
    ]
}
