//! A samurai: five grids on a canvas of 21 rows, of which the corner ones overlap the center one.
//!
//! There is no standard. The places between the grids may be left out, or have any symbol, so they
//! are known only by their position.

use super::lines::Lines;
use super::symbols::{self, Symbol};
use crate::formats::error::Cause;
use crate::formats::record::locate;
use crate::formats::{Item, Parsed, Record, variant};
use crate::general::{Cell, CellSet, Grid, Puzzle, Rules, Shape};

/// The first row has 21 symbols, or 18 if the gap is left out.
pub(super) const FIRST_WIDTHS: [usize; 2] = [18, Cell::CANVAS];

/// How many symbols a samurai on one line has: its cells, its five grids, or the whole canvas.
pub(super) const COUNTS: [usize; 3] = [369, 405, Cell::COUNT];

/// Nine rows may be classic grids side by side, but with one more they were meant as a samurai.
const SURE_ROWS: usize = 10;

pub(super) fn read(lines: &mut Lines) -> Option<Item> {
    let first_line = lines.number(1);
    let mut symbols = Vec::new();
    let mut fault = None;
    for row_index in 0..Cell::CANVAS {
        let taken = lines.taken();
        let Some(row) = lines.next_row().filter(|row| row.width() <= Cell::CANVAS + 2) else {
            lines.go_back_to(taken);
            if row_index < SURE_ROWS {
                return None;
            }
            fault = fault.or(Some(Cause::SamuraiRows(row_index).at(first_line)));
            break;
        };
        match cells_of_row(&row.symbols, row_index) {
            Ok(cells) => symbols.extend(cells),
            Err(_) if row_index < SURE_ROWS && (row_index == 0 || fault.is_some()) => return None,
            Err(cause) => fault = fault.or(Some(cause.at(lines.number(lines.taken())))),
        }
        // A classic grid in a wide sheet must not wait for a tenth row.
        let written = || symbols.iter().filter(|&&symbol| symbol != Symbol::Empty).count();
        let is_in_margins =
            || written() <= 81 && !symbols.iter().step_by(18).any(|symbol| symbol.is_digit());
        if row_index == 8 && is_in_margins() {
            return None;
        }
    }
    let item = fault.map_or_else(|| locate(from_cells(&symbols), first_line), Err);
    Some(item.map_err(|error| error.in_variant(9)))
}

/// The symbols of the row's cells. It may have one for each place in a gap too, except perhaps for
/// the gap at its end.
fn cells_of_row(symbols: &[Symbol], row: usize) -> Result<Vec<Symbol>, Cause> {
    let is_cell = |column: &usize| Shape::SAMURAI.contains(Cell::at(row, *column));
    let columns = Vec::from_iter((0..Cell::CANVAS).filter(is_cell));
    if symbols.len() == columns.len() {
        return Ok(symbols.to_vec());
    }
    if symbols.len() != Cell::CANVAS && symbols.len() != columns[columns.len() - 1] + 1 {
        return Err(Cause::SamuraiRow { found: symbols.len(), wanted: columns.len() });
    }
    match (0..symbols.len())
        .find(|column| !is_cell(column) && matches!(symbols[*column], Symbol::Number(1..)))
    {
        Some(column) => Err(Cause::DigitInGap(Cell::at(row, column))),
        None => Ok(columns.into_iter().map(|column| symbols[column]).collect()),
    }
}

/// Reads as many symbols as one of [`COUNTS`].
pub(super) fn from_symbols(symbols: &[Symbol]) -> Parsed {
    if symbols.len() == Cell::COUNT {
        let rows = symbols.chunks(Cell::CANVAS).enumerate();
        let rows = rows.map(|(row, symbols)| cells_of_row(symbols, row));
        from_cells(&rows.collect::<Result<Vec<_>, _>>()?.concat())
    } else if symbols.len() == 405 {
        let grid =
            |symbols| variant::grid_from_values(Shape::CLASSIC, &symbols::values(symbols, 9)?);
        from_grids(&symbols.chunks(81).map(grid).collect::<Result<Vec<_>, _>>()?)
    } else {
        from_cells(symbols)
    }
}

fn from_cells(symbols: &[Symbol]) -> Parsed {
    variant::from_values(Shape::SAMURAI, &symbols::values(symbols, 9)?, Vec::new())
}

/// Joins five grids. The center one may come third, last or first: it is the one whose corner boxes
/// are those of the others.
pub(in crate::formats) fn from_grids(grids: &[Grid]) -> Parsed {
    let joined = |order: [usize; 5], must_be_equal: bool| {
        let mut canvas = Grid::empty(Shape::SAMURAI);
        let mut covered = CellSet::EMPTY;
        for (&corner, index) in Shape::SAMURAI.grids().iter().zip(order) {
            let cells = Shape::SAMURAI.grid_cells(corner);
            for (cell, own) in cells.iter().zip(Shape::CLASSIC.cells()) {
                let (earlier, digit) = (canvas.get(cell), grids[index].get(own));
                let is_compared = if must_be_equal {
                    covered.contains(cell)
                } else {
                    earlier.and(digit).is_some()
                };
                if is_compared && earlier != digit {
                    return Err(Cause::SamuraiOverlap(cell));
                }
                canvas.set(cell, earlier.or(digit));
            }
            covered |= cells;
        }
        Ok(canvas)
    };
    let orders = [[0, 1, 2, 3, 4], [0, 1, 4, 2, 3], [1, 2, 0, 3, 4]];
    let exact = orders.into_iter().find_map(|order| joined(order, true).ok());
    // Some files have the shared boxes in only one of their two grids.
    let givens = exact.map_or_else(|| joined(orders[0], false), Ok)?;
    Ok(Record::from(&Puzzle::new(Rules::plain(Shape::SAMURAI), givens)))
}
