//! Sixteen nodes side by side.

use std::iter;

use super::node::Node;
use crate::{Cell, Grid};

pub const LANES: usize = 16;

/// For each cell, a vector that holds its bits in every lane.
#[derive(Clone)]
#[repr(align(32))]
pub struct Lanes(pub [[u16; LANES]; 81]);

impl Lanes {
    pub const EMPTY: Self = Self([[0; LANES]; 81]);

    #[inline]
    pub fn put(&mut self, lane: usize, node: &Node) {
        for (vector, &bits) in self.0.iter_mut().zip(&node.0) {
            vector[lane] = bits;
        }
    }

    /// Copies the node in a lane of other lanes.
    #[inline]
    pub fn copy(&mut self, lane: usize, from: LaneView) {
        for (vector, source) in self.0.iter_mut().zip(&from.lanes.0) {
            vector[lane] = source[from.lane];
        }
    }

    #[inline]
    pub fn get(&self, lane: usize, cell: Cell) -> u16 {
        self.0[cell.index()][lane]
    }

    #[inline]
    pub fn set(&mut self, lane: usize, cell: Cell, bits: u16) {
        self.0[cell.index()][lane] = bits;
    }

    #[inline]
    pub fn view(&self, lane: usize) -> LaneView<'_> {
        LaneView { lanes: self, lane }
    }
}

/// A reference to the node in one lane. Copying the node out costs about as much as sweeping it
/// twice, so it is copied only by a caller that needs it.
#[derive(Clone, Copy)]
pub struct LaneView<'a> {
    lanes: &'a Lanes,
    lane: usize,
}

impl LaneView<'_> {
    #[inline]
    pub fn to_node(self) -> Node {
        Node(self.map(|bits| bits))
    }

    /// The grid of a solved node.
    #[inline]
    pub fn to_grid(self) -> Grid {
        Grid::from_values(self.map(|bits| (u32::from(bits) << 1).trailing_zeros() as u8))
    }

    #[inline]
    fn map<T: Copy + Default>(self, convert: impl Fn(u16) -> T) -> [T; 81] {
        let mut cells = [T::default(); 81];
        for (cell, vector) in cells.iter_mut().zip(&self.lanes.0) {
            *cell = convert(vector[self.lane]);
        }
        cells
    }
}

/// The lanes whose bits are set in a mask.
#[inline]
pub fn each(mut mask: u16) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lane = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}
