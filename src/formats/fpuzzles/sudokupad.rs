//! SudokuPad's own JSON, from its `scl` and `ctc` links. Only its givens and regions are data; any
//! rule is a drawing and some prose, and is never guessed.
//!
//! It is turned into an f-puzzles object, in which its drawings are kept under [`KEY`].

use std::iter::{self, Peekable};
use std::str::Chars;

use serde_json::{Value, json};

use super::drawings::{self, LONGEST_LABEL};
use super::place::Place;
use super::source::one_line;
use super::{Object, is_unset, items, number, push, read_object, rules, text};
use crate::formats::Parsed;
use crate::formats::error::{Cause, excerpt};
use crate::general::{Decoration, Figure, Ink, Point, Shape};

pub(super) const KEY: &str = "sudokupad";

const DRAWING_KEYS: [&str; 4] = ["underlays", "lines", "arrows", "overlays"];

/// A `thickness` is in pixels, of which a cell has this many.
const CELL_PIXELS: f64 = 64.0;

/// The short keys of the abbreviated form, of those that are read.
const SHORT_KEYS: [(&str, &str); 19] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("ct", "center"),
    ("h", "height"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

pub(super) fn read(mut puzzle: Object) -> Parsed {
    let mut take = |key: &str| puzzle.remove(key).unwrap_or_default();
    let cells = take("cells");
    let side = items(&cells).len();
    Shape::new(side).map_err(|error| Cause::from(error).in_variant(side))?;
    let mut object = Object::new();
    object.insert("size".into(), side.into());
    object.insert("grid".into(), convert_grid(&cells, &take("regions"))?);
    for cage in items(&take("cages")).iter().filter(|cage| cage["hidden"] != true) {
        let names: Value =
            items(&cage["cells"]).iter().filter_map(read_place).map(Place::name).collect();
        let value = text(&cage["value"]);
        push(&mut object, "cage", json!({ "cells": names, "value": value, "outlineC": "#000000" }));
    }
    for metadata in [take("metadata"), take("metaData")] {
        for (key, value) in metadata.as_object().into_iter().flatten() {
            match key.as_str() {
                "rules" if value.is_array() => {
                    let lines = Vec::from_iter(items(value).iter().map(text));
                    object.insert("ruleset".into(), lines.join("\n").into())
                }
                "rules" => object.insert("ruleset".into(), value.clone()),
                "title" | "author" | "solution" => object.insert(key.clone(), value.clone()),
                _ if value.is_boolean() && rules::is_key(key) => {
                    object.insert(key.clone(), value.clone())
                }
                _ => None,
            };
        }
    }
    puzzle.retain(|key, list| DRAWING_KEYS.contains(&key.as_str()) && !is_unset(list));
    object.insert(KEY.into(), puzzle.into());
    read_object(object)
}

/// A cell that no region lists is in none.
fn convert_grid(cells: &Value, regions: &Value) -> Result<Value, Cause> {
    let side = items(cells).len();
    if items(cells).iter().any(|row| items(row).len() != side) {
        return Err(Cause::NotASquare(side).in_variant(side));
    }
    let mut grid = vec![vec![json!({ "region": null }); side]; side];
    for (entry, cell) in grid.iter_mut().flatten().zip(items(cells).iter().flat_map(items)) {
        let value = &cell["value"];
        // Here a 0 is a given, of a puzzle whose digits are not ours.
        if number(value) == Some(0) {
            return Err(
                Cause::NotADigitOfSize { symbol: excerpt(&text(value)), side }.in_variant(side)
            );
        }
        if !is_unset(value) {
            (entry["value"], entry["given"]) = (value.clone(), true.into());
        }
    }
    let shape = Shape::new(side)?;
    for (number, region) in items(regions).iter().enumerate() {
        for cell in items(region).iter().filter_map(|place| read_place(place)?.cell(shape)) {
            grid[cell.row()][cell.column()]["region"] = number.into();
        }
    }
    Ok(grid.into())
}

/// `[row, column]`, from 0.
fn read_place(pair: &Value) -> Option<Place> {
    read_point(pair).map(Place::at)
}

/// `[row, column]` in cells from the top left corner.
fn read_point(pair: &Value) -> Option<Point> {
    let distance = |cells: &Value| Some((cells.as_f64()? * f64::from(Point::CELL)).round() as i16);
    Some(drawings::near_board(Point { x: distance(&pair[1])?, y: distance(&pair[0])? }))
}

pub(super) fn read_drawings(kept: &Value) -> Vec<Decoration> {
    let mut decorations = Vec::new();
    for key in DRAWING_KEYS {
        let read = |item| {
            if key.ends_with("lays") { read_symbol(item) } else { read_line(item, key == "arrows") }
        };
        decorations.extend(items(&kept[key]).iter().filter_map(read));
    }
    decorations
}

fn read_line(item: &Value, has_arrowhead: bool) -> Option<Decoration> {
    let points = Vec::from_iter(items(&item["wayPoints"]).iter().filter_map(read_point));
    let width = drawings::hundredths(item["thickness"].as_f64().unwrap_or(2.0) / CELL_PIXELS);
    let ink = if is_unset(&item["color"]) { Ink::Text } else { drawings::ink(&item["color"])? };
    (points.len() > 1).then_some(Decoration::Line { points, width, ink, has_arrowhead })
}

fn read_symbol(item: &Value) -> Option<Decoration> {
    let is_turned = item["angle"].as_f64().is_some_and(|angle| angle.rem_euclid(90.0) == 45.0);
    let (fill, outline) = (&item["backgroundColor"], &item["borderColor"]);
    let (figure, ink) = drawings::figure(item["rounded"] == true, is_turned, fill, outline);
    let side = |key: &str| item[key].as_f64().unwrap_or(0.5);
    let size = drawings::hundredths(side("width").min(side("height")));
    let text = one_line(&text(&item["text"]), LONGEST_LABEL);
    let is_seen = figure != Figure::None || !text.is_empty();
    is_seen.then_some(Decoration::Symbol {
        at: read_point(&item["center"])?,
        figure,
        size,
        ink,
        text,
    })
}

/// Reads the abbreviated form. Its keys are short and bare, its strings are in single quotes, its
/// booleans and colors are bare words, and an empty place in a list is an empty object.
pub(super) fn expand(abbreviated: &str) -> Option<Object> {
    let is_sign = |c: char| "{}[],:'\"".contains(c);
    let mut json = String::new();
    let mut chars = abbreviated.chars().peekable();
    while let Some(c) = chars.next() {
        if c == '\'' || c == '"' {
            json += &read_string(&mut chars, c);
        } else if is_sign(c) {
            json.push(c);
            if matches!(c, '[' | ',') && matches!(chars.peek(), Some(',' | ']')) {
                json += "{}";
            }
        } else {
            let mut word = String::from(c);
            word.extend(iter::from_fn(|| chars.next_if(|&next| !is_sign(next))));
            let is_member = json.ends_with(':');
            json += &expand_word(word.trim(), chars.peek() == Some(&':'), is_member);
        }
    }
    serde_json::from_str(&json).ok()
}

/// The rest of a string, as JSON. Any double quote in it was made a single one, after a backslash.
fn read_string(chars: &mut Peekable<Chars>, quote: char) -> String {
    let mut string = String::from('"');
    while let Some(c) = chars.next_if(|&c| c != quote) {
        match (c, chars.next_if(|_| c == '\\')) {
            (_, Some('\'')) => string.push('\''),
            (_, Some(escaped)) => string.extend([c, escaped]),
            ('"', None) => string += "\\\"",
            (_, None) => string.push(c),
        }
    }
    chars.next();
    string + "\""
}

fn expand_word(word: &str, is_key: bool, is_member: bool) -> String {
    let is_color = is_member && word.len() == 6 && word.chars().all(|c| c.is_ascii_hexdigit());
    match word {
        _ if is_key => {
            let long = SHORT_KEYS.iter().find(|&&(short, _)| short == word);
            format!("\"{}\"", long.map_or(word, |&(_, long)| long))
        }
        "t" => "true".into(),
        "f" => "false".into(),
        "#0" => "\"#000000\"".into(),
        "#F" => "\"#FFFFFF\"".into(),
        _ if is_color => format!("\"#{word}\""),
        _ => word.into(),
    }
}
