//! A thermometer. Its first cell is the bulb.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{LinePattern, Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{
    Condition, Constraint, Decoration, Figure, Ink, Kind, Rule, RuleError, Rules, Shape,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "thermo",
    variant: "thermo",
    title: "thermometer",
    sentence: "Digits rise along a thermometer, starting from its bulb.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("thermometer"),
    advice: "Count from both ends: the third cell is at least 3, and a cell with two more after \
        it is at most 7 on a 9x9 grid. Whenever a cell's lowest candidate rises, so does \
        that of every cell after it. A 1 can only be in a bulb, and the highest digit only \
        at a tip.",
    lower,
    explain,
    decorations,
    proposal: Some(Proposal {
        sizes: &[4, 6, 8, 9],
        ..Proposal::new(Method::Clues(|draft| draft.draw_lines(&LINES)))
    }),
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let (name, length, side) = (rule.name(), rule.cells.len(), lowering.shape.side());
    if rule.cell_set().len() < length {
        return Err(RuleError::new(format!("{name} comes back to one of its cells")));
    }
    lowering.distinct(rule.cell_set())?;
    for (before, &cell) in rule.cells.iter().enumerate() {
        let after = length - 1 - before;
        lowering.among(cell, |digit| (before + 1..=side - after).contains(&(digit as usize)))?;
    }
    lowering.neighbors(&rule.cells, |lower, higher| lower < higher)
}

fn explain(rule: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    match (&constraint.condition, &constraint.cells[..]) {
        (Condition::Among(digits), [cell]) => {
            let place = rule.cells.iter().position(|other| other == cell)?;
            let (ordinal, length) = (words::ordinal(place), rule.cells.len());
            let (least, most) = (digits.first()?, digits.last()?);
            Some(if least == most {
                format!("{cell} is {ordinal} on a thermometer that needs every digit.")
            } else if place == 0 {
                format!(
                    "{cell} is the bulb of a thermometer of {length} cells, so it is at most {most}."
                )
            } else if place + 1 == length {
                format!("{cell} is {ordinal} on its thermometer, so it is at least {least}.")
            } else {
                format!(
                    "{cell} is {ordinal} on a thermometer of {length} cells, so it is at least {least} and at most {most}."
                )
            })
        }
        (Condition::Pair(_), [lower, higher]) => {
            Some(format!("{higher} comes after {lower} on a thermometer, so it is greater."))
        }
        _ => None,
    }
}

fn decorations(rule: &Rule, _: &Rules) -> Vec<Decoration> {
    vec![draw::band(&rule.cells, Ink::Gray), draw::in_cell(rule.cells[0], Figure::Disc, Ink::Gray)]
}

const LINES: LinePattern = LinePattern {
    lengths: 3..=6,
    can_start: |digits, _| digits.is_sorted_by(|lower, higher| lower < higher),
    is_whole: |_| true,
    rule: |cells| Rule::new(Kind::Thermometer, cells, []),
};
