//! The settings dialog: what it changes at once, and what it leaves in the user's file.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

use memchr::memmem;
use tempfile::{TempDir, tempdir};
use vt100::{Color, MouseProtocolMode};

use super::pty::{ENTER, ESC, KITTY_TERMINAL, LEFT, Pty, RIGHT, command};
use crate::support::program::run_in;
use crate::support::puzzles::W;

const F2: &str = "\x1bOQ";

/// A game with the settings open, and the file `my.toml` that they are saved in.
fn open(contents: impl AsRef<[u8]>) -> (Pty, PathBuf, TempDir) {
    let home = tempdir().unwrap();
    let file = home.path().join("my.toml");
    fs::write(&file, contents).unwrap();
    let mut pty = Pty::start(home.path(), &["play", W, "--config", "my.toml"]);
    pty.press(F2);
    (pty, file, home)
}

fn change(pty: &mut Pty, label: &str) {
    pty.click_on(&format!("{label}  "));
    pty.press(RIGHT);
}

fn background(pty: &Pty) -> Color {
    pty.screen().cell(0, 0).unwrap().bgcolor()
}

#[test]
fn changes_show_at_once_and_are_there_at_the_next_start() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    assert!(pty.text().contains("0:0"), "{}", pty.text());
    pty.press(&format!("O{RIGHT}"));
    let dark = background(&pty);
    assert_ne!(dark, Color::Default);
    change(&mut pty, "Clock");
    change(&mut pty, "ASCII only");
    pty.press(ENTER);
    assert!(pty.text().is_ascii() && !pty.text().contains("0:0"), "{}", pty.text());
    pty.quit();

    let file = home.path().join(".config/gridwise/config.toml");
    assert_eq!(
        fs::read_to_string(file).unwrap(),
        "[display]\ntheme = \"dark\"\nascii = true\n\n[play]\nclock = false\n"
    );
    assert_eq!(background(&Pty::start(home.path(), &[])), dark);
}

#[test]
fn the_letter_opens_them_even_right_after_esc() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    pty.press("?");
    pty.send("\x1b");
    pty.wait_for("O settings");
    pty.send("O");
    pty.wait_for("change and save");
}

#[test]
fn only_the_value_changes_in_the_file() {
    let whole = run_in(tempdir().unwrap().path(), &["config"], "").stdout;
    for (before, after) in [
        (&*whole, &*whole.replace("theme = \"default\"", "theme = \"dark\"")),
        (
            "# mine\n[display] # looks\n  'theme'  =  'Default'  # calm\n# end\n",
            "# mine\n[display] # looks\n  'theme'  =  \"dark\"  # calm\n# end\n",
        ),
        ("# only a comment", "# only a comment\n\n[display]\ntheme = \"dark\"\n"),
        (
            "[play]\r\nclock = true # é\r\n",
            "[play]\r\nclock = true # é\r\n\r\n[display]\r\ntheme = \"dark\"\r\n",
        ),
        ("\u{feff}display.theme = 'default' # a\n", "\u{feff}display.theme = \"dark\" # a\n"),
        (
            "display.mouse = true\n[keys]\n",
            "display.mouse = true\ndisplay.theme = \"dark\"\n[keys]\n",
        ),
        ("display = { theme = 'default' } # a\n", "display = { theme = \"dark\" } # a\n"),
        ("display = {mouse = true} # a\n", "display = {mouse = true, theme = \"dark\" } # a\n"),
    ] {
        let (mut pty, file, _home) = open(before);
        pty.press(RIGHT);
        assert_eq!(fs::read_to_string(file).unwrap(), after);
    }
}

#[test]
fn a_file_in_utf_16_stays_in_it() {
    let utf_16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let (mut pty, file, _home) = open(utf_16("\u{feff}[display]\r\ntheme = 'dark' # ü\r\n"));
    pty.press(RIGHT);
    assert_eq!(fs::read(file).unwrap(), utf_16("\u{feff}[display]\r\ntheme = \"light\" # ü\r\n"));
}

#[test]
fn a_link_is_followed_and_what_was_edited_meanwhile_stays() {
    let (mut pty, file, home) = open("");
    let target = home.path().join("dotfile.toml");
    fs::write(&target, "[display]\nmouse = false\n").unwrap();
    fs::remove_file(&file).unwrap();
    symlink(&target, &file).unwrap();
    pty.press(RIGHT);
    assert!(file.is_symlink());
    assert_eq!(fs::read_to_string(target).unwrap(), "[display]\nmouse = false\ntheme = \"dark\"\n");
}

#[test]
fn a_file_that_cannot_take_the_change_is_left_alone() {
    for (contents, mode, reason) in [
        (&b"# mine\n"[..], 0o444, "my.toml is read-only"),
        (b"# mine\n[display\n", 0o644, "my.toml:2:"),
        (b"display = 3\n", 0o644, "is not a section"),
        (b"\xef\xbb\xbf# caf\xe9\n", 0o644, "bytes that are not text"),
    ] {
        let (mut pty, file, _home) = open("");
        fs::write(&file, contents).unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        pty.press(RIGHT);
        assert!(pty.text().contains("not saved") && pty.text().contains(reason), "{}", pty.text());
        assert_ne!(background(&pty), Color::Default);
        assert_eq!(fs::read(file).unwrap(), contents);
    }
}

#[test]
fn the_users_own_themes_and_values_are_offered_and_a_faulty_theme_is_skipped() {
    let (mut pty, file, home) = open("print.paper = '6x9'\n");
    let themes = home.path().join("themes");
    fs::create_dir(&themes).unwrap();
    fs::write(themes.join("paper.toml"), "text = '16 on 230'").unwrap();
    fs::write(themes.join("torn.toml"), "text = 'no-color'").unwrap();
    pty.press(&format!("{ESC}{F2}{LEFT}"));
    assert!(pty.text().contains("Skipped torn"), "{}", pty.text());
    assert_eq!(background(&pty), Color::Idx(230));
    change(&mut pty, "Paper");
    pty.press(LEFT);
    let saved = fs::read_to_string(file).unwrap();
    assert_eq!(saved, "print.paper = \"6x9\"\n\n[display]\ntheme = \"paper\"\n");
}

#[test]
fn an_override_is_explained_and_is_not_what_gets_saved() {
    let home = tempdir().unwrap();
    let mut command = command(home.path(), &["play", W, "--ascii"]);
    command.env("NO_COLOR", "1");
    let mut pty = Pty::spawn(command, 80, 24);
    pty.wait_for_frame(0);
    pty.press(&format!("O{RIGHT}"));
    assert!(pty.text().contains("NO_COLOR"), "{}", pty.text());
    assert_eq!(background(&pty), Color::Default);
    change(&mut pty, "ASCII only");
    pty.press(RIGHT);
    assert!(pty.text().contains("--ascii wins") && pty.text().is_ascii(), "{}", pty.text());
    let saved = fs::read_to_string(home.path().join(".config/gridwise/config.toml")).unwrap();
    assert_eq!(saved, "[display]\ntheme = \"dark\"\nascii = false\n");
}

#[test]
fn clicks_change_a_setting_even_that_of_the_mouse() {
    let (mut pty, file, _home) = open("");
    pty.click_on("Mistakes");
    pty.click_on("‹");
    assert_eq!(fs::read_to_string(file).unwrap(), "[play]\nmistakes = \"off\"\n");
    pty.click_on("Mouse");
    pty.click_on("on›");
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::None);
    pty.press(" ");
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::ButtonMotion);
    pty.quit();
}

#[test]
fn the_image_comes_and_goes_with_its_setting() {
    let (mut pty, _file, _home) = open("display.graphics = 'off'");
    pty.replies = KITTY_TERMINAL;
    pty.send(&format!("j{LEFT}"));
    pty.wait_until("an image", |pty| memmem::find(&pty.output, b"a=T").is_some());
    let from = pty.output.len();
    pty.send(RIGHT);
    pty.wait_for("┏");
    for undoing in ["a=d", "\x1b[?1016l"] {
        assert!(memmem::find(&pty.output[from..], undoing.as_bytes()).is_some(), "{undoing:?}");
    }
    pty.quit();
}
