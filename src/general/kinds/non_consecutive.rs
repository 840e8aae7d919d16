//! Cells that share a side don't differ by 1, unless a dot of either color joins them.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::{Constraint, Kind, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "non-consecutive",
    variant: "non-consecutive",
    title: "non-consecutive rule",
    sentence: "Cells that share a side don't differ by 1, unless a dot joins them.",
    fpuzzles: FPuzzles::Flag("nonconsecutive"),
    advice: "A digit rules the next one up and the next one down out of the cells beside it. A \
        cell that is 4 or 5 rules both out of its neighbors, since each is either the same \
        digit or the next. A cell that is 4 or 6, or 4, 5 or 6, rules out 5.",
    lower,
    explain,
    proposal: Some(Proposal {
        refuses: &[
            ("kropki", "a hollow dot needs consecutive neighbors"),
            ("renban", "a renban line needs consecutive digits"),
        ],
        ..Proposal::new(Method::Fixed(|| vec![Rule::new(Kind::NonConsecutive, [], [])]))
    }),
    ..Definition::DEFAULTS
};

fn lower(_: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let dots =
        lowering.rules.iter().filter(|rule| matches!(rule.kind, Kind::Difference | Kind::Ratio));
    for (one, other) in lowering.edges_without(dots) {
        lowering.pair(one, other, |a, b| a.abs_diff(b) != 1)?;
    }
    Ok(())
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let [one, other] = constraint.cells[..] else { return None };
    Some(format!("{one} and {other} share a side, so they can't be consecutive."))
}
