//! f-puzzles' JSON, and the links of f-puzzles and SudokuPad.

use gridwise::formats::Notation;
use gridwise::general::{Decoration, Figure, Ink, Point};
use serde_json::{Value, json};

use super::{assert_reads, assert_survives_writing, only_puzzle, only_record, read_from};
use crate::support::puzzles::W_SOLUTION;

/// These two were compressed by the crate lz-str. The first is a 4x4 with a given, a cage and a
/// title. The second is in SudokuPad's abbreviated form, and also has a thermometer.
const PAYLOAD: &str = "N4IgzglgXgpiBcAWANCALhNAbO8QBUALAS4CcALsGAAkGAyEVAc1IgBMEBtD0ANwEMsAV1wBGJhB4wAdgjSlhAX2TAlK5QoC6ybqt3qtO9UZUG1Z3Rq0gA1hCw5SAYz6Nc3EI5j2wnEACURAGEAJgZ/IIBmECt+IVwQAHYQTQUgA";
const SCL_PAYLOAD: &str = "N4SwJgXA5AHlA0BjAphA2m4A3CBGAvvEQLrxpHynnzYQBMhVFxpATqhmgAzxdU+4quXkPiCq3eHX7wAzKOllh8iXRFk1gsrPVod4smjWKjcqjpM6VpRAEN0wFOklbJ00jgDs8AK4A7EABHH1QAF0JaKFCQUIAbVAACAElQgB0oAGcEjIBbW1jYqAicKFYfeIyIBIAREABzGKzWEAzkeASAM1YAexyE0IALZASAI3KRquAfAAd8ADoimhKM7tifaO6/KtxZABY6Ol3ZXF3cOllZOhOi0liHRAgAYQAxF5f4QbwANngAd2nnLg5gBWXggoQgsTg4j4Ug+e50J6vZFIULoIGgrjg+CsCChP4QLEADngA0JcyJsPwQA==";

/// A 4x4 with a 1 in its first cell, and these keys.
fn object(keys: Value) -> String {
    let mut object = keys;
    object["size"] = 4.into();
    object["grid"] = vec![vec![json!({}); 4]; 4].into();
    object["grid"][0][0] = json!({ "value": 1, "given": true });
    object.to_string()
}

fn with_cage(cells: Value, value: &str) -> String {
    object(json!({ "killercage": [{ "cells": cells, "value": value }] }))
}

#[test]
fn a_link_is_read_in_each_of_its_forms() {
    let escaped = PAYLOAD.replace('/', "%2F");
    for link in [
        format!("https://f-puzzles.com/?load={PAYLOAD}"),
        format!("see www.f-puzzles.com/?load={escaped}&from=forum"),
        format!("https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=1"),
        format!("[play](https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuz{PAYLOAD})"),
        PAYLOAD.to_owned(),
    ] {
        let puzzle = only_puzzle(&link);
        assert!(
            puzzle.to_string().starts_with("4x4/1.............../cage=7:r1c2r1c3/source="),
            "{link}"
        );
        assert_eq!(puzzle.source().title, "Thérèse ☃");
        assert!(!puzzle.may_lack_rules());
    }
    let with_spaces = format!("https://sudokupad.app/scl{}", SCL_PAYLOAD.replace('+', " "));
    assert_eq!(only_puzzle(&with_spaces).source().title, "It's small");
    let cut_short = format!("https://f-puzzles.com/?load={}", &PAYLOAD[..100]);
    assert_reads(&cut_short, &["1: the link is cut short or damaged; copy all of it again"]);
}

#[test]
fn a_short_link_says_how_to_get_the_long_one() {
    for link in ["https://sudokupad.app/abc123xyz", "https://f-puzzles.com/?id=y2abcdef"] {
        let [message] = &read_from(link.as_bytes())[..] else { panic!("{link}") };
        assert!(
            message.contains("can't be opened offline") && message.contains("copy the long link")
        );
    }
}

/// A rule of each layout.
fn with_each_layout() -> String {
    object(json!({
        "antiking": true,
        "diagonal+": true,
        "negative": ["xv"],
        "thermometer": [{ "lines": [["R2C1", "R2C2"], ["R2C1", "R3C1"]] }],
        "arrow": [{ "cells": ["R4C4"], "lines": [["R4C4", "R3C3", "R3C2"]] }],
        "difference": [{ "cells": ["R1C3", "R1C2"], "value": 2 }],
        "xv": [{ "cells": ["R4C1", "R4C2"], "value": "v" }],
        "odd": [{ "cell": "R3C3" }],
        "quadruple": [{ "cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 2] }],
        "clone": [{ "cells": ["R1C2"], "cloneCells": ["R3C4"] }],
        "littlekillersum": [
            { "cell": "R0C3", "direction": "DL", "value": "5" },
            { "cell": "R5C3", "direction": "UR", "value": "2" },
        ],
        "sandwichsum": [{ "cell": "R2C5", "value": "0" }],
        "renban": [{ "lines": [["R1C3", "R1C4"]] }],
        "line": [{ "lines": [["R1C3", "R1C4"]], "outlineC": "#F067F0", "fromConstraint": "Renban" }],
    }))
}

#[test]
fn each_layout_gives_its_rules_and_is_written_back() {
    let rules = [
        "diagonal=2",
        "anti-king",
        "thermo:r2c1r2c2",
        "thermo:r2c1r3c1",
        "arrow:r4c4:r3c3r3c2",
        "difference=2:r1c2r1c3",
        "xv=5:r4c1r4c2",
        "negative-xv",
        "odd:r3c3",
        "quadruple=1.2:r1c1r1c2r2c1r2c2",
        "clone:r1c2:r3c4",
        "little-killer=5:r1c2r2c1",
        "little-killer=2:r4c4",
        "sandwich=0:r2c4r2c3r2c2r2c1",
        "renban:r1c3r1c4",
    ];
    assert_reads(&with_each_layout(), &[&format!("4x4/1.............../{}", rules.join("/"))]);
    let record = only_record(&with_each_layout());
    assert_survives_writing(&record);
    // SudokuPad shows a rule that a script added only by its drawing.
    let written: Value = serde_json::from_str(&Notation::FPuzzles.write_record(&record)).unwrap();
    assert_eq!(written["line"][0]["lines"], json!([["R1C3", "R1C4"]]));
}

#[test]
fn an_impossible_rule_is_named() {
    let off_grid = "1: an item of \"killercage\" has r1c5, which is not on the grid";
    assert_reads(&with_cage(json!(["R1C4", "R1C5"]), "7"), &[off_grid]);
    let no_digits = "1: no digits that fill the cage at r1c3 add up to 8";
    assert_reads(&with_cage(json!(["R1C4", "R1C3"]), "8"), &[no_digits]);
    let region = object(json!({})).replacen("{}", r#"{"region":1}"#, 1);
    assert_reads(&region, &["1: the region at r1c1 needs 4 cells, and has 3"]);
    let too_large = object(json!({})).replace("\"size\":4", "\"size\":25");
    assert_reads(&too_large, &["1: a 25x25 grid is not supported; sizes go from 4x4 to 16x16"]);
}

fn published() -> String {
    object(json!({
        "title": "=1+1\u{1b}[2J\nSums",
        "author": "A\u{202e}B",
        "ruleset": "First.\r\nSecond\u{7}.",
        "solution": [1, 3, 4, 2, 2, 4, 3, 1, 4, 1, 2, 3, 3, 2, 1, 4],
        "diagonal+": false,
        "line": [{ "lines": [["R1C1", "R2C2"]], "outlineC": "#67F067", "width": 0.5 }],
        "killercage": [{ "cells": ["R4C1", "R4C2"], "value": "<6" }],
        "parityline": [{ "lines": [["R3C1", "R3C2"]] }],
        "disabledlogic": ["fishes"],
    }))
}

#[test]
fn what_is_not_understood_is_kept_and_warned_of() {
    let record = only_record(&published());
    let puzzle = record.puzzle();
    let source = puzzle.source();
    assert_eq!(
        [&source.title, &source.author, &source.prose],
        ["=1+1[2J Sums", "AB", "First.\nSecond."]
    );
    assert_eq!(source.solution.unwrap().to_string(), "1342243141233214");
    assert_eq!(source.unknown_keys, ["killercage", "parityline"]);
    assert!(puzzle.rules().list().is_empty());
    let points = vec![Point { x: 50, y: 50 }, Point { x: 150, y: 150 }];
    assert!(source.drawings.contains(&Decoration::Line {
        points,
        width: 25,
        ink: Ink::Green,
        has_arrowhead: false
    }));
    assert!(puzzle.missing_rules_warning().unwrap().ends_with("\"killercage\", \"parityline\"."));

    assert!(puzzle.to_string().chars().all(|c| c.is_ascii_alphanumeric() || "./=+-".contains(c)));
    assert_survives_writing(&record);
    let written: Value = serde_json::from_str(&Notation::FPuzzles.write_record(&record)).unwrap();
    let mut original: Value = serde_json::from_str(&published()).unwrap();
    original.as_object_mut().unwrap().remove("diagonal+");
    assert_eq!(written, original);
}

#[test]
fn prose_keeps_its_curly_quotes_and_damage_never_leaves_only_the_solution() {
    let prose = "A knight’s move, “2×2”.";
    let text = object(json!({ "ruleset": prose, "solution": "1342243141233214" }));
    assert_eq!(only_puzzle(&text).source().prose, prose);
    assert_eq!(only_puzzle(&format!("Monday\t{text}\t{W_SOLUTION}")).source().prose, prose);
    let solution = format!("\"solution\":{:?}", crate::formats::values(W_SOLUTION));
    let damaged =
        object(json!({ "title": "x" })).replace("\"title\"", &format!("{solution},title"));
    assert_reads(&damaged, &["1: bad JSON: key must be a string"]);
}

#[test]
fn sudokupads_own_links_have_drawings_and_no_guessed_rule() {
    for prefix in ["scl", "ctc"] {
        let record = only_record(&format!("https://sudokupad.app/{prefix}{SCL_PAYLOAD}"));
        let puzzle = record.puzzle();
        assert!(puzzle.to_string().starts_with("4x4/1.........2...../source="));
        let source = puzzle.source();
        assert_eq!(
            [&source.title, &source.prose],
            ["It's small", "Digits rise, from the bulb: {up}."]
        );
        assert_eq!(source.solution.unwrap().to_string(), "1342243141233214");
        let [Decoration::Cage { label, .. }, bulb, Decoration::Line { width: 25, .. }] =
            &source.drawings[..]
        else {
            panic!("{:?}", source.drawings);
        };
        let (at, text) = (Point { x: 50, y: 150 }, String::new());
        assert_eq!(
            *bulb,
            Decoration::Symbol { at, figure: Figure::Disc, size: 80, ink: Ink::Gray, text }
        );
        assert_eq!(label, "7");
        assert!(puzzle.may_lack_rules());
        assert_survives_writing(&record);
    }
}

#[test]
fn rules_with_no_key_of_their_own_survive_writing() {
    let blanks = |count| ".".repeat(count);
    for line in [
        format!("9x9/5{}/diagonal=2/windows", blanks(80)),
        format!("6x6-3x2/{}/marks=1.6:r2c2/cage:r1c1r1c2", blanks(36)),
        format!("5x5/{}", blanks(25)),
        format!("4x4-1x4/{}", blanks(16)),
    ] {
        assert_survives_writing(&only_record(&line));
    }
    assert!(!Notation::FPuzzles.holds(&only_record(&format!("samurai/{}", blanks(369)))));
}

#[test]
fn a_link_that_expands_without_end_is_refused() {
    // The object is just within the limit, and the notes take it over.
    let huge = only_record(&object(json!({ "title": "a".repeat(1_048_300) })));
    let mut state = huge.game_state();
    let digits = state.puzzle.shape().digits();
    state.marks.extend(state.grid.empty_cells().iter().map(|cell| (cell, digits)));
    let link = Notation::Url.write_record(&(&state).into());
    assert!(link.len() < 4000);
    assert_reads(&link, &["1: the puzzle is over the limit of 1 MiB"]);
}

#[test]
fn a_drawn_line_that_would_take_too_long_to_paint_is_refused() {
    let zigzag = ["R1C1", "R4C4"].repeat(10_001);
    let text = object(json!({ "line": [{ "lines": [zigzag] }] }));
    assert_reads(&text, &["1: the puzzle's drawn lines are over the limit of 20000 points"]);
}

#[test]
fn a_quadruple_whose_digits_are_no_list_is_refused() {
    let cells = ["R1C1", "R1C2", "R2C1", "R2C2"];
    let text = object(json!({ "quadruple": [{ "cells": cells, "values": 3 }] }));
    let cause = "1: the puzzle's \"quadruple\" is not in the form that f-puzzles gives it";
    assert_reads(&text, &[cause]);
}

pub(super) fn good_files() -> Vec<String> {
    vec![
        with_each_layout(),
        only_puzzle(&with_each_layout()).to_string(),
        published(),
        only_puzzle(&published()).to_string(),
        format!("https://f-puzzles.com/?load={PAYLOAD}"),
        format!("https://sudokupad.app/scl{SCL_PAYLOAD}"),
    ]
}
