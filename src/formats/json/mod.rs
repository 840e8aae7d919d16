//! JSON, in any layout. `serde_json` parses it, `walk` searches it for grids, `grid` reads each of
//! those, and `object` tells a puzzle from its solution and its progress.

mod grid;
mod object;
mod value;
mod walk;

use serde_core::de::{Deserialize, IgnoredAny};

use super::document::Document;
use super::entry::{self, Entry};
use super::error::Cause;
use super::input::Lookahead;
use super::reader::LINE_LIMIT;
use super::{Parsed, Record};
use crate::Cell;
use value::Value;

/// Whether the line is one JSON value and nothing else, as each of JSON Lines is.
pub(super) fn is_whole_value(line: &[u8]) -> bool {
    serde_json::from_slice::<IgnoredAny>(line).is_ok()
}

/// The puzzles of a line of JSON values. A line that has none may still be one row of a grid.
pub(super) fn read_line(text: &str, depth: usize) -> Vec<Parsed> {
    let text = Some(text.trim().trim_end_matches(',')).filter(|text| text.starts_with(['{', '[']));
    let values = text.and_then(Value::parse_all).unwrap_or_default();
    walk::puzzles_in_all(&values, depth).into_iter().map(|found| found.parsed).collect()
}

/// The puzzles of a line that has an f-puzzles object, perhaps after a name. If it is damaged, that
/// is an error: read as text, its `solution` would pass for a classic puzzle.
pub(super) fn read_published(text: &str, depth: usize) -> Vec<Parsed> {
    let Some(start) = text.find(['{', '[']).filter(|_| text.contains("\"grid\"")) else {
        return Vec::new();
    };
    let compact = text.replace(' ', "");
    let has_own_cells = compact.contains("{},") || compact.contains("\"given\":true");
    if !compact.contains("\"grid\":[[{") || !compact.contains("\"size\":") || !has_own_cells {
        return Vec::new();
    }
    let is_comment = text.trim_start().starts_with(['#', '%', '/']);
    let json = &text[start..];
    let mut values = serde_json::Deserializer::from_str(json).into_iter::<IgnoredAny>();
    match values.next() {
        _ if is_comment => Vec::new(),
        Some(Err(error)) => vec![Err(fault_of(&error))],
        _ if json[values.byte_offset()..].trim_start().starts_with(['{', '[']) => {
            read_line(json, depth)
        }
        // Anything else after it is a remark, or the puzzle's answer.
        _ => read_line(&json[..values.byte_offset()], depth),
    }
}

fn fault_of(error: &serde_json::Error) -> Cause {
    let message = error.to_string();
    Cause::Json(message.split(" at line ").next().unwrap_or_default().to_owned())
}

/// Reads one value. It is left to be read as lines if it is not JSON, has no grid, or fits on its
/// line, where other text may belong with it.
pub(super) fn read_document(input: &mut Lookahead) -> Document {
    let parsed = IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut *input));
    let bytes = input.bytes_read();
    let is_one_line = bytes.len() <= LINE_LIMIT && memchr::memchr2(b'\n', b'\r', bytes).is_none();
    let puzzles = (parsed.is_ok() && !is_one_line).then(|| puzzles_in(bytes));
    // A bracket and a few words may be a title, but many lines were meant as JSON.
    let fault = parsed.err().filter(|error| error.line() > 3).map(|error| fault_of(&error));
    Document { length: bytes.len(), puzzles: puzzles.filter(|puzzles| !puzzles.is_empty()), fault }
}

fn puzzles_in(document: &[u8]) -> Vec<(usize, Parsed)> {
    let text = String::from_utf8_lossy(document);
    let found = walk::puzzles_in_all(&Value::parse_all(&text).unwrap_or_default(), 0);
    // Bytes that are not UTF-8 make the text longer than the document.
    let offset = |value: Value| value.offset_in(&text).min(document.len());
    found.into_iter().map(|found| (offset(found.value), found.parsed)).collect()
}

/// Adds marks as the program writes them: `{"r1c3":[1,2,4]}`.
pub(super) fn add_marks(record: &mut Record, json: &str) {
    let values = Value::parse_all(json).unwrap_or_default();
    for (name, digits) in values.into_iter().filter_map(Value::members).flatten() {
        if let [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] = *name.as_bytes() {
            let cell = Cell::at(usize::from(row - b'1'), usize::from(column - b'1'));
            record.set(
                cell,
                Entry::Marks(digits.source().chars().filter_map(entry::digit).collect()),
            );
        }
    }
}
