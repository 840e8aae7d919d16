use std::fmt;

use super::{Cell, CellSet, Digit, RuleError, Shape};

/// The cells of a [`Shape`], each blank or holding a digit: a puzzle's givens, a solution or
/// anything between. Its digits need not obey any rule.
///
/// It displays as one character for each cell, in row order, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    shape: Shape,
    digits: [Option<Digit>; Cell::COUNT],
}

impl Grid {
    /// Which cells it has.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The digit in a cell, unless it is blank or not part of the shape.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        self.digits[cell.index()]
    }
}

#[doc(hidden)]
impl Grid {
    /// The grid with every cell blank.
    pub const fn empty(shape: Shape) -> Self {
        Self { shape, digits: [None; Cell::COUNT] }
    }

    /// Reads what a grid displays as. A blank may also be `0`.
    pub fn parse(shape: Shape, line: &str) -> Result<Self, RuleError> {
        let cells = shape.cells();
        let (found, wanted) = (line.chars().count(), cells.len());
        if found != wanted {
            return Err(RuleError::new(format!(
                "{found} cells, but a {shape} puzzle has {wanted}"
            )));
        }
        let mut grid = Self::empty(shape);
        for (cell, symbol) in cells.iter().zip(line.chars()) {
            let digit = Digit::from_symbol(symbol).filter(|&digit| shape.digits().contains(digit));
            if digit.is_none() && !matches!(symbol, '.' | '0') {
                let message = format!("{symbol:?} in {cell} is not a digit of a {shape} puzzle");
                return Err(RuleError::new(message));
            }
            grid.set(cell, digit);
        }
        Ok(grid)
    }

    /// Writes a digit into a cell, or blanks it. The shape must have both.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        debug_assert!(digit.is_none_or(|digit| {
            self.shape.contains(cell) && self.shape.digits().contains(digit)
        }));
        self.digits[cell.index()] = digit;
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The cells that are blank.
    pub fn empty_cells(&self) -> CellSet {
        self.shape.cells() - self.filled()
    }

    /// Each cell that holds a digit, with that digit, in row order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let extent = self.shape.extent();
        let cells = (0..extent).flat_map(move |row| (0..extent).map(move |c| Cell::at(row, c)));
        cells.filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The same grid with every other cell blank.
    pub fn restricted_to(&self, cells: CellSet) -> Self {
        let mut kept = Self::empty(self.shape);
        for cell in cells {
            kept.set(cell, self.get(cell));
        }
        kept
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut line = String::with_capacity(Cell::COUNT);
        for row in 0..self.shape.extent() {
            for cell in (0..self.shape.extent()).map(|column| Cell::at(row, column)) {
                match self.get(cell) {
                    Some(digit) => line.push(digit.symbol()),
                    None if self.shape.contains(cell) => line.push('.'),
                    None => {}
                }
            }
        }
        f.write_str(&line)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
