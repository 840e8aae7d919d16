//! An X or a V on an edge. Its value is the sum, 10 or 5. One with no value asks nothing.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Draft, Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Decoration, Kind, Rule, RuleError, Rules, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "xv",
    variant: "xv",
    title: "X or V",
    sentence: "Digits joined by an X add up to 10, and those joined by a V to 5.",
    placement: Placement::Edge,
    value_count: 0..=1,
    fpuzzles: FPuzzles::Letter("xv"),
    advice: "A V is 1 and 4, or 2 and 3. An X has one digit below 5 and one above, and never a 5. \
        A house has only four digits below 5, so count how many its Xs and Vs use up. Cells \
        with no letter between them may have these sums too, unless the rules say otherwise.",
    lower,
    explain,
    decorations,
    proposal: Some(Proposal::new(Method::Clues(propose))),
    ..Definition::DEFAULTS
};

fn letter(total: u32) -> Option<&'static str> {
    match total {
        5 => Some("V"),
        10 => Some("X"),
        _ => None,
    }
}

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let Some(total) = rule.value() else { return Ok(()) };
    if letter(total).is_none() {
        let name = rule.name();
        return Err(RuleError::new(format!("{name} must stand for 10 or 5, not {total}")));
    }
    lowering.neighbors(&rule.cells, |a, b| a != b && a + b == total)
}

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    let cells = words::list(&rule.cells);
    Some(match rule.value()? {
        5 => format!("{cells} are joined by a V, so they add up to 5."),
        _ => format!("{cells} are joined by an X, so they add up to 10."),
    })
}

fn decorations(rule: &Rule, _: &Rules) -> Vec<Decoration> {
    let at = draw::middle(&rule.cells);
    Vec::from_iter(rule.value().and_then(letter).map(|letter| draw::text(at, letter)))
}

fn propose(draft: &mut Draft) {
    for total in [5, 10] {
        draft.mark_edges(Kind::Xv, Some(total), 100, |a, b| a + b == total);
    }
}
