//! Names for the cells of a board and for the places between them.

use gridwise::general::{Cell, Point};

/// A cell, an edge or a corner, counted in half cells from the board's top left corner. So a cell's
/// row and column are both odd, and a corner's are both even. The margins are at -1 and just past
/// the last line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
}

impl Spot {
    pub fn nearest(point: Point) -> Self {
        let half_cell = i32::from(Point::CELL) / 2;
        let round = |length: i16| (i32::from(length) + half_cell / 2).div_euclid(half_cell);
        Self { row: round(point.y), column: round(point.x) }
    }

    pub fn offset(self, down: i32, right: i32) -> Self {
        Self { row: self.row + down, column: self.column + right }
    }

    /// Whether it is on one of the horizontal lines.
    pub fn is_between_rows(self) -> bool {
        self.row % 2 == 0
    }

    /// Whether it is on one of the vertical lines.
    pub fn is_between_columns(self) -> bool {
        self.column % 2 == 0
    }

    pub fn is_corner(self) -> bool {
        self.is_between_rows() && self.is_between_columns()
    }

    pub fn is_on_a_line(self) -> bool {
        self.is_between_rows() || self.is_between_columns()
    }

    /// The cell that it is, if it is one.
    pub fn cell(self) -> Option<Cell> {
        self.cells_around()[0].filter(|_| !self.is_on_a_line())
    }

    /// The cells at its top left, top right, bottom left and bottom right. An edge has each of its
    /// two cells twice.
    pub fn cells_around(self) -> [Option<Cell>; 4] {
        [(-1, -1), (-1, 0), (0, -1), (0, 0)].map(|(down, right)| {
            let index = |half_cells: i32| usize::try_from(half_cells.div_euclid(2)).ok();
            Cell::new(index(self.row + down)?, index(self.column + right)?)
        })
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self::nearest(Point::center(cell))
    }
}
