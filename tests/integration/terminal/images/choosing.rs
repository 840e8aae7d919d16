//! Which terminals get images, and by which protocol.

use std::time::Duration;

use memchr::memmem;

use super::home_with;
use crate::support::puzzles::W;
use crate::terminal::pty::{KITTY_TERMINAL, Pty, Replies, SIXEL_TERMINAL, command};

const KITTY_QUERY: &str = "a=q";
const KITTY_IMAGE: &str = "a=T";
const SIXEL_IMAGE: &str = "\x1bP";

/// Which of the three things above the program has sent, once all its requests have been answered.
fn sent_by(pty: &mut Pty) -> Vec<&'static str> {
    pty.wait_for_frame(0);
    (0..3).for_each(|_| pty.press(""));
    let was_sent = |text: &&str| memmem::find(&pty.output, text.as_bytes()).is_some();
    [KITTY_QUERY, KITTY_IMAGE, SIXEL_IMAGE].into_iter().filter(was_sent).collect()
}

fn sent(setting: &str, variable: (&str, &str), replies: Replies) -> Vec<&'static str> {
    let home = home_with(&format!("[display]\ngraphics = '{setting}'"));
    let mut command = command(home.path(), &["play", W]);
    command.env(variable.0, variable.1);
    let mut pty = Pty::spawn(command, 80, 24);
    pty.replies = replies;
    sent_by(&mut pty)
}

const XTERM: (&str, &str) = ("TERM", "xterm-256color");

#[test]
fn the_terminals_replies_choose_the_protocol() {
    const MOSH: Replies = &[("\x1b[c", "\x1b[?62c")];
    const SIXEL_OF_UNKNOWN_SIZE: Replies = &[("\x1b[c", "\x1b[?62;4c")];
    assert_eq!(sent("auto", XTERM, KITTY_TERMINAL), [KITTY_QUERY, KITTY_IMAGE]);
    assert_eq!(sent("auto", XTERM, SIXEL_TERMINAL), [SIXEL_IMAGE]);
    assert_eq!(sent("auto", XTERM, MOSH), [KITTY_QUERY]);
    assert_eq!(sent("auto", XTERM, SIXEL_OF_UNKNOWN_SIZE), [""; 0]);
    assert_eq!(sent("auto", XTERM, &[]), [""; 0]);
}

#[test]
fn the_setting_overrides_the_replies() {
    assert_eq!(sent("off", XTERM, KITTY_TERMINAL), [""; 0]);
    assert_eq!(sent("kitty", XTERM, SIXEL_TERMINAL), [KITTY_IMAGE]);
    assert_eq!(sent("sixel", XTERM, &[]), [SIXEL_IMAGE]);
    assert_eq!(sent("auto", ("LANG", "C"), KITTY_TERMINAL), [""; 0], "ASCII was asked for");
}

#[test]
fn tmux_gets_text_and_nothing_that_would_become_its_title() {
    const TMUX: Replies = &[("\x1b[16t", "\x1b[6;19;10t"), ("\x1b[c", "\x1b[?1;2;4c")];
    let inside = ("TMUX", "/tmp/tmux-0/default,1,0");
    // Over ssh, only its reply may give it away.
    for variable in [inside, ("TERM", "tmux-256color"), XTERM] {
        assert_eq!(sent("auto", variable, TMUX), [""; 0], "{variable:?}");
    }
    assert_eq!(sent("kitty", inside, TMUX), [""; 0]);
    assert_eq!(sent("sixel", inside, &[("\x1b[c", "\x1b[?1;2c")]), [""; 0]);
    assert_eq!(sent("sixel", inside, TMUX), [SIXEL_IMAGE]);
}

#[test]
#[ignore = "waits for two seconds"]
fn a_slow_terminal_keeps_the_text_board() {
    let home = home_with("");
    let mut pty = Pty::spawn(command(home.path(), &["play", W]), 80, 24);
    pty.replies = &[];
    pty.wait_for_frame(0);
    std::thread::sleep(Duration::from_millis(2100));
    pty.send("\x1b[6;19;10t\x1b[?63;4c");
    assert_eq!(sent_by(&mut pty), [""; 0]);
    assert_eq!(pty.grid(), W);
}
