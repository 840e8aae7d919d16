//! A sum in the margin, with an arrow along a diagonal. One with no value asks nothing.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Draft, Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Cell, Constraint, Decoration, Kind, Point, Rule, RuleError, Rules, Shape};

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
    proposal: Some(Proposal {
        refuses: &[("sandwich", "both put numbers in the margin")],
        ..Proposal::new(Method::Clues(propose))
    }),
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

/// Each side of the grid has its arrows in one direction, so no two clues meet in the margin. Each
/// diagonal is then open to one clue, except the two longest, which are left out.
fn propose(draft: &mut Draft) {
    let (shape, last) = (draft.shape(), draft.shape().side() - 1);
    let mut rules = Vec::new();
    for place in 1..last {
        for (start, step) in [
            (Cell::at(0, place), (1, -1)),
            (Cell::at(place, last), (-1, -1)),
            (Cell::at(last, place), (-1, 1)),
            (Cell::at(place, 0), (1, 1)),
        ] {
            let cells = Vec::from_iter(shape.ray(start, step));
            let total = draft.sum(&cells);
            rules.push(Rule::new(Kind::LittleKiller, cells, [total]));
        }
    }
    draft.add_some(rules, 55);
}
