//! A digit v at row r, column c puts c at row r, column v.

use super::shared::indexer;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::placement::Placement;
use crate::general::{Decoration, HouseKind, Ink};

pub(super) const DEFINITION: Definition = Definition {
    name: "column-indexer",
    variant: "indexing",
    title: "column indexer",
    sentence: "A digit in a red cell names the column where its row holds that cell's own column \
        number.",
    placement: Placement::Area,
    fpuzzles: FPuzzles::Cells("columnindexer"),
    lower: |rule, lowering| indexer::lower(rule, lowering, &[HouseKind::Row]),
    explain: indexer::explain,
    decorations: |rule, _| vec![Decoration::Shade { cells: rule.cell_set(), ink: Ink::Red }],
    ..Definition::DEFAULTS
};
