use std::{fmt, iter};

use crate::{Cell, CellSet, general};

/// A way to turn or reflect the grid that leaves the clues' places as they were.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues go anywhere.
    None,
    /// A half turn.
    Rot180,
    /// A quarter turn.
    Rot90,
    /// A reflection that swaps left and right.
    Mirror,
    /// A reflection that swaps top and bottom.
    Flip,
    /// A reflection in the diagonal from r1c1 to r9c9.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::Rot180, Self::Rot90, Self::Mirror, Self::Flip, Self::Diagonal];

    /// Its name in commands, such as `rot180`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rot180 => "rot180",
            Self::Rot90 => "rot90",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
        }
    }

    /// A cell and its images, which are all clues or all blank.
    pub fn orbit(self, cell: Cell) -> CellSet {
        iter::successors(Some(cell), |&cell| Some(self.image(cell))).take(4).collect()
    }

    /// The same for a cell of any shape.
    #[doc(hidden)]
    pub fn orbit_in(self, shape: general::Shape, cell: general::Cell) -> general::CellSet {
        let image = |cell: &general::Cell| {
            let (row, column) = self.image_on(shape.extent(), cell.row(), cell.column());
            general::Cell::new(row, column)
        };
        iter::successors(Some(cell), image).take(4).collect()
    }

    /// The grid divided into orbits, in row order.
    pub(super) fn orbits(self) -> Vec<CellSet> {
        let first_cells = Cell::all().filter(|&cell| self.orbit(cell).first() == Some(cell));
        first_cells.map(|cell| self.orbit(cell)).collect()
    }

    fn image(self, cell: Cell) -> Cell {
        let (row, column) = self.image_on(9, cell.row(), cell.column());
        Cell::at(row, column)
    }

    /// Where it takes a row and column of a square with this side.
    const fn image_on(self, side: usize, row: usize, column: usize) -> (usize, usize) {
        let last = side - 1;
        match self {
            Self::None => (row, column),
            Self::Rot180 => (last - row, last - column),
            Self::Rot90 => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Flip => (last - row, column),
            Self::Diagonal => (column, row),
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
