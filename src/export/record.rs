//! Formats records for other programs to read: as JSON, or with the same fields as CSV.

use std::collections::BTreeMap;

use gridwise::formats::{Notation, Record};
use gridwise::general::{Cell, DigitSet, Puzzle};
use gridwise::logic::Rating;
use serde::Serialize;
use serde_json::Value;

use crate::print::Sheet;

/// The fields of a record that are written to CSV. `stats/undos` names the field `undos` of the
/// object `stats`.
pub type Columns = &'static [&'static str];

pub const SHEET_COLUMNS: Columns =
    &["puzzle", "solution", "clues", "rating", "level", "seed", "index"];

pub const SHEET_COLUMNS_WITH_PROGRESS: Columns =
    &["puzzle", "solution", "clues", "rating", "level", "seed", "index", "grid", "marks"];

/// Pencil marks by the name of their cell, as in `{"r1c3":[1,2,4]}`.
pub type MarksField = BTreeMap<String, Vec<u8>>;

#[derive(Serialize)]
pub(super) struct SheetRecord {
    puzzle: String,
    solution: Option<String>,
    clues: usize,
    rating: Option<f64>,
    level: Option<&'static str>,
    seed: Option<u64>,
    index: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<MarksField>,
}

impl From<&Sheet> for SheetRecord {
    fn from(sheet: &Sheet) -> Self {
        let progress = sheet.progress.as_ref();
        Self {
            puzzle: progress.map_or_else(|| sheet.puzzle.to_string(), puzzle_field),
            solution: sheet.solution.map(|solution| solution.to_string()),
            clues: sheet.puzzle.givens().filled().len(),
            rating: sheet.rating.map(decimal),
            level: sheet.rating.map(|rating| rating.level().name()),
            seed: sheet.origin.map(|origin| origin.seed),
            index: sheet.origin.map(|origin| origin.index),
            grid: progress.map(|record| record.grid().to_string()),
            marks: progress.map(|record| marks_field(record.game_state().marks)),
        }
    }
}

/// The 81 givens, or the 729 characters of a Sukaku.
pub fn puzzle_field(record: &Record) -> String {
    if record.is_sukaku() {
        Notation::Line.write_record(record).trim_end().to_owned()
    } else {
        record.givens().to_string()
    }
}

/// A puzzle on one line that reads back as the same puzzle.
pub fn puzzle_line(puzzle: &Puzzle) -> String {
    puzzle_field(&Record::from(puzzle))
}

/// `marks` has each cell that has any.
pub fn marks_field(marks: impl IntoIterator<Item = (Cell, DigitSet)>) -> MarksField {
    let values = |marks: DigitSet| marks.iter().map(|digit| digit.get()).collect();
    marks.into_iter().map(|(cell, marks)| (cell.to_string(), values(marks))).collect()
}

/// A rating as a JSON number.
pub fn decimal(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.0
}

/// The heading of a nested field such as `stats/undos` is its last part.
pub(super) fn csv_header(columns: &[&str]) -> Vec<u8> {
    csv_line(columns.iter().filter_map(|column| column.rsplit('/').next()).map(String::from))
}

pub(super) fn csv_row(record: &Value, columns: &[&str]) -> Vec<u8> {
    csv_line(columns.iter().map(|column| match record.pointer(&format!("/{column}")) {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => text.clone(),
        Some(other) => other.to_string(),
    }))
}

/// No field holds text from the user, so none needs escaping against spreadsheet formulas.
fn csv_line(fields: impl Iterator<Item = String>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(fields).expect("writing to memory can't fail");
    writer.into_inner().expect("writing to memory can't fail")
}
