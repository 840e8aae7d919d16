//! Typing, pasting, opening and saving puzzles.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::pty::{DOWN, ENTER, ESC, Pty, RIGHT, TAB};
use super::solve::{X_WING, solve};
use crate::support::puzzles::*;

const OPEN_FILE: &str = "\x0f";

fn playing_e1() -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    (Pty::start(home.path(), &["play", E1]), home)
}

#[test]
fn a_typed_puzzle_gets_a_live_verdict_and_can_be_mended() {
    let (mut pty, _home) = playing_e1();
    pty.press(&format!("e{}", &W[..40]));
    assert!(pty.text().contains("Many solutions"));
    pty.press(&W[40..].replace('.', "0"));
    assert!(pty.text().contains("One solution"));
    pty.click(1, 3);
    pty.press("5");
    assert!(pty.text().contains("r1c1 and r1c3 both"), "{}", pty.text());
    pty.press(&format!("\x7f1{ENTER}"));
    assert!(pty.text().contains("No solution") && pty.text().contains("mend it first"));
    // Closing the editor by mistake loses nothing.
    pty.press(&format!("{ESC}ell0{ENTER}"));
    assert!(pty.text().contains("[Digits]"));
    assert_eq!(pty.grid(), W);
}

#[test]
fn a_typo_that_clashes_with_nothing_is_pointed_out() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["solve", "-i"]);
    pty.press(&format!("{}4", &W[..80]));
    pty.wait_for("Check ");
    assert!(pty.text().contains("r9c9"), "{}", pty.text());
    pty.press("9");
    assert!(pty.text().contains("One solution") && !pty.text().contains("Check "));
}

#[test]
fn a_puzzle_with_many_solutions_takes_a_second_enter() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["solve", "-i"]);
    pty.press(&format!("{SIX_SOLUTIONS}{ENTER}"));
    assert!(pty.text().contains("again takes it anyway"));
    pty.press(ENTER);
    assert!(pty.text().contains("Logic"));
    assert_eq!(pty.grid(), SIX_SOLUTIONS);
}

#[test]
fn a_paste_opens_its_puzzle_or_says_why_not() {
    let (mut pty, _home) = playing_e1();
    let rows: Vec<_> = (0..9).map(|row| &W[row * 9..][..9]).collect();
    pty.paste(&rows.join("\r"));
    assert_eq!(pty.grid(), W);
    for (text, message) in [
        (&W[..80], "80 cells"),
        ("quite a sentence", "no puzzle"),
        (&format!("{W}\n").repeat(900), "64 KiB"),
    ] {
        pty.paste(text);
        assert!(pty.text().contains(message), "{}", pty.text());
        assert_eq!(pty.grid(), W);
    }
    pty.paste(CLASHING);
    assert!(pty.text().contains("Clues clash"));
}

#[test]
fn a_file_of_many_puzzles_offers_each_and_names_the_bad_one() {
    let (mut pty, home) = playing_e1();
    fs::write(home.path().join("my book.txt"), format!("{H1}\n{}\n{W}\n", &W[..80])).unwrap();
    pty.press(&format!("{OPEN_FILE}nothing{ENTER}"));
    assert!(pty.text().contains("no such file"));
    pty.send(&format!("\x15~/my{TAB}{ENTER}"));
    pty.wait_for("80 cells");
    pty.press(&format!("{DOWN}{DOWN}{ENTER}"));
    assert_eq!(pty.grid(), W);
}

#[test]
fn a_file_dropped_on_the_terminal_opens_with_its_progress() {
    let (mut pty, home) = playing_e1();
    let played = W.replacen('.', "4", 1);
    let rows =
        |grid: &str| (0..9).map(|row| format!("{}\n", &grid[row * 9..][..9])).collect::<String>();
    let path = home.path().join("half done.sdk");
    fs::write(&path, format!("[Puzzle]\n{}[State]\n{}", rows(W), rows(&played))).unwrap();
    pty.paste(&format!("'{}' ", path.display()));
    pty.wait_until("the game", |pty| pty.grid() == played);
}

#[test]
fn control_characters_in_a_file_name_do_not_act() {
    let (mut pty, home) = playing_e1();
    fs::write(home.path().join("odd\x1b]0;title\x07.txt"), "").unwrap();
    fs::write(home.path().join("odd.txt"), "").unwrap();
    pty.press(&format!("{OPEN_FILE}odd{TAB}"));
    assert!(pty.text().contains("]0;title") && !pty.output.contains(&7));
}

#[test]
fn each_screen_saves_its_puzzle_and_asks_before_replacing_a_file() {
    let (mut pty, home) = playing_e1();
    let saved = || fs::read_to_string(home.path().join("out.sdm")).unwrap().replace('.', "0");
    pty.press(&format!("sout.xyz{ENTER}"));
    assert!(pty.text().contains("Save the puzzle") && !home.path().join("out.xyz").exists());
    pty.press(&format!("\x15out.sdm{ENTER}"));
    assert_eq!(saved().trim(), E1);
    pty.press(TAB);
    pty.paste(H1);
    pty.press(&format!("sout.sdm{ENTER}{ENTER}"));
    assert_eq!(saved().trim(), E1);
    pty.press(&format!("sout.sdm{ENTER}{DOWN}{ENTER}"));
    assert_eq!(saved().trim(), H1);
    pty.press(&format!("sno/such.pdf{ENTER}"));
    assert!(pty.text().contains("Not saved"));
    pty.press("P");
    pty.wait_for("[Digits]");
    pty.press("");
    assert_eq!(pty.grid(), H1.replace('0', "."));
}

#[test]
fn the_step_on_the_board_is_saved_as_a_picture_and_its_puzzle_as_text() {
    let (mut pty, home) = solve(X_WING, "logic");
    let read = |name| fs::read_to_string(home.path().join(name)).unwrap();
    pty.press(RIGHT);
    pty.wait_for("X-Wing on 7");
    pty.press(&format!("sstep.svg{ENTER}spuzzle.txt{ENTER}s{ENTER}"));
    let svg = read("step.svg");
    assert!(svg.contains(">X-Wing on 7<") && svg.contains("<circle"), "{svg}");
    assert_eq!(read("puzzle.txt").trim(), X_WING);
    assert!(fs::read(home.path().join("step.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_saved_page_has_the_paper_of_the_settings() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("paper.toml"), "[print]\npaper = \"letter\"").unwrap();
    let mut pty = Pty::start(home.path(), &["play", E1, "--config=paper.toml"]);
    pty.press(&format!("spage.svg{ENTER}"));
    let svg = fs::read_to_string(home.path().join("page.svg")).unwrap();
    assert!(svg.contains(r#"width="612pt" height="792pt""#), "{svg}");
}
