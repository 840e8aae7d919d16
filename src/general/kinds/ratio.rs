//! A filled Kropki dot. Its value is the ratio, which is 2 if it has none.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Draft, Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Decoration, Figure, Kind, Rule, RuleError, Rules, Shape};

pub(super) const USUAL_FACTOR: u32 = 2;

pub(super) const DEFINITION: Definition = Definition {
    name: "ratio",
    variant: "kropki",
    title: "filled dot",
    sentence: "Of two digits joined by a filled dot, one is the other times 2, or times the number \
        in the dot.",
    placement: Placement::Edge,
    value_count: 0..=1,
    fpuzzles: FPuzzles::Cells("ratio"),
    advice: "On a 9x9 grid a filled dot is 1 and 2, 2 and 4, 4 and 8, or 3 and 6, so it never has \
        a 5, 7 or 9. A cell between two filled dots in one house is 2 or 4.",
    exact_sentence: Some(exact_sentence),
    lower,
    explain,
    decorations,
    proposal: Some(Proposal { sizes: &[4, 6, 8, 9], ..Proposal::new(Method::Clues(propose)) }),
    ..Definition::DEFAULTS
};

pub(super) fn factor(rule: &Rule) -> u32 {
    rule.value().unwrap_or(USUAL_FACTOR)
}

fn exact_sentence(rule: &Rule, _: Shape) -> String {
    match factor(rule) {
        USUAL_FACTOR => "Of two digits joined by a filled dot, one is twice the other.".to_owned(),
        _ => "Digits joined by a filled dot with a number have that ratio.".to_owned(),
    }
}

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let factor = factor(rule);
    lowering.neighbors(&rule.cells, |a, b| a == b * factor || b == a * factor)
}

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    let cells = words::list(&rule.cells);
    Some(match factor(rule) {
        2 => format!("{cells} are joined by a filled dot, so one is twice the other."),
        factor => {
            format!("{cells} are joined by a filled dot, so one is {factor} times the other.")
        }
    })
}

fn decorations(rule: &Rule, _: &Rules) -> Vec<Decoration> {
    vec![draw::dot(
        &rule.cells,
        Figure::Disc,
        rule.value().filter(|&factor| factor != USUAL_FACTOR),
    )]
}

fn propose(draft: &mut Draft) {
    draft.mark_edges(Kind::Ratio, None, 80, |a, b| a == b * USUAL_FACTOR || b == a * USUAL_FACTOR);
}
