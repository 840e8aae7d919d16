//! What rules look like, in terms that both the text board and a picture can draw.

use super::{Cell, CellSet};

/// Part of the drawing of a rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Decoration {
    /// A tint behind some cells, such as a windoku's window.
    Shade {
        /// The cells.
        cells: CellSet,
        /// The tint.
        ink: Ink,
    },
    /// A dashed outline just inside some cells.
    Cage {
        /// The cells.
        cells: CellSet,
        /// What is written in the top left corner of the first cell. It may be empty.
        label: String,
    },
    /// A line behind the digits.
    Line {
        /// Where it starts, bends and ends.
        points: Vec<Point>,
        /// Its width, in hundredths of a cell.
        width: u8,
        /// Its color.
        ink: Ink,
        /// Whether it ends in an arrowhead.
        has_arrowhead: bool,
    },
    /// A figure, some text or both: in a cell, on an edge or a corner, or in the margin. One that is
    /// in the middle of a cell goes behind the digit.
    Symbol {
        /// Its center.
        at: Point,
        /// Its outline.
        figure: Figure,
        /// Its width and height, in hundredths of a cell.
        size: u8,
        /// Its color.
        ink: Ink,
        /// What is written on it. It may be empty.
        text: String,
    },
}

/// The outline of a [`Decoration::Symbol`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// There is only text.
    None,
    /// A filled circle.
    Disc,
    /// An empty circle, which hides what is behind it.
    Ring,
    /// A filled square.
    Square,
    /// An empty square standing on a corner, which hides what is behind it.
    Diamond,
}

/// A color by name, so that each theme and paper can pick a shade that suits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names of colors say it all")]
pub enum Ink {
    /// The color of the givens.
    Text,
    Gray,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
}

/// A place on or around the board, in hundredths of a cell from the top left corner of r1c1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// How far to the right it is.
    pub x: i16,
    /// How far down it is.
    pub y: i16,
}

impl Point {
    /// The side of a cell.
    pub const CELL: i16 = 100;

    /// The top left corner of the cell in this row and column, which may be off the grid.
    pub const fn corner(row: usize, column: usize) -> Self {
        Self { x: column as i16 * Self::CELL, y: row as i16 * Self::CELL }
    }

    /// The middle of a cell.
    pub const fn center(cell: Cell) -> Self {
        let corner = Self::corner(cell.row(), cell.column());
        Self { x: corner.x + Self::CELL / 2, y: corner.y + Self::CELL / 2 }
    }
}
