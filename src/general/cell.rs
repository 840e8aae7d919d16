use std::fmt;
use std::str::FromStr;

use super::RuleError;
use super::set::{Member, WideSet};

/// A place on a canvas of 21 rows and 21 columns, which is large enough for a samurai. Its numbers
/// count from 0; it is displayed as players write it, from `r1c1`. Cells sort in row order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    index: u16,
}

/// A set of cells, such as the places left for a digit.
pub type CellSet = WideSet<Cell>;

impl Cell {
    /// The cell in this row and column, if that is on the canvas.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < Self::CANVAS && column < Self::CANVAS {
            Some(Self { index: (row * Self::CANVAS + column) as u16 })
        } else {
            None
        }
    }

    /// Its row, from the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / Self::CANVAS
    }

    /// Its column, from the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % Self::CANVAS
    }
}

#[doc(hidden)]
impl Cell {
    /// How many rows the canvas has, and how many columns.
    pub const CANVAS: usize = 21;

    /// The length of an array with an item for each [`Cell::index`].
    pub const COUNT: usize = Self::CANVAS * Self::CANVAS;

    /// The cell in this row and column.
    ///
    /// # Panics
    ///
    /// If either is above 20.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        Self::new(row, column).expect("rows and columns go from 0 to 20")
    }

    /// Its place in row order on the whole canvas, whatever the puzzle's shape.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The cell this many rows down and columns to the right, if that is on the canvas.
    pub fn offset(self, down: isize, right: isize) -> Option<Self> {
        Self::new(self.row().checked_add_signed(down)?, self.column().checked_add_signed(right)?)
    }

    /// The cells of the canvas that share an edge with it, in row order.
    pub fn neighbors(self) -> impl Iterator<Item = Self> {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        steps.into_iter().filter_map(move |(down, right)| self.offset(down, right))
    }
}

impl Member for Cell {
    #[inline]
    fn bit(self) -> usize {
        self.index()
    }

    #[inline]
    fn from_bit(bit: usize) -> Self {
        Self { index: bit as u16 }
    }
}

impl FromStr for Cell {
    type Err = RuleError;

    /// Reads a name such as `r3c12`, in either case.
    fn from_str(name: &str) -> Result<Self, RuleError> {
        let numbers = || {
            let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some((row.parse::<usize>().ok()?, column.parse::<usize>().ok()?))
        };
        let (row, column) = numbers()
            .ok_or_else(|| RuleError::new(format!("{name:?} is not a cell such as r3c4")))?;
        let cell = Self::new(row.wrapping_sub(1), column.wrapping_sub(1));
        cell.ok_or_else(|| RuleError::new(format!("r{row}c{column} is not on the grid")))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
