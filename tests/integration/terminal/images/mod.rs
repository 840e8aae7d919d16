//! The board as an image, by both protocols.

mod choosing;
mod emulator;
mod reading;

use std::fs;
use std::time::Duration;

use memchr::memmem;
use portable_pty::CommandBuilder;
use tempfile::{TempDir, tempdir};

use super::pty::{
    ENTER, ESC, KITTY_TERMINAL, Pty, Replies, SIXEL_TERMINAL, TAB, command, command_for,
};
use crate::support::program::PROGRAM;
use crate::support::puzzles::{W, WORST_CASE};
use emulator::Emulator;
pub use emulator::{CHARACTER_HEIGHT, CHARACTER_WIDTH};
use reading::{SeenBoard, distance};

const TERMINALS: [Replies; 2] = [KITTY_TERMINAL, SIXEL_TERMINAL];

fn home_with(config: &str) -> TempDir {
    let home = tempdir().unwrap();
    let folder = home.path().join(".config/gridwise");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("config.toml"), format!("[play]\nclock = false\n{config}")).unwrap();
    home
}

fn spawn(command: CommandBuilder, replies: Replies) -> Pty {
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for_images(replies);
    pty
}

fn play(replies: Replies) -> (Pty, TempDir) {
    let home = home_with("");
    (spawn(command(home.path(), &["play", W]), replies), home)
}

fn board(pty: &Pty) -> SeenBoard {
    SeenBoard::find(Emulator::replay(pty).pixels()).expect("there is no board")
}

/// Checks that the image shows the digits of [`W`]: the same shape for the same digit, another for
/// any other, and the right number of loops. The cursor must be on an empty cell.
pub fn assert_shows_the_givens(pty: &Pty) {
    let board = board(pty);
    let shapes: Vec<_> = (0..81).map(|cell| board.ink(cell).concat()).collect();
    let difference = |one: usize, other: usize| {
        shapes[one].iter().zip(&shapes[other]).filter(|(one, other)| one != other).count()
    };
    for (cell, digit) in W.char_indices() {
        assert_eq!(shapes[cell].contains(&true), digit != '.', "cell {cell}");
        let loops = usize::from("4689".contains(digit)) + usize::from(digit == '8');
        assert_eq!(board.loops(cell), loops, "cell {cell}");
        for (other, other_digit) in W.char_indices() {
            let looks_the_same = difference(cell, other) < board.cell_side * 2 / 3;
            assert_eq!(looks_the_same, digit == other_digit, "cells {cell} and {other}");
        }
    }
}

fn assert_no_text_under_the_image(pty: &Pty) {
    let pixels = Emulator::replay(pty).pixels();
    for (y, row) in pixels.iter().enumerate() {
        for x in (0..row.len()).filter(|&x| row[x].is_some()) {
            let (row, column) = (y / CHARACTER_HEIGHT, x / CHARACTER_WIDTH);
            let text = pty.screen().cell(row as u16, column as u16).unwrap().contents();
            assert!(text.trim().is_empty(), "{text:?} is covered:\n{}", pty.text());
        }
    }
}

#[test]
fn the_image_shows_the_givens_and_notes_on_the_terminals_background() {
    for (replies, background) in [(KITTY_TERMINAL, [0; 3]), (SIXEL_TERMINAL, [255; 3])] {
        let (mut pty, _home) = play(replies);
        pty.press_with_images("ll");
        assert_shows_the_givens(&pty);
        assert_no_text_under_the_image(&pty);
        pty.image_answer_to("a");
        let board = board(&pty);
        assert_eq!((board.cursor(), board.fill(80)), (Some(2), background));
        let sees = |a: usize, b: usize| {
            a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
        };
        for (cell, _) in W.match_indices('.') {
            let is_free =
                |&digit: &char| !W.match_indices(digit).any(|(given, _)| sees(cell, given));
            assert_eq!(
                board.notes(cell),
                ('1'..='9').filter(is_free).collect::<String>(),
                "{cell}"
            );
        }
    }
}

#[test]
fn a_theme_with_a_background_and_a_cursor_of_its_own_is_followed() {
    let home = home_with("[display]\ntheme = 'mine'");
    let themes = home.path().join(".config/gridwise/themes");
    fs::create_dir(&themes).unwrap();
    fs::write(themes.join("mine.toml"), "text = '231 on 17'\ncursor = 'on #ffd700'").unwrap();
    let board = board(&spawn(command(home.path(), &["play", W]), KITTY_TERMINAL));
    assert_eq!(board.fill(80), [0, 0, 95]);
    let (x, y) = board.point_in(0, 0.5, 0.99);
    assert_eq!(board.pixels[y][x], Some([255, 215, 0]));
}

/// Checks that many small changes add up to what a redraw shows. Returns the emulator as it was
/// before the redraw, and the most bytes that a key took.
fn check_changes(pty: &mut Pty) -> (Emulator, usize) {
    pty.press_with_images("a");
    let keys = ["l", "l", "4", "j", "l", "j", "j", "l", "j", "l", "l", "2", "j", "u", "k", "h"];
    let most_bytes = keys.map(|key| pty.image_answer_to(key).len()).into_iter().max().unwrap();
    let changed = Emulator::replay(pty);
    pty.press_with_images("");
    let pixels = [&changed, &Emulator::replay(pty)].map(|emulator| emulator.pixels().concat());
    let mut different = 0;
    for (&changed, &redrawn) in pixels[0].iter().zip(&pixels[1]) {
        assert_eq!(changed.is_some(), redrawn.is_some());
        let distance = changed.zip(redrawn).map_or(0, |(one, other)| distance(one, other));
        assert!(distance < 128, "{changed:?} should be {redrawn:?}");
        different += usize::from(distance > 0);
    }
    assert!(different < pixels[0].len() / 30, "more than the smoothed edges differ");
    (changed, most_bytes)
}

#[test]
fn kitty_is_sent_only_what_changes_and_keeps_few_images() {
    let (emulator, most_bytes) = check_changes(&mut play(KITTY_TERMINAL).0);
    assert!(most_bytes < 8000, "{most_bytes}");
    assert!((2..=12).contains(&emulator.image_count()), "{}", emulator.image_count());
}

#[test]
fn sixel_is_sent_only_what_changes() {
    let (emulator, most_bytes) = check_changes(&mut play(SIXEL_TERMINAL).0);
    assert!(most_bytes < 10_000, "{most_bytes}, where a whole board takes about 30,000");
    assert!(!emulator.has_only_whole_characters());
}

#[test]
fn a_terminal_without_transparent_sixels_is_sent_whole_characters() {
    const WEZTERM: Replies = &[
        ("\x1b[16t", "\x1b[6;19;10t"),
        ("\x1b[>q", "\x1bP>|WezTerm 20240203\x1b\\"),
        ("\x1b[c", "\x1b[?65;4;6;18;22c"),
    ];
    assert!(check_changes(&mut play(WEZTERM).0).0.has_only_whole_characters());
}

#[test]
fn a_dialog_is_never_under_the_image_and_leaves_no_trace() {
    for replies in TERMINALS {
        let (mut pty, _home) = play(replies);
        let before = Emulator::replay(&pty).pixels();
        pty.image_answer_to("s");
        assert!(pty.text().contains('╭') && Emulator::replay(&pty).image_count() > 0);
        assert_no_text_under_the_image(&pty);
        pty.image_answer_to(ESC);
        assert!(Emulator::replay(&pty).pixels() == before);
        assert_no_text_under_the_image(&pty);
    }
}

#[test]
fn every_screen_and_the_editor_have_the_image() {
    let (mut pty, _home) = play(KITTY_TERMINAL);
    for (keys, words) in [("e", "Your puzzle"), (&format!("{ESC}{TAB}"), "Solve"), (TAB, "Level")] {
        pty.press_with_images(keys);
        assert!(pty.text().contains(words), "{}", pty.text());
        assert!(board(&pty).cell_side >= 40);
        assert_no_text_under_the_image(&pty);
    }
}

#[test]
fn the_image_grows_with_the_window_and_is_gone_from_a_tiny_one() {
    for replies in TERMINALS {
        let (mut pty, _home) = play(replies);
        pty.resize(120, 36);
        pty.press_with_images("");
        // The board has all but the footer's two rows, less some space for the numbers.
        assert!((66..=34 * CHARACTER_HEIGHT / 9).contains(&board(&pty).cell_side));
        assert_no_text_under_the_image(&pty);
        pty.resize(40, 14);
        assert_eq!(Emulator::replay(&pty).image_count(), 0);
        assert!(pty.text().contains("5 3"), "{}", pty.text());
    }
}

#[test]
fn a_click_hits_the_cell_under_it() {
    let click = |pty: &mut Pty, x: usize, y: usize| {
        pty.image_answer_to(&format!("\x1b[<0;{};{}M", x + 1, y + 1));
        board(pty).cursor()
    };
    let (mut in_pixels, _home) = play(KITTY_TERMINAL);
    let (mut in_characters, _home) = play(SIXEL_TERMINAL);
    assert!(memmem::find(&in_pixels.output, b"\x1b[?1016h").is_some());
    let seen = board(&in_pixels);
    for (cell, near_edge) in [(8, 0.06), (30, 0.94), (40, 0.06), (80, 0.94)] {
        let (x, y) = seen.point_in(cell, near_edge, near_edge);
        assert_eq!(click(&mut in_pixels, x, y), Some(cell));
        let (x, y) = seen.point_in(cell, 0.5, 0.5);
        assert_eq!(
            click(&mut in_characters, x / CHARACTER_WIDTH, y / CHARACTER_HEIGHT),
            Some(cell)
        );
    }
}

#[test]
fn no_image_or_mode_is_left_after_ctrl_z_or_a_quit() {
    for (replies, mode) in [(KITTY_TERMINAL, 1016), (SIXEL_TERMINAL, 1004)] {
        let assert_clean = |pty: &mut Pty| {
            pty.assert_restored();
            assert_eq!(Emulator::replay(pty).image_count(), 0);
            let last = |text: &str| memmem::rfind(&pty.output, text.as_bytes());
            assert!(last(&format!("\x1b[?{mode}l")) > last(&format!("\x1b[?{mode}h")));
            assert!(last("a=d,d=A") >= last("a=T"));
        };
        let home = home_with("");
        let script = "set -m; \"$0\" play \"$1\"; echo stopped; read line; echo \"<$line>\"; fg";
        let mut pty = spawn(command_for("sh", home.path(), &["-c", script, PROGRAM, W]), replies);
        pty.send("ll\x1a");
        pty.wait_for("stopped");
        assert_clean(&mut pty);
        pty.image_answer_to(ENTER);
        assert!(memmem::find(&pty.output, b"<>").is_some(), "the shell was sent a reply");
        assert_shows_the_givens(&pty);
        pty.quit();
        assert_clean(&mut pty);
    }
}

#[test]
fn nothing_is_sent_while_nothing_changes() {
    let (mut pty, _home) = play(KITTY_TERMINAL);
    pty.wait_for("Easy");
    pty.press_with_images("");
    pty.send("Q");
    assert!(!pty.read(Duration::from_millis(400)));
}

#[test]
fn frames_are_dropped_while_earlier_ones_are_on_their_way() {
    let home = home_with("");
    let args = ["solve", "-i", WORST_CASE, "--method", "backtrack"];
    let mut pty = spawn(command(home.path(), &args), SIXEL_TERMINAL);
    // Like ssh on a slow link, this takes all that is written and delivers none of it.
    pty.replies = &[];
    let from = pty.output.len();
    pty.send("++++++ ");
    let frames = |pty: &Pty| memmem::find_iter(&pty.output[from..], b"\x1b[c").count();
    pty.wait_until("a frame", |pty| frames(pty) > 0);
    while pty.read(Duration::from_millis(300)) {
        assert!(pty.output.len() - from < 50_000, "frames pile up");
    }
    let frames_before = frames(&pty);
    pty.send(&format!("?{}", "\x1b[?63;4c".repeat(frames_before)));
    pty.wait_for("Keys");
    assert!(frames(&pty) <= frames_before + 1, "the key waited behind old frames");
}
