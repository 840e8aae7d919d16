//! A cell that holds an even digit.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Draft, Method, Proposal};
use crate::general::placement::Placement;
use crate::general::{Constraint, Figure, Ink, Kind, Rule, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "even",
    variant: "odd-even",
    title: "gray square",
    sentence: "A digit in a gray square is even.",
    placement: Placement::Cell,
    fpuzzles: FPuzzles::Cell("even"),
    advice: "Cross out the odd candidates of each gray square. An odd digit then has fewer places \
        in each house, which often leaves it only one.",
    explain,
    lower: |rule, lowering| lowering.among(rule.cells[0], |digit| digit % 2 == 0),
    decorations: |rule, _| vec![draw::in_cell(rule.cells[0], Figure::Square, Ink::Gray)],
    proposal: Some(Proposal { sizes: &[4, 6, 8, 9], ..Proposal::new(Method::Clues(propose)) }),
    ..Definition::DEFAULTS
};

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    Some(format!("{} has a gray square, so it is even.", rule.cells[0]))
}

fn propose(draft: &mut Draft) {
    draft.mark_cells(Kind::Even, 40, |digit| digit % 2 == 0);
}
