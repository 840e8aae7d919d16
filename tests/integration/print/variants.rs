use serde_json::json;

use super::{print, print_text, refusal, svg_words};

/// An empty f-puzzles grid of this size, with more keys.
fn fpuzzles(size: usize, mut keys: serde_json::Value) -> String {
    keys["size"] = size.into();
    keys["grid"] = json!(vec![vec![json!({}); size]; size]);
    keys.to_string()
}

fn killer() -> String {
    fpuzzles(9, json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": "17"}]}))
}

#[test]
fn a_variant_is_printed_with_its_clues_and_rules() {
    let words = svg_words(&print_text("svg", &["export"], &[&killer()]));
    assert!(words.contains(" 17 Every row, column and box holds 1 to 9 once."), "{words}");
    assert!(words.contains("cage add up"), "{words}");
}

#[test]
fn a_setters_words_are_printed_as_text() {
    let keys =
        json!({"title": "<Tea & cake>", "author": "A \u{1b}setter", "ruleset": "One.\nTwo."});
    let words = svg_words(&print_text("svg", &["export"], &[&fpuzzles(6, keys)]));
    assert!(words.contains("Puzzle 1: <Tea & cake> By A"), "{words}");
    assert!(words.contains("holds 1 to 6 once.") && words.contains("One. Two."), "{words}");
}

#[test]
fn words_too_long_for_the_page_are_cut_with_a_warning() {
    let keys = json!({"title": "W".repeat(150), "ruleset": "A rule.\n".repeat(200)});
    let (svg, warning) = print("svg", &["export", "--per-page=6"], &[&fpuzzles(6, keys)]);
    assert!(warning.contains("cut short"), "{warning}");
    let words = svg_words(&String::from_utf8(svg).unwrap());
    assert!(words.contains("W…") && words.contains("A rule. …"), "{words}");
}

#[test]
fn fewer_puzzles_go_on_a_page_the_finer_they_are() {
    let plain = |size| fpuzzles(size, json!({}));
    for (puzzle, pages) in [(plain(6), 1), (plain(8), 2), (killer(), 3), (plain(16), 6)] {
        let words = svg_words(&print_text("svg", &["export"], &[puzzle.as_str(); 6]));
        assert!(words.ends_with(&format!("Page {pages} of {pages}")), "{words}");
    }
}

#[test]
fn rtf_holds_what_a_table_can_show_and_refuses_the_rest() {
    let small = fpuzzles(6, json!({"antiknight": true}));
    let rtf = print_text("rtf", &["export"], &[&small]);
    assert_eq!(rtf.matches("\\cell}").count(), 36);
    // Each of six boxes has ten edges on its border.
    assert_eq!(rtf.matches("\\brdrw10\\").count(), 36 * 4 - 6 * 10);
    assert!(rtf.contains("knight"));

    assert!(refusal("rtf", &["export"], &[&killer()]).contains("pdf, svg and png can"));
    let mixed = refusal("rtf", &["export"], &[&small, &fpuzzles(4, json!({}))]);
    assert!(mixed.contains("different sizes"), "{mixed}");
}
