//! Cells that all differ, and together hold one of a list of combinations.

use super::lanes::{Lanes, Trial};
use super::model::CellId;
use super::node::{Contradiction, Node, Outcome, if_fixed, is_fixed};
use super::sum::Combinations;
use crate::general::{Digit, DigitSet};

pub(super) struct Cage {
    pub contents: Contents,
    pub overlaps: Vec<Overlap>,
    /// The digits that every house holds.
    pub digits: DigitSet,
}

pub(super) enum Contents {
    /// Any of the combinations with this total.
    Total(i32, &'static Combinations),
    OneOf(Vec<Lanes>),
}

/// How a house meets a cage with which it shares several cells.
pub(super) struct Overlap {
    pub only_in_cage: Vec<CellId>,
    pub only_in_house: Vec<CellId>,
}

impl Cage {
    /// Keeps the digits that some combination puts in each cell, and trades locked candidates with
    /// the houses. Without that trade, hard killers take three times as many guesses.
    #[inline(never)]
    pub fn narrow(&self, cells: &[CellId], node: &mut Node) -> Outcome {
        let (mut open, mut open_count, mut placed) = ([0; Digit::COUNT], 0, DigitSet::EMPTY);
        for &cell in cells {
            open[open_count % Digit::COUNT] = cell;
            open_count += usize::from(!is_fixed(node[cell]));
            placed |= if_fixed(node[cell]);
        }
        let (cells, combinations) = match &self.contents {
            // The open cells alone are fewer, and have fewer combinations.
            Contents::Total(total, all) => match (open_count, total - placed.total() as i32) {
                (0, 0) => return Ok(()),
                (0, _) => return Err(Contradiction),
                (_, rest) => (&open[..open_count], all.of(open_count, rest)),
            },
            Contents::OneOf(combinations) => (cells, &combinations[..]),
        };
        let overlaps = if open_count > 1 { &self.overlaps[..] } else { &[] };

        // A digit that a house can have only inside the cage is in that part of the cage.
        let mut required = DigitSet::EMPTY;
        for overlap in overlaps {
            let locked = self.digits - placed - node.union(&overlap.only_in_house);
            if !locked.is_empty() {
                node.remove_from_all(&overlap.only_in_cage, locked);
                required |= locked;
            }
        }

        // With a known number of cells the loops are unrolled, and their values stay in registers.
        let try_combinations = match cells.len() {
            1 => try_combinations::<1>,
            2 => try_combinations::<2>,
            3 => try_combinations::<3>,
            4 => try_combinations::<4>,
            5 => try_combinations::<5>,
            _ => try_combinations::<{ Digit::COUNT }>,
        };
        let needed = try_combinations(cells, combinations, required, node)? - placed;
        if needed.is_empty() {
            return Ok(());
        }

        // A digit that the cage needs, and can have only inside a house, is not in the rest of it.
        for overlap in overlaps {
            let locked = needed - node.union(&overlap.only_in_cage);
            if !locked.is_empty() {
                node.remove_from_all(&overlap.only_in_house, locked);
            }
        }
        Ok(())
    }
}

/// Narrows the cells to the combinations that have the `required` digits, and gives the digits that
/// every one which fits has. There are `N` cells, or at most that many if `N` is the largest.
fn try_combinations<const N: usize>(
    cells: &[CellId],
    combinations: &[Lanes],
    required: DigitSet,
    node: &mut Node,
) -> Outcome<DigitSet> {
    let cells = if N < Digit::COUNT { &cells[..N] } else { cells };
    let mut trial = Trial::<N>::new(cells, node);
    let mut lacking = Lanes::default();
    for &combinations in combinations {
        lacking = lacking | (trial.try_all(combinations.if_including(required)) - combinations);
    }
    trial.keep_supported(node)?;
    Ok(DigitSet::up_to(Digit::COUNT) - lacking.union())
}
