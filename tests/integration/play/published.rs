//! Published puzzles, which come with a title, prose, and perhaps rules that gridwise lacks.

use std::fs;

use serde_json::{Value, json};

use super::variants::{KILLER_SOLUTION, typing};
use super::{Home, panel, wait_for_panel};
use crate::support::program::run;
use crate::terminal::pty::{ESC, Pty};

/// A 4x4 puzzle in f-puzzles JSON with these further keys. Its only given is the 1 in r1c1.
fn published(keys: Value) -> String {
    let mut grid = vec![vec![json!({}); 4]; 4];
    grid[0][0] = json!({"value": 1, "given": true});
    let solution: Vec<_> = KILLER_SOLUTION.chars().map(|digit| digit.to_digit(10)).collect();
    let mut puzzle = json!({"size": 4, "grid": grid, "solution": solution});
    puzzle.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    puzzle.to_string()
}

fn play(home: &Home, puzzle: &str) -> Pty {
    fs::write(home.path().join("puzzle.json"), puzzle).unwrap();
    home.start(&["play", "puzzle.json"])
}

fn finish_by_hints(home: &Home, pty: &mut Pty) {
    while !pty.text().contains("Solved!") {
        pty.press("H");
        pty.wait_for("name it");
        pty.press("HHH");
    }
    assert_eq!(home.grid(), KILLER_SOLUTION);
}

#[test]
fn a_pasted_link_opens_and_its_words_stay_text_after_resuming() {
    let puzzle = published(json!({
        "title": "Four\u{1b}]0;owned\u{7}",
        "author": "Anon\u{1b}[2J",
        "ruleset": "Guess well.\n\u{9b}31mThen check.",
        "odd": [{"cell": "R2C1"}],
    }));
    let link = run(&["export", "--format", "url"], &puzzle).stdout;
    let home = Home::new();
    let mut pty = home.play_w();
    pty.paste(link.trim());
    wait_for_panel(&mut pty, "by Anon");
    pty.quit();
    let mut pty = home.start(&[]);
    assert!(panel(&pty).contains("Four") && panel(&pty).contains("Guess well."), "{}", pty.text());
    pty.press("i");
    assert!(pty.text().contains("Then check.") && pty.text().contains("is odd"), "{}", pty.text());
    assert!(!String::from_utf8_lossy(&pty.output).contains("\u{1b}]0;owned"));
}

#[test]
fn a_rule_that_hints_lack_is_checked_and_hinted_from_the_stored_solution() {
    for keys in [json!({"knots": [{"cell": "R1C2"}]}), json!({"ruleset": "Row 1 counts upward."})] {
        let home = Home::new();
        let mut pty = play(&home, &published(keys));
        wait_for_panel(&mut pty, "Hints may lack a rule.");
        pty.press("l3c");
        wait_for_panel(&mut pty, "r1c2 is wrong");
        pty.press(&format!("{ESC}u"));
        finish_by_hints(&home, &mut pty);
    }
}

#[test]
fn prose_that_changes_a_rule_makes_no_clash_and_no_false_hint() {
    let puzzle = published(json!({
        "ruleset": "Every sum is off by one.",
        "killercage": [{"cells": ["R1C1", "R1C2"], "value": "4"}],
    }));
    let home = Home::new();
    let mut pty = play(&home, &puzzle);
    pty.press("l2");
    assert!(!pty.text().contains("adds up to 3"), "{}", pty.text());
    pty.press("u");
    finish_by_hints(&home, &mut pty);
    pty.press(&format!("R{}", typing(KILLER_SOLUTION)));
    pty.wait_for("Solved!");
}
