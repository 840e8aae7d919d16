//! The rules, each read and written by the [layout](FPuzzles) that its kind names.

use std::{iter, slice};

use serde_json::{Value, json};

use super::place::{self, Place};
use super::{Object, drawings, is_unset, number, push, text};
use crate::formats::error::Cause;
use crate::general::fpuzzles::FPuzzles;
use crate::general::{Cell, CellSet, Kind, Rule, Rules, Shape};

/// The keys of placed rules that f-puzzles and SudokuPad draw by themselves. Users' scripts added
/// the others, which are saved with a drawing.
const BUILT_IN_KEYS: [&str; 17] = [
    "arrow",
    "betweenline",
    "clone",
    "difference",
    "even",
    "extraregion",
    "killercage",
    "littlekillersum",
    "maximum",
    "minimum",
    "odd",
    "palindrome",
    "quadruple",
    "ratio",
    "sandwichsum",
    "thermometer",
    "xv",
];

/// Each `direction`, with its step down and to the right.
const DIRECTIONS: [(&str, (i16, i16)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

const LETTERS: [(&str, u32); 2] = [("V", 5), ("X", 10)];

fn layout(kind: Kind) -> FPuzzles {
    kind.definition().fpuzzles
}

pub(super) fn has_layout(kind: Kind) -> bool {
    layout(kind) != FPuzzles::None
}

/// The kind that is stored in the grid's cells in this way.
pub(super) fn kind_with(wanted: FPuzzles) -> Kind {
    let kind = Kind::ALL.iter().copied().find(|&kind| layout(kind) == wanted);
    kind.expect("one kind has each layout of the grid")
}

/// Whether some kind of rule has this key.
pub(super) fn is_key(key: &str) -> bool {
    Kind::ALL.iter().any(|&kind| match layout(kind) {
        FPuzzles::Flag(own) => own == key,
        FPuzzles::Flags(keys) => keys.contains(&key),
        layout => layout.list_key() == Some(key),
    })
}

/// Takes the rules that it understands out of the object. It also returns the keys of those that
/// are saved with a drawing.
pub(super) fn take(
    object: &mut Object,
    shape: Shape,
) -> Result<(Vec<Rule>, Vec<&'static str>), Cause> {
    let (mut rules, mut drawn_keys) = (Vec::new(), Vec::new());
    for &kind in Kind::ALL {
        let Some(key) = layout(kind).list_key() else {
            rules.extend(take_whole_grid_rules(kind, object, shape));
            continue;
        };
        let list = match object.remove(key) {
            Some(Value::Array(list)) if list.len() > Rules::MOST_RULES => {
                return Err(Cause::ManyRules);
            }
            Some(Value::Array(list)) => list,
            Some(other) if !is_unset(&other) => return Err(Cause::BadKey(key)),
            _ => continue,
        };
        if !BUILT_IN_KEYS.contains(&key) {
            drawn_keys.push(key);
        }
        for item in list {
            match read_item(kind, key, &item, shape)? {
                read if read.is_empty() => push(object, key, item),
                read => rules.extend(read),
            }
        }
    }
    Ok((rules, drawn_keys))
}

fn take_whole_grid_rules(kind: Kind, object: &mut Object, shape: Shape) -> Vec<Rule> {
    let mut take_flag =
        |key: &str| object.get(key) == Some(&true.into()) && object.remove(key).is_some();
    let is_set = match layout(kind) {
        FPuzzles::Flags(keys) => {
            let set = keys.iter().zip(1..).filter(|(key, _)| take_flag(key));
            return set.map(|(_, value)| Rule::new(kind, [], [value])).collect();
        }
        FPuzzles::Flag(key) => take_flag(key),
        FPuzzles::Negative(word) => {
            take_from_list(object, "negative", &[word], |item, word| item == word)
        }
        FPuzzles::Houses if object.contains_key("extraregion") => {
            let lists = |item: &Value, house: &CellSet| {
                let cells = place::read_cells(&item["cells"], shape, "extraregion");
                cells.is_ok_and(|cells| CellSet::from_iter(cells) == *house)
            };
            take_from_list(object, "extraregion", &added_houses(kind, shape), lists)
        }
        _ => false,
    };
    Vec::from_iter(is_set.then(|| Rule::new(kind, [], [])))
}

/// If the list under a key has an item for each of these things, removes those and returns true.
fn take_from_list<T>(
    object: &mut Object,
    key: &str,
    wanted: &[T],
    stands_for: impl Fn(&Value, &T) -> bool,
) -> bool {
    let Some(Value::Array(list)) = object.get_mut(key) else { return false };
    let is_listed = |thing: &T| list.iter().any(|item| stands_for(item, thing));
    let has_all = !wanted.is_empty() && wanted.iter().all(is_listed);
    if has_all {
        list.retain(|item| !wanted.iter().any(|thing| stands_for(item, thing)));
    }
    has_all
}

/// The cells of each house that a rule of this kind adds to a plain grid.
fn added_houses(kind: Kind, shape: Shape) -> Vec<CellSet> {
    let Ok(rules) = Rules::new(shape, vec![Rule::new(kind, [], [])]) else { return Vec::new() };
    let plain = Rules::plain(shape);
    let added = rules.houses().iter().filter(|house| !plain.houses().contains(house));
    added.map(|&house| rules.cells_of(house)).collect()
}

/// The rules of one item of a list. There are none if its value is not one that the kind has, such
/// as a cage's `<10`, or if it is a bulb with no line: only the prose can say what those mean.
fn read_item(
    kind: Kind,
    key: &'static str,
    item: &Value,
    shape: Shape,
) -> Result<Vec<Rule>, Cause> {
    let cells = |field: &str| place::read_cells(&item[field], shape, key);
    let lines = |shortest: usize| {
        let lines = item["lines"].as_array().ok_or(Cause::BadKey(key))?;
        let lines = lines.iter().map(|line| place::read_cells(line, shape, key));
        // A line that the setter began and never drew says nothing.
        lines
            .filter(|line| !line.as_ref().is_ok_and(|line| line.len() < shortest))
            .collect::<Result<Vec<_>, _>>()
    };
    let value = match layout(kind) {
        FPuzzles::Letter(_) => read_letter(&item["value"]),
        _ => number(&item["value"]),
    };
    if value.is_none() && !is_unset(&item["value"]) {
        return Ok(Vec::new());
    }
    let positive_value = value.filter(|&value| value > 0);
    Ok(match layout(kind) {
        FPuzzles::Cell(_) => {
            vec![Rule::new(kind, [place::read_cell(&item["cell"], shape, key)?], [])]
        }
        FPuzzles::Cells(_) => vec![Rule::new(kind, cells("cells")?, positive_value)],
        FPuzzles::Letter(_) if value.is_some() => vec![Rule::new(kind, cells("cells")?, value)],
        FPuzzles::Digits(_) if !is_unset(&item["values"]) => {
            let values = item["values"].as_array().ok_or(Cause::BadKey(key))?;
            let digits: Option<Vec<u32>> = values.iter().map(number).collect();
            vec![Rule::new(kind, cells("cells")?, digits.ok_or(Cause::BadKey(key))?)]
        }
        FPuzzles::Lines(_) => {
            lines(2)?.into_iter().map(|line| Rule::new(kind, line, positive_value)).collect()
        }
        FPuzzles::Bulb(_) => {
            let mut bulb = Rule::new(kind, cells("cells")?, []);
            bulb.cells.sort_unstable();
            let with_shaft =
                |line: Vec<Cell>| Rule { other_cells: line[1..].to_vec(), ..bulb.clone() };
            lines(1)?.into_iter().map(with_shaft).collect()
        }
        FPuzzles::Pairs(_) => {
            vec![Rule { other_cells: cells("cloneCells")?, ..Rule::new(kind, cells("cells")?, []) }]
        }
        FPuzzles::Outside(_) | FPuzzles::Diagonal(_) if value.is_some() => {
            vec![Rule::new(kind, cells_from_margin(kind, key, item, shape)?, value)]
        }
        // A clue that was left empty is no rule, unless the prose gives it a meaning.
        _ => Vec::new(),
    })
}

fn read_letter(value: &Value) -> Option<u32> {
    let found = LETTERS.iter().find(|(letter, _)| text(value).trim().eq_ignore_ascii_case(letter));
    found.map(|&(_, sum)| sum)
}

/// The cells that a clue in the margin points at, nearest first.
fn cells_from_margin(
    kind: Kind,
    key: &'static str,
    item: &Value,
    shape: Shape,
) -> Result<Vec<Cell>, Cause> {
    let clue = Place::read(&item["cell"])?;
    let step = match layout(kind) {
        FPuzzles::Diagonal(_) => {
            let direction = text(&item["direction"]).trim().to_ascii_uppercase();
            let found = DIRECTIONS.iter().find(|(name, _)| direction == *name);
            Some(found.ok_or(Cause::BadKey("direction"))?.1)
        }
        _ => [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .into_iter()
            .find(|&step| clue.moved(step).cell(shape).is_some()),
    };
    let step =
        step.filter(|&step| clue.cell(shape).is_none() && clue.moved(step).cell(shape).is_some());
    let step = step.ok_or(Cause::NotFacingGrid { key, row: clue.row, column: clue.column })?;
    let places = iter::successors(Some(clue.moved(step)), |place| Some(place.moved(step)));
    Ok(places.map_while(|place| place.cell(shape)).collect())
}

/// Adds the rules that are not stored in the grid's cells.
pub(super) fn write(rules: &Rules, object: &mut Object) {
    let shape = rules.shape();
    for rule in rules.list() {
        match layout(rule.kind) {
            FPuzzles::Flag(key) => _ = object.insert(key.into(), true.into()),
            FPuzzles::Flags(keys) => {
                _ = object.insert(keys[rule.values[0] as usize - 1].into(), true.into())
            }
            FPuzzles::Negative(word) => push(object, "negative", word.into()),
            FPuzzles::Houses => {
                for house in added_houses(rule.kind, shape) {
                    push(object, "extraregion", json!({ "cells": place::names(house) }));
                }
            }
            _ => {}
        }
        let Some(key) = layout(rule.kind).list_key() else { continue };
        push(object, key, write_item(rule, shape));
        if !BUILT_IN_KEYS.contains(&key) {
            for decoration in (rule.kind.definition().decorations)(rule, rules) {
                drawings::write(&decoration, key, object);
            }
        }
    }
}

fn write_item(rule: &Rule, shape: Shape) -> Value {
    let names = |cells: &[Cell]| place::names(cells.iter().copied());
    let cells = names(&rule.cells);
    let mut item = match layout(rule.kind) {
        FPuzzles::Cell(_) => json!({ "cell": cells[0] }),
        FPuzzles::Digits(_) => return json!({ "cells": cells, "values": rule.values }),
        FPuzzles::Letter(_) => {
            let letter = LETTERS.iter().find(|&&(_, sum)| Some(sum) == rule.value());
            return json!({ "cells": cells, "value": letter.map(|&(letter, _)| letter) });
        }
        FPuzzles::Lines(_) => json!({ "lines": [cells] }),
        FPuzzles::Bulb(_) => {
            let line = [slice::from_ref(start_of_shaft(rule)), &rule.other_cells].concat();
            json!({ "cells": cells, "lines": [names(&line)] })
        }
        FPuzzles::Pairs(_) => json!({ "cells": cells, "cloneCells": names(&rule.other_cells) }),
        FPuzzles::Outside(_) => json!({ "cell": margin_before(rule, shape).0.name() }),
        FPuzzles::Diagonal(_) => {
            let (clue, step) = margin_before(rule, shape);
            let direction = DIRECTIONS.iter().find(|&&(_, own)| own == step).map(|&(name, _)| name);
            json!({ "cell": clue.name(), "cells": cells, "direction": direction })
        }
        _ => json!({ "cells": cells }),
    };
    if let Some(value) = rule.value() {
        item["value"] = value.to_string().into();
    }
    item
}

/// The cell of the bulb that is nearest to the shaft.
fn start_of_shaft(rule: &Rule) -> &Cell {
    let next = rule.other_cells.first().unwrap_or(&rule.cells[0]);
    let distance =
        |cell: &&Cell| cell.row().abs_diff(next.row()) + cell.column().abs_diff(next.column());
    rule.cells.iter().min_by_key(distance).unwrap_or(next)
}

/// Where the clue of a rule stands, and the step from there along its cells.
fn margin_before(rule: &Rule, shape: Shape) -> (Place, (i16, i16)) {
    let first = Place::from(rule.cells[0]);
    let step = match rule.cells.get(1).map(|&second| Place::from(second)) {
        Some(second) => (second.row - first.row, second.column - first.column),
        // A diagonal of one cell cuts off a corner.
        None => {
            let is_off_grid = |step: (i16, i16)| first.moved(step).cell(shape).is_none();
            let mut steps = DIRECTIONS.iter().map(|&(_, step)| step);
            steps
                .find(|&(down, right)| is_off_grid((down, right)) && is_off_grid((-down, -right)))
                .unwrap_or((1, 1))
        }
    };
    (first.moved((-step.0, -step.1)), step)
}
