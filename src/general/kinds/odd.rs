//! A cell that holds an odd digit.

use super::shared::draw;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Draft, Method, Proposal};
use crate::general::placement::Placement;
use crate::general::{Constraint, Figure, Ink, Kind, Rule, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "odd",
    variant: "odd-even",
    title: "gray circle",
    sentence: "A digit in a gray circle is odd.",
    placement: Placement::Cell,
    fpuzzles: FPuzzles::Cell("odd"),
    advice: "Cross out the even candidates of each gray circle. Then count: a house of a 9x9 grid \
        has five odd digits, so once five cells must be odd, the rest are even.",
    explain,
    lower: |rule, lowering| lowering.among(rule.cells[0], |digit| digit % 2 == 1),
    decorations: |rule, _| vec![draw::in_cell(rule.cells[0], Figure::Disc, Ink::Gray)],
    proposal: Some(Proposal { sizes: &[4, 6, 8, 9], ..Proposal::new(Method::Clues(propose)) }),
    ..Definition::DEFAULTS
};

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    Some(format!("{} has a gray circle, so it is odd.", rule.cells[0]))
}

fn propose(draft: &mut Draft) {
    draft.mark_cells(Kind::Odd, 40, |digit| digit % 2 == 1);
}
