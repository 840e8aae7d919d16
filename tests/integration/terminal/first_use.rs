//! What someone who has read no manual sees, and can find.

use tempfile::tempdir;

use super::pty::{END, ESC, KITTY_TERMINAL, Pty, TAB, command};
use crate::support::program::run;
use crate::support::puzzles::{H1, W};

#[test]
fn only_a_puzzle_beyond_easy_lists_the_keys_for_notes_and_tools() {
    const KEYS: [&str; 3] = ["one note", "x tools", "fill in notes"];
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    pty.wait_for("Easy");
    assert!(KEYS.iter().all(|key| !pty.text().contains(key)), "{}", pty.text());
    pty.wait_for("e type in a puzzle");
    pty.paste(H1);
    KEYS.iter().for_each(|key| pty.wait_for(key));
}

#[test]
fn the_offer_of_the_rules_ends_with_a_hint_or_another_game() {
    for (keys, sign) in [("H", "Look at"), ("Nc", "Daily 2")] {
        let home = tempdir().unwrap();
        let mut pty = Pty::start(home.path(), &[]);
        pty.wait_for("New to Sudoku?");
        pty.press(keys);
        pty.wait_for(sign);
        pty.wait_until("no offer", |pty| !pty.text().contains("New to Sudoku?"));
    }
}

#[test]
fn esc_goes_back_through_the_menus_for_a_new_game() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    pty.press("N661");
    pty.wait_for("Another size");
    for title in ["╭ Size", "╭ Variants", "╭ New game", "[Digits]"] {
        pty.press(ESC);
        pty.wait_for(title);
    }
    assert!(!pty.text().contains('╭'));
}

#[test]
fn a_menus_letters_stay_letters_on_a_board_that_has_them_as_digits() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", "--size", "16", "--level", "easy", "--seed=1"]);
    pty.wait_for("16x16");
    pty.press("ND");
    pty.wait_for("╭ Dailies");
    pty.press(&format!("{ESC}Nd"));
    pty.wait_for("Daily 2");
    pty.wait_for("Expert");
}

#[test]
fn the_menu_of_methods_offers_to_compare_them() {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    pty.press(&format!("{TAB}m"));
    pty.click_on("Compare them");
    pty.wait_for("The methods compared");
}

#[test]
fn the_heat_map_of_an_image_has_its_groups_of_dots_apart_in_the_legend() {
    let home = tempdir().unwrap();
    let args = ["solve", "-i", "--method", "backtrack", W];
    let mut pty = Pty::spawn(command(home.path(), &args), 80, 24);
    pty.wait_for_images(KITTY_TERMINAL);
    pty.press_with_images(&format!("{END}H"));
    pty.wait_for("few • •• ••• •••• many");
}

#[test]
fn a_samurais_strong_links_begin_with_those_of_the_cursors_grid() {
    let home = tempdir().unwrap();
    let args = ["play", "--variant", "samurai", "--level", "hard", "--seed", "1"];
    let mut pty = Pty::start(home.path(), &args);
    pty.wait_for("Left ");
    pty.press("g0113x25");
    pty.wait_for("Strong links on 5");
    let (row, _) = pty.place_of("x tools");
    let text = pty.text();
    let first_link = text.lines().nth(usize::from(row) + 1).unwrap();
    assert!(first_link.contains("r3c19=r3c21"), "{text}");
}

#[test]
fn the_commands_take_the_words_of_the_screens() {
    let puzzle = |size| run(&["generate", "--seed", "1", "--size", size], "");
    assert!(puzzle("6").status == 0 && puzzle("6x6").stdout == puzzle("6").stdout);
    assert!(puzzle("6x4").stderr.contains("the side of a square grid"));
    Pty::start(tempdir().unwrap().path(), &["course"]).wait_for("╭ Course");
}
