//! Keys as real terminals and links deliver them.

use std::thread::sleep;
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use super::pty::{ESC, Pty, RIGHT, TAB};
use crate::support::puzzles::{E1, W};

/// W in Play, with the cursor on its first blank.
fn at_r1c3() -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    pty.press(&RIGHT.repeat(2));
    (pty, home)
}

/// The pause is the fault under test, not a wait for anything.
fn send_split(pty: &mut Pty, tail: &str, pause: u64) {
    pty.send("\x1b");
    sleep(Duration::from_millis(pause));
    pty.send(tail);
}

#[test]
fn a_split_delete_erases_and_enters_no_3() {
    let (mut pty, _home) = at_r1c3();
    for pause in [10, 50, 250] {
        pty.press("4");
        send_split(&mut pty, "[3~", pause);
        pty.press("");
        assert_eq!(pty.grid(), W, "{pause} ms");
    }
}

#[test]
fn other_split_sequences_type_nothing() {
    let (mut pty, _home) = at_r1c3();
    for tail in ["[15~", "[1;3B", "[<2;14;7M", "OS", "[E"] {
        send_split(&mut pty, tail, 30);
        pty.press("");
        assert_eq!(pty.grid(), W, "{tail}");
    }
}

#[test]
fn a_split_paste_is_still_a_paste() {
    let (mut pty, _home) = at_r1c3();
    send_split(&mut pty, &format!("[200~{E1}\x1b[201~"), 30);
    pty.wait_until("the pasted puzzle", |pty| pty.grid() == E1.replace('0', "."));
}

#[test]
fn a_lone_esc_closes_and_never_quits() {
    let (mut pty, _home) = at_r1c3();
    pty.press("?");
    assert!(pty.text().contains("Fill in all notes"));
    pty.send("\x1b");
    pty.wait_for("[Digits]");
    pty.press(&format!("{ESC}{ESC}\x1bOE4"));
    assert_eq!(&pty.grid()[..3], "534");
}

#[test]
fn esc_and_a_key_that_arrive_together_both_count() {
    let (mut pty, _home) = at_r1c3();
    pty.press("?\x1bn\x1b4");
    assert!(pty.text().contains("[Notes]") && !pty.text().contains("Keys"), "{}", pty.text());
    assert_eq!(pty.screen().rows(14, 5).nth(1).unwrap().trim(), "⁴");
}

#[test]
fn full_width_digits_and_ctrl_h_work() {
    let (mut pty, _home) = at_r1c3();
    pty.press("４");
    assert_eq!(&pty.grid()[..3], "534");
    pty.press("\x08");
    assert_eq!(pty.grid(), W);
}

#[test]
fn the_keypad_works_even_in_application_mode() {
    let (mut pty, _home) = at_r1c3();
    assert!(pty.output.windows(2).any(|bytes| bytes == b"\x1b>"), "numeric mode is asked for");
    // The keypad's 4, point and 6, and then its 0 in two pieces.
    pty.press("\x1bOt\x1bOn\x1bOv");
    assert_eq!(&pty.grid()[..4], "5346");
    send_split(&mut pty, "Op", 30);
    pty.press("");
    assert_eq!(&pty.grid()[..4], "534.");
}

#[test]
fn a_resize_is_drawn_after_an_unknown_or_unfinished_sequence() {
    // Keypad 5 without NumLock on xterm, in application mode and on the Linux console.
    for sequence in ["\x1b[E", "\x1bOE", "\x1b[G", "\x1b[1;"] {
        let (mut pty, _home) = at_r1c3();
        pty.send(sequence);
        sleep(Duration::from_millis(50));
        pty.resize(40, 14);
        assert!(pty.text().contains("? help"), "{sequence:?}: {}", pty.text());
    }
}

#[test]
fn a_key_of_another_layout_says_why_it_does_nothing() {
    // What the key for notes types in the Russian, Korean and kana layouts.
    for key in ["т", "ㅜ", "み"] {
        let (mut pty, _home) = at_r1c3();
        pty.press(&format!("{key}4"));
        assert!(pty.text().contains(&format!("The key {key} does nothing")), "{}", pty.text());
        pty.press("n");
        assert!(pty.text().contains("[Notes]") && !pty.text().contains("layout"));
        // In a prompt it is text.
        pty.press(&format!("s{key}"));
        assert!(pty.text().contains(&format!("> {key}")) && !pty.text().contains("layout"));
    }
}

#[test]
fn a_burst_of_keys_is_all_taken_and_costs_few_frames() {
    let (mut pty, _home) = at_r1c3();
    let before = pty.output.len();
    pty.press(&format!("{}4", "lh".repeat(1500)));
    assert_eq!(&pty.grid()[..3], "534");
    // A frame for each of the 3,000 moves would take a megabyte.
    assert!(pty.output.len() - before < 200_000);
}

#[test]
fn the_mouse_picks_cells_and_screens() {
    let (mut pty, _home) = at_r1c3();
    pty.click(9, 1);
    pty.press("3");
    assert_eq!(&pty.grid()[72..], "3...8..79");
    pty.press("\x1b[<0;67;1M");
    assert!(pty.text().contains("Logic"));
}

#[test]
fn each_screen_keeps_its_state() {
    let (mut pty, _home) = at_r1c3();
    pty.send(&format!("4{TAB}{RIGHT}{RIGHT}"));
    pty.wait_for("Step 2 of");
    pty.press(&TAB.repeat(2));
    assert_eq!(&pty.grid()[..3], "534");
    pty.press("\x1b[Z\x1b[Z");
    assert!(pty.text().contains("Step 2 of"));
}
