//! A line on which any three cells in a row leave different remainders on division by 3.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::placement::Placement;
use crate::general::{Constraint, Ink, Rule, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "modular",
    variant: "modular",
    title: "modular line",
    sentence: "Any three cells in a row on a teal line leave different remainders when divided by \
        3.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("modularline"),
    explain,
    lower: |rule, lowering| lowering.take_turns(&rule.cells, |digit| digit % 3),
    decorations: |rule, _| vec![draw::band(&rule.cells, Ink::Teal)],
    ..Definition::DEFAULTS
};

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other] = constraint.cells[..] else { return None };
    if words::allows_a_repeat(constraint) {
        return Some(format!(
            "{one} and {other} are three steps apart on a modular line, so they leave the same remainder when divided by 3."
        ));
    }
    Some(format!(
        "{one} and {other} are within two steps on a modular line, so they leave different remainders when divided by 3."
    ))
}
