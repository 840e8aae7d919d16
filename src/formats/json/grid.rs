//! The shapes that a grid has in JSON: 81 cells, nine rows, or cells that say where they are.

use super::value::{Member, Value, member};
use crate::formats::entry::Entry;
use crate::formats::error::{Cause, OTHER_SIZES};
use crate::formats::rows::{self, Line, Row};
use crate::formats::{Parsed, Record, line, marks, sizes};
use crate::{Cell, DigitSet, Grid};

/// The keys by which a cell says that it is a given.
const GIVEN_FLAGS: [&str; 8] =
    ["fixed", "isfixed", "given", "isgiven", "locked", "readonly", "initial", "isinitial"];
const MARK_KEYS: [&str; 4] = ["earmarks", "notes", "candidates", "marks"];

/// A 25x25 grid has this many cells.
const MOST_CELLS: usize = 625;

/// Nothing, if the items are not in the shape of a grid, right or wrong.
pub(super) fn read(items: &[Value]) -> Option<Parsed> {
    if items.len() > MOST_CELLS {
        return None;
    }
    let classic =
        read_located_cells(items).or_else(|| read_cells(items)).or_else(|| read_rows(items));
    if classic.as_ref().is_some_and(Result::is_ok) {
        classic
    } else {
        read_other_size(items).or(classic)
    }
}

/// All the cells of a grid that is not 9x9, or as many lists of them as each is long.
fn read_other_size(items: &[Value]) -> Option<Parsed> {
    let is_row = |row: &Vec<Value>| row.len() == items.len();
    let rows: Option<Vec<_>> = items.iter().map(|item| item.items().filter(is_row)).collect();
    let cells = rows.map_or_else(|| items.to_vec(), |rows| rows.concat());
    sizes::one_line::read_words(cells.iter().map(|cell| cell.source().trim_matches('"')))
}

/// A grid whose rows or cells are an object's members, with keys such as `row1` or `A1`.
pub(super) fn read_members(members: &[Member]) -> Option<Parsed> {
    let is_in_order = members.is_sorted_by_key(|(key, _)| (key.len(), key));
    let values = || members.iter().map(|&(_, value)| value).collect::<Vec<_>>();
    (matches!(members.len(), 9 | 81) && is_in_order).then(|| read(&values()))?
}

/// Whether it has the shape of a grid whose cells are objects, whatever their keys are.
pub(super) fn is_square_of_objects(value: Value) -> bool {
    let rows = value.items().unwrap_or_default();
    let is_row = |row: &Value| {
        row.items().is_some_and(|cells| {
            cells.len() == rows.len() && cells.iter().all(|cell| cell.source().starts_with('{'))
        })
    };
    rows.len() >= 4 && rows.iter().all(is_row)
}

fn read_cells(items: &[Value]) -> Option<Parsed> {
    // Moves are objects with a `value` too, so such a list has to be of about the right length.
    let are_objects = items.first()?.source().starts_with('{');
    let lengths = if are_objects { 79..=83 } else { line::FEWEST_CELLS..=MOST_CELLS };
    let cells = lengths.contains(&items.len()).then(|| cell_list(items))??;
    let entries = cells.into_iter().collect::<Result<Vec<_>, _>>();
    Some(match entries {
        Err(cause) if items.len() == 81 => Err(cause),
        Err(_) => Err(Cause::cells(items.len())),
        Ok(entries) => Record::from_entries(&entries),
    })
}

fn read_rows(items: &[Value]) -> Option<Parsed> {
    let is_about_nine = |count: usize| (7..=11).contains(&count);
    let is_other_size = OTHER_SIZES.contains(&items.len());
    if !is_about_nine(items.len()) && !is_other_size {
        return None;
    }
    let rows: Vec<Row> = items.iter().map(|&item| read_row(item).unwrap_or_default()).collect();
    if is_other_size && rows.iter().all(|row| row.cells.len() == rows.len()) {
        return Some(Err(Cause::Size(rows.len())));
    }
    let likely_rows = rows.iter().filter(|row| is_about_nine(row.cells.len())).count();
    if likely_rows * 2 <= rows.len() {
        return None;
    }
    let wrong_width =
        |row: &Row| (row.cells.len() != 9).then_some(Cause::RowCells(row.cells.len()));
    Some(match rows.iter().find_map(|row| row.bad_cell.clone().or_else(|| wrong_width(row))) {
        Some(cause) => Err(cause),
        None if rows.len() != 9 => Err(Cause::Rows(rows.len())),
        None => {
            Record::from_entries(&rows.into_iter().flat_map(|row| row.cells).collect::<Vec<_>>())
        }
    })
}

/// A row is a list of cells, or a string such as `53..7....`.
fn read_row(value: Value) -> Option<Row> {
    match value.string() {
        Some(text) => match rows::read_line(0, &text, None) {
            Line::Row(row) if !row.is_words => Some(row),
            _ => None,
        },
        None => {
            let items = value.items().filter(|items| items.len() <= MOST_CELLS.isqrt())?;
            Some(Row::new(cell_list(&items)?.into_iter()))
        }
    }
}

/// The items as cells, if most of them are.
fn cell_list(items: &[Value]) -> Option<Vec<Result<Entry, Cause>>> {
    let read = |&item: &Value| read_cell(item).ok_or_else(|| Cause::not_a_cell(item.source()));
    let cells: Vec<_> = items.iter().map(read).collect();
    (cells.iter().flatten().count() * 2 > cells.len()).then_some(cells)
}

/// A cell is a number, a string, a list of candidates, or an object with a `value`.
fn read_cell(value: Value) -> Option<Entry> {
    if let Some(text) = value.string() {
        Entry::from_word(text.trim()).or_else(|| marks::read_cell(&text))
    } else if let Some(members) = value.members() {
        read_cell_object(&members)
    } else if let Some(candidates) = read_candidates(value) {
        Some(if candidates.is_empty() { Entry::EMPTY } else { Entry::from_candidates(candidates) })
    } else {
        Entry::from_word(value.source())
    }
}

/// A list of digits in rising order. In any other order it is a row.
fn read_candidates(value: Value) -> Option<DigitSet> {
    let digit = |item: Value| match Entry::from_word(item.source().trim_matches('"')) {
        Some(Entry::Given(digit)) => Some(digit),
        _ => None,
    };
    let digits = value.items()?.into_iter().map(digit).collect::<Option<Vec<_>>>()?;
    digits.is_sorted_by(|a, b| a < b).then(|| digits.into_iter().collect())
}

fn read_cell_object(members: &[Member]) -> Option<Entry> {
    let value = member(members, &["value"])?;
    let is_placed = member(members, &GIVEN_FLAGS).is_some_and(|flag| flag.source() == "false")
        || member(members, &["editable"]).is_some_and(|flag| flag.source() == "true");
    let marks =
        member(members, &MARK_KEYS).and_then(read_candidates).filter(|marks| !marks.is_empty());
    Some(match (Entry::from_word(value.source().trim_matches('"'))?, marks) {
        (Entry::Given(digit), _) if is_placed => Entry::Placed(digit),
        (Entry::Blank(_), Some(marks)) => Entry::Marks(marks),
        (entry, _) => entry,
    })
}

/// Cells that each have a `position`, as GNOME Sudoku saves them, or a `row` and a `col`. A list
/// that leaves cells out must say which are givens, or it could as well be a list of moves.
fn read_located_cells(items: &[Value]) -> Option<Parsed> {
    let mut cells = Vec::new();
    for item in items {
        let members = item.members()?;
        let place = match member(&members, &["position"]) {
            Some(position) => position.items()?.try_into().ok()?,
            None => [member(&members, &["row"])?, member(&members, &["col", "column"])?],
        };
        let [row, column] = place.map(|number| number.source().parse::<usize>().ok());
        if items.len() != 81 && member(&members, &GIVEN_FLAGS).is_none() {
            return None;
        }
        cells.push(([row?, column?], read_cell_object(&members)?));
    }
    let numbers = || cells.iter().flat_map(|(place, _)| *place);
    let first = usize::from(numbers().min()? > 0 && numbers().max()? == 9);
    if numbers().any(|number| number - first >= 9) {
        return Some(Err(Cause::UnknownGrid));
    }
    let mut record = Record::new(Grid::EMPTY, 0);
    for ([row, column], entry) in cells {
        record.set(Cell::at(row - first, column - first), entry);
    }
    Some(Ok(record))
}
