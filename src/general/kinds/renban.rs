//! A line that holds a run of consecutive digits, in any order.

use super::shared::{draw, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Condition, Constraint, DigitSet, Ink, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "renban",
    variant: "renban",
    title: "renban line",
    sentence: "A purple line holds a run of consecutive digits, in any order.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("renban"),
    advice: "One digit on the line limits the rest: on a line of three cells, no two differ by \
        more than 2. A line of five or more cells on a 9x9 grid always has a 5. A digit that \
        the line can't hold splits the digits in two, and the run lies on one side of it.",
    lower,
    explain,
    decorations: |rule, _| vec![draw::band(&rule.cells, Ink::Purple)],
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let cells = rule.cell_set();
    lowering.distinct(cells)?;
    let run_after = |skipped| DigitSet::up_to(skipped + cells.len()) - DigitSet::up_to(skipped);
    let runs = (0..=lowering.shape.side() - cells.len()).map(run_after).collect();
    lowering.require(cells, Condition::OneOfSets(runs));
    Ok(())
}

fn explain(_: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let (cells, count) = (words::list(&constraint.cells), constraint.cells.len());
    Some(format!(
        "{cells} are on a renban line, so they hold {count} consecutive digits in some order."
    ))
}
