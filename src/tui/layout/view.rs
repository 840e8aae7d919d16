//! What the layout needs to know about the board that it makes space for.

use std::ops::Range;

use gridwise::general::{Cell, CellSet, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub shape: Shape,
    /// The top left cell of the only grid to show, if a samurai is zoomed.
    pub zoom: Option<Cell>,
    /// The cell that must stay in sight if the window holds only part of the board.
    pub focus: Cell,
    /// Whether walls, cages or clues may lie between any two cells, so that every row and column
    /// needs a line.
    pub needs_all_lines: bool,
    pub margins: Margins,
}

/// The sides of the board that have clues outside the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Margins {
    pub top: bool,
    pub bottom: bool,
    pub left: bool,
    pub right: bool,
}

impl Default for BoardView {
    /// A classic grid.
    fn default() -> Self {
        Self {
            shape: Shape::CLASSIC,
            zoom: None,
            focus: Cell::at(0, 0),
            needs_all_lines: false,
            margins: Margins::default(),
        }
    }
}

impl BoardView {
    pub fn cells(self) -> CellSet {
        self.zoom.map_or_else(|| self.shape.cells(), |corner| self.shape.grid_cells(corner))
    }

    pub fn rows(self) -> Range<usize> {
        self.range_from(self.zoom.map(Cell::row))
    }

    pub fn columns(self) -> Range<usize> {
        self.range_from(self.zoom.map(Cell::column))
    }

    fn range_from(self, zoomed_start: Option<usize>) -> Range<usize> {
        match zoomed_start {
            Some(start) => start..start + self.shape.side(),
            None => 0..self.shape.extent(),
        }
    }
}
