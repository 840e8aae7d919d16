//! Other sizes and variants.

mod fpuzzles;
mod public_sets;
mod sizes;
mod strings;

use gridwise::formats::{Notation, Reader, Record};
use gridwise::general::Puzzle;

/// Each item as the program's own line, or as `LINE: CAUSE`.
fn describe(reader: Reader<impl std::io::Read>) -> Vec<String> {
    let describe = |item: Result<Record, gridwise::formats::ReadError>| match item {
        Ok(record) => Notation::Line.write_record(&record).trim_end().to_owned(),
        Err(error) => format!("{}: {error}", error.line()),
    };
    reader.map(describe).collect()
}

pub(super) fn read_from(input: impl std::io::Read) -> Vec<String> {
    describe(Reader::with_variants(input))
}

#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    assert_eq!(read_from(text.as_bytes()), expected, "from:\n{text}");
}

#[track_caller]
fn assert_reads_with(variants: &str, text: &str, expected: &[&str]) {
    let reader = Reader::new(text.as_bytes()).adding(variants.parse().unwrap());
    assert_eq!(describe(reader), expected, "from:\n{text}");
}

#[track_caller]
fn only_record(text: &str) -> Record {
    let items: Vec<_> = Reader::with_variants(text.as_bytes()).collect();
    let [item] = items.try_into().unwrap_or_else(|items| panic!("{items:?} from:\n{text}"));
    item.unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

#[track_caller]
fn only_puzzle(text: &str) -> Puzzle {
    only_record(text).puzzle()
}

/// Checks that each notation that holds the record gives its puzzle back.
#[track_caller]
pub(super) fn assert_survives_writing(record: &Record) {
    let notations = [Notation::Line, Notation::FPuzzles, Notation::Url];
    for notation in notations.into_iter().filter(|notation| notation.holds(record)) {
        let text = notation.write_record(record);
        let (before, after) = (record.puzzle(), only_puzzle(&text));
        if before.rules().is_classic() {
            // A Sukaku's line leaves out the marks that its givens rule out.
            assert_eq!(after.start().as_classic(), before.start().as_classic(), "{text}");
        } else {
            assert_eq!(after.rules().list(), before.rules().list(), "{text}");
        }
        assert_eq!(after.givens(), before.givens(), "{text}");
        let is_only_titled = before.rules().is_classic() && !before.may_lack_rules();
        if !is_only_titled {
            assert_eq!(after.source(), before.source(), "{text}");
        }
    }
    let puzzle = record.puzzle();
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
}

/// One good file in each notation.
pub(super) fn good_files() -> Vec<String> {
    [sizes::good_files(), strings::good_files(), fpuzzles::good_files()].concat()
}
