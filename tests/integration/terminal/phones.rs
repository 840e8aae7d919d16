//! Windows as small as a phone's, on their side and upright.

use tempfile::{TempDir, tempdir};

use super::pty::{ESC, KITTY_TERMINAL, Pty, SIXEL_TERMINAL, TAB, command};
use crate::support::puzzles::W;

fn start(args: &[&str], columns: u16, rows: u16) -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    let mut pty = Pty::spawn(command(home.path(), args), columns, rows);
    pty.wait_for("Left ");
    (pty, home)
}

#[test]
fn a_first_game_shows_the_basic_keys_at_every_size() {
    for (columns, rows) in [(40, 14), (45, 20), (50, 24), (50, 40), (60, 50)] {
        let (mut pty, _home) = start(&[], columns, rows);
        for words in ["New to Sudoku?", "1-9 digit", "u undo", "H hint", "N new", "? help"] {
            pty.wait_for(words);
        }
    }
}

#[test]
fn an_upright_window_has_a_whole_killer_above_the_panel() {
    let (mut pty, _home) = start(&["play", "--variant", "killer", "--seed", "1"], 50, 40);
    pty.wait_for("H hint");
    assert!(pty.place_of("┛").0 < pty.place_of("Play  Solve").0, "{}", pty.text());
    assert!(pty.text().contains('┓') && !pty.text().contains('▶'), "{}", pty.text());
}

#[test]
fn an_upright_window_shows_notes_and_answers_clicks() {
    let (mut pty, _home) = start(&["play", W], 50, 40);
    let (top, left) = pty.place_of("┏");
    // r1c3 has the candidates 1, 2 and 4.
    pty.click_at(top + 1, left + 12);
    pty.press("a");
    assert!(
        pty.text().lines().nth(usize::from(top) + 1).unwrap().contains("│124 ┃"),
        "{}",
        pty.text()
    );
    assert!(!pty.text().contains('…'), "{}", pty.text());
    pty.press("4");
    pty.click_on("c check");
    pty.wait_for("No mistakes");
    for (keys, words) in [(TAB, "first step"), (TAB, "Symmetry"), ("O", "Highlight houses")] {
        pty.press(keys);
        pty.wait_for(words);
    }
}

#[test]
fn an_upright_window_has_an_image_above_the_panel_too() {
    for replies in [KITTY_TERMINAL, SIXEL_TERMINAL] {
        let home = tempdir().unwrap();
        let mut pty = Pty::spawn(command(home.path(), &["play", W]), 50, 40);
        pty.wait_for_images(replies);
        assert!(!pty.text().contains('┏'), "{}", pty.text());
        assert!(pty.place_of("Play  Solve").0 > 20, "{}", pty.text());
    }
}

#[test]
fn the_smallest_window_has_every_daily_in_sight_and_no_figure_cut() {
    let (mut pty, _home) = start(&[], 40, 14);
    pty.press("N");
    for words in ["Daily, ", "a Easy", "f Killer", "1 Easy"] {
        pty.wait_for(words);
    }
    pty.press("a");
    pty.wait_until("the daily", |pty| pty.text().contains("Left ") && pty.text().contains("Daily"));
    pty.press("o");
    pty.wait_for("K Statistics");
    pty.press("K");
    pty.wait_for("Median");
    pty.wait_for("Longest streak   0");
    pty.wait_until("nothing cut short", |pty| !pty.text().contains('…'));
    pty.press(ESC);
    pty.quit();
}
