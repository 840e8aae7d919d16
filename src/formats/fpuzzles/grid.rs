//! The `grid`: an object for each cell, with its given, its region and its marks.

use std::collections::BTreeMap;

use serde_json::Value;

use super::place::Place;
use super::{Object, is_unset, items, number, rules, text};
use crate::formats::error::{Cause, excerpt};
use crate::formats::labels;
use crate::general::fpuzzles::FPuzzles;
use crate::general::{Cell, Digit, DigitSet, GameState, Grid, Rule, Shape};

/// The keys of a cell that are read here, or that only a player's program uses.
const KNOWN_KEYS: [&str; 8] = [
    "value",
    "given",
    "region",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "candidates",
    "highlight",
];

/// What the cells say.
pub(super) struct Cells {
    pub givens: Grid,
    /// The givens and the player's digits.
    pub digits: Grid,
    /// The player's marks.
    pub marks: BTreeMap<Cell, DigitSet>,
    /// The regions of a jigsaw, and the marks of a Sukaku.
    pub rules: Vec<Rule>,
}

/// Whether the cells are not what other programs have: each with a `value`, and each with the same
/// flag for a given.
pub(super) fn is_of_fpuzzles(object: &Object) -> bool {
    let rows = object.get("grid").map_or(&[][..], items);
    let cells = || rows.iter().flat_map(items);
    let count_with = |key: &str| cells().filter(|cell| cell.get(key).is_some()).count();
    let has_own_keys = |cell: &Value| {
        let is_known = |key: &String| KNOWN_KEYS.contains(&key.as_str()) || key == "c";
        cell.as_object().is_some_and(|cell| cell.keys().all(is_known))
    };
    let all = cells().count();
    let is_unlike_others =
        rows.len() != 9 || count_with("value") < all || (1..all).contains(&count_with("given"));
    cells().any(has_own_keys) && (is_unlike_others || count_with("region") > 0)
}

/// Takes the grid out of the object. In its place it leaves what it did not understand of each
/// cell, such as its color, by the cell's name.
pub(super) fn take(object: &mut Object, side: usize) -> Result<Cells, Cause> {
    let grid = object.remove("grid").unwrap_or_default();
    let rows = items(&grid);
    let is_row = |row: &Value| items(row).len() == side && items(row).iter().all(Value::is_object);
    if rows.len() != side || !rows.iter().all(is_row) {
        return Err(Cause::NotASquare(side));
    }
    let entries: Vec<&Value> = rows.iter().flat_map(items).collect();
    let (shape, rules) = read_regions(&entries, Shape::new(side)?)?;
    let empty = Grid::empty(shape);
    let mut cells = Cells { givens: empty, digits: empty, marks: BTreeMap::new(), rules };
    let mut kept = Object::new();
    for (cell, entry) in shape.cells().iter().zip(entries) {
        cells.add(cell, entry)?;
        let mut rest = entry.as_object().cloned().unwrap_or_default();
        rest.retain(|key, value| !KNOWN_KEYS.contains(&key.as_str()) && !is_unset(value));
        if !rest.is_empty() {
            kept.insert(text(&Place::from(cell).name()), rest.into());
        }
    }
    // A setter's file often has the whole answer in the cells that are not given.
    if cells.digits.empty_cells().is_empty() && cells.digits != cells.givens {
        let answer = cells.digits.digits().map(|(_, digit)| digit.get());
        object.entry("solution").or_insert(answer.collect());
        cells.digits = cells.givens;
    }
    object.insert("grid".into(), kept.into());
    Ok(cells)
}

/// A cell with no `region` is in its usual box, or its row if the side is prime. One whose region
/// is `null` is in none.
fn read_regions(entries: &[&Value], usual: Shape) -> Result<(Shape, Vec<Rule>), Cause> {
    let (height, width) = usual.box_size().unwrap_or((1, usual.side()));
    let mut regions = Vec::new();
    for (cell, entry) in usual.cells().iter().zip(entries) {
        regions.push(match entry.get("region") {
            None => Some((cell.row() / height * height + cell.column() / width) as u32),
            Some(Value::Null) => None,
            Some(region) => Some(number(region).ok_or(Cause::BadKey("region"))?),
        });
    }
    labels::shape_with_regions(usual.side(), &labels::groups(usual.side(), &regions))
}

impl Cells {
    fn add(&mut self, cell: Cell, entry: &Value) -> Result<(), Cause> {
        let shape = self.givens.shape();
        let read_marks = |key: &str| -> Result<DigitSet, Cause> {
            let marks =
                items(&entry[key]).iter().filter_map(|mark| read_digit(mark, shape).transpose());
            marks.collect()
        };
        let digit = read_digit(&entry["value"], shape)?;
        self.digits.set(cell, digit);
        if entry["given"] == true {
            self.givens.set(cell, digit);
        }
        let allowed = read_marks("givenPencilMarks")?;
        if !allowed.is_empty() && allowed != shape.digits() {
            let values = allowed.iter().map(|digit| digit.get().into());
            self.rules.push(Rule::new(rules::kind_with(FPuzzles::Marks), [cell], values));
        }
        let notes = read_marks("centerPencilMarks").unwrap_or_default();
        if digit.is_none() && !notes.is_empty() {
            self.marks.insert(cell, notes);
        }
        Ok(())
    }
}

/// Nothing, if it is 0 or not set.
fn read_digit(value: &Value, shape: Shape) -> Result<Option<Digit>, Cause> {
    if is_unset(value) || number(value) == Some(0) {
        return Ok(None);
    }
    let digit = number(value).and_then(|number| Digit::new(number.try_into().ok()?));
    let fault = || Cause::NotADigitOfSize { symbol: excerpt(&text(value)), side: shape.side() };
    digit.filter(|&digit| shape.digits().contains(digit)).map(Some).ok_or_else(fault)
}

/// `kept` is what [`take`] left in the grid's place.
pub(super) fn write(state: &GameState, kept: &Value) -> Value {
    let (rules, shape) = (state.puzzle.rules(), state.puzzle.shape());
    let has_regions = rules.of_kind(rules::kind_with(FPuzzles::Region)).next().is_some();
    let has_usual_boxes = Shape::new(shape.side()) == Ok(shape) && !has_regions;
    let values = |digits: DigitSet| digits.iter().map(Digit::get).collect::<Value>();
    let write_cell = |cell: Cell| {
        let kept = kept[text(&Place::from(cell).name())].as_object();
        let mut entry = kept.cloned().unwrap_or_default();
        let mut set = |key: &str, value: Value| entry.insert(key.into(), value);
        if let Some(digit) = state.puzzle.givens().get(cell) {
            set("value", digit.get().into());
            set("given", true.into());
        } else if let Some(digit) = state.grid.get(cell) {
            set("value", digit.get().into());
        }
        if !has_usual_boxes {
            set("region", rules.box_of(cell).map(|house| house.number()).into());
        }
        let mut marks = rules.of_kind(rules::kind_with(FPuzzles::Marks));
        if marks.any(|rule| rule.cells == [cell]) {
            set("givenPencilMarks", values(rules.allowed(cell)));
        }
        if let Some(&notes) = state.marks.get(&cell) {
            set("centerPencilMarks", values(notes));
        }
        Value::Object(entry)
    };
    let write_row =
        |row| (0..shape.side()).map(|column| write_cell(Cell::at(row, column))).collect::<Value>();
    (0..shape.side()).map(write_row).collect()
}
