//! Formats records for other programs to read: as JSON, or with the same fields as CSV.

use std::collections::BTreeMap;

use gridwise::formats::{Notation, Record, Remarks};
use gridwise::general::{Cell, DigitSet, Puzzle};
use gridwise::logic::{Level, Rating};
use serde::Serialize;
use serde_json::Value;

use crate::print::Sheet;

/// The fields of a record that are written to CSV. `stats/undos` names the field `undos` of the
/// object `stats`.
pub type Columns = &'static [&'static str];

pub const SHEET_COLUMNS: Columns =
    &["puzzle", "solution", "clues", "rating", "level", "seed", "index", "size", "variant"];

pub const SHEET_COLUMNS_WITH_PROGRESS: Columns = &[
    "puzzle", "solution", "clues", "rating", "level", "seed", "index", "grid", "marks", "size",
    "variant",
];

pub const SHEET_COLUMNS_WITH_REMARKS: Columns =
    &["puzzle", "solution", "clues", "rating", "level", "size", "variant", "id", "comment"];

/// Pencil marks by the name of their cell, as in `{"r1c3":[1,2,4]}`.
pub type MarksField = BTreeMap<String, Vec<u8>>;

/// The fields that say which puzzle a record is about. They are null if it could not be read.
#[derive(Default, Serialize)]
pub struct PuzzleFields {
    puzzle: Option<String>,
    size: Option<usize>,
    variant: Option<Vec<&'static str>>,
}

impl From<&Puzzle> for PuzzleFields {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: Some(puzzle_line(puzzle)),
            size: Some(puzzle.shape().side()),
            variant: Some(puzzle.rules().variants()),
        }
    }
}

#[derive(Serialize)]
pub(super) struct SheetRecord {
    #[serde(flatten)]
    puzzle: PuzzleFields,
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
            puzzle: (&sheet.puzzle).into(),
            solution: sheet.solution.map(|solution| solution.to_string()),
            clues: sheet.puzzle.givens().filled().len(),
            rating: sheet.rating.map(decimal),
            level: sheet.level().map(Level::name),
            seed: sheet.origin.map(|origin| origin.seed),
            index: sheet.origin.map(|origin| origin.index),
            grid: progress.map(|record| record.game_state().grid.to_string()),
            marks: progress.map(|record| marks_field(record.game_state().marks)),
        }
    }
}

#[derive(Serialize)]
pub(super) struct RemarkedRecord {
    #[serde(flatten)]
    sheet: SheetRecord,
    id: Option<String>,
    comment: Option<String>,
}

impl RemarkedRecord {
    pub fn new(sheet: &Sheet, remarks: &Remarks) -> Self {
        let if_any = |text: String| (!text.is_empty()).then_some(text);
        Self { sheet: sheet.into(), id: if_any(remarks.id()), comment: if_any(remarks.comment()) }
    }
}

/// A puzzle on one line that reads back as the same puzzle: 81 characters if it is classic, and 729
/// for a Sukaku.
pub fn puzzle_line(puzzle: &Puzzle) -> String {
    match puzzle.as_classic() {
        Some(givens) => givens.to_string(),
        None => Notation::Line.write_record(&Record::from(puzzle)).trim_end().to_owned(),
    }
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
        // A spreadsheet would run a user's comment as a formula.
        Some(Value::String(text)) if text.starts_with(['=', '+', '-', '@']) => format!("'{text}"),
        Some(Value::String(text)) => text.clone(),
        Some(other) => other.to_string(),
    }))
}

/// No field needs escaping against spreadsheet formulas: a stranger's title and prose are only in a
/// puzzle's line, compressed, and that starts with the shape.
fn csv_line(fields: impl Iterator<Item = String>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(fields).expect("writing to memory can't fail");
    writer.into_inner().expect("writing to memory can't fail")
}
