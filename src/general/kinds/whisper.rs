//! A line whose neighbors are far apart. Its value is the least difference, which is half the side,
//! rounded up, if it has none.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{LinePattern, Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Decoration, Ink, Kind, Rule, RuleError, Rules, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "whisper",
    variant: "whisper",
    title: "whisper line",
    sentence: "Neighbors on a green line differ by at least half the grid's size.",
    placement: Placement::Path,
    value_count: 0..=1,
    fpuzzles: FPuzzles::Lines("whispers"),
    advice: "On a 9x9 grid no 5 is on the line, and its digits are low and high by turns, so one \
        cell settles which all the others are. A 4 only goes beside a 9, and a 6 beside a 1, \
        so neither fits between two cells that see each other.",
    exact_sentence: Some(exact_sentence),
    lower,
    explain,
    decorations,
    proposal: Some(Proposal::new(Method::Clues(|draft| draft.draw_lines(&LINES)))),
    ..Definition::DEFAULTS
};

fn usual_gap(shape: Shape) -> u32 {
    shape.side().div_ceil(2) as u32
}

fn least_gap(rule: &Rule, shape: Shape) -> u32 {
    rule.value().unwrap_or(usual_gap(shape))
}

fn exact_sentence(rule: &Rule, shape: Shape) -> String {
    match least_gap(rule, shape) {
        gap if gap == usual_gap(shape) => {
            format!("Neighbors on a green line differ by at least {gap}.")
        }
        gap => format!("Neighbors on a green line marked {gap} differ by at least {gap}."),
    }
}

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let (gap, side) = (least_gap(rule, lowering.shape), lowering.shape.side() as u32);
    if rule.cells.len() > 1 {
        for cell in rule.cell_set() {
            lowering.among(cell, |digit| digit > gap || digit + gap <= side)?;
        }
    }
    lowering.neighbors(&rule.cells, |a, b| a.abs_diff(b) >= gap)
}

fn explain(rule: &Rule, constraint: &Constraint, shape: Shape) -> Option<String> {
    let gap = least_gap(rule, shape);
    Some(match constraint.cells[..] {
        [one, other] => format!(
            "{one} and {other} are neighbors on a whisper line, so they differ by at least {gap}."
        ),
        _ => format!(
            "{} is on a whisper line, so some other digit must differ from it by at least {gap}.",
            constraint.cells[0]
        ),
    })
}

fn decorations(rule: &Rule, rules: &Rules) -> Vec<Decoration> {
    let mut decorations = vec![draw::band(&rule.cells, Ink::Green)];
    let unusual_gap = rule.value().filter(|&gap| gap != usual_gap(rules.shape()));
    if let (Some(gap), Some(first_step)) = (unusual_gap, rule.cells.get(..2)) {
        decorations.push(draw::text(draw::middle(first_step), &gap.to_string()));
    }
    decorations
}

const LINES: LinePattern = LinePattern {
    lengths: 3..=7,
    can_start: |digits, side| {
        digits.windows(2).all(|step| step[0].abs_diff(step[1]) >= side.div_ceil(2))
    },
    is_whole: |_| true,
    rule: |cells| Rule::new(Kind::Whisper, cells, []),
};
