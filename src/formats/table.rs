//! CSV with a puzzle on each row: in the column that its header names, or in 81 columns.

use super::entry::{self, Entry};
use super::error::{Cause, excerpt};
use super::record::is_full;
use super::rows::sheet;
use super::{Parsed, Record, json, line, one_line, variant};

const PUZZLE_COLUMNS: [&str; 6] = ["puzzle", "puzzles", "quiz", "quizzes", "question", "questions"];

#[derive(Debug)]
pub(super) struct Table {
    delimiter: char,
    width: usize,
    puzzle: Columns,
    /// The columns with the player's digits and marks, as the program writes them.
    grid: Option<usize>,
    marks: Option<usize>,
    /// And with the seed and the index of a generated puzzle.
    seed: Option<usize>,
    index: Option<usize>,
}

#[derive(Debug, PartialEq, Eq)]
enum Columns {
    One(usize),
    OneForEachCell(Vec<usize>),
}

impl Table {
    pub fn from_header(text: &str) -> Option<Self> {
        let delimiter = sheet::delimiter(text)?;
        let names: Vec<&str> = sheet::fields(text, delimiter).collect();
        let column = |name: &str| names.iter().position(|field| field.eq_ignore_ascii_case(name));
        // A title such as `Puzzle,12` is no header, nor is one padded to the width of a sheet.
        let is_title = names.iter().any(|name| name.starts_with(|c: char| !c.is_alphabetic()))
            || names.ends_with(&["", ""]);
        let named = || PUZZLE_COLUMNS.into_iter().find_map(column).filter(|_| !is_title);
        let puzzle = cell_columns(&names).or_else(|| named().map(Columns::One))?;
        let [grid, marks, seed, index] = ["grid", "marks", "seed", "index"].map(column);
        Some(Self { delimiter, width: names.len(), puzzle, grid, marks, seed, index })
    }

    /// Whether a record is all in this column.
    pub fn needs_only(&self, column: usize) -> bool {
        self.puzzle == Columns::One(column) && self.grid.or(self.marks).or(self.seed).is_none()
    }

    /// Nothing, if the line is not one of the table's records.
    pub fn read(&self, text: &str) -> Option<Parsed> {
        let fields: Vec<&str> = sheet::fields(text, self.delimiter).collect();
        if fields.len() < 2 || fields.len().abs_diff(self.width) > 1 {
            return None;
        }
        let mut parsed = match &self.puzzle {
            Columns::One(column) => read_field(fields.get(*column)?),
            Columns::OneForEachCell(columns) => self.read_cells(columns, &fields),
        };
        // Empty rows, a row of units and a second header are not records.
        let is_filler = fields.iter().all(|field| field.chars().all(|c| c == '-'));
        // The header may have been a title, such as `Sudoku, puzzles`.
        let is_elsewhere = || {
            let is_puzzle = |record: &Record| !is_full(record.givens());
            let has_puzzle = || line::read(text).iter().flatten().any(is_puzzle);
            matches!(self.puzzle, Columns::One(_)) && self.grid.is_none() && has_puzzle()
        };
        if is_filler || parsed.is_err() && (Self::from_header(text).is_some() || is_elsewhere()) {
            return None;
        }
        if let Ok(record) = &mut parsed {
            self.add_progress(record, text);
            let number = |column: Option<usize>| fields.get(column?)?.parse().ok();
            record.set_origin(number(self.seed), number(self.index));
        }
        Some(parsed)
    }

    fn read_cells(&self, columns: &[usize], fields: &[&str]) -> Parsed {
        let overflows = fields.iter().skip(self.width).any(|field| !field.is_empty());
        if overflows || fields.len() < self.width {
            return Err(Cause::Cells(81 + fields.len() - self.width));
        }
        let cell = |&column: &usize| {
            Entry::from_word(fields[column]).ok_or_else(|| Cause::not_a_cell(fields[column]))
        };
        Record::from_entries(&columns.iter().map(cell).collect::<Result<Vec<_>, _>>()?)
    }

    fn add_progress(&self, record: &mut Record, text: &str) {
        let field = |column: Option<usize>| {
            let field = sheet::split(text, self.delimiter).nth(column?)?;
            Some(field.trim().trim_matches('"').replace("\"\"", "\""))
        };
        if !record.is_classic() {
            return record
                .add_variant_progress(field(self.grid).as_deref(), field(self.marks).as_deref());
        }
        if let Some(Ok(state)) = field(self.grid).map(|grid| entry::puzzle(&grid)) {
            record.advance_to(state.givens());
        }
        field(self.marks).inspect(|marks| json::add_marks(record, marks));
    }
}

/// The 81 columns with numbered names, such as `c0` to `c80` or `r1c1` to `r9c9`. Another 81 are
/// the solution, and come first if their names start with `s`.
fn cell_columns(names: &[&str]) -> Option<Columns> {
    let is_numbered = |&column: &usize| names[column].ends_with(|c: char| c.is_ascii_digit());
    let numbered: Vec<usize> = (0..names.len()).filter(is_numbered).collect();
    let columns = match numbered.len() {
        162 if names[numbered[0]].starts_with(['s', 'S']) => &numbered[81..],
        162 => &numbered[..81],
        // With a column too few or too many, each record is an error.
        79..=83 => &numbered[..],
        _ => return None,
    };
    let is_unique = |&column: &usize| !names[columns[0]..column].contains(&names[column]);
    if !columns.iter().all(is_unique) {
        return None;
    }
    // Names that differ only in their numbers say the order. `A1` could be a row's or a column's.
    let letters = |&column: &usize| names[column].replace(|c: char| c.is_ascii_digit(), "");
    let numbers = |&column: &usize| -> Vec<u32> {
        names[column].split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
    };
    let mut columns = columns.to_vec();
    if columns.iter().all(|column| letters(column) == letters(&columns[0])) {
        columns.sort_by_cached_key(numbers);
    }
    Some(Columns::OneForEachCell(columns))
}

fn read_field(field: &str) -> Parsed {
    entry::puzzle(field).or_else(|cause| match read_in_any_notation(field) {
        Some(parsed) => parsed,
        None if field.is_empty() => Err(Cause::NoPuzzleInRecord),
        None if is_rounded(field) => Err(Cause::Rounded(excerpt(field))),
        None if field.chars().all(char::is_alphabetic) => Err(Cause::Status(excerpt(field))),
        None => Err(cause),
    })
}

fn read_in_any_notation(field: &str) -> Option<Parsed> {
    let variant = one_line::read(field).pop().filter(variant::is_variant);
    variant.or_else(|| line::read(field).pop())
}

/// Whether it is a number like `4.3002E+78`, which is what a spreadsheet makes of 81 digits.
pub(super) fn is_rounded(field: &str) -> bool {
    let Some((digits, exponent)) = field.split_once("E+").or_else(|| field.split_once("e+")) else {
        return false;
    };
    digits.replace(',', ".").parse::<f64>().is_ok() && matches!(exponent.parse(), Ok(40..=80))
}
