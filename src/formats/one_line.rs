//! Tries a line in each of the notations that have a whole puzzle on one line.

use super::error::{Cause, excerpt};
use super::sizes::{self, jigsaw};
use super::{
    Parsed, Record, fpuzzles, hodoku, killer, line, link, solo, sudokuwiki, table, variant,
    variant_line,
};

/// Reads some text if it is in this notation.
type Read = fn(&str) -> Option<Parsed>;

/// The notations in which a puzzle takes up its whole line.
const LINE_NOTATIONS: [Read; 6] = [
    hodoku::read,
    read_status,
    solo::read_id_with_commas,
    killer::read_pointers,
    jigsaw::read_line,
    fpuzzles::link::read_with_spaces,
];

/// The notations in which a puzzle is one word, with anything around it.
const WORD_NOTATIONS: [Read; 6] = [
    variant_line::read,
    fpuzzles::link::read,
    link::read,
    killer::read_numbers,
    solo::read_id,
    sudokuwiki::read,
];

/// What the program prints in place of a grid.
const STATUSES: [&str; 6] = ["unique", "multiple", "none", "invalid", "stuck", "unreadable"];

/// The puzzles of a line that may also have ids, ratings, solutions and remarks.
pub(super) fn read(text: &str) -> Vec<Parsed> {
    match LINE_NOTATIONS.iter().find_map(|read| read(text)) {
        Some(parsed) => vec![parsed],
        None => or_other_sizes(read_words(text), text),
    }
}

/// Cells that make no classic puzzle may make one of another size.
fn or_other_sizes(classic: Vec<Parsed>, text: &str) -> Vec<Parsed> {
    if classic.iter().any(|parsed| parsed.is_ok() || variant::is_variant(parsed)) {
        return classic;
    }
    Some(sizes::one_line::read(text)).filter(|puzzles| !puzzles.is_empty()).unwrap_or(classic)
}

/// Reads the words that are in a notation of their own, and then the cells in the rest.
fn read_words(text: &str) -> Vec<Parsed> {
    let is_separator = |c: char| " \t\"'`<>()[],;".contains(c);
    let mut encoded = Vec::new();
    let mut rest = String::with_capacity(text.len());
    for piece in text.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let parsed = WORD_NOTATIONS.iter().find_map(|read| read(word));
        // The digits of an ordinary link are no cells.
        let is_taken = parsed.is_some() || link::is_link(word);
        rest += if is_taken { &piece[word.len()..] } else { piece };
        encoded.extend(parsed);
    }
    // A Markdown link often has its address as its text too.
    encoded.dedup();
    // Cells beside a variant are its solution or its progress, and no classic puzzle.
    if encoded.iter().any(variant::is_variant) {
        return encoded;
    }
    let mut puzzles = line::read(&rest);
    // Beside an ID or a link, a full grid is its solution.
    puzzles.retain(|parsed| encoded.is_empty() || !parsed.as_ref().is_ok_and(Record::is_filled));
    // Beside a puzzle, a link is its source, unless it holds another puzzle.
    if let Some(first) = puzzles.first() {
        let givens = first.as_ref().ok().map(Record::givens);
        encoded
            .retain(|parsed| parsed.as_ref().is_ok_and(|record| Some(record.givens()) != givens));
    }
    puzzles.append(&mut encoded);
    puzzles
}

/// What is left of a puzzle after the program's `solve`, or a spreadsheet, has had it.
fn read_status(text: &str) -> Option<Parsed> {
    let text = text.trim();
    if STATUSES.contains(&text) {
        return Some(Err(Cause::Status(text.into())));
    }
    let mut fields = Some(text).filter(|text| text.len() < 81)?.split([',', ';', '\t', '"']);
    fields.find(|field| table::is_rounded(field)).map(|field| Err(Cause::Rounded(excerpt(field))))
}
