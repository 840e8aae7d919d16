//! An arrow. Its cells are the bulb, which several cells fill with one decimal number, and its
//! other cells are the shaft.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{LinePattern, Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{
    Cell, Constraint, Decoration, Figure, Ink, Kind, Point, Rule, RuleError, Rules, Shape,
};

/// No shaft adds up to a number with more digits than this.
const LONGEST_BULB: usize = 4;

pub(super) const DEFINITION: Definition = Definition {
    name: "arrow",
    variant: "arrow",
    title: "arrow",
    sentence: "The digits along an arrow add up to the number in its circle, and may repeat.",
    placement: Placement::AreaAndPath,
    fpuzzles: FPuzzles::Bulb("arrow"),
    advice: "Find the least that the shaft can hold: three cells that see each other make at \
        least 6, so the circle is at least 6 and no cell of the shaft is large. A 1 is never \
        in the circle of a shaft with two or more cells, and the highest digit is never on \
        such a shaft.",
    lower,
    explain,
    decorations,
    proposal: Some(Proposal::new(Method::Clues(|draft| draft.draw_lines(&LINES)))),
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    if rule.cells.len() > LONGEST_BULB {
        let name = rule.name();
        return Err(RuleError::new(format!("the circle of {name} has too many cells")));
    }
    if rule.other_cells.is_empty() {
        return Ok(());
    }
    let shaft = rule.other_cells.iter().map(|&cell| (cell, 1));
    let bulb = rule.cells.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10_i32.pow(place)));
    lowering.sum(shaft.chain(bulb), 0)
}

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    let (bulb, shaft) = (words::list(&rule.cells), words::list(&rule.other_cells));
    Some(match (rule.cells.len(), rule.other_cells.len()) {
        (1, 1) => format!("{shaft} is alone on its arrow, so it equals {bulb}."),
        (1, _) => format!("{shaft} are on an arrow, so they add up to {bulb}."),
        _ => format!("The arrow through {shaft} adds up to the number that {bulb} spell."),
    })
}

fn decorations(rule: &Rule, _: &Rules) -> Vec<Decoration> {
    let mut decorations = Vec::new();
    if let Some(&next) = rule.other_cells.first() {
        let distance =
            |cell: &&Cell| cell.row().abs_diff(next.row()) + cell.column().abs_diff(next.column());
        let start = rule.cells.iter().min_by_key(distance);
        let points = start.into_iter().chain(&rule.other_cells).map(|&cell| Point::center(cell));
        decorations.push(draw::arrow(points.collect()));
    }
    if rule.cells.len() > 1 {
        decorations.push(draw::line(&rule.cells, draw::FIGURE_SIZE, Ink::Gray));
    }
    decorations.extend(rule.cells.iter().map(|&cell| draw::in_cell(cell, Figure::Ring, Ink::Gray)));
    decorations
}

const LINES: LinePattern = LinePattern {
    lengths: 3..=4,
    can_start: |digits, _| digits[1..].iter().sum::<u32>() <= digits[0],
    is_whole: |digits| digits[1..].iter().sum::<u32>() == digits[0],
    rule: |cells| Rule {
        other_cells: cells[1..].to_vec(),
        ..Rule::new(Kind::Arrow, [cells[0]], [])
    },
};
