//! The windows of a windoku: rectangles the size of a box, one cell in from the edge and one cell
//! apart.

use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::shape::rectangle;
use crate::general::{
    Cell, CellSet, Decoration, HouseKind, Ink, Kind, Rule, RuleError, Rules, Shape,
};

pub(super) const DEFINITION: Definition = Definition {
    name: "windows",
    variant: "windoku",
    title: "windoku rule",
    sentence: "Each shaded window holds every digit once.",
    advice: "Treat each window as one more box. A window overlaps four boxes, so a digit that is \
        confined to the overlap in one is ruled out of the rest of the other.",
    fpuzzles: FPuzzles::Houses,
    lower,
    decorations,
    proposal: Some(Proposal {
        sizes: &[6, 8, 9, 12],
        ..Proposal::new(Method::Fixed(|| vec![Rule::new(Kind::Windows, [], [])]))
    }),
    ..Definition::DEFAULTS
};

fn lower(_: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let shape = lowering.shape;
    let windows = windows(shape);
    if windows.is_empty() {
        return Err(RuleError::new(format!("a {shape} grid has no boxes, so it has no windows")));
    }
    for (number, cells) in windows.into_iter().enumerate() {
        lowering.house(HouseKind::Window, number, cells);
    }
    Ok(())
}

fn decorations(_: &Rule, rules: &Rules) -> Vec<Decoration> {
    windows(rules.shape())
        .into_iter()
        .map(|cells| Decoration::Shade { cells, ink: Ink::Gray })
        .collect()
}

/// The windows in reading order.
fn windows(shape: Shape) -> Vec<CellSet> {
    let Some((height, width)) = shape.box_size() else { return Vec::new() };
    let starts = |length: usize| (1..shape.side() - length).step_by(length + 1);
    let corners = starts(height).flat_map(|top| starts(width).map(move |left| Cell::at(top, left)));
    corners.map(|corner| rectangle(corner, height, width)).collect()
}
