//! Whether each house can still give every cell a digit of its own.
//!
//! A sparse grid with no solution mostly fails for a reason such as that four digits have only three
//! cells in some house. The rules don't see that, and guesses take long to show it. Matching cells
//! to digits does, but costs as much as several guesses, so only a failing search tries it.

use super::node::Node;
use crate::{Cell, Digit, DigitSet, House};

pub fn can_fill_every_house(node: &Node) -> bool {
    House::all().all(|house| {
        let mut matching = Matching { node, holders: [None; 9], taken: DigitSet::EMPTY };
        house.cells().iter().all(|cell| matching.add(cell, &mut DigitSet::default()))
    })
}

struct Matching<'a> {
    node: &'a Node,
    /// The cell that has each digit.
    holders: [Option<Cell>; 9],
    taken: DigitSet,
}

impl Matching<'_> {
    /// Gives a cell a free digit, or else one whose holder can be given another. The holders of the
    /// `tried` digits have been asked already.
    fn add(&mut self, cell: Cell, tried: &mut DigitSet) -> bool {
        let digits = DigitSet::from_bits(self.node.0[cell.index()]);
        let free = (digits - self.taken).first();
        let Some(digit) = free.or_else(|| digits.iter().find(|&digit| self.release(digit, tried)))
        else {
            return false;
        };
        self.holders[digit.index()] = Some(cell);
        self.taken.insert(digit);
        true
    }

    fn release(&mut self, digit: Digit, tried: &mut DigitSet) -> bool {
        let is_new = !tried.contains(digit);
        tried.insert(digit);
        is_new && self.holders[digit.index()].is_some_and(|holder| self.add(holder, tried))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::node::ANY;

    /// A node in which the first cells of the top row have these digits, and the rest have any.
    fn with_top_row(cells: &[u16]) -> Node {
        let mut node = Node([ANY; 81]);
        node.0[..cells.len()].copy_from_slice(cells);
        node
    }

    #[test]
    fn earlier_cells_make_way_for_later_ones() {
        assert!(can_fill_every_house(&with_top_row(&[0b0011, 0b0110, 0b1100, 0b0001])));
    }

    #[test]
    fn four_cells_do_not_fit_in_three_digits() {
        assert!(!can_fill_every_house(&with_top_row(&[0b011, 0b110, ANY, 0b101, 0b111])));
    }
}
