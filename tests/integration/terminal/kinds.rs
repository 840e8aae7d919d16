//! Terminals of other kinds than xterm, and the terminal's own cursor.

use std::collections::BTreeSet;
use std::fs;

use tempfile::{TempDir, tempdir};
use vt100::Color;

use super::pty::{DOWN, ESC, LEFT, Pty, RIGHT, TAB, command};
use crate::support::puzzles::W;

/// Starts gridwise with these environment variables, on a terminal that reports this size.
fn start(args: &[&str], variables: &[(&str, &str)], size: (u16, u16)) -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    fs::write(home.path().join("dark.toml"), "[display]\ntheme = 'dark'").unwrap();
    let mut command = command(home.path(), args);
    variables.iter().for_each(|(name, value)| command.env(name, value));
    let mut pty = Pty::spawn(command, size.0, size.1);
    pty.wait_for_frame(0);
    (pty, home)
}

/// Shows notes, a box mark and the whole of a hint, with the cursor on r1c3.
fn show_everything(pty: &mut Pty) {
    pty.press("llab1bHHH");
    pty.wait_for("apply it");
}

/// Every parameter of every SGR sequence that was sent, without the numbers of indexed colors.
fn attributes_sent(pty: &Pty) -> BTreeSet<u8> {
    let mut attributes = BTreeSet::new();
    for sequence in String::from_utf8_lossy(&pty.output).split("\x1b[") {
        let rest = sequence.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        let parameters = &sequence[..sequence.len() - rest.len()];
        let mut numbers = parameters.split(';').flat_map(str::parse::<u8>);
        while let Some(number) = numbers.next().filter(|_| rest.starts_with('m')) {
            attributes.insert(number);
            if matches!(number, 38 | 48) {
                numbers.nth(1);
            }
        }
    }
    attributes
}

fn backgrounds(pty: &Pty) -> Vec<Color> {
    let board = (1..21).flat_map(|row| (2..55).map(move |column| (row, column)));
    board.map(|(row, column)| pty.screen().cell(row, column).unwrap().bgcolor()).collect()
}

#[test]
fn the_linux_console_gets_a_cursor_and_hints_in_its_eight_colors() {
    for args in [&["play", W][..], &["play", W, "--config", "dark.toml"]] {
        let (mut pty, _home) = start(args, &[("TERM", "linux")], (80, 24));
        show_everything(&mut pty);
        // From console_codes(4): italics and underlines are colors there, and 38 and 48 are
        // rounded.
        let is_safe = |code: &u8| matches!(code, 0 | 1 | 22 | 30..=37 | 39 | 40..=47 | 49);
        assert!(attributes_sent(&pty).iter().all(is_safe), "{:?}", attributes_sent(&pty));
        let (backgrounds, blue) = (backgrounds(&pty), Color::Idx(4));
        // While a hint is shown, the cursor is on the lines beside its cell.
        assert_eq!(pty.screen().cell(1, 13).unwrap().bgcolor(), blue);
        assert_eq!(backgrounds.iter().filter(|&&color| color == blue).count(), 4, "two sides");
        assert!(backgrounds.contains(&Color::Idx(2)), "the hint's digit is on green");
    }
}

#[test]
fn a_vt100_gets_a_reversed_cursor_and_signs() {
    let (mut pty, _home) = start(&["play", W], &[("TERM", "vt100")], (80, 24));
    show_everything(&mut pty);
    let is_safe = |code: &u8| matches!(code, 0 | 1 | 4 | 7 | 22 | 24 | 27);
    assert!(attributes_sent(&pty).iter().all(is_safe), "{:?}", attributes_sent(&pty));
    assert!(pty.screen().cell(1, 13).unwrap().inverse());
    assert!(pty.text().contains("[5]") && pty.text().contains('='), "{}", pty.text());
}

#[test]
fn gnu_screen_gets_no_italics() {
    for (variable, has_italics) in [
        (("TERM", "xterm-256color"), true),
        (("TERM", "screen"), false),
        (("TERM", "screen.xterm-256color"), false),
        (("STY", "1234.pts-0.host"), false),
    ] {
        let (mut pty, _home) = start(&["play", W], &[variable], (80, 24));
        show_everything(&mut pty);
        assert_eq!(attributes_sent(&pty).contains(&3), has_italics, "{variable:?}");
    }
}

#[test]
fn without_an_alternate_screen_the_prompt_returns_to_a_clean_one() {
    let (mut pty, _home) = start(&["play", W], &[("TERM", "screen")], (80, 24));
    pty.quit();
    let mut terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    let output = String::from_utf8_lossy(&pty.output);
    terminal.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert_eq!(terminal.screen().contents().trim(), "");
    assert_eq!(terminal.screen().cursor_position(), (0, 0));
}

#[test]
fn a_size_of_zero_means_lines_and_columns_or_else_80x24() {
    for (variables, columns, rows) in [
        (&[][..], 80, 24),
        (&[("COLUMNS", "100"), ("LINES", "33")], 100, 33),
        (&[("COLUMNS", "wide"), ("LINES", "0")], 80, 24),
    ] {
        let (mut sized, _home) = start(&["solve", "-i"], &[], (columns, rows));
        let (mut without_size, _home) = start(&["solve", "-i"], variables, (0, 0));
        without_size.set_emulator_size(columns, rows);
        [&mut sized, &mut without_size].into_iter().for_each(|pty| pty.press(""));
        assert!(sized.text().contains("Your puzzle"));
        assert_eq!(without_size.text(), sized.text());
    }
}

/// The rest of the row that the terminal's cursor is in, from the cursor on.
fn text_at_cursor(pty: &Pty) -> String {
    let (row, column) = pty.screen().cursor_position();
    pty.screen().rows(column, 80 - column).nth(row.into()).unwrap()
}

#[test]
fn the_terminals_cursor_rests_on_the_current_cell() {
    let (mut pty, _home) = start(&["play", W], &[], (80, 24));
    assert_eq!(pty.screen().cursor_position(), (1, 4));
    // These frames are only changes: those of a move, and then those of the clock.
    pty.send("jl");
    pty.wait_until("the cursor on r2c2", |pty| pty.screen().cursor_position() == (3, 10));
    let before = pty.output.len();
    pty.wait_until("the cursor on r2c2 after the clock has ticked", |pty| {
        pty.output.len() > before && pty.screen().cursor_position() == (3, 10)
    });
    pty.press("e12");
    assert_eq!(pty.screen().cursor_position(), (1, 16));
}

#[test]
fn the_terminals_cursor_rests_on_the_current_row_or_field() {
    let (mut pty, _home) = start(&["play", W], &[], (80, 24));
    pty.wait_for("Easy");
    let mut check = |keys: &str, expected: &str| {
        pty.send(keys);
        pty.wait_until(expected, |pty| text_at_cursor(pty).starts_with(expected));
    };
    check(&format!("N{DOWN}"), "2 Medium");
    check(&format!("{ESC}s数独.txt{}", LEFT.repeat(4)), ".txt");
    check(&format!("{ESC}?"), "Moving and typing");
    check(&format!("{ESC}{TAB}{RIGHT}"), "Hidden Single");
    check(TAB, "Level");
    check(DOWN, "Hard steps");
}
