//! A killer's cage. Its value, if it has one, is the sum.

use crate::general::definition::{Definition, Placement};
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::{Condition, Decoration, Rule, RuleError, Shape, combinations};

pub(super) const DEFINITION: Definition = Definition {
    name: "cage",
    variant: "killer",
    title: "cage",
    sentence: "The digits in a cage add up to its number, and don't repeat.",
    placement: Placement::Area,
    value_count: 0..=1,
    fpuzzles: FPuzzles::Cells("killercage"),
    lower,
    decorations,
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let (name, size, digits) = (rule.name(), rule.cells.len(), lowering.shape.digits());
    if size > digits.len() {
        return Err(RuleError::new(format!("{name} has {size} cells, so a digit would repeat")));
    }
    lowering.require(rule.cell_set(), Condition::Distinct);
    if let Some(total) = rule.value() {
        if combinations(digits, size, total).is_empty() {
            return Err(RuleError::new(format!("no digits that fill {name} add up to {total}")));
        }
        let sum = Condition::Sum { weights: vec![1; size], total: total as i32 };
        lowering.require(rule.cell_set(), sum);
    }
    Ok(())
}

fn decorations(rule: &Rule, _: Shape) -> Vec<Decoration> {
    let label = rule.value().map(|total| total.to_string()).unwrap_or_default();
    vec![Decoration::Cage { cells: rule.cell_set(), label }]
}
