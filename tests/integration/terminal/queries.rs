//! Asking the terminal about itself, when it answers late, in pieces or never.

use std::time::Duration;

use tempfile::tempdir;

use super::pty::{Pty, command, command_for};
use crate::support::program::PROGRAM;
use crate::support::puzzles::W;

/// What xterm says. As keys, it would type digits, undo and open dialogs.
const REPLIES: &str = "\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\\x1b[?64;1;2;6;9;15;18;21;22c";

#[test]
fn the_first_frame_needs_no_reply_and_a_late_one_in_pieces_is_not_typed() {
    let home = tempdir().unwrap();
    let mut pty = Pty::spawn(command(home.path(), &["play", W]), 80, 24);
    pty.replies = &[];
    pty.wait_for_frame(0);
    pty.press("ll");
    for piece in [&REPLIES[..1], &REPLIES[1..2], &REPLIES[2..12], &REPLIES[12..]] {
        pty.send(piece);
        std::thread::sleep(Duration::from_millis(120));
    }
    pty.press("4");
    assert_eq!(pty.grid(), format!("534{}", &W[3..]));
    pty.quit();
}

#[test]
fn a_reply_that_comes_after_a_quit_or_ctrl_z_does_not_reach_the_shell() {
    for key in ["q", "\x1a"] {
        let home = tempdir().unwrap();
        let script = "set -m; \"$0\" solve -i \"$1\"; echo ready; read line; echo \"got <$line>\"";
        let shell = command_for("sh", home.path(), &["-c", script, PROGRAM, W]);
        let mut pty = Pty::spawn(shell, 80, 24);
        pty.replies = &[];
        pty.wait_for_frame(0);
        pty.send(key);
        std::thread::sleep(Duration::from_millis(200));
        pty.send(REPLIES);
        pty.wait_for("ready");
        pty.send("typed\n");
        pty.wait_for("got <");
        assert!(pty.text().contains("got <typed>"), "{}", pty.text());
    }
}

#[test]
fn gnu_screen_and_old_terminals_are_asked_nothing() {
    for (variable, value) in [("STY", "1.pts-0.host"), ("TERM", "screen"), ("TERM", "linux")] {
        let home = tempdir().unwrap();
        let mut command = command(home.path(), &["play", W]);
        command.env(variable, value);
        let mut pty = Pty::spawn(command, 80, 24);
        pty.wait_for_frame(0);
        pty.quit();
        let output = String::from_utf8_lossy(&pty.output);
        for query in ["\x1b[c", "\x1b]", "\x1b_"] {
            assert!(!output.contains(query), "{query:?} with {value}");
        }
    }
}
