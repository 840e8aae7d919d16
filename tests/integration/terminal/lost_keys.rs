//! The user's key wins over a default on the same key, and the program says which action lost it.

use std::fs;

use tempfile::{TempDir, tempdir};

use super::pty::{ENTER, ESC, Pty, TAB};
use crate::support::program::{run, run_in};
use crate::support::puzzles::W;

/// A home folder whose `my.toml` has these lines under `[keys]`.
fn home_with(keys: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("my.toml"), format!("[keys]\n{keys}")).unwrap();
    home
}

/// What `config --check` says after its verdict, which must be that the file is fine.
fn losses(keys: &str) -> Vec<String> {
    let run = run_in(home_with(keys).path(), &["config", "--check", "--config", "my.toml"], "");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{keys}");
    let mut lines = run.stdout.lines().map(String::from);
    assert_eq!(lines.next().unwrap(), "my.toml is fine");
    lines.collect()
}

#[test]
fn the_check_says_which_action_lost_which_key_and_where() {
    assert_eq!(
        losses("undo = ['n', 'q']"),
        [
            "The action `notes` lost its default key \"n\" to `undo`. It has no other key.",
            "In Play, `quit` lost its default key \"q\" to `undo`.",
        ]
    );
    assert_eq!(
        losses("quit = 'c'"),
        [
            "The action `check` lost its default key \"c\" to `quit`.",
            "The action `compare` lost its default key \"c\" to `quit`. It has no other key.",
            "The action `copy-command` lost its default key \"c\" to `quit`. It has no other key.",
        ]
    );
    assert_eq!(
        losses("run = 'Enter'\nblank = 'Enter'"),
        [
            "In Solve, `confirm` lost its default key \"Enter\" to `run`. It has no other key there.",
            "In dialogs, `confirm` lost its default key \"Enter\" to `blank`. It has no other key there.",
        ]
    );
    assert_eq!(losses("copy = 'F1'"), ["The action `help` lost its default key \"F1\" to `copy`."]);
}

#[test]
fn nothing_is_lost_to_another_screen_or_by_an_action_that_the_user_has_moved() {
    assert_eq!(losses("method = 'u'"), [""; 0]);
    assert_eq!(losses("undo = 'r'\nredo = 'u'"), [""; 0]);
    assert_eq!(losses("undo = 'n'\nnotes = []"), [""; 0]);
}

#[test]
fn a_key_is_taken_under_any_of_its_spellings() {
    for (spelling, loser, key) in [
        ("Ctrl+h", "erase", "Backspace"),
        ("control+M", "confirm", "Enter"),
        ("CTRL+C", "quit", "Ctrl+c"),
        ("escape", "cancel", "Esc"),
        (" ", "toggle-cell", "Space"),
        ("ｎ", "notes", "n"),
    ] {
        let said = losses(&format!("undo = '{spelling}'")).join("\n");
        assert!(said.contains(&format!("`{loser}` lost its default key \"{key}\"")), "{said}");
    }
}

/// To a file that was written before a default existed, every default is one that was added later.
#[test]
fn an_action_of_any_group_can_take_every_default_key() {
    let defaults = run(&["config"], "").stdout;
    let (_, keys) = defaults.split_once("\n[keys]\n").unwrap();
    let bindings = keys.lines().filter(|line| !line.starts_with('#'));
    let quoted = bindings.flat_map(|line| line.split('"').skip(1).step_by(2));
    let every_key: Vec<_> = quoted.collect();
    for action in ["erase", "undo", "run", "daily", "blank", "lesson", "copy"] {
        let said = losses(&format!("{action} = {every_key:?}")).join("\n");
        assert!(
            said.contains(&format!("`quit` lost its default key \"q\" to `{action}`.")),
            "{said}"
        );
    }
}

fn play_with(keys: &str) -> (Pty, TempDir) {
    let home = home_with(keys);
    (Pty::start(home.path(), &["play", W, "--config", "my.toml"]), home)
}

fn footer(pty: &Pty) -> String {
    pty.text().lines().last().unwrap().trim().to_owned()
}

#[test]
fn the_users_key_does_the_users_action_and_the_help_names_the_loser() {
    let (mut pty, _home) = play_with("undo = 'n'");
    pty.press("ll4n");
    assert_eq!(pty.grid(), W);
    assert!(pty.text().contains("[Digits]"));
    assert!(footer(&pty).contains("n undo") && !footer(&pty).contains("notes"));
    pty.press("?");
    assert!(pty.text().contains("`notes` lost its default key \"n\" to `undo`."), "{}", pty.text());
    assert!(!pty.text().contains("Notes on and off"));
    pty.press(&format!("{ESC}{TAB}?"));
    assert!(!pty.text().contains("lost"), "{}", pty.text());
}

#[test]
fn a_key_for_all_screens_is_lost_only_where_the_users_action_works() {
    let (mut pty, _home) = play_with("undo = ['q', 'Enter']");
    pty.press(&format!("ll4q4{ENTER}"));
    assert_eq!(pty.grid(), W);
    assert!(footer(&pty).ends_with("Ctrl+c quit"), "{}", pty.text());
    pty.press("N");
    assert!(footer(&pty).contains("Enter choose"), "{}", pty.text());
    pty.press(&format!("{ESC}{TAB}"));
    assert!(footer(&pty).ends_with("q quit"), "{}", pty.text());
    pty.send("q");
    assert!(pty.finish().success());
}

#[test]
fn the_footer_leaves_out_help_quit_and_digits_that_have_no_key() {
    let (mut pty, _home) = play_with("pause = ['?', 'F1', 'q', 'Ctrl+c', '5']");
    let hints = footer(&pty);
    assert!(hints.starts_with("12346789 digit") && hints.ends_with("c check"), "{hints}");
    pty.press("5");
    assert!(pty.text().contains("Paused"));
}
