//! The setter's desk in the editor.

use std::collections::BTreeSet;

use tempfile::{TempDir, tempdir};

use super::{cell_name, given_cells, with_cell};
use crate::support::puzzles::{SIX_SOLUTIONS, W};
use crate::support::reference;
use crate::terminal::pty::{END, ENTER, ESC, HOME, Pty};

fn editor_with(puzzle: &str) -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    pty.press("e");
    pty.paste(puzzle);
    (pty, home)
}

/// Waits until these words are on the screen, with any spaces between them.
fn wait_for_words(pty: &mut Pty, words: &str) {
    let spaced_once = |text: String| Vec::from_iter(text.split_whitespace()).join(" ") + " ";
    pty.wait_until(words, |pty| spaced_once(pty.text()).contains(&format!("{words} ")));
}

/// The digits that are drawn in a cell of the board at 80x24, as a clue or as notes.
fn digits_in(pty: &Pty, index: usize) -> BTreeSet<char> {
    let (row, column, text) = (index / 9, index % 9, pty.text());
    let rows = text.lines().skip(1 + row * 2 + row / 3).take(2);
    rows.flat_map(|row| row.chars().skip(2 + column * 6).take(5))
        .filter(char::is_ascii_digit)
        .collect()
}

#[test]
fn it_shows_what_the_reference_solver_finds() {
    let solutions = reference::solutions(SIX_SOLUTIONS, 10);
    let digits_at =
        |index| solutions.iter().map(move |grid: &String| grid.as_bytes()[index] as char);
    let is_fix =
        |&(index, digit): &(usize, char)| digits_at(index).filter(|&d| d == digit).count() == 1;
    let clues = (0..81).flat_map(|index| ('1'..='9').map(move |digit| (index, digit)));
    let fixes = Vec::from_iter(clues.filter(is_fix));
    let is_redundant =
        |&index: &usize| reference::count(&with_cell(SIX_SOLUTIONS, index, '.'), 7) == 6;
    let redundant = Vec::from_iter(given_cells(SIX_SOLUTIONS).filter(is_redundant));

    let (mut pty, _home) = editor_with(SIX_SOLUTIONS);
    pty.press("t");
    wait_for_words(&mut pty, "Solutions 6");
    wait_for_words(&mut pty, &format!("Unique with {}", fixes.len()));
    wait_for_words(&mut pty, &format!("Redundant clues {}", redundant.len()));
    wait_for_words(&mut pty, &cell_name(redundant[0]));
    let (index, digit) = fixes[0];
    wait_for_words(&mut pty, &format!("{}={digit}", cell_name(index)));
    for index in 0..81 {
        assert_eq!(digits_in(&pty, index), digits_at(index).collect(), "{}", pty.text());
    }

    pty.press(&format!("{}{digit}", "l".repeat(index)));
    wait_for_words(&mut pty, "Solutions 1");
    pty.press("u");
    wait_for_words(&mut pty, "Solutions 6");
    pty.quit();
}

#[test]
fn a_puzzle_that_is_typed_in_to_play_keeps_its_secret_and_its_typo_finder() {
    let (mut pty, _home) = editor_with(W);
    pty.press(&format!("t{ESC}e"));
    pty.wait_for("Easy");
    assert!(
        (0..81).all(|index| digits_in(&pty, index).len() == usize::from(&W[index..=index] != "."))
    );
    pty.press("tll1");
    wait_for_words(&mut pty, "Solutions 0");
    pty.wait_for("Check r");
    pty.quit();
}

#[test]
fn a_symmetry_mirrors_each_clue_and_each_blank() {
    let grid_with = |clues: &[(usize, char)]| {
        clues.iter().fold(".".repeat(81), |grid, &(index, digit)| with_cell(&grid, index, digit))
    };
    let (mut pty, _home) = editor_with(W);
    pty.press("Xm1");
    pty.wait_for("needs a clue in r9c9");
    pty.press("2.34");
    assert_eq!(pty.grid(), grid_with(&[(0, '1'), (80, '2'), (2, '3'), (78, '4')]));
    pty.press(&format!("{HOME}."));
    assert_eq!(pty.grid(), grid_with(&[(2, '3'), (78, '4')]));
    pty.press("Xm.12345");
    assert_eq!(pty.grid(), grid_with(&[(1, '1'), (17, '2'), (63, '3'), (79, '4'), (2, '5')]));
    pty.quit();
}

#[test]
fn a_variants_rules_count() {
    // Of the 288 grids, 2 in 12 start with a 1 and a 2 in some order.
    let (mut pty, _home) = editor_with("4x4/................/cage=3:r1c1r1c2");
    pty.press("t");
    wait_for_words(&mut pty, "Solutions 48");
    pty.press("12");
    wait_for_words(&mut pty, "Solutions 24");
    wait_for_words(&mut pty, "Redundant clues 2");
    pty.quit();
}

#[test]
fn a_mistyped_cage_is_found_and_takes_a_new_sum_without_being_drawn_again() {
    let killer = "4x4/.2............../cage=4:r1c1r2c1/cage=5:r1c2r1c3/cage=7:r1c4r2c4/\
        cage=5:r2c2r3c2/cage=5:r2c3r3c3/cage=6:r3c1r4c1/cage=4:r3c4r4c4/cage=5:r4c2r4c3";
    let (mut pty, _home) = editor_with(killer);
    pty.wait_for("r1c4");
    pty.press(&format!("lllv3{ESC}"));
    pty.wait_for("The cages add up to 41");
    pty.press(&format!("v\x7f{ENTER}"));
    pty.wait_for("Type the cage's sum.");
    pty.press(&format!("{ESC}v6{ENTER}"));
    pty.wait_for("One solution");
    pty.quit();
}

#[test]
fn a_cage_that_is_being_redrawn_is_kept_when_the_editor_is_left() {
    let killer = "4x4/................/cage=3:r1c1r1c2";
    let (mut pty, _home) = editor_with(killer);
    pty.press("v\tey");
    assert!(pty.text().contains(killer), "{}", pty.text());
}

/// A 5x5 has no boxes, so its disjoint groups would be undefined while a region was redrawn.
#[test]
fn a_puzzle_whose_rules_need_its_regions_is_opened_and_not_edited() {
    let row = |row| String::from_iter((1..=5).map(|column| format!("r{row}c{column}")));
    let regions = String::from_iter((1..=5).map(|number| format!("/region:{}", row(number))));
    let (mut pty, _home) = editor_with(&format!("5x5/{}{regions}/disjoint-groups", ".".repeat(25)));
    pty.press("w");
    pty.wait_for("[Digits]");
}

#[test]
fn a_clue_whose_image_is_awaited_is_forgotten_at_another_size() {
    let (mut pty, _home) = editor_with("");
    pty.press(&format!("m{END}1ZZZZZ2y"));
    assert!(pty.text().contains("4x4/2..............."), "{}", pty.text());
}
