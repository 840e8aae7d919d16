//! Hidden singles, in eight houses at once.

use std::array;

use super::lanes::{Lanes, WIDTH};
use super::model::CellId;
use super::node::{Conflict, Node, Tally, is_fixed};
use crate::general::DigitSet;

pub(super) struct Houses {
    /// The first cell of each house, then the second of each, and so on.
    by_place: Vec<[CellId; WIDTH]>,
    /// The digits that every house holds.
    digits: DigitSet,
}

impl Houses {
    /// `cells` lists up to [`WIDTH`] houses, one after another. Spare lanes repeat them.
    pub fn new(cells: &[CellId], digits: DigitSet) -> Self {
        let at = |place| array::from_fn(|lane| cells[(lane * digits.len() + place) % cells.len()]);
        Self { by_place: (0..digits.len()).map(at).collect(), digits }
    }

    pub fn size(&self) -> usize {
        self.by_place.len()
    }

    #[inline(never)]
    pub fn narrow<'a>(&self, cells: &'a [CellId], node: &mut Node) -> Result<(), Conflict<'a>> {
        let mut tally = Tally::<Lanes>::default();
        for cells in &self.by_place {
            let digits = Lanes::of(cells.map(|cell| node[cell]));
            tally.add(digits);
            // A digit that is placed is no longer a hidden single.
            tally.several = tally.several | digits.if_single();
        }
        let scarce = Lanes::splat(self.digits) - tally.several;
        if scarce.union().is_empty() {
            return Ok(());
        }
        for (lane, house) in cells.chunks(self.size()).enumerate() {
            let singles = scarce.get(lane);
            if !singles.is_empty() && !place(singles, house, node) {
                return Err(Conflict::Among(house));
            }
        }
        Ok(())
    }
}

/// Places digits that have at most one cell each. Returns false if one of them can't be placed.
fn place(singles: DigitSet, house: &[CellId], node: &mut Node) -> bool {
    let mut placed = DigitSet::EMPTY;
    for &cell in house {
        let needed = node[cell] & singles;
        if !needed.is_empty() && is_fixed(needed) {
            node.keep(cell, needed);
            placed |= needed;
        }
    }
    placed == singles
}
