//! f-puzzles' JSON, in which most modern Sudoku is published, and the links that carry it.
//!
//! Reading takes the keys that it understands out of the object: first the `grid`, then the `rules`.
//! What is left is the puzzle's `source`, which keeps its title, its `drawings` and any unknown
//! keys, and puts them back when the puzzle is written.

mod drawings;
mod grid;
pub(super) mod link;
mod lz_string;
mod place;
mod rules;
mod source;
mod sudokupad;

use serde_json::Value;

use super::error::Cause;
use super::{Parsed, Record};
use crate::general::{GameState, Grid, Puzzle, Rules, Shape};

type Object = serde_json::Map<String, Value>;

/// The most bytes of JSON that one puzzle may have. Published puzzles have up to about 11,000.
const LIMIT: usize = 1 << 20;

/// Reads a JSON object, unless it is another program's with the same `size` and `grid`.
pub(super) fn read(json: &str) -> Option<Parsed> {
    if json.len() > LIMIT {
        return Some(Err(Cause::LongPuzzle));
    }
    let object: Object = serde_json::from_str(json).ok()?;
    let is_fpuzzles = grid::is_of_fpuzzles(&object)
        || object.contains_key("ruleset")
        || object.keys().any(|key| rules::is_key(key));
    is_fpuzzles.then(|| read_object(object))
}

fn read_object(mut object: Object) -> Parsed {
    let side = object.remove("size").as_ref().and_then(number).ok_or(Cause::BadKey("size"))?;
    let side = side as usize;
    read_state(object, side)
        .map(|state| Record::from(&state))
        .map_err(|cause| cause.in_variant(side))
}

fn read_state(mut object: Object, side: usize) -> Result<GameState, Cause> {
    Shape::new(side)?;
    let cells = grid::take(&mut object, side)?;
    let shape = cells.givens.shape();
    let (mut list, keys_read) = rules::take(&mut object, shape)?;
    list.extend(cells.rules);
    let source = source::from_rest(object, shape, &keys_read)?;
    let puzzle = Puzzle::new(Rules::new(shape, list)?.with_source(source), cells.givens);
    Ok(GameState { puzzle, grid: cells.digits, marks: cells.marks })
}

/// Whether the format has room for the puzzle's shape and rules.
pub(super) fn holds(puzzle: &Puzzle) -> bool {
    !puzzle.shape().is_samurai() && puzzle.rules().kinds().all(rules::has_layout)
}

/// One line of JSON, for a puzzle that the format [holds]. The setter's solution goes before any
/// that is passed here, since it may rest on a rule that the puzzle lacks.
pub(super) fn write(state: &GameState, solution: Option<&Grid>) -> String {
    let mut object = source::to_object(state.puzzle.source());
    let kept_cells = object.remove("grid").unwrap_or_default();
    object.insert("size".into(), state.puzzle.shape().side().into());
    object.insert("grid".into(), grid::write(state, &kept_cells));
    rules::write(state.puzzle.rules(), &mut object);
    if let Some(solution) = solution.filter(|_| state.puzzle.source().solution.is_none()) {
        let digits = solution.digits().map(|(_, digit)| digit.get());
        object.insert("solution".into(), digits.collect());
    }
    Value::Object(object).to_string()
}

/// A whole number, which is more often written as a string.
fn number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64().map(|number| number.to_string())?.parse().ok(),
    }
}

/// A string, or a number as one. Anything else is no text.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// The items of a list. Anything else has none.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Whether a value says nothing, as those of a rule that the setter removed do.
fn is_unset(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}

/// Adds an item to the list under a key.
fn push(object: &mut Object, key: &str, item: Value) {
    match object.get_mut(key) {
        Some(Value::Array(items)) => items.push(item),
        _ => _ = object.insert(key.into(), Value::Array(vec![item])),
    }
}
