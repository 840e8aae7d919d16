//! As many rows as each has cells.

use super::lines::{Line, Lines};
use super::symbols::{self, Row, Symbol};
use crate::formats::error::{Cause, OTHER_SIZES};
use crate::formats::record::locate;
use crate::formats::{Item, Parsed, variant};
use crate::general::Shape;

/// Grids up to this size are recognized, so that they can be refused by name.
const WIDEST: usize = 36;

pub(super) fn may_have_width(width: usize) -> bool {
    (4..=WIDEST).contains(&width) && width != 9
}

/// A row, and how many lines were taken with it.
type Taken = (Row, usize);

pub(super) fn read(lines: &mut Lines) -> Option<Item> {
    let mut rows = take_rows(lines);
    lines.go_back_to(rows.last()?.1);
    drop_surroundings(&mut rows);
    let side = usual_width(&rows);
    if side == 9 || rows.len().abs_diff(side) > side / 4 || side > 9 && may_be_classic(&rows) {
        return None;
    }
    let first_line = lines.number(rows[0].1);
    let item = match rows.iter().find(|(row, _)| row.width() != side) {
        Some(&(ref row, taken)) => {
            Err(Cause::RowOfSize { found: row.width(), side }.at(lines.number(taken)))
        }
        None if rows.len() != side => {
            Err(Cause::RowsOfSize { found: rows.len(), side }.at(first_line))
        }
        None => {
            let symbols = Vec::from_iter(rows.iter().flat_map(|(row, _)| row.symbols.clone()));
            locate(puzzle(&symbols, side, rows[0].0.box_width), first_line)
        }
    };
    if item.is_err() && !is_surely_of_size(&rows, side) {
        return None;
    }
    lines.go_back_to(rows.last()?.1);
    Some(item.map_err(|error| error.in_variant(side)))
}

/// Drops what a spreadsheet or a page has round a grid, and the rows of the next grid.
fn drop_surroundings(rows: &mut Vec<Taken>) {
    let side = usual_width(rows);
    let ends_in_separator = |(row, _): &Taken| row.symbols.last() == Some(&Symbol::Empty);
    if rows.len() + 1 == side
        && OTHER_SIZES.contains(&rows.len())
        && rows.iter().all(ends_in_separator)
    {
        rows.iter_mut().for_each(|(row, _)| _ = row.symbols.pop());
    } else if rows.len() == side + 1 {
        // If the last row is empty too, either may be the grid's.
        let is_spacer = rows[0].0.is_empty() && !rows[side].0.is_empty();
        if is_spacer || numbers_the_columns(&rows[0].0) {
            rows.remove(0);
        }
    } else if rows.len().is_multiple_of(side) {
        rows.truncate(side);
    }
}

/// Takes rows of about the first one's width. It goes on past a square, to see whether there are too
/// many, and stops as soon as they may be something else, so that a classic puzzle does not wait.
fn take_rows(lines: &mut Lines) -> Vec<Taken> {
    let mut rows: Vec<Taken> = Vec::new();
    loop {
        let side = usual_width(&rows);
        let row = if rows.is_empty() || rows.len() < side {
            lines.next_row()
        } else {
            next_adjoining_row(lines, side).filter(|row| !row.is_empty() || rows[0].0.is_empty())
        };
        let fits =
            |row: &Row| rows.is_empty() || row.width().abs_diff(side) <= 2 && row.width() != 9;
        let Some(row) = row.filter(fits) else { return rows };
        let is_4x4_puzzle = row.width() == 16 && super::one_line::has_repeats_of_four_digits(&row);
        rows.push((row, lines.taken()));
        let has_had_its_chance = rows.len() == 9 && side > 9 || is_4x4_puzzle;
        if has_had_its_chance && may_be_classic(&rows) || rows.len() == rows_to_see(side) {
            return rows;
        }
    }
}

/// Enough rows for two grids, and more than the nine of a classic grid that has lost columns.
fn rows_to_see(side: usize) -> usize {
    if side == 4 { 12 } else { 2 * side }
}

/// The next row, if no gap comes before it. Only an 8x8 needs to look past a rule: a classic grid
/// that has lost a column may have one before its ninth row.
fn next_adjoining_row(lines: &mut Lines, side: usize) -> Option<Row> {
    match lines.next_line() {
        Line::Row(row) => Some(row),
        Line::Rule | Line::Dashes(_) if side == 8 => next_adjoining_row(lines, 0),
        _ => None,
    }
}

fn usual_width(rows: &[Taken]) -> usize {
    let widths = || rows.iter().map(|(row, _)| row.width());
    widths()
        .rev()
        .max_by_key(|&width| widths().filter(|&other| other == width).count())
        .unwrap_or(0)
}

fn numbers_the_columns(row: &Row) -> bool {
    row.symbols.iter().zip(1..).all(|(&symbol, number)| symbol == Symbol::Number(number))
}

/// Whether wide rows have only the digits of a classic grid, as one with labels or margins has. An
/// empty grid is told by its many blanks.
pub(super) fn may_be_classic(rows: &[Taken]) -> bool {
    let inner = || rows.iter().flat_map(|(row, _)| &row.symbols[1..row.width() - 1]);
    let written = inner().filter(|&&symbol| symbol != Symbol::Empty).count();
    let is_empty_grid = !inner().any(|symbol| symbol.is_digit()) && written > 9 * rows.len();
    !inner().any(|symbol| symbol.is_above_nine()) && !is_empty_grid
}

/// Whether rows that make no puzzle were meant as a grid with this side, and as nothing else.
fn is_surely_of_size(rows: &[Taken], side: usize) -> bool {
    let symbols = || rows.iter().flat_map(|(row, _)| &row.symbols);
    let is_foreign = |symbol: &&Symbol| match **symbol {
        Symbol::Number(number) => usize::from(number) > side,
        Symbol::Letter(_) => side <= 9,
        Symbol::Unknown(_) => true,
        _ => false,
    };
    let is_square = rows.len() == side && rows.iter().all(|(row, _)| row.width() == side);
    let has_blanks = symbols().filter(|symbol| !symbol.is_digit()).count() >= side;
    let is_likely = OTHER_SIZES.contains(&side) && symbols().filter(is_foreign).count() <= 1;
    // Nine rows of 8 cells are a classic grid that has lost a column.
    has_blanks && (is_likely && (side != 8 || rows.len() == 8) || is_square && side > 16)
}

/// The puzzle with these symbols in row order. `box_width` is what its walls say, if it has any.
pub(super) fn puzzle(symbols: &[Symbol], side: usize, box_width: Option<usize>) -> Parsed {
    let shape = match box_width.filter(|&width| side.is_multiple_of(width)) {
        Some(width) => Shape::with_boxes(side / width, width)?,
        None => Shape::new(side)?,
    };
    variant::from_values(shape, &symbols::values(symbols, side)?, Vec::new())
}
