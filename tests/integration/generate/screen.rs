//! The Generate screen, on a real terminal. What it makes is compared with what the command prints.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::{HEART, puzzles};
use crate::terminal::pty::{DOWN, END, ENTER, ESC, HOME, LEFT, Pty, RIGHT, UP};

fn open(options: &str) -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    let args: Vec<_> = ["generate", "-i"].into_iter().chain(options.split_whitespace()).collect();
    (Pty::start(home.path(), &args), home)
}

/// The digits on this screen's board, which at 80x24 has cells of three columns by one row.
fn board(pty: &Pty) -> String {
    let digit = |index: u16| {
        let text = pty.screen().cell(2 + index / 9 * 2, 3 + index % 9 * 4)?.contents();
        text.chars().next().filter(char::is_ascii_digit)
    };
    (0..81).map(|index| digit(index).unwrap_or('.')).collect()
}

fn wait_for_puzzle(pty: &mut Pty, options: &str) {
    let expected = puzzles(options).remove(0);
    pty.wait_until(&expected, |pty| board(pty) == expected);
}

#[test]
fn the_form_makes_what_its_command_makes_and_enter_plays_it() {
    let (mut pty, _home) = open("");
    pty.send(&format!("{DOWN}{DOWN}{DOWN}{DOWN}30{ENTER}{END}{UP}70{ENTER}g"));
    pty.wait_for("gridwise generate --level medium");
    pty.wait_for("--clues 30 --seed 70");
    wait_for_puzzle(&mut pty, "--level medium --clues 30 --seed 70");

    pty.send(&format!("{RIGHT}{ENTER}"));
    let next = puzzles("--level medium --clues 30 --seed 71").remove(0);
    pty.wait_until("the next seed's puzzle in Play", |pty| pty.grid() == next);
    pty.quit();
}

#[test]
fn the_puzzle_follows_each_change_to_the_form() {
    let (mut pty, _home) = open("--level medium --seed 5");
    wait_for_puzzle(&mut pty, "--level medium --seed 5");
    pty.send(RIGHT);
    wait_for_puzzle(&mut pty, "--level hard --seed 5");
    pty.send(&format!("{DOWN}3{ENTER}"));
    wait_for_puzzle(&mut pty, "--level hard --seed 5 --hard-steps 3 --ladder 2");
    pty.wait_for("--hard-steps 3 --ladder 2");

    pty.press(&format!("{UP}{LEFT}{LEFT}"));
    assert!(pty.text().contains("An easy puzzle has no hard steps"), "{}", pty.text());
    assert_eq!(board(&pty), ".".repeat(81));
    pty.quit();
}

#[test]
fn the_level_that_it_opens_on_gives_way_to_a_target_that_rules_it_out() {
    let (mut pty, _home) = open("");
    pty.wait_for("Medium ");
    pty.send(&format!("{DOWN}{DOWN}4.2{ENTER}"));
    pty.wait_for("Hard 4.2");
    assert!(!pty.text().contains("--level"), "{}", pty.text());
    pty.quit();
}

#[test]
fn a_refusal_is_shown_and_a_long_search_can_be_stopped() {
    let (mut pty, _home) = open("--clues 16");
    pty.wait_for("16 clues were asked for, but");
    pty.send(&format!("{DOWN}{DOWN}{DOWN}{DOWN}{RIGHT}g"));
    pty.wait_for("The nearest has");
    pty.send(ESC);
    pty.wait_for("No puzzle yet");
    pty.quit();
}

#[test]
fn a_drawn_pattern_gets_its_clues() {
    let (mut pty, _home) = open("--seed 4");
    pty.send("p");
    for row in HEART.as_bytes().chunks(9) {
        let keys = row.iter().map(|&mark| if mark == b'x' { " l" } else { "l" });
        pty.send(&(keys.collect::<String>() + "j"));
    }
    pty.send("g");
    wait_for_puzzle(&mut pty, &format!("--seed 4 --pattern {HEART}"));
    pty.quit();
}

#[test]
fn the_daily_key_gives_the_dated_puzzle() {
    let (mut pty, _home) = open("--level hard");
    pty.send("d");
    pty.wait_for("daily 2");
    let date = pty.text().split_once("daily 2").unwrap().1[..9].to_owned();
    wait_for_puzzle(&mut pty, &format!("--daily 2{date} --level hard"));
    pty.quit();
}

#[test]
fn the_replay_runs_from_one_digit_to_the_puzzle() {
    let (mut pty, _home) = open("--seed 3");
    wait_for_puzzle(&mut pty, "--seed 3");
    pty.send("r");
    pty.wait_until("some rows filled", |pty| !board(pty)[..18].contains('.'));
    pty.send(HOME);
    pty.wait_until("one digit", |pty| board(pty).matches('.').count() == 80);
    pty.send(END);
    pty.wait_for("Digging");
    wait_for_puzzle(&mut pty, "--seed 3");
    pty.quit();
}

#[test]
fn a_batch_is_saved_and_replaces_a_file_only_when_told_to() {
    let (mut pty, home) = open("--seed 8 --start 2 --level easy");
    let file = home.path().join("set.txt");
    fs::write(&file, "old\n").unwrap();
    pty.send(&format!("w5{ENTER}set.txt{ENTER}"));
    pty.wait_for("set.txt exists");
    assert_eq!(fs::read_to_string(&file).unwrap(), "old\n");
    pty.send(&format!("{DOWN}{ENTER}"));
    pty.wait_for("Saved 5");
    let saved = fs::read_to_string(&file).unwrap();
    assert_eq!(
        saved.lines().collect::<Vec<_>>(),
        puzzles("--seed 8 --start 2 --level easy --count 5")
    );
    pty.quit();
}

#[test]
fn a_size_and_a_mix_of_variants_can_be_chosen() {
    let (mut pty, _home) = open("--seed 3");
    pty.send(&format!("{HOME}{LEFT}{LEFT}{DOWN}{RIGHT} {DOWN}{ENTER}g"));
    pty.wait_for("mix of 2");
    pty.wait_for("--size 6");
    pty.wait_for("--variant jigsaw,x");
    assert!(!pty.text().contains("Solvable by"), "{}", pty.text());
    pty.quit();
}

#[test]
fn a_puzzle_that_comes_after_the_user_has_moved_on_is_only_shown() {
    let (mut pty, _home) = open("--size 16 --level easy");
    pty.press(&format!("g{ENTER}?{ESC}"));
    pty.wait_for(" clues");
    assert!(pty.text().contains("Variant"), "{}", pty.text());
}
