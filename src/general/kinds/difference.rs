//! A hollow Kropki dot. Its value is the difference, which is 1 if it has none.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Draft, Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Decoration, Figure, Kind, Rule, RuleError, Rules, Shape};

const USUAL_GAP: u32 = 1;

pub(super) const DEFINITION: Definition = Definition {
    name: "difference",
    variant: "kropki",
    title: "hollow dot",
    sentence: "Digits joined by a hollow dot differ by 1, or by the number in the dot.",
    placement: Placement::Edge,
    value_count: 0..=1,
    fpuzzles: FPuzzles::Cells("difference"),
    advice: "A hollow dot joins an odd digit and an even one, so a run of dots in one house is a \
        run of digits. Keep only the candidates that have a partner across the dot. Cells \
        with no dot between them may be consecutive too, unless the rules say otherwise.",
    exact_sentence: Some(exact_sentence),
    lower,
    explain,
    decorations,
    proposal: Some(Proposal { sizes: &[4, 6, 8, 9], ..Proposal::new(Method::Clues(propose)) }),
    ..Definition::DEFAULTS
};

fn gap(rule: &Rule) -> u32 {
    rule.value().unwrap_or(USUAL_GAP)
}

fn exact_sentence(rule: &Rule, _: Shape) -> String {
    match gap(rule) {
        USUAL_GAP => "Digits joined by a hollow dot differ by 1.".to_owned(),
        _ => "Digits joined by a hollow dot with a number differ by that number.".to_owned(),
    }
}

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    lowering.neighbors(&rule.cells, |a, b| a.abs_diff(b) == gap(rule))
}

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    let (cells, gap) = (words::list(&rule.cells), gap(rule));
    Some(format!("{cells} are joined by a hollow dot, so they differ by {gap}."))
}

fn decorations(rule: &Rule, _: &Rules) -> Vec<Decoration> {
    vec![draw::dot(&rule.cells, Figure::Ring, rule.value().filter(|&gap| gap != USUAL_GAP))]
}

fn propose(draft: &mut Draft) {
    draft.mark_edges(Kind::Difference, None, 55, |a, b| a.abs_diff(b) == USUAL_GAP);
}
