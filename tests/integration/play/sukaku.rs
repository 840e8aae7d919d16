//! Puzzles whose clues are marks, on the Play and Solve screens.

use std::fs;

use serde_json::json;

use super::{Home, moves, panel, wait_for_panel};
use crate::support::program::run_in;
use crate::support::puzzles::W;
use crate::terminal::pty::{DOWN, END, ENTER, Pty};

pub const SUKAKU: &str = include_str!("sukaku.txt");
const SOLUTION: &str =
    "536218794148967352729453816875321649913546287462789531684132975291875463357694128";
/// A game of [`SUKAKU`], as the first release with version 2 writes it. It must never be edited.
const VERSION_2: &str = include_str!("version-2.game");

/// A grid of marks as 729 characters: nine for each cell, with a dot for each digit that it lacks.
pub fn as_line(marks: &str) -> String {
    let cell = |word: &str| -> String {
        ('1'..='9').map(|digit| if word.contains(digit) { digit } else { '.' }).collect()
    };
    marks.split_whitespace().map(cell).collect()
}

impl Home {
    /// Runs a command on a file that holds these marks.
    pub fn start_on_marks(&self, command: &[&str], marks: &str) -> Pty {
        fs::write(self.path().join("marks.txt"), marks).unwrap();
        self.start(&[command, &["marks.txt"]].concat())
    }
}

#[test]
fn a_sukaku_is_checked_hinted_won_and_reviewed_under_its_marks() {
    let home = Home::new();
    let mut pty = home.start_on_marks(&["play"], SUKAKU);
    assert!(panel(&pty).contains("Sukaku") && !pty.text().contains("more than one solution"));
    // Nothing on the board clashes with a 3 in r1c1, but the answer is 5.
    pty.press("3c");
    assert!(panel(&pty).contains("r1c1 is wrong"), "{}", pty.text());
    pty.press(&format!("{ENTER}H"));
    wait_for_panel(&mut pty, "Hint");
    pty.press("HHHc");
    assert!(pty.text().contains("No mistakes so far"), "{}", pty.text());
    pty.press(&moves(&".".repeat(81), SOLUTION).concat());
    pty.wait_for("Solved!");
    pty.wait_until("a rating", |_| home.game()["rating"].is_number());
    let game = home.game();
    assert_eq!(json!([game["grid"], game["hints"], game["mistakes"]]), json!([SOLUTION, 1, 1]));
    pty.press("V");
    pty.wait_for("Review");
}

#[test]
fn its_clues_outlast_every_key_that_clears_and_take_no_additions() {
    let home = Home::new();
    let mut pty = home.start_on_marks(&["play"], SUKAKU);
    let clues = home.game()["marks"].clone();
    assert_eq!((&clues["r1c1"], &clues["r9c9"]), (&json!([3, 5, 6]), &json!([4, 6, 8])));
    for keys in ["A", "0", "n3nu", "n3nA", "n3n0", "n3nR", "5aR", "50", "Aa", "n1n", "b1b"] {
        pty.press(keys);
        assert_eq!((&home.game()["marks"], &home.game()["box_marks"]), (&clues, &json!({})));
    }
    pty.press("n1");
    assert!(pty.text().contains("clues leave no 1 there"), "{}", pty.text());
}

#[test]
fn each_sukaku_resumes_its_own_game_and_is_listed_by_its_marks() {
    let home = Home::new();
    let other = SUKAKU.replacen("356", "35", 1);
    let mut pty = home.play_w();
    for (marks, keys) in [(SUKAKU, "5"), (&other, "l3")] {
        pty.paste(marks);
        pty.press(keys);
    }
    pty.quit();
    let pty = home.start(&["play", &as_line(SUKAKU)]);
    assert!(pty.text().contains("You had begun") && pty.grid().starts_with("5.."));
    assert!(home.start(&[]).grid().starts_with("5.."));

    let puzzles: Vec<_> = home.games().iter().map(|game| game["puzzle"].clone()).collect();
    assert_eq!(json!(puzzles), json!([as_line(SUKAKU), as_line(&other), W]));
    let listing = run_in(home.path(), &["games"], "").stdout;
    let (games, records) = listing.split_once("Median").unwrap();
    assert!(games.matches("Sukaku").count() == 2 && records.contains("Sukaku"), "{listing}");
    let saves = home.files("playing").into_iter().map(|path| fs::read_to_string(path).unwrap());
    for save in saves {
        let version = if save.contains(W) { 1 } else { 2 };
        assert!(save.starts_with(&format!("gridwise game, version {version}\n")), "{save}");
    }
}

#[test]
fn a_version_2_save_opens_whole() {
    let home = Home::new();
    home.add_save("old.game", VERSION_2);
    let game = home.game();
    assert_eq!(game["puzzle"], as_line(SUKAKU));
    assert_eq!(game["grid"], format!("5{}8", ".".repeat(79)));
    assert_eq!(json!([game["seconds"], game["hints"], game["mistakes"]]), json!([21, 1, 1]));
    let notes = ["r1c2", "r1c3", "r1c4", "r2c1", "r2c4", "r3c1"].map(|cell| &game["marks"][cell]);
    assert_eq!(json!(notes), json!([[2, 3], [2, 4, 6], [2, 9], [4, 9], [1, 8, 9], [7, 9]]));
    assert_eq!(game["box_marks"], json!({"r1c2": [3]}));
    let mut pty = home.start(&[]);
    pty.press("r");
    assert_eq!(&pty.grid()[40..41], "4");
}

#[test]
fn a_save_with_a_rule_from_a_later_release_is_left_alone() {
    let without_rule =
        VERSION_2.replace(VERSION_2.lines().nth(1).unwrap(), "").replace("\n\n", "\n");
    for contents in [VERSION_2.replace("puzzle ", "rule size 4\npuzzle 1"), without_rule] {
        let home = Home::new();
        let path = home.add_save("future.game", &contents);
        assert!(run_in(home.path(), &["games"], "").stderr.contains("newer gridwise"));
        assert_eq!(fs::read_to_string(path).unwrap(), contents);
    }
}

#[test]
fn solve_steps_through_a_sukaku_however_it_arrives() {
    let home = Home::new();
    let mut from_play = home.start_on_marks(&["play"], SUKAKU);
    from_play.press("S");
    let mut pasted_into_editor = home.start(&["solve", "-i"]);
    pasted_into_editor.paste(SUKAKU);
    for mut pty in [home.start_on_marks(&["solve", "-i"], SUKAKU), from_play, pasted_into_editor] {
        assert!(panel(&pty).contains("Logic") && panel(&pty).contains("Sukaku"), "{}", pty.text());
        pty.press(END);
        pty.wait_for("Solved.");
    }
}

#[test]
fn backtracking_tries_only_the_marks() {
    let home = Home::new();
    let mut pty = home.start_on_marks(&["solve", "-i"], SUKAKU);
    pty.press(&format!("m{DOWN}{DOWN}{DOWN}{ENTER}l"));
    wait_for_panel(&mut pty, "Try 3 in r1c1");
    pty.press(END);
    pty.wait_for("Solved.");
    assert_eq!(pty.grid(), SOLUTION);
}

#[test]
fn a_sukaku_with_no_solution_is_refused_and_leaves_the_game_alone() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.paste(&SUKAKU.replacen("356", "36", 1));
    assert!(pty.text().contains("it has no solution") && pty.grid() == W, "{}", pty.text());
}
