//! A digit v in place p of a box puts p in place v of that box.

use super::shared::indexer;
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::placement::Placement;
use crate::general::{Decoration, HouseKind, Ink};

pub(super) const DEFINITION: Definition = Definition {
    name: "box-indexer",
    variant: "indexing",
    title: "box indexer",
    sentence: "A digit in a green cell names the place in its box that holds that cell's own place \
        number.",
    placement: Placement::Area,
    fpuzzles: FPuzzles::Cells("boxindexer"),
    lower: |rule, lowering| indexer::lower(rule, lowering, &[HouseKind::Box, HouseKind::Region]),
    explain: indexer::explain,
    decorations: |rule, _| vec![Decoration::Shade { cells: rule.cell_set(), ink: Ink::Green }],
    ..Definition::DEFAULTS
};
