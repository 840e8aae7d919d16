//! Cells that all differ, and together hold one of a list of combinations.

use super::lanes::{Lanes, Trial};
use super::model::CellId;
use super::node::{Node, Outcome};
use crate::general::{Digit, DigitSet};

pub(super) struct Cage {
    pub combinations: Vec<Lanes>,
    pub overlaps: Vec<Overlap>,
}

/// How a house meets a cage with which it shares several cells.
pub(super) struct Overlap {
    pub only_in_cage: Vec<CellId>,
    pub only_in_house: Vec<CellId>,
}

impl Cage {
    /// Keeps the digits that some combination puts in each cell. A digit that all of them need is
    /// taken from the rest of a house that has all its places in the cage.
    pub fn narrow(&self, cells: &[CellId], node: &mut Node) -> Outcome {
        // With a known number of cells the loops are unrolled, and their values stay in registers.
        let needed = match cells.len() {
            2 => self.try_combinations::<2>(cells, node),
            3 => self.try_combinations::<3>(cells, node),
            4 => self.try_combinations::<4>(cells, node),
            5 => self.try_combinations::<5>(cells, node),
            _ => self.try_combinations::<{ Digit::COUNT }>(cells, node),
        }? - node.placed(cells);
        if needed.is_empty() {
            return Ok(());
        }
        for overlap in &self.overlaps {
            let locked = needed - node.union(&overlap.only_in_cage);
            if !locked.is_empty() {
                overlap.only_in_house.iter().try_for_each(|&cell| node.remove(cell, locked))?;
            }
        }
        Ok(())
    }

    /// Narrows the cells, and gives the digits that every combination which fits has.
    #[inline]
    fn try_combinations<const N: usize>(
        &self,
        cells: &[CellId],
        node: &mut Node,
    ) -> Outcome<DigitSet> {
        let mut trial = Trial::<N>::new(cells, node);
        let mut lacking = Lanes::default();
        for &combinations in &self.combinations {
            lacking = lacking | (trial.try_all(combinations) - combinations);
        }
        trial.keep_supported(node)?;
        Ok(DigitSet::up_to(Digit::COUNT) - lacking.union())
    }
}
