//! Whole puzzles on one line, among ids, ratings, solutions and comments.
//!
//! A line is cut into fields at spaces and punctuation. A puzzle is a field of 81 cells, or fields
//! of equal length that add up to 81, so that a rating can never make up for missing cells.

use super::entry::{self, is_cell};
use super::record::{extends, is_full};
use super::{Parsed, Record, hodoku, marks};
use crate::{Cell, Grid};

/// A line with this many cells is a puzzle, right or wrong; with fewer, it may be a row.
pub(super) const FEWEST_CELLS: usize = 28;

/// Beside a good puzzle, fewer cells than this are taken for an id or a rating.
const FEWEST_CELLS_BESIDE_PUZZLE: usize = 40;

/// Reads the lines of large collections, without allocating: perhaps an id, the puzzle, perhaps
/// its solution, and no room for another puzzle. Returns the puzzle's column too.
pub(super) fn read_quickly(line: &[u8]) -> Option<(usize, Grid)> {
    fn after_separator(text: &[u8]) -> Option<&[u8]> {
        matches!(text, [] | [b' ' | b'\t' | b',' | b';' | b':', ..])
            .then(|| text.get(1..).unwrap_or(text))
    }
    fn grid(text: &[u8]) -> Option<(Grid, &[u8])> {
        let (cells, rest) = text.split_first_chunk()?;
        Some((Grid::from_ascii(cells)?, after_separator(rest)?))
    }
    let (column, (puzzle, rest)) = grid(line).map(|found| (0, found)).or_else(|| {
        let id = line.iter().take(FEWEST_CELLS).position(|byte| !byte.is_ascii_hexdigit())?;
        Some((1, grid(after_separator(&line[id..])?)?))
    })?;
    // In the labels of a jigsaw's regions, the first cell has the same as one of its neighbors.
    let is_solution = |grid: &Grid| {
        let values = grid.values();
        is_full(grid) && values[0] != values[1] && values[0] != values[9]
    };
    let rest = grid(rest).filter(|(grid, _)| is_solution(grid)).map_or(rest, |(_, rest)| rest);
    // Another puzzle, even a short one, would fill one of these pieces.
    let has_separator =
        |piece: &[u8]| piece.iter().any(|byte| matches!(byte, b' ' | b'\t' | b',' | b';'));
    let mut pieces = rest.chunks_exact(FEWEST_CELLS_BESIDE_PUZZLE / 2);
    let has_no_room =
        rest.len() < FEWEST_CELLS_BESIDE_PUZZLE || rest.len() < 81 && pieces.all(has_separator);
    (!is_full(&puzzle) && has_no_room).then_some((column, puzzle))
}

/// The puzzles of a line, nearly always one, and the fault of each that can't be read.
pub(super) fn read(text: &str) -> Vec<Parsed> {
    let has_record = |grids: &Vec<_>| grids.iter().any(|(parsed, _): &(Parsed, _)| parsed.is_ok());
    let before_comment = text.split_once(" #").map(|(before, _)| grids(before)).filter(has_record);
    let mut grids = before_comment.unwrap_or_else(|| grids(text));
    let is_solution =
        |parsed: &Parsed| parsed.as_ref().is_ok_and(|record| is_full(record.givens()));
    if has_record(&grids) {
        let has_puzzle = grids.iter().any(|(parsed, _)| parsed.is_ok() && !is_solution(parsed));
        grids.retain(|(parsed, cells)| parsed.is_ok() || is_bad_puzzle(cells, has_puzzle));
    } else if grids.iter().map(|(_, cells)| cells.len()).sum::<usize>() < 81 + FEWEST_CELLS {
        // These are pieces of one puzzle.
        grids.truncate(1);
    }
    let mut puzzles: Vec<Parsed> = grids.into_iter().map(|(parsed, _)| parsed).collect();
    // A full grid is the solution of the puzzle beside it, even if that can't be read.
    if !puzzles.iter().all(is_solution) {
        puzzles.retain(|parsed| !is_solution(parsed));
    }
    merge_progress(&mut puzzles);
    puzzles
}

/// Whether a field is too like a puzzle to be a hash, a number or a word.
pub(super) fn resembles_puzzle(field: &str) -> bool {
    let length = field.chars().count();
    let digits = field.bytes().filter(u8::is_ascii_digit).count();
    length >= FEWEST_CELLS && digits >= 4 && (is_mostly_cells(field) || length >= 70)
}

pub(super) fn fields(text: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| match c {
        '.' | '_' | '*' | '-' | '+' | '?' | '\0' | '…' | char::REPLACEMENT_CHARACTER => false,
        _ => !c.is_alphanumeric(),
    };
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Writes the shortest line that keeps all of the record.
pub(super) fn write(record: &Record) -> String {
    if record.is_sukaku() {
        marks::write_729(&record.position(), '.')
    } else if record.eliminations().next().is_some() {
        hodoku::write(record)
    } else {
        write_cells(record)
    }
}

/// The 81 cells, with a `+` before each digit that the player placed.
pub(super) fn write_cells(record: &Record) -> String {
    let grid = record.grid();
    let cell = |cell: Cell| match (record.givens().get(cell), grid.get(cell)) {
        (Some(given), _) => given.to_string(),
        (None, Some(placed)) => format!("+{placed}"),
        (None, None) => ".".into(),
    };
    Cell::all().map(cell).collect()
}

/// Each field, or run of equal fields, that is or resembles a grid, with its text.
fn grids(text: &str) -> Vec<(Parsed, String)> {
    if text.len() < FEWEST_CELLS {
        return Vec::new();
    }
    let is_cells = |field: &str| field.chars().all(is_cell);
    let is_same_run = |a: &&str, b: &&str| {
        a.len() == b.len() && a.len() < FEWEST_CELLS && is_cells(a) && is_cells(b)
    };
    let mut grids = Vec::new();
    for run in fields(text).collect::<Vec<_>>().chunk_by(is_same_run) {
        let cells = run.concat();
        // Nine times `123456789` is the first row of pencil marks for an empty grid.
        if is_rule(&cells) || run.iter().all(|&field| field == "123456789") {
            continue;
        }
        if let [field] = run {
            let parsed = marks::read_729(field).unwrap_or_else(|| entry::puzzle(field));
            grids.extend((parsed.is_ok() || resembles_puzzle(field)).then_some((parsed, cells)));
        } else if cells.len().is_multiple_of(81) && 81 % run[0].len() == 0 {
            let each = (0..cells.len()).step_by(81).map(|start| &cells[start..][..81]);
            grids.extend(each.map(|cells| (entry::puzzle(cells), cells.to_owned())));
        }
    }
    grids
}

fn is_rule(field: &str) -> bool {
    field.chars().all(|c| matches!(c, '-' | '_' | '*' | '+'))
}

fn is_mostly_cells(field: &str) -> bool {
    field.chars().filter(|&c| is_cell(c) || c == '+').count() * 8 >= field.chars().count() * 7
}

/// Whether a field that can't be read was meant as a puzzle, though its line has a grid that can.
/// It may as well be a hash, a long id or a damaged solution.
fn is_bad_puzzle(field: &str, line_has_puzzle: bool) -> bool {
    let blanks = field.chars().filter(|&c| is_cell(c) && entry::digit(c).is_none()).count();
    let is_long = field.len() >= FEWEST_CELLS_BESIDE_PUZZLE;
    if line_has_puzzle {
        is_long && is_mostly_cells(field) && blanks * 4 >= field.len()
    } else {
        blanks > 0
    }
}

/// Of two neighbors, one that only adds digits to the other is its progress.
fn merge_progress(puzzles: &mut Vec<Parsed>) {
    puzzles.dedup_by(|next, kept| {
        let (Ok(next), Ok(kept)) = (next, kept) else { return false };
        if next.has_marks() || [&*next, &*kept].iter().any(|record| *record.givens() == Grid::EMPTY)
        {
            return false;
        }
        if extends(kept.givens(), next.givens()) && kept.givens() != next.givens() {
            std::mem::swap(kept, next);
        }
        let is_progress = extends(next.givens(), kept.givens());
        if is_progress {
            kept.merge_progress(next);
        }
        is_progress
    });
}
