//! Cells that have the same place in their boxes differ. A jigsaw's regions count as its boxes.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::{HouseKind, Rule, RuleError};

pub(super) const DEFINITION: Definition = Definition {
    name: "disjoint-groups",
    variant: "disjoint-groups",
    title: "disjoint groups rule",
    sentence: "Cells that have the same place in their boxes hold different digits.",
    fpuzzles: FPuzzles::Flag("disjointgroups"),
    lower,
    ..Definition::DEFAULTS
};

fn lower(_: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let (side, boxes) = (lowering.shape.side(), lowering.boxes());
    if boxes.len() != side {
        return Err(RuleError::new("disjoint groups need every cell to be in a box or region"));
    }
    for place in 0..side {
        let group = boxes.iter().filter_map(|cells| cells.iter().nth(place)).collect();
        lowering.house(HouseKind::DisjointGroup, place, group);
    }
    Ok(())
}
