//! The names of cells, such as `R3C12`. Row or column 0, and the one after the last, are the margin.

use serde_json::Value;

use super::{items, text};
use crate::formats::error::{Cause, excerpt};
use crate::general::{Cell, Point, Shape};

/// A cell of the grid or of its margin. Its numbers count from 1, as in its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub row: i16,
    pub column: i16,
}

impl Place {
    pub fn read(name: &Value) -> Result<Self, Cause> {
        let place = || {
            let numbers = name.as_str()?.strip_prefix(['R', 'r'])?;
            let (row, column) = numbers.split_once(['C', 'c'])?;
            Some(Self {
                row: row.parse::<i8>().ok()?.into(),
                column: column.parse::<i8>().ok()?.into(),
            })
        };
        place().ok_or_else(|| Cause::NotACellName(excerpt(&text(name))))
    }

    pub fn name(self) -> Value {
        format!("R{}C{}", self.row, self.column).into()
    }

    /// The cell, unless the place is off the grid.
    pub fn cell(self, shape: Shape) -> Option<Cell> {
        let index = |number: i16| usize::try_from(number - 1).ok();
        Cell::new(index(self.row)?, index(self.column)?).filter(|&cell| shape.contains(cell))
    }

    /// The place this many rows down and columns to the right.
    pub fn moved(self, (down, right): (i16, i16)) -> Self {
        Self { row: self.row + down, column: self.column + right }
    }

    pub fn center(self) -> Point {
        let middle = |number: i16| number * Point::CELL - Point::CELL / 2;
        Point { x: middle(self.column), y: middle(self.row) }
    }

    /// The place that a point is in.
    pub fn at(point: Point) -> Self {
        let number = |distance: i16| distance.div_euclid(Point::CELL) + 1;
        Self { row: number(point.y), column: number(point.x) }
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() as i16 + 1, column: cell.column() as i16 + 1 }
    }
}

/// Reads the name of a cell of the grid, for a rule under this key.
pub(super) fn read_cell(name: &Value, shape: Shape, key: &'static str) -> Result<Cell, Cause> {
    let place = Place::read(name)?;
    place.cell(shape).ok_or(Cause::OffGrid { key, row: place.row, column: place.column })
}

pub(super) fn read_cells(
    names: &Value,
    shape: Shape,
    key: &'static str,
) -> Result<Vec<Cell>, Cause> {
    // No rule needs more cells, and an arrow's bulb is copied for each of its lines.
    if !names.is_array() || items(names).len() > Cell::COUNT {
        return Err(Cause::BadKey(key));
    }
    items(names).iter().map(|name| read_cell(name, shape, key)).collect()
}

pub(super) fn names(cells: impl IntoIterator<Item = Cell>) -> Value {
    cells.into_iter().map(|cell| Place::from(cell).name()).collect()
}
