//! Clicks and the wheel on menus, prompts, tabs and the footer.

use super::pty::Pty;
use crate::support::puzzles::W;

const WHEEL_UP: &str = "\x1b[<64;30;10M";
const WHEEL_DOWN: &str = "\x1b[<65;30;10M";

#[test]
fn the_footer_the_tabs_and_a_menu_answer_clicks() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    pty.press("ll4");
    pty.click_on("undo");
    assert_eq!(pty.grid(), W);
    pty.click_on("Solve");
    pty.wait_for("Step 0 of 51");
    pty.click_on("→ step");
    pty.click_on("→ step");
    pty.click_on("←→ step");
    assert!(pty.text().contains("Step 1 of 51"), "{}", pty.text());
    pty.click_on("method");
    pty.click_on("Dancing");
    assert!(pty.text().contains("heat") || pty.text().contains("tree"), "{}", pty.text());
    pty.press("g7");
    pty.click_on("accept");
    assert!(!pty.text().contains("Jump to"), "{}", pty.text());
    let (y, x) = pty.place_of("quit");
    pty.send(&format!("\x1b[<0;{};{}M", x + 1, y + 1));
    assert!(pty.finish().success());
}

#[test]
fn a_click_outside_a_dialog_closes_it_and_does_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    pty.press("lls");
    pty.click_on("> ");
    assert!(pty.text().contains("accept"), "{}", pty.text());
    // The hand slips to another cell before it lets go.
    pty.press("\x1b[<0;23;2M\x1b[<32;35;2M\x1b[<0;35;2m4");
    assert!(pty.grid().starts_with("534.7."), "{}", pty.text());
}

#[test]
fn a_click_that_comes_with_a_change_of_board_is_placed_on_the_new_one() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    // This is r9c9 of the 9x9 grid, and beside the 4x4 one.
    let corner = "\x1b[<0;53;20M";
    pty.press(&format!("eZZZZZ{corner}1y"));
    assert!(pty.text().contains("4x4/1..............."), "{}", pty.text());
}

#[test]
fn the_wheel_moves_through_a_menu_and_stops_at_its_ends() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    pty.press("\tm");
    let first = pty.screen().cursor_position();
    pty.press(&WHEEL_UP.repeat(20));
    let (top, _) = pty.screen().cursor_position();
    assert!(top <= first.0);
    pty.press(&WHEEL_DOWN.repeat(2));
    assert_eq!(pty.screen().cursor_position().0, top + 2);
}

#[test]
fn the_footer_offers_quit_once_at_every_size() {
    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    for (columns, rows) in [(45, 20), (40, 14), (160, 50)] {
        pty.resize(columns, rows);
        assert_eq!(pty.text().matches("q quit").count(), 1, "{}", pty.text());
    }
}
