//! A handler removes the digits that some houses, or a constraint or derived fact, rule out.

use std::hint::select_unpredictable;

use super::cage::Cage;
use super::houses::Houses;
use super::model::CellId;
use super::node::{Conflict, Contradiction, Node, Outcome};
use super::sum::Sum;
use crate::general::{Condition, Digit, DigitSet};

pub(super) struct Handler {
    /// It runs when one of these loses a digit.
    pub cells: Vec<CellId>,
    pub check: Check,
}

pub(super) enum Check {
    Houses(Houses),
    /// See [`Condition::Pair`].
    Pair([DigitSet; Digit::COUNT]),
    /// The first half of the cells holds the same digits as the second.
    SameDigits,
    Cage(Cage),
    Sum(Sum),
    /// A condition that has no quicker form.
    Other(Condition),
}

impl Handler {
    #[inline]
    pub fn run(&self, node: &mut Node) -> Result<(), Conflict<'_>> {
        let cells = &self.cells[..];
        let outcome = match &self.check {
            Check::Houses(houses) => return houses.narrow(cells, node),
            Check::Pair(partners) => narrow_pair(cells[0], cells[1], partners, node),
            Check::SameDigits => narrow_to_same_digits(cells, node),
            Check::Cage(cage) => cage.narrow(cells, node),
            Check::Sum(sum) => sum.narrow(node),
            Check::Other(condition) => narrow_by(condition, cells, node),
        };
        outcome.map_err(|Contradiction| Conflict::Among(cells))
    }

    /// How many cells its condition is about, or each of its houses.
    pub fn size(&self) -> usize {
        if let Check::Houses(houses) = &self.check { houses.size() } else { self.cells.len() }
    }

    /// Handlers with a lower cost run first.
    pub fn cost(&self) -> usize {
        match self.check {
            Check::Pair(_) => 0,
            Check::Houses(_) => 3,
            Check::SameDigits | Check::Cage(_) => self.cells.len(),
            Check::Sum(_) => 8 + self.cells.len(),
            Check::Other(_) => 16 + self.cells.len(),
        }
    }
}

fn narrow_pair(
    first: CellId,
    second: CellId,
    partners: &[DigitSet; Digit::COUNT],
    node: &mut Node,
) -> Outcome {
    let (mut for_first, mut for_second) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in node[first] {
        let possible = partners[digit.index()] & node[second];
        for_first |= select_unpredictable(possible.is_empty(), DigitSet::EMPTY, digit.into());
        for_second |= possible;
    }
    node.keep(first, for_first);
    node.keep(second, for_second);
    if node[first].is_empty() { Err(Contradiction) } else { Ok(()) }
}

fn narrow_to_same_digits(cells: &[CellId], node: &mut Node) -> Outcome {
    let (one, other) = cells.split_at(cells.len() / 2);
    let shared = node.union(one) & node.union(other);
    cells.iter().for_each(|&cell| node.keep(cell, shared));
    Ok(())
}

#[inline(never)]
fn narrow_by(condition: &Condition, cells: &[CellId], node: &mut Node) -> Outcome {
    let mut possible = std::mem::take(&mut node.scratch);
    possible.clear();
    possible.extend(cells.iter().map(|&cell| node[cell]));
    let can_be_met = condition.narrow(&mut possible);
    cells.iter().zip(&possible).for_each(|(&cell, &kept)| node.keep(cell, kept));
    node.scratch = possible;
    if can_be_met { Ok(()) } else { Err(Contradiction) }
}
