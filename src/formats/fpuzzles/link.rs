//! f-puzzles' and SudokuPad's long links, which hold their whole puzzle. Nothing is fetched.

use percent_encoding::percent_decode_str;

use super::lz_string::{self, Fault};
use super::{LIMIT, Object, read_object, sudokupad};
use crate::formats::Parsed;
use crate::formats::error::Cause;

/// The sites that open SudokuPad, and what comes before a puzzle's id in their addresses.
const SUDOKUPAD_HOSTS: [&str; 3] = ["sudokupad.app/", "crackingthecryptic.com/", "svencodes.com/"];
const BEFORE_ID: [&str; 4] = ["sudoku/", "puzzle/", "webapp/", "?puzzleid="];

/// How the ids begin that hold a puzzle. The first two are for f-puzzles' JSON.
const ID_PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];

/// How a compressed object begins, and one that is JSON with a key in quotes.
const OBJECT_START: &str = "N4";
const JSON_START: &str = "N4Ig";

/// No puzzle compresses to less. A shorter id is a name, such as `ctc-classic`.
const SHORTEST_PAYLOAD: usize = 40;

pub(in crate::formats) fn write(json: &str) -> String {
    // SudokuPad repairs a link whose `//` was collapsed on the way, but not every time.
    let payload = lz_string::compress(json).replace('/', "%2F");
    format!("https://sudokupad.app/fpuzzles{payload}")
}

/// Reads a link, or the id or the payload of one.
pub(in crate::formats) fn read(word: &str) -> Option<Parsed> {
    let payload = payload(word).filter(|payload| payload.len() >= SHORTEST_PAYLOAD)?;
    let payload = payload.split(['&', '#', '?']).next().unwrap_or(payload);
    let payload = percent_decode_str(payload).decode_utf8_lossy().replace(' ', "+");
    Some(match lz_string::decompress(&payload, LIMIT) {
        Ok(text) => read_text(&text),
        Err(Fault::Damaged) => Err(Cause::DamagedLink),
        Err(Fault::OverLimit) => Err(Cause::LongPuzzle),
    })
}

/// Reads a line with a link in which each `+` has become a space, as happens to a query on its way.
pub(in crate::formats) fn read_with_spaces(text: &str) -> Option<Parsed> {
    let link = text.split_once(' ').and(text.split(' ').find(|word| payload(word).is_some()))?;
    let is_cut_at_space = read(link).is_none_or(|parsed| parsed == Err(Cause::DamagedLink));
    let rest = &text[text.find(link)?..];
    is_cut_at_space.then(|| read(rest).filter(Result::is_ok))?
}

fn payload(word: &str) -> Option<&str> {
    let after = |part: &str| word.split_once(part).map(|(_, rest)| rest);
    if let Some(query) = after("f-puzzles.com/") {
        return query.split_once("load=").map(|(_, payload)| payload);
    }
    let path = SUDOKUPAD_HOSTS.iter().find_map(|host| after(host));
    let mut id = path.unwrap_or(word);
    for part in BEFORE_ID {
        id = id.strip_prefix(part).unwrap_or(id);
    }
    let payload = ID_PREFIXES.iter().find_map(|prefix| id.strip_prefix(prefix));
    match payload {
        Some(payload) => (path.is_some() || payload.starts_with(OBJECT_START)).then_some(payload),
        None => word.starts_with(JSON_START).then_some(word),
    }
}

fn read_text(text: &str) -> Parsed {
    let object: Option<Object> = serde_json::from_str(text).ok();
    match object.or_else(|| sudokupad::expand(text)) {
        Some(object) if object.contains_key("grid") => read_object(object),
        Some(object) if object.contains_key("cells") => sudokupad::read(object),
        _ => Err(Cause::UnknownLink),
    }
}
