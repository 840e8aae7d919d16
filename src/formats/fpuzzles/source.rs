//! What is left of an object when its grid and rules have been read: the puzzle's [`Source`].

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use super::{LIMIT, Object, drawings, is_unset, items, lz_string, number, sudokupad, text};
use crate::formats::error::{Cause, excerpt};
use crate::general::{Decoration, Digit, Grid, RuleError, Shape, Source};

/// The keys that are read here, besides those of drawings.
const KNOWN_KEYS: [&str; 7] =
    ["size", "grid", "title", "author", "ruleset", "solution", sudokupad::KEY];

/// The keys that don't change the solution: settings of the setter's tools, and fog.
const IGNORED_KEYS: [&str; 6] = [
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "fogofwar",
    "foglight",
];

/// More drawings than this would only slow every screen down.
const MOST_DRAWINGS: usize = 5000;

/// So would more points than this on all their lines.
const MOST_POINTS: usize = 20_000;

const LONGEST_NAME: usize = 200;
const LONGEST_PROSE: usize = 10_000;

/// `drawn_keys` are the keys of the rules that were read and are saved with a drawing too.
pub(super) fn from_rest(
    mut rest: Object,
    shape: Shape,
    drawn_keys: &[&str],
) -> Result<Source, Cause> {
    rest.retain(|_, value| !is_unset(value));
    let mut drawn_keys = drawn_keys.to_vec();
    drawn_keys.extend(rest.contains_key(sudokupad::KEY).then_some(sudokupad::KEY));
    let has_unknown_keys = !unknown_keys(&rest).is_empty();
    drawings::drop_those_of_rules(&mut rest, &drawn_keys, has_unknown_keys);
    rest.retain(|_, value| !is_unset(value));
    if rest.is_empty() {
        return Ok(Source::default());
    }
    rest.insert("size".into(), shape.to_string().into());
    // It has grown by a few keys, and must still be read back from a puzzle's line.
    let source = from_object(rest, shape)?;
    if source.json.len() > LIMIT { Err(Cause::LongPuzzle) } else { Ok(source) }
}

fn from_object(object: Object, shape: Shape) -> Result<Source, Cause> {
    let notes = drawings::notes(&object);
    let field = |key: &str, note: &str| {
        let noted = notes.iter().filter(|(name, _)| name == note).map(|(_, text)| text.as_str());
        object.get(key).cloned().unwrap_or_else(|| Vec::from_iter(noted).join("\n").into())
    };
    let mut drawings = drawings::read(&object, shape);
    drawings.extend(object.get(sudokupad::KEY).map(sudokupad::read_drawings).unwrap_or_default());
    if drawings.len() > MOST_DRAWINGS {
        return Err(Cause::ManyDrawings(MOST_DRAWINGS));
    }
    let point_count = |drawing: &Decoration| match drawing {
        Decoration::Line { points, .. } => points.len(),
        _ => 0,
    };
    if drawings.iter().map(point_count).sum::<usize>() > MOST_POINTS {
        return Err(Cause::ManyPoints(MOST_POINTS));
    }
    let prose = text(&field("ruleset", "rules")).replace("\r\n", "\n");
    let prose_lines: Vec<String> =
        prose.lines().map(|line| one_line(line, LONGEST_PROSE)).collect();
    Ok(Source {
        title: one_line(&text(&field("title", "title")), LONGEST_NAME),
        author: one_line(&text(&field("author", "author")), LONGEST_NAME),
        prose: prose_lines.join("\n").trim().chars().take(LONGEST_PROSE).collect(),
        solution: read_solution(&field("solution", "solution"), shape),
        drawings,
        unknown_keys: unknown_keys(&object),
        json: Value::Object(object).to_string(),
    })
}

pub(super) fn to_object(source: &Source) -> Object {
    let mut object: Object = serde_json::from_str(&source.json).unwrap_or_default();
    // Other programs don't know the key under which SudokuPad's own drawings are kept.
    for drawing in object.get(sudokupad::KEY).map(sudokupad::read_drawings).unwrap_or_default() {
        drawings::write(&drawing, sudokupad::KEY, &mut object);
    }
    object
}

/// The keys of the object, and of its cells, that may stand for rules.
fn unknown_keys(object: &Object) -> Vec<String> {
    let is_known = |key: &str| {
        KNOWN_KEYS.contains(&key) || IGNORED_KEYS.contains(&key) || drawings::KEYS.contains(&key)
    };
    let cells = object.get("grid").and_then(Value::as_object).into_iter().flat_map(Object::values);
    let of_cells = cells.filter_map(Value::as_object).flat_map(Object::keys);
    let of_cells = of_cells.filter(|key| !drawings::COLOR_KEYS.contains(&key.as_str()));
    let keys = object.keys().filter(|key| !is_known(key)).chain(of_cells);
    let mut keys = Vec::from_iter(keys.map(|key| one_line(&excerpt(key), LONGEST_NAME)));
    keys.sort_unstable();
    keys.dedup();
    keys
}

/// A list of numbers or a string of digits. One with gaps is of no use for checking.
pub(super) fn read_solution(solution: &Value, shape: Shape) -> Option<Grid> {
    let symbol = |item: &Value| match number(item) {
        Some(number) => Digit::new(number.try_into().ok()?).map(Digit::symbol),
        None => text(item).parse().ok(),
    };
    let symbols = match solution {
        Value::String(symbols) => symbols.trim().to_owned(),
        _ => items(solution).iter().map(symbol).collect::<Option<_>>()?,
    };
    Grid::parse(shape, &symbols).ok().filter(|grid| grid.empty_cells().is_empty())
}

/// A stranger's text without the characters that steer a terminal or the direction of writing.
pub(super) fn one_line(text: &str, longest: usize) -> String {
    let is_shown = |c: &char| {
        !c.is_control() && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let spaced = text.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(is_shown).take(longest).collect()
}

/// The object compressed as in a link, so that no stranger's text stands in a puzzle's line.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&lz_string::compress(&self.json).trim_end_matches('=').replace('/', "-"))
    }
}

impl FromStr for Source {
    type Err = RuleError;

    fn from_str(payload: &str) -> Result<Self, RuleError> {
        let source = || {
            let json = lz_string::decompress(payload, LIMIT).ok()?;
            let object: Object = serde_json::from_str(&json).ok()?;
            let shape = object.get("size")?.as_str()?.parse().ok()?;
            Some(Self { json, ..from_object(object, shape).ok()? })
        };
        source().ok_or_else(|| RuleError::new("the puzzle's title and drawings are damaged"))
    }
}
