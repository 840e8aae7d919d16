//! Starting, and every way of ending.

use std::time::Duration;

use nix::sys::signal::Signal;
use tempfile::tempdir;

use super::pty::{ENTER, Pty, command, command_for};
use crate::support::program::{self, PROGRAM};
use crate::support::puzzles::W;

const SOLVE: &[&str] = &["solve", "-i", W];

#[test]
fn quitting_restores_the_terminal() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), SOLVE);
    assert!(pty.screen().alternate_screen() && pty.screen().hide_cursor());
    assert_eq!(pty.grid(), W);
    pty.send("q");
    assert!(pty.finish().success());
    pty.assert_restored();
}

#[test]
fn signals_restore_the_terminal() {
    for signal in [Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP] {
        let home = tempdir().unwrap();
        let mut pty = Pty::start(home.path(), SOLVE);
        pty.signal(signal);
        pty.finish();
        pty.assert_restored();
    }
}

#[test]
fn a_hang_up_ends_it_without_a_panic() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), SOLVE);
    pty.hang_up();
    let status = pty.finish();
    // 129 is the exit of last resort, which a starved machine may need.
    assert!(matches!(status.exit_code(), 0 | 129), "{status}");
}

#[test]
fn a_hang_up_that_brings_no_signal_ends_it() {
    let home = tempdir().unwrap();
    // Only the session's leader gets the signal, and this one ignores it.
    let script = "trap '' HUP; \"$0\" solve -i \"$1\"; exit $?";
    let mut pty = Pty::spawn(command_for("sh", home.path(), &["-c", script, PROGRAM, W]), 80, 24);
    pty.wait_for_frame(0);
    pty.hang_up();
    assert!(pty.finish().success());
}

#[test]
fn sigterm_ends_it_on_a_stalled_link() {
    let home = tempdir().unwrap();
    let mut command = command(home.path(), SOLVE);
    command.args(["--config", "dark.toml"]);
    std::fs::write(home.path().join("dark.toml"), "[display]\ntheme = 'dark'").unwrap();
    // One frame of this size is more than a pty holds.
    let mut pty = Pty::spawn(command, 500, 200);
    pty.wait_until("the start of a frame", |pty| pty.output.len() > 200);
    pty.signal(Signal::SIGTERM);
    assert_eq!(pty.wait_for_exit().exit_code(), 143);
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_takes_it_back() {
    let home = tempdir().unwrap();
    let script = "set -m; \"$0\" solve -i \"$1\"; echo back in the shell; read line; fg";
    let mut pty = Pty::spawn(command_for("sh", home.path(), &["-c", script, PROGRAM, W]), 80, 24);
    pty.wait_for_frame(0);
    pty.send("\x1a");
    pty.wait_for("back in the shell");
    pty.assert_restored();
    let from = pty.output.len();
    pty.send(ENTER);
    pty.wait_for_frame(from);
    assert!(pty.screen().alternate_screen());
    pty.send("?");
    pty.wait_for("Keys");
    pty.quit();
}

#[test]
fn ctrl_z_with_no_shell_behind_it_does_not_freeze() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), SOLVE);
    let from = pty.output.len();
    pty.send("\x1a");
    pty.wait_for_frame(from);
    assert_eq!(pty.grid(), W);
    pty.quit();
}

#[test]
fn without_a_terminal_it_says_what_to_do() {
    for args in [&[][..], &["solve", "-i"], &["generate", "-i"], &["play", W]] {
        let run = program::run(args, "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{args:?}");
        assert!(run.stderr.contains("ssh -t"), "{args:?}: {}", run.stderr);
    }
}

#[test]
fn a_dumb_terminal_gets_no_escapes() {
    let home = tempdir().unwrap();
    let mut command = command(home.path(), &[]);
    command.env("TERM", "dumb");
    let mut pty = Pty::spawn(command, 120, 24);
    assert_eq!(pty.finish().exit_code(), 2);
    assert!(pty.text().contains("TERM") && !pty.output.contains(&0x1b), "{}", pty.text());
}

#[test]
fn keys_come_from_the_terminal_when_a_puzzle_is_piped_in() {
    let home = tempdir().unwrap();
    let script = "echo \"$1\" | \"$0\" solve -i -";
    let mut pty = Pty::spawn(command_for("sh", home.path(), &["-c", script, PROGRAM, W]), 80, 24);
    pty.wait_for_frame(0);
    assert_eq!(pty.grid(), W);
    pty.quit();
}

#[test]
fn it_is_silent_when_idle() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), SOLVE);
    pty.wait_for("Easy");
    pty.wait_for("of 51");
    pty.press("");
    // A key that does nothing wakes it, and so does its watch on the terminal.
    pty.send("Z");
    assert!(!pty.read(Duration::from_millis(600)));
}
