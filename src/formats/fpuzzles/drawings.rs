//! Lines, cages, figures and text that are only drawn, and the colors of cells.

use serde_json::{Value, json};

use super::place::{self, Place};
use super::source::one_line;
use super::{Object, is_unset, items, push, text};
use crate::general::{CellSet, Decoration, Figure, Ink, Point, Shape};

pub(super) const KEYS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

/// The keys of a cell that color it.
pub(super) const COLOR_KEYS: [&str; 2] = ["c", "cArray"];

/// The tags by which a drawing says that it belongs to a rule, without naming it.
const TAGS: [&str; 3] = ["isNewConstraint", "isLLConstraint", "fromRangskSolver"];

/// The values of the cages that place fog.
const FOG: [&str; 2] = ["FOW", "FOGLIGHT"];

pub(super) const LONGEST_LABEL: usize = 24;

/// A line's `width` is in halves of a cell.
const LINE_WIDTH_UNIT: f64 = 0.5;

/// Each ink with the color that it is written as, and the highest hue that is read as it.
const INKS: [(Ink, &str, u32); 7] = [
    (Ink::Red, "#FFA0A0", 14),
    (Ink::Orange, "#FFC080", 44),
    (Ink::Yellow, "#F0E060", 70),
    (Ink::Green, "#80E080", 160),
    (Ink::Teal, "#60D8D8", 190),
    (Ink::Blue, "#80B0FF", 255),
    (Ink::Purple, "#E090F0", 335),
];

/// Drops the drawings of the rules that were read, since those draw themselves. A tag that names no
/// rule may as well belong to an unknown key.
pub(super) fn drop_those_of_rules(
    object: &mut Object,
    drawn_keys: &[&str],
    has_unknown_keys: bool,
) {
    let is_of_rule = |drawing: &Value| {
        let name = text(&drawing["fromConstraint"]).to_lowercase().replace(' ', "");
        let is_tagged = TAGS.iter().any(|&tag| drawing[tag] == true);
        drawn_keys.iter().any(|key| name.contains(key))
            || is_tagged && !drawn_keys.is_empty() && !has_unknown_keys
    };
    for key in KEYS {
        if let Some(Value::Array(drawings)) = object.get_mut(key) {
            drawings.retain(|drawing| !is_of_rule(drawing));
        }
    }
}

/// The names and texts of the unseen cages whose value is `name: text`.
pub(super) fn notes(object: &Object) -> Vec<(String, String)> {
    object.get("cage").map_or(&[][..], items).iter().filter_map(note).collect()
}

fn note(cage: &Value) -> Option<(String, String)> {
    let is_unseen = is_unset(&cage["cells"]) || ink(&cage["outlineC"]).is_none();
    let (name, text) = cage["value"].as_str().filter(|_| is_unseen)?.split_once(':')?;
    (!name.contains(' ')).then(|| (name.to_owned(), text.trim().to_owned()))
}

/// The drawings, and what can be drawn of the items of any list that was not read.
pub(super) fn read(object: &Object, shape: Shape) -> Vec<Decoration> {
    let mut drawings = Vec::new();
    for (name, cell) in object.get("grid").and_then(Value::as_object).into_iter().flatten() {
        let ink = ink(&cell["c"]).or_else(|| items(&cell["cArray"]).iter().find_map(ink));
        let cells = cell_set(&json!([name]), shape);
        drawings.extend(ink.map(|ink| Decoration::Shade { cells, ink }));
    }
    for (key, list) in object {
        for item in items(list) {
            match key.as_str() {
                "line" => drawings.extend(read_lines(item)),
                "cage" | "killercage" => drawings.extend(read_cage(item, shape)),
                "circle" | "rectangle" => drawings.extend(read_figure(item, key == "circle")),
                _ if item.get("lines").is_some() && !object.contains_key("line") => {
                    drawings.extend(read_lines(item));
                }
                _ => drawings.extend(read_text(item)),
            }
        }
    }
    drawings
}

fn read_lines(item: &Value) -> impl Iterator<Item = Decoration> {
    let width = hundredths(item["width"].as_f64().unwrap_or(0.25) * LINE_WIDTH_UNIT);
    let ink = ink(&item["outlineC"]).unwrap_or(Ink::Gray);
    let lines = items(&item["lines"]).iter().map(centers).filter(|points| points.len() > 1);
    lines.map(move |points| Decoration::Line { points, width, ink, has_arrowhead: false })
}

fn read_cage(item: &Value, shape: Shape) -> Option<Decoration> {
    let (cells, label) = (cell_set(&item["cells"], shape), label(item));
    let is_drawn = !cells.is_empty() && note(item).is_none() && !FOG.contains(&label.as_str());
    is_drawn.then_some(Decoration::Cage { cells, label })
}

fn read_figure(item: &Value, is_round: bool) -> Option<Decoration> {
    let is_turned = item["angle"].as_f64().is_some_and(|angle| angle.rem_euclid(90.0) == 45.0);
    let (figure, ink) = figure(is_round, is_turned, &item["baseC"], &item["outlineC"]);
    let side = |key: &str| item[key].as_f64().unwrap_or(0.5);
    let size = hundredths(side("width").min(side("height")));
    Some(Decoration::Symbol { at: middle(item)?, figure, size, ink, text: label(item) })
}

/// The figure that is nearest to one with these colors, and its ink.
pub(super) fn figure(
    is_round: bool,
    is_turned: bool,
    fill: &Value,
    outline: &Value,
) -> (Figure, Ink) {
    match (ink(fill), ink(outline)) {
        (None, None) => (Figure::None, Ink::Text),
        (fill, outline) if is_turned && !is_round => {
            (Figure::Diamond, outline.or(fill).unwrap_or(Ink::Text))
        }
        (Some(fill), _) => (if is_round { Figure::Disc } else { Figure::Square }, fill),
        (None, Some(outline)) if is_round => (Figure::Ring, outline),
        (None, Some(_)) => (Figure::Square, Ink::Gray),
    }
}

fn read_text(item: &Value) -> Option<Decoration> {
    let text = Some(label(item)).filter(|text| !text.is_empty())?;
    let size = hundredths(item["size"].as_f64().unwrap_or(0.5));
    let ink = ink(&item["fontC"]).unwrap_or(Ink::Text);
    Some(Decoration::Symbol { at: middle(item)?, figure: Figure::None, size, ink, text })
}

fn label(item: &Value) -> String {
    one_line(&text(&item["value"]), LONGEST_LABEL)
}

fn cell_set(names: &Value, shape: Shape) -> CellSet {
    items(names).iter().filter_map(|name| Place::read(name).ok()?.cell(shape)).collect()
}

fn centers(names: &Value) -> Vec<Point> {
    let places = items(names).iter().filter_map(|name| Place::read(name).ok());
    places.map(|place| near_board(place.center())).collect()
}

/// A point far from any board would make a huge picture.
pub(super) fn near_board(point: Point) -> Point {
    let near = |distance: i16| distance.clamp(-3 * Point::CELL, 19 * Point::CELL);
    Point { x: near(point.x), y: near(point.y) }
}

/// The point amid an item's `cells`, or in its one `cell`.
fn middle(item: &Value) -> Option<Point> {
    let points = centers(item.get("cells").unwrap_or(&json!([item["cell"]])));
    let between = |distance: fn(&Point) -> i16| {
        Some(points.iter().map(distance).min()?.midpoint(points.iter().map(distance).max()?))
    };
    Some(Point { x: between(|point| point.x)?, y: between(|point| point.y)? })
}

/// A length in cells, as a decoration has it.
pub(super) fn hundredths(cells: f64) -> u8 {
    (cells * f64::from(Point::CELL)).round().clamp(2.0, f64::from(Point::CELL)) as u8
}

/// The ink nearest to `#RGB` or `#RRGGBB`, each perhaps with an opacity. White and clear have none.
pub(super) fn ink(color: &Value) -> Option<Ink> {
    let digits = color.as_str()?.trim_start_matches('#').chars().map(|digit| digit.to_digit(16));
    let digits: Vec<u32> = digits.collect::<Option<_>>()?;
    let channels: Vec<u32> = match digits.len() {
        3 | 4 => digits.iter().map(|digit| digit * 17).collect(),
        6 | 8 => digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect(),
        _ => return None,
    };
    let (red, green, blue) = (channels[0], channels[1], channels[2]);
    let (darkest, brightest) = (red.min(green).min(blue), red.max(green).max(blue));
    if channels.get(3) == Some(&0) || darkest >= 250 {
        return None;
    }
    let chroma = brightest - darkest;
    if chroma < 20 {
        return Some(if brightest < 70 { Ink::Text } else { Ink::Gray });
    }
    let (nearest_hue, above, below) = match brightest {
        _ if brightest == red => (360, green, blue),
        _ if brightest == green => (120, blue, red),
        _ => (240, red, green),
    };
    let hue = (nearest_hue * chroma + 60 * above - 60 * below) / chroma % 360;
    Some(INKS.iter().find(|&&(_, _, highest)| hue <= highest).map_or(Ink::Red, |&(ink, _, _)| ink))
}

fn color(wanted: Ink) -> &'static str {
    let plain = if wanted == Ink::Text { "#000000" } else { "#C0C0C0" };
    INKS.iter().find(|&&(ink, _, _)| ink == wanted).map_or(plain, |&(_, color, _)| color)
}

/// Adds a drawing that is tagged with the key of the rule that it shows.
pub(super) fn write(decoration: &Decoration, rule_key: &str, object: &mut Object) {
    let in_cells = |hundredths: u8| f64::from(hundredths) / f64::from(Point::CELL);
    let black = color(Ink::Text);
    let (key, mut drawing) = match decoration {
        Decoration::Shade { cells, ink } => {
            ("cage", json!({ "cells": place::names(*cells), "outlineC": color(*ink) }))
        }
        Decoration::Cage { cells, label } => {
            ("cage", json!({ "cells": place::names(*cells), "outlineC": black, "value": label }))
        }
        Decoration::Line { points, width, ink, .. } => {
            let line: Value = points.iter().map(|&point| Place::at(point).name()).collect();
            let width = in_cells(*width) / LINE_WIDTH_UNIT;
            ("line", json!({ "lines": [line], "outlineC": color(*ink), "width": width }))
        }
        Decoration::Symbol { at, figure: Figure::None, text, .. } => {
            ("text", json!({ "cells": places_around(*at), "value": text, "size": 0.6 }))
        }
        Decoration::Symbol { at, figure, size, ink, text } => {
            let is_hollow = matches!(figure, Figure::Ring | Figure::Diamond);
            let is_round = matches!(figure, Figure::Ring | Figure::Disc);
            let figure = json!({
                "cells": places_around(*at),
                "value": text,
                "baseC": if is_hollow { "#FFFFFF" } else { color(*ink) },
                "outlineC": color(*ink),
                "width": in_cells(*size),
                "height": in_cells(*size),
                "angle": if *figure == Figure::Diamond { 45 } else { 0 },
            });
            (if is_round { "circle" } else { "rectangle" }, figure)
        }
    };
    drawing["fontC"] = black.into();
    drawing["fromConstraint"] = rule_key.into();
    push(object, key, drawing);
}

/// The names of the one, two or four places that a point is amid.
fn places_around(point: Point) -> Value {
    let quarter = Point::CELL / 4;
    let mut names = Vec::new();
    for (down, right) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
        let name =
            Place::at(Point { x: point.x + right * quarter, y: point.y + down * quarter }).name();
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names.into()
}
