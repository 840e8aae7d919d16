//! Entering quickly: chords, modes, digit first, singles, the cursor, and the mouse.

use serde_json::json;

use super::{Home, moves, panel, wait_for_panel};
use crate::support::puzzles::{E1, H1, H1_SOLUTION, W, W_SOLUTION};
use crate::terminal::pty::{ENTER, Pty};

/// The characters of a cell at 80x24, without the blanks. Rows and columns count from 1.
pub fn cell_text(pty: &Pty, row: usize, column: usize) -> String {
    let text = pty.text();
    let rows = text.lines().skip(1 + (row - 1) * 2 + (row - 1) / 3).take(2);
    let characters = rows.flat_map(|line| line.chars().skip(2 + (column - 1) * 6).take(5));
    characters.filter(|&character| character != ' ').collect()
}

#[test]
fn a_chord_toggles_a_note_and_leaves_the_mode_alone() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press("ll\x1b1@$@l!@#$%^&*(");
    let all = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    assert_eq!(home.game()["marks"], json!({"r1c3": [1, 4], "r1c4": all}));
    pty.press("ll8");
    assert!(home.grid().starts_with("53..78"));
    pty.press("bl\x1b99");
    assert_eq!(home.game()["marks"]["r1c7"], json!([9]));
    assert_eq!(home.game()["box_marks"], json!({"r1c7": [9]}));
}

#[test]
fn notes_above_9_are_alt_with_their_letter() {
    let home = Home::new();
    let mut pty = home.start(&["play", &format!("16x16/{}", ".".repeat(256))]);
    pty.wait_for("[Digits]");
    pty.press("\x1ba\x1bg!");
    assert_eq!(home.game()["marks"], json!({"r1c1": [1, 10, 16]}));
}

#[test]
fn the_manuals_keys_for_a_french_keyboard_write_notes() {
    let manual = include_str!("../../../docs/configuration.md");
    let block = manual.split("```toml\n").find(|block| block.contains("note-1 =")).unwrap();
    let home = Home::new();
    home.configure(block.split("```").next().unwrap());
    home.play_w().press("ll&é'l(-ç");
    assert_eq!(home.game()["marks"], json!({"r1c3": [1, 2, 4], "r1c4": [5, 6, 9]}));
}

#[test]
fn the_mode_shows_at_the_cursor() {
    let home = Home::new();
    let mut pty = home.play_w();
    for (keys, shown, mode) in [
        ("ll", "", "[Digits]"),
        ("n", "notes", "[Notes]"),
        ("2", "2N", "[Notes]"),
        ("b", "2B", "[Box]"),
        ("b", "2", "[Digits]"),
    ] {
        pty.press(keys);
        assert_eq!(cell_text(&pty, 1, 3), shown);
        assert!(panel(&pty).contains(mode), "{}", pty.text());
    }
}

#[test]
fn with_digit_first_a_digit_is_picked_and_then_written_into_cells() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press(&format!("dll4{ENTER}l n"));
    assert!(home.grid().starts_with("53447"));
    pty.click(2, 2);
    assert_eq!(home.game()["marks"], json!({"r2c2": [4]}));
    pty.press("n");
    // Its own digit is erased, and a given's is picked.
    for (row, column) in [(1, 4), (2, 1), (1, 4)] {
        pty.click(row, column);
    }
    pty.press("dll8");
    assert!(home.grid().starts_with("534678"), "{}", home.grid());
}

#[test]
fn a_cell_gets_its_only_candidate_or_note_and_nothing_else() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press("ll=");
    assert!(pty.text().contains("r1c3 has 3 candidates."), "{}", pty.text());
    pty.press("$=g55=");
    assert_eq!((&home.grid()[..3], &home.grid()[36..45]), ("534", "4..853..1"));
}

#[test]
fn singles_are_one_move_and_count_as_help_only_where_they_are_the_puzzle() {
    let home = Home::new();
    let mut pty = home.play_w();
    wait_for_panel(&mut pty, "Easy");
    pty.press("F");
    assert_eq!((home.grid().as_str(), &home.game()["hints"]), (W_SOLUTION, &json!(1)));
    pty.press("u");
    assert_eq!(home.grid(), W);

    let hard = H1.replace('0', ".");
    let mut pty = home.start(&["play", &hard]);
    pty.press("F");
    assert!(pty.text().contains("No cell is down to one candidate."), "{}", pty.text());
    pty.press(&format!("{}F", moves(&hard, H1_SOLUTION)[..30].concat()));
    assert_eq!((home.grid().as_str(), &home.game()["hints"]), (H1_SOLUTION, &json!(0)));
}

#[test]
fn the_setting_finishes_an_easy_puzzle_only_in_its_last_third() {
    let home = Home::new();
    home.configure("[play]\nfinish-singles = true");
    let mut pty = home.play_w();
    wait_for_panel(&mut pty, "Easy");
    let answers = moves(W, W_SOLUTION);
    pty.press(&answers[..33].concat());
    assert_eq!(home.grid().matches('.').count(), 18);
    pty.press(&answers[33]);
    assert_eq!((home.grid().as_str(), &home.game()["hints"]), (W_SOLUTION, &json!(0)));
    pty.press("u");
    assert_eq!(home.grid().matches('.').count(), 17);
}

#[test]
fn the_cursor_wraps_only_if_the_setting_says_so() {
    for (wraps, marks) in [(true, json!({"r1c9": [1], "r9c3": [2]})), (false, json!({"r1c3": [2]}))]
    {
        let home = Home::new();
        home.configure(&format!("[play]\nwrap = {wraps}"));
        home.play_w().press(&format!("h!{}k@", if wraps { "lll" } else { "ll" }));
        assert_eq!(home.game()["marks"], marks);
    }
}

#[test]
fn each_game_keeps_its_cursor_and_its_file_stays_version_1() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press("g55\tP");
    pty.paste(E1);
    pty.press("g91");
    pty.paste(W);
    pty.press("!g62");
    pty.quit();
    assert_eq!(home.game()["marks"], json!({"r5c5": [1]}));
    home.start(&[]).press("!");
    assert_eq!(home.game()["marks"], json!({"r5c5": [1], "r6c2": [1]}));
    home.start(&["play", E1]).press("@");
    assert_eq!(home.game()["marks"], json!({"r9c1": [2]}));
    let saves =
        home.files("playing").into_iter().map(|file| std::fs::read_to_string(file).unwrap());
    let mut unaided = saves.filter(|save| !save.contains(W));
    assert!(unaided.next().unwrap().starts_with("gridwise game, version 1\n"));
}

fn click_digit(pty: &mut Pty, digit: char) {
    let (y, x) = pty.place_of("1 2 3 4 5 6 7 8 9");
    pty.click_at(y, x + 2 * (digit as u16 - '1' as u16));
}

#[test]
fn a_whole_game_can_be_played_by_mouse() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.click(1, 3);
    pty.click_on("Notes");
    click_digit(&mut pty, '2');
    pty.click_on("Box");
    click_digit(&mut pty, '4');
    assert_eq!(home.game()["marks"], json!({"r1c3": [2]}));
    assert_eq!(home.game()["box_marks"], json!({"r1c3": [4]}));
    pty.click_on("erase");
    assert_eq!(home.game()["marks"], json!({}));
    pty.click_on("undo");
    assert_eq!(home.game()["marks"], json!({"r1c3": [2]}));
    pty.click_on("Digits");
    pty.click_on("hint");
    for words in ["name it", "show it", "apply it"] {
        pty.wait_for(words);
        pty.click_on(words);
    }
    let grid = home.grid();
    assert_eq!(grid.matches('.').count(), 50);
    for (index, (digit, right)) in (0..).zip(grid.chars().zip(W_SOLUTION.chars())) {
        if digit == '.' {
            pty.click(index / 9 + 1, index % 9 + 1);
            click_digit(&mut pty, right);
        }
    }
    wait_for_panel(&mut pty, "Solved!");
    pty.click_on("new game");
    pty.click_on("Medium");
    pty.wait_for("[Digits]");
    assert_eq!(home.games().len(), 2);
}
