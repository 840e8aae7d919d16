//! A digit v at row r, column c puts r at row v, column c.

use super::shared::indexer;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::placement::Placement;
use crate::general::{Decoration, HouseKind, Ink};

pub(super) const DEFINITION: Definition = Definition {
    name: "row-indexer",
    variant: "indexing",
    title: "row indexer",
    sentence: "A digit in a blue cell names the row where its column holds that cell's own row \
        number.",
    placement: Placement::Area,
    fpuzzles: FPuzzles::Cells("rowindexer"),
    lower: |rule, lowering| indexer::lower(rule, lowering, &[HouseKind::Column]),
    explain: indexer::explain,
    decorations: |rule, _| vec![Decoration::Shade { cells: rule.cell_set(), ink: Ink::Blue }],
    ..Definition::DEFAULTS
};
