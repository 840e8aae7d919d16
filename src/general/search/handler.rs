//! A handler removes the digits that one house, constraint or derived fact rules out.

use super::cage::Cage;
use super::model::CellId;
use super::node::{Contradiction, Node, Outcome, Tally, is_fixed};
use super::sum::Sum;
use crate::general::{Condition, Digit, DigitSet};

pub(super) struct Handler {
    /// It runs when one of these loses a digit.
    pub cells: Vec<CellId>,
    pub check: Check,
}

pub(super) enum Check {
    /// The cells hold all of these digits.
    House(DigitSet),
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
    pub fn run(&self, node: &mut Node) -> Outcome {
        let cells = &self.cells[..];
        match &self.check {
            Check::House(digits) => place_hidden_singles(cells, *digits, node),
            Check::Pair(partners) => narrow_pair(cells[0], cells[1], partners, node),
            Check::SameDigits => narrow_to_same_digits(cells, node),
            Check::Cage(cage) => cage.narrow(cells, node),
            Check::Sum(sum) => sum.narrow(node),
            Check::Other(condition) => narrow_by(condition, cells, node),
        }
    }

    /// Handlers with a lower cost run first.
    pub fn cost(&self) -> usize {
        match self.check {
            Check::Pair(_) => 0,
            Check::House(_) => 3,
            Check::SameDigits | Check::Cage(_) => self.cells.len(),
            Check::Sum(_) => 8 + self.cells.len(),
            Check::Other(_) => 16 + self.cells.len(),
        }
    }
}

fn place_hidden_singles(cells: &[CellId], digits: DigitSet, node: &mut Node) -> Outcome {
    let mut tally = Tally::<DigitSet>::default();
    cells.iter().for_each(|&cell| tally.add(node[cell]));
    if tally.any != digits {
        return Err(Contradiction);
    }
    let singles = tally.once() - node.placed(cells);
    if singles.is_empty() {
        return Ok(());
    }
    for &cell in cells {
        let needed = node[cell] & singles;
        if !is_fixed(needed) {
            return Err(Contradiction);
        } else if !needed.is_empty() {
            node.keep(cell, needed)?;
        }
    }
    Ok(())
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
        if !possible.is_empty() {
            for_first.insert(digit);
            for_second |= possible;
        }
    }
    node.keep(first, for_first)?;
    node.keep(second, for_second)
}

fn narrow_to_same_digits(cells: &[CellId], node: &mut Node) -> Outcome {
    let (one, other) = cells.split_at(cells.len() / 2);
    let shared = node.union(one) & node.union(other);
    cells.iter().try_for_each(|&cell| node.keep(cell, shared))
}

fn narrow_by(condition: &Condition, cells: &[CellId], node: &mut Node) -> Outcome {
    let mut possible = std::mem::take(&mut node.scratch);
    possible.clear();
    possible.extend(cells.iter().map(|&cell| node[cell]));
    let outcome = match condition.narrow(&mut possible) {
        true => cells.iter().zip(&possible).try_for_each(|(&cell, &kept)| node.keep(cell, kept)),
        false => Err(Contradiction),
    };
    node.scratch = possible;
    outcome
}
