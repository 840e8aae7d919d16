//! What is sent to the terminal: layouts, themes, characters, and how many bytes.

use std::fs;

use portable_pty::CommandBuilder;
use tempfile::{TempDir, tempdir};

use super::pty::{END, Pty, TAB, command};
use crate::support::puzzles::{E1, W, WORST_CASE};

fn play(display: &str, adjust: impl FnOnce(&mut CommandBuilder)) -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    let config = format!("[play]\nclock = false\n[display]\n{display}");
    fs::write(home.path().join("c.toml"), config).unwrap();
    let mut command = command(home.path(), &["play", W, "--config", "c.toml"]);
    adjust(&mut command);
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for("Easy");
    pty.press("");
    (pty, home)
}

/// The most bytes that any move takes on a tour of all rows and then all columns.
fn dearest_move(pty: &mut Pty) -> usize {
    let tour = ["llllllllj", "hhhhhhhhj"].repeat(5).concat();
    let turned = tour.replace('j', "_").replace('l', "k").replace('h', "j").replace('_', "h");
    let moves = tour.chars().take(80).chain(turned.chars().take(80));
    moves.map(|key| pty.answer_to(&key.to_string()).len()).max().unwrap()
}

#[test]
fn a_cursor_move_is_cheap_even_with_every_note_in() {
    for (theme, limit) in [("default", 1000), ("mono", 150)] {
        let (mut pty, _home) = play(&format!("theme = '{theme}'"), |_| {});
        // Few clues make many notes, and so the most to highlight.
        pty.paste(WORST_CASE);
        pty.wait_until("the rating", |pty| !pty.text().contains("Rating"));
        pty.press("a");
        let dearest = dearest_move(&mut pty);
        assert!((1..limit).contains(&dearest), "{theme}: {dearest} bytes");
    }
}

#[test]
fn the_default_theme_shades_the_cursors_houses_to_suit_the_terminal() {
    let dark = &[("\x1b]11;?", "\x1b]11;rgb:0000/0000/0000\x1b\\"), ("\x1b[c", "\x1b[?62c")];
    let light = &[("\x1b]11;?", "\x1b]11;rgb:fdfd/f6f6/e3e3\x1b\\"), ("\x1b[c", "\x1b[?62c")];
    let shades = [dark, light].map(|replies| {
        let home = tempdir().unwrap();
        let mut pty = Pty::spawn(command(home.path(), &["play", W]), 80, 24);
        pty.replies = replies;
        // The cursor is in row 1, and this is r1c9.
        let shade = |pty: &Pty| pty.screen().cell(2, 52).unwrap().bgcolor();
        pty.wait_until("a shade", |pty| shade(pty) != vt100::Color::Default);
        assert_eq!(pty.screen().cell(23, 0).unwrap().bgcolor(), vt100::Color::Default);
        shade(&pty)
    });
    assert_ne!(shades[0], shades[1]);
}

/// All that can be seen. A space keeps whatever pen was in hand, which shows only in part.
fn look(screen: &vt100::Screen) -> Vec<String> {
    let look = |cell: &vt100::Cell| {
        let glyph = Some(cell.contents().trim()).filter(|glyph| !glyph.is_empty());
        let ink = glyph.map(|glyph| (glyph, cell.fgcolor(), cell.bold()));
        format!("{:?}", (cell.bgcolor(), cell.inverse(), cell.underline(), ink))
    };
    (0..24 * 80).map(|at| look(screen.cell(at / 80, at % 80).unwrap())).collect()
}

#[test]
fn changes_add_up_to_the_whole_frame() {
    for theme in ["default", "dark", "light", "high-contrast", "color-blind", "mono"] {
        let (mut pty, _home) = play(&format!("theme = '{theme}'"), |_| {});
        for key in ["l", "l", "a", "j", "7", "?", "j", "?"] {
            let mut patched = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
            patched.process(pty.screen().state_formatted().as_bytes());
            patched.process(pty.answer_to(key));
            assert!(look(patched.screen()) == look(pty.screen()), "{theme}, {key}");
        }
        assert!(!String::from_utf8_lossy(&pty.output).contains("8;2;"), "{theme} uses RGB");
    }
}

#[test]
fn no_color_means_signs_and_a_cursor_in_reverse() {
    let (mut pty, _home) = play("theme = 'dark'", |command| command.env("NO_COLOR", "1"));
    pty.press("ll4l5");
    assert!(pty.text().contains("(4)") && pty.text().contains("!5!"), "{}", pty.text());
    assert!(pty.text().contains("[3]") && pty.screen().cell(1, 22).unwrap().inverse());
    assert!(!String::from_utf8_lossy(&pty.output).contains("8;5;"));
}

#[test]
fn ascii_comes_from_the_flag_the_setting_or_the_locale() {
    type Adjust = fn(&mut CommandBuilder);
    let ways: [(&str, Adjust); 3] = [
        ("", |command| command.arg("--ascii")),
        ("ascii = true", |_| {}),
        ("", |command| command.env("LC_ALL", "C")),
    ];
    for (display, adjust) in ways {
        let (mut pty, _home) = play(display, adjust);
        for keys in ["aHHH", "?", TAB, END, "c", TAB, "g", "e"] {
            pty.press(keys);
        }
        assert!(pty.output.is_ascii() && pty.text().contains("+=="), "{}", pty.text());
    }
}

#[test]
fn the_board_takes_the_largest_layout_that_fits() {
    let (mut pty, _home) = play("", |_| {});
    pty.press("all");
    // r1c3 can be 1, 2 or 4.
    for (columns, rows, marks) in [
        (120, 40, "│ 1 2   ┃"),
        (100, 33, "│ 1 2   ┃"),
        (80, 23, "│12 4 ┃"),
        (40, 14, "r1c3: 1 2 4"),
    ] {
        pty.resize(columns, rows);
        assert!(pty.text().contains(marks) && pty.text().contains("? help"), "{}", pty.text());
    }
    pty.resize(39, 14);
    assert!(pty.text().contains("40x14"));
    pty.press("4");
    for (columns, rows) in [(1, 1), (0, 0), (2000, 2000), (80, 24)] {
        pty.resize(columns, rows);
    }
    assert_eq!(pty.grid(), W, "a key acted unseen");
    assert!(pty.peak_memory().is_none_or(|kilobytes| kilobytes < 100_000));
}

#[test]
fn y_copies_the_puzzle_and_shows_it() {
    let (mut pty, _home) = play("", |_| {});
    pty.paste(E1);
    pty.press("y");
    // "..2" in base 64.
    assert!(String::from_utf8_lossy(&pty.output).contains("\x1b]52;c;Li4y"));
    assert!(pty.text().replace([' ', '\n'], "").contains(&E1.replace('0', ".")), "{}", pty.text());
}
