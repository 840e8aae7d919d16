//! A variant whose solve does not end holds up no key and no command.

use super::Home;
use crate::support::program::run;
use crate::support::puzzles::W;
use crate::terminal::pty::ESC;

/// An empty 16x16 grid under so many rules that the solver neither fills it nor proves that it can't.
fn endless() -> String {
    let rules = "non-consecutive/anti-knight/diagonal=1/diagonal=2/disjoint-groups";
    format!("16x16/{}/{rules}", ".".repeat(256))
}

#[test]
fn the_game_in_hand_goes_on_while_a_pasted_variant_is_solved_and_esc_cancels_that() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.paste(&endless());
    pty.wait_for("Solving the puzzle");
    pty.press("g134");
    assert!(home.grid().starts_with("534"));
    assert!(pty.text().contains("Solving the puzzle"), "{}", pty.text());
    pty.send(ESC);
    pty.wait_until("the solve is cancelled", |pty| !pty.text().contains("Solving the puzzle"));
    pty.quit();
    assert_eq!(home.games().len(), 1);
    assert_eq!(home.game()["puzzle"], W);
}

#[test]
fn the_solve_screen_stops_its_check_and_quits_during_one() {
    let home = Home::new();
    let mut pty = home.start(&["solve", "-i", &endless()]);
    pty.wait_for("Checking that it has");
    pty.send(ESC);
    pty.wait_for("start it again");
    pty.press(" ");
    pty.wait_for("Checking that it has");
    pty.quit();
}

#[test]
fn a_command_gives_up_at_its_time_limit_and_goes_on_to_the_next_puzzle() {
    let solved = run(&["solve", "--timeout", "0.2"], format!("{}\n{W}\n", endless()));
    let solution = crate::support::reference::solve(W).unwrap();
    assert_eq!((solved.status, solved.lines()), (1, vec!["stuck", &solution]));
    assert!(
        solved.stderr.contains("line 1: stuck: there was no answer within 0.2 s"),
        "{solved:?}"
    );
}
