//! The marks of one cell of a Sukaku. The values are the digits that the cell may hold.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Digit, Rule, RuleError};

pub(super) const DEFINITION: Definition = Definition {
    name: "marks",
    variant: "sukaku",
    title: "list of marks",
    sentence: "A cell holds one of the digits that it is marked with.",
    placement: Placement::Cell,
    value_count: 0..=Digit::COUNT,
    fpuzzles: FPuzzles::Marks,
    lower,
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let digits = lowering.shape.digits().filter(|digit| rule.values.contains(&digit.get().into()));
    lowering.start_with(rule.cells[0], digits);
    Ok(())
}
