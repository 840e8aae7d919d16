//! A line on which any three cells in a row hold a low, a middle and a high digit.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Ink, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "entropic",
    variant: "entropic",
    title: "entropic line",
    sentence: "Any three cells in a row on an orange line hold a low, a middle and a high digit.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("entropicline"),
    exact_sentence: Some(exact_sentence),
    lower,
    explain,
    decorations: |rule, _| vec![draw::band(&rule.cells, Ink::Orange)],
    ..Definition::DEFAULTS
};

/// The highest low digit and the highest middle one. There are as many high digits as low ones.
fn limits(shape: Shape) -> [u32; 2] {
    let side = shape.side() as u32;
    let low_count = (side + 1) / 3;
    [low_count, side - low_count]
}

fn exact_sentence(_: &Rule, shape: Shape) -> String {
    let [low, middle] = limits(shape);
    format!(
        "Any three cells in a row on an orange line hold a digit up to {low}, one above {middle} and one in between."
    )
}

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let limits = limits(lowering.shape);
    lowering.take_turns(&rule.cells, |digit| {
        limits.iter().filter(|&&limit| digit > limit).count() as u32
    })
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other] = constraint.cells[..] else { return None };
    if words::allows_a_repeat(constraint) {
        return Some(format!(
            "{one} and {other} are three steps apart on an entropic line, so they are both low, both middle or both high."
        ));
    }
    Some(format!(
        "{one} and {other} are within two steps on an entropic line, so they are not both low, both middle or both high."
    ))
}
