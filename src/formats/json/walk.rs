//! Searches JSON for its grids, in the order of the text.

use super::value::{Member, Value, member};
use super::{grid, object};
use crate::formats::error::Cause;
use crate::formats::parser::Parser;
use crate::formats::record::solves;
use crate::formats::{Parsed, Record, entry, fpuzzles, line, sizes, titles};
use crate::general::Rules;

const DEEPEST_LEVEL: usize = 32;

/// A grid or its fault, and the value that it was read from.
pub(super) struct Found<'a> {
    pub value: Value<'a>,
    pub parsed: Parsed,
}

impl Found<'_> {
    pub fn record(&self) -> Option<&Record> {
        self.parsed.as_ref().ok()
    }

    pub fn is_full(&self) -> bool {
        self.record().is_some_and(Record::is_filled)
    }
}

/// Where in the document a value is.
#[derive(Clone, Copy)]
pub(super) struct Context {
    pub depth: usize,
    /// It describes a record's `puzzle`, so that a sentence in it is not searched for another.
    pub is_beside_puzzle: bool,
}

pub(super) fn puzzles_in_all<'a>(values: &[Value<'a>], depth: usize) -> Vec<Found<'a>> {
    let context = Context { depth, is_beside_puzzle: false };
    values.iter().flat_map(|&value| puzzles_in(value, context)).collect()
}

pub(super) fn puzzles_in(value: Value, context: Context) -> Vec<Found> {
    let only = |parsed| vec![Found { value, parsed }];
    let inside = Context { depth: context.depth + 1, ..context };
    if !may_hold_grid(value) {
        return Vec::new();
    }
    if context.depth > DEEPEST_LEVEL {
        return only(Err(Cause::DeepJson));
    }
    let found = if let Some(items) = value.items() {
        grid::read(&items).map_or_else(|| in_list(&items, inside), only)
    } else if let Some(members) = value.members() {
        read_fpuzzles(value, &members)
            .or_else(|| grid::read_members(&members))
            .map_or_else(|| object::puzzles_in(value, &members, inside), only)
    } else {
        return in_scalar(value, inside)
            .into_iter()
            .map(|parsed| Found { value, parsed })
            .collect();
    };
    let looks_like_grid =
        || titles::has_a_puzzles_digits(value.source()) || grid::is_square_of_objects(value);
    if found.is_empty() && !context.is_beside_puzzle && looks_like_grid() {
        return only(Err(Cause::UnknownGrid));
    }
    found
}

fn read_fpuzzles(object: Value, members: &[Member]) -> Option<Parsed> {
    member(members, &["size"])?;
    let first_row = *member(members, &["grid"])?.items()?.first()?;
    let has_cell_objects = first_row.items()?.first()?.source().starts_with('{');
    has_cell_objects.then(|| fpuzzles::read(object.source()))?
}

/// Whether it is long enough for a grid, or has the dots of one that was cut short. An object may
/// say in a few words that its puzzle is missing.
pub(super) fn may_hold_grid(value: Value) -> bool {
    let source = value.source();
    source.len() >= line::FEWEST_CELLS
        || is_4x4(source)
        || source.starts_with(['{', '['])
        || source.contains("..")
}

fn is_4x4(source: &str) -> bool {
    let cells = source.trim_matches('"');
    cells.len() == 16 && source.len() > 16 && cells.chars().all(|c| "01234.".contains(c))
}

/// A string may have a puzzle in any notation, and a number may have 81 digits.
fn in_scalar(value: Value, context: Context) -> Vec<Parsed> {
    let text = value.string().unwrap_or_else(|| value.source().to_owned());
    if let parsed @ Ok(_) = entry::puzzle(&text) {
        return vec![parsed];
    }
    if let Some(parsed) = sizes::read_text(&text) {
        return vec![parsed];
    }
    let is_cells = is_mostly_cells(&text);
    if context.is_beside_puzzle && !is_cells {
        return Vec::new();
    }
    // Sentences and hashes have digits too, so in those only a notation's own fault counts.
    let is_of_a_notation = |cause: &Cause| {
        use Cause::*;
        matches!(cause, Size(_) | InVariant { .. } | Seed | UnknownGrid | DeepJson)
            || matches!(cause, UnknownLink | DamagedLink | LongPuzzle)
    };
    let mut puzzles = Parser::read_embedded(&text, context.depth);
    puzzles.retain(|parsed| is_cells || parsed.as_ref().err().is_none_or(is_of_a_notation));
    puzzles
}

/// Whether a string is cells and what is drawn around them, with a few mistakes at most.
fn is_mostly_cells(text: &str) -> bool {
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !entry::is_cell(c)).count();
    let may_be_time = text.contains(':') && text.len() < 60;
    letters * 8 <= text.len() && !may_be_time && !text.contains('"')
}

fn in_list<'a>(items: &[Value<'a>], context: Context) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    let (mut with_puzzle, mut without_puzzle) = (Vec::new(), Vec::new());
    let mut variants = 0;
    for &item in items {
        let in_item = puzzles_in(item, context);
        variants += in_item.iter().filter_map(Found::record).filter(|it| !it.is_classic()).count();
        if variants > Rules::MOST_IN_MEMORY {
            return vec![Found { value: items[0], parsed: Err(Cause::ManyVariants) }];
        }
        if in_item.is_empty() {
            without_puzzle.push(item);
        } else if !in_item.iter().all(Found::is_full) {
            with_puzzle.push(item);
        }
        found.extend(in_item);
    }
    drop_solutions(&mut found);
    // In a list of puzzles, an item that is like the others and has none keeps its place.
    if with_puzzle.len() > without_puzzle.len() {
        let usual_shape = shape(with_puzzle[0]);
        without_puzzle.retain(|&item| item.source() == "null" || shape(item) == usual_shape);
        let missing = |value| Found { value, parsed: Err(Cause::NoPuzzleInRecord) };
        found.extend(without_puzzle.into_iter().map(missing));
        sort_by_place(&mut found);
    }
    found
}

/// The first character of a value, which tells its type, and its keys if it has any.
fn shape(value: Value) -> (Option<char>, Vec<String>) {
    let keys = value.members().into_iter().flatten().map(|(key, _)| key);
    (value.source().chars().next(), keys.collect())
}

pub(super) fn sort_by_place(found: &mut [Found]) {
    found.sort_by_cached_key(|found| found.value.source().as_ptr().addr());
}

/// Drops each full grid that solves its neighbor, or its counterpart in a parallel list. Of just
/// two grids, a full one is also the solution of one that can't be read.
pub(super) fn drop_solutions(found: &mut Vec<Found>) {
    let count = found.len();
    let is_solution = |index: usize| {
        let Some(grid) = found[index].record().filter(|_| found[index].is_full()) else {
            return false;
        };
        let partners = [index.wrapping_sub(1), index + 1, (index + count / 2) % count];
        partners.into_iter().filter_map(|index| found.get(index)).any(|other| {
            match other.record() {
                Some(puzzle) if !puzzle.is_classic() => !puzzle.is_filled(),
                Some(puzzle) => solves(grid.givens(), puzzle.givens()),
                None => count == 2,
            }
        })
    };
    let mut is_dropped = (0..count).map(is_solution).collect::<Vec<_>>().into_iter();
    found.retain(|_| is_dropped.next() == Some(false));
}
