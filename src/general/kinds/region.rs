//! One of a jigsaw's regions. A puzzle that has any has no boxes.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Method, Proposal, Variety, regions};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{HouseKind, Rule, RuleError};

pub(super) const DEFINITION: Definition = Definition {
    name: "region",
    variant: "jigsaw",
    title: "region",
    sentence: "Each walled region holds every digit once.",
    placement: Placement::Area,
    advice: "Treat each region as a box. Some whole rows and the regions that almost fill them \
        hold the same digits, so the cells that stick out match the cells that are left \
        over.",
    fpuzzles: FPuzzles::Region,
    lower,
    proposal: Some(Proposal {
        sizes: Variety::SIZES,
        ..Proposal::new(Method::Layout(regions::reshape))
    }),
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let (name, cells) = (rule.name(), rule.cell_set());
    let (size, side) = (cells.len(), lowering.shape.side());
    if size != side {
        return Err(RuleError::new(format!("{name} needs {side} cells, and has {size}")));
    }
    let earlier = Vec::from_iter(lowering.houses_of_kind(HouseKind::Region));
    if let Some(cell) = earlier.iter().find_map(|&other| (other & cells).first()) {
        return Err(RuleError::new(format!("{cell} is in two regions")));
    }
    lowering.house(HouseKind::Region, earlier.len(), cells);
    Ok(())
}
