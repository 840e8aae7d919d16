//! All the cells on one line, where only their number tells the size.

use super::symbols::{self, Row, Symbol};
use super::{samurai, square};
use crate::formats::{Parsed, Record};
use crate::general::Puzzle;

/// The small sides that people put on one line, each with the fewest givens that a puzzle needs.
const SMALL_SIDES: [(usize, usize); 3] = [(4, 0), (6, 8), (8, 14)];

/// The puzzles of a line that has no classic one. There may be a name or a solution beside them.
pub(in crate::formats) fn read(text: &str) -> Vec<Parsed> {
    let is_written = |row: &Row| !row.symbols.contains(&Symbol::Empty) || row.width() > 100;
    let whole = Row::read(text).filter(is_written).and_then(|row| from_symbols(&row.symbols));
    if let Some(parsed) = whole {
        return vec![parsed];
    }
    let fields = text.split([' ', '\t', ',', ';', ':', '|', '"', '\'', '[', ']']);
    let fields = Vec::from_iter(fields.filter_map(cells_in_field));
    // A broken puzzle must not be replaced by the solution or the long number beside it.
    let size =
        |field: &Vec<Symbol>| Some(field.len()).filter(|count| !samurai::COUNTS.contains(count));
    if fields.iter().any(|field| size(field) != size(&fields[0])) {
        return Vec::new();
    }
    let puzzles: Option<Vec<Parsed>> = fields.iter().map(|field| from_symbols(field)).collect();
    let mut puzzles = puzzles.unwrap_or_default();
    let is_solution = |parsed: &Parsed| parsed.as_ref().is_ok_and(Record::is_filled);
    // Among other words, 16 digits alone are a number.
    if !puzzles.iter().all(is_solution) || fields.iter().all(|field| field.len() == 16) {
        puzzles.retain(|parsed| !is_solution(parsed));
    }
    puzzles
}

/// Nothing, if it is rather a word, a hash, a seed or a row of dots.
fn cells_in_field(field: &str) -> Option<Vec<Symbol>> {
    let is_hash = field.len() < 100 && field.contains(char::is_alphabetic) && !field.contains('.');
    let is_seed = field.len() == 16 && field.contains('0') && field.parse::<u64>().is_ok();
    let may_be_cells =
        field.len() >= 16 && field.contains(char::is_alphanumeric) && !is_hash && !is_seed;
    may_be_cells.then(|| field.chars().map(symbols::read_character).collect())?
}

/// Reads the items of a JSON list, or of all of its rows.
pub(in crate::formats) fn read_words<'a>(words: impl Iterator<Item = &'a str>) -> Option<Parsed> {
    from_symbols(&words.map(Symbol::read).collect::<Option<Vec<_>>>()?)
}

fn from_symbols(symbols: &[Symbol]) -> Option<Parsed> {
    let is_rule =
        symbols.iter().all(|symbol| matches!(symbol, Symbol::Blank('-' | '_' | '*' | '#')));
    let side = symbols.len().isqrt();
    let has_large_digits = symbols.iter().any(|symbol| symbol.is_above_nine());
    if is_rule {
        None
    } else if samurai::COUNTS.contains(&symbols.len()) {
        Some(samurai::from_symbols(symbols).map_err(|cause| cause.in_variant(9)))
    } else if side * side != symbols.len() {
        None
    } else if let Some(&(_, fewest_givens)) = SMALL_SIDES.iter().find(|&&(small, _)| small == side)
    {
        let record = square::puzzle(symbols, side, None).ok()?;
        (!may_be_cut_short(&record.puzzle(), fewest_givens)).then_some(Ok(record))
    } else if side > 9 && (has_large_digits || !symbols.iter().any(|symbol| symbol.is_digit())) {
        let parsed = square::puzzle(symbols, side, None);
        // A few stray letters among 100 cells are a classic puzzle with something stuck to it.
        (parsed.is_ok() || matches!(side, 12 | 16 | 25))
            .then(|| parsed.map_err(|cause| cause.in_variant(side)))
    } else {
        None
    }
}

/// Whether the cells could be the start of a classic puzzle, and make no proper one of their size.
fn may_be_cut_short(puzzle: &Puzzle, fewest_givens: usize) -> bool {
    let givens = puzzle.givens();
    let is_improper = (1..fewest_givens).contains(&givens.filled().len())
        || !puzzle.rules().clashes(givens).is_empty();
    let padded = format!("{:.<81}", givens.to_string()).parse::<crate::Grid>();
    is_improper && padded.is_ok_and(|classic| classic.clashes().next().is_none())
}

/// Whether 16 cells are a whole 4x4 puzzle, and can't be a row of a 16x16 one.
pub(super) fn has_repeats_of_four_digits(row: &Row) -> bool {
    let count =
        |digit| row.symbols.iter().filter(|&&symbol| symbol == Symbol::Number(digit)).count();
    let digit_count = row.symbols.iter().filter(|symbol| symbol.is_digit()).count();
    (1..=4).map(count).sum::<usize>() == digit_count && (1..=4).any(|digit| count(digit) > 1)
}
