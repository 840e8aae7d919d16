//! All three screens in one sitting.

use tempfile::tempdir;

use super::pty::{DOWN, END, ENTER, LEFT, Pty, RIGHT, TAB};
use crate::support::puzzles::{W, W_SOLUTION};
use crate::support::reference;

#[test]
fn play_to_the_win_step_a_solver_generate_and_quit() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    for (index, (given, answer)) in W.chars().zip(W_SOLUTION.chars()).enumerate() {
        if given == '.' {
            pty.send(&answer.to_string());
        }
        pty.send(&if index % 9 < 8 { RIGHT.into() } else { LEFT.repeat(8) + DOWN });
    }
    pty.wait_for("Solved!");
    pty.press("");
    assert_eq!(pty.grid(), W_SOLUTION);

    pty.press(TAB);
    pty.wait_for("Step 0 of 51 ");
    assert_eq!(pty.grid(), W);
    pty.press(RIGHT);
    let after_one = pty.grid();
    pty.press(RIGHT);
    let blanks = |grid: &str| grid.matches('.').count();
    assert_eq!((blanks(&after_one), blanks(&pty.grid())), (50, 49));
    pty.press(LEFT);
    assert_eq!(pty.grid(), after_one);
    pty.press(END);
    assert_eq!(pty.grid(), W_SOLUTION);

    pty.press(&format!("{TAB}g"));
    pty.wait_until("a puzzle", |pty| {
        let board = pty.screen().rows(2, 36).skip(1).take(18).collect::<String>();
        board.matches(|c: char| c.is_ascii_digit()).count() >= 17
    });
    pty.press(ENTER);
    pty.wait_for("[Digits]");
    let generated = pty.grid();
    assert!(generated != W_SOLUTION && reference::count(&generated, 2) == 1, "{generated}");
    pty.quit();
}
