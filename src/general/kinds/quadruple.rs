//! A circle on the corner of four cells. Its values are digits that those cells hold.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{
    Condition, Constraint, Decoration, Digit, DigitSet, Figure, Ink, Rule, RuleError, Rules, Shape,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "quadruple",
    variant: "quadruple",
    title: "quadruple",
    sentence: "The digits in a circle on a corner are among the four cells around it.",
    placement: Placement::Corner,
    value_count: 0..=4,
    fpuzzles: FPuzzles::Digits("quadruple"),
    lower,
    explain,
    decorations,
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let (name, side) = (rule.name(), lowering.shape.side() as u32);
    for &value in &rule.values {
        if !(1..=side).contains(&value) {
            return Err(RuleError::new(format!("{name} has {value}, which is not a digit")));
        }
        if rule.values.iter().filter(|&&other| other == value).count() > 2 {
            return Err(RuleError::new(format!("{name} has {value} more than twice")));
        }
    }
    lowering.require(rule.cell_set(), Condition::Filter { narrow, values: rule.values.clone() });
    Ok(())
}

fn narrow(values: &[u32], possible: &mut [DigitSet]) -> bool {
    let Ok(cells) = <[DigitSet; 4]>::try_from(&*possible) else { return false };
    possible.fill(DigitSet::EMPTY);
    seat(values, cells, [false; 4], possible);
    true
}

/// Tries each way to give the values a cell each, and adds what the cells may then hold to `kept`.
fn seat(values: &[u32], cells: [DigitSet; 4], is_taken: [bool; 4], kept: &mut [DigitSet]) {
    let Some((&value, rest)) = values.split_first() else {
        kept.iter_mut().zip(cells).for_each(|(kept, digits)| *kept |= digits);
        return;
    };
    let digit = Digit::from_index(value as usize - 1);
    for index in (0..4).filter(|&index| !is_taken[index] && cells[index].contains(digit)) {
        let (mut cells, mut is_taken) = (cells, is_taken);
        (cells[index], is_taken[index]) = (digit.into(), true);
        seat(rest, cells, is_taken, kept);
    }
}

fn digits(rule: &Rule) -> impl Iterator<Item = Digit> {
    rule.values.iter().filter_map(|&value| Digit::new(value as u8))
}

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    let (cells, digits) = (words::list(&rule.cells), words::list(digits(rule)));
    Some(format!("The circle between {cells} puts {digits} among them."))
}

fn decorations(rule: &Rule, _: &Rules) -> Vec<Decoration> {
    let symbols = Vec::from_iter(digits(rule).map(|digit| digit.to_string()));
    let (at, text) = (draw::middle(&rule.cells), symbols.join(" "));
    vec![Decoration::Symbol { at, figure: Figure::Ring, size: 56, ink: Ink::Text, text }]
}
