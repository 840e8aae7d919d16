//! One node of a search tree, as it is stored while it is not in a lane.

use crate::{Cell, CellSet, Grid, Position};

/// The bits of a cell that may hold any digit.
pub const ANY: u16 = 0x1ff;

/// The bits of a cell, by its value in a [`Grid`]. It is padded to sixteen entries to fill a
/// vector.
pub const BITS_OF_VALUE: [u16; 16] = [ANY, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// The digits that each cell may hold, in row order.
#[derive(Clone, Copy)]
pub struct Node(pub [u16; 81]);

impl Node {
    /// The givens, with every digit in each blank. The first sweep removes those that the givens
    /// see.
    #[inline]
    pub fn of_grid(grid: &Grid) -> Self {
        let mut node = Self([0; 81]);
        for (bits, value) in node.0.iter_mut().zip(grid.values()) {
            *bits = BITS_OF_VALUE[usize::from(value & 15)];
        }
        node
    }

    pub fn of_position(position: &Position) -> Self {
        let mut node = Self::of_grid(position.grid());
        for cell in position.empty_cells() {
            node.0[cell.index()] = position.candidates(cell).bits();
        }
        node
    }

    /// The cells with several candidates.
    pub fn open_cells(&self) -> CellSet {
        Cell::all().filter(|cell| !self.0[cell.index()].is_power_of_two()).collect()
    }

    /// The cells in which two nodes differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        let differs = |cell: Cell| u128::from(self.0[cell.index()] != other.0[cell.index()]);
        CellSet::from_bits(Cell::all().rev().fold(0, |bits, cell| bits << 1 | differs(cell)))
    }
}
