//! Tools for hard puzzles, swapping hints, and what a review says of mistakes.

use serde_json::json;

use super::entry::cell_text;
use super::variants::KILLER;
use super::{Home, panel, wait_for_panel};
use crate::support::puzzles::W;
use crate::terminal::pty::{DOWN, ENTER, ESC};

/// No single is left. The 8 of box 6 is in r5c7 or r5c8, which is the simplest step.
const POINTING: &str =
    ".5..42.....2...4..46.5.72.8.164..72....12......37.514.8..3.1.62..52..3.....9...7.";
/// It takes an X-Wing on 5 to get to a digit.
const X_WING: &str =
    ".9814.3.6164.3279.3.5.9...1812..3964539461287647289513.8132.....53.1..7.4.6..813.";

/// A cell's candidates in a classic grid, worked out from the rules. Cells count from 0.
fn candidates(grid: &str, cell: usize) -> String {
    let sees = |other: usize| {
        let same_box = (other / 27, other % 9 / 3) == (cell / 27, cell % 9 / 3);
        other / 9 == cell / 9 || other % 9 == cell % 9 || same_box
    };
    let is_free = |&digit: &char| !grid.char_indices().any(|(at, has)| has == digit && sees(at));
    ('1'..='9').filter(|digit| &grid[cell..=cell] == "." && is_free(digit)).collect()
}

#[test]
fn two_candidate_cells_have_a_sign_and_show_their_candidates() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press("x1");
    for cell in (0..81).filter(|&cell| &W[cell..=cell] == ".") {
        let expected = Some(candidates(W, cell) + ":").filter(|pair| pair.len() == 3);
        assert_eq!(cell_text(&pty, cell / 9 + 1, cell % 9 + 1), expected.unwrap_or_default());
    }
    pty.press("all!");
    assert_eq!(cell_text(&pty, 1, 3), "24:");
    pty.press(ESC);
    assert_eq!(cell_text(&pty, 1, 3), "24");
}

#[test]
fn several_digits_can_be_highlighted() {
    let home = Home::new();
    home.configure("[display]\ntheme = 'mono'");
    let mut pty = home.play_w();
    pty.press(&format!("g55ff5373{ENTER}"));
    let is_lit = |x| pty.screen().cell(1, x).unwrap().inverse();
    assert_eq!([4, 10, 28].map(is_lit), [true, false, true]);
    pty.press("5");
    assert_eq!(&home.grid()[36..45], "4..853..1");
}

#[test]
fn the_strong_links_of_a_digit_are_listed_and_have_signs() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press("x23");
    let houses: [fn(usize) -> usize; 3] = [|c| c / 9, |c| c % 9, |c| c / 27 * 3 + c % 9 / 3];
    let mut expected = Vec::new();
    for (house_of, number) in houses.iter().flat_map(|of| (0..9).map(move |number| (of, number))) {
        let places = (0..81).filter(|&c| house_of(c) == number && candidates(W, c).contains('3'));
        let names = Vec::from_iter(places.map(|c| format!("r{}c{}", c / 9 + 1, c % 9 + 1)));
        expected.extend((names.len() == 2).then(|| names.join("=")));
    }
    expected.sort();
    expected.dedup();
    let panel = panel(&pty);
    let mut listed = Vec::from_iter(panel.split(' ').filter(|word| word.contains('=')));
    listed.sort_unstable();
    assert!(listed.len() > 1 && listed == expected, "{expected:?}\n{}", pty.text());
    // The 3 of r3c5 is linked in its column, and that of r3c4 only in its box.
    assert_eq!([cell_text(&pty, 3, 5), cell_text(&pty, 3, 4)], ["3↕", "3◇"]);
}

#[test]
fn a_candidates_color_has_a_letter_and_is_saved() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press(&format!("alltt14t229{ESC}"));
    assert_eq!(cell_text(&pty, 1, 3), "a4b21");
    pty.quit();
    let mut pty = home.start(&[]);
    assert_eq!(cell_text(&pty, 1, 3), "a4b21");
    pty.press(&format!("tt14{ESC}"));
    assert_eq!(cell_text(&pty, 1, 3), "b214");
    pty.press("@");
    assert_eq!(cell_text(&pty, 1, 3), "14");
}

#[test]
fn the_tools_work_on_a_variant() {
    let home = Home::new();
    let mut pty = home.start(&["play", KILLER]);
    pty.wait_for("i rules");
    pty.press("ax21");
    assert!(panel(&pty).contains("r1c1=r2c1"), "{}", pty.text());
    pty.press(&format!("{ESC}{ESC}g133S"));
    pty.wait_for("position in your game");
    pty.press("a");
    pty.wait_for("Available");
}

#[test]
fn solve_opens_on_the_players_position_or_the_last_right_one() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press("ll4l6S");
    pty.wait_for("Step 0 of 49");
    pty.press("P");
    pty.wait_for("[Digits]");
    pty.press("g162g179S");
    assert!(pty.text().contains("Your board has a mistake"), "{}", pty.text());
    pty.wait_for("Step 0 of 49");
    pty.press("a");
    pty.wait_for("Available");
    pty.press("S");
    pty.wait_for("Step 0 of 51");
}

#[test]
fn a_hint_can_be_swapped_for_another_which_counts_as_the_same() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press("HHH");
    pty.wait_for("apply it");
    let mut seen = vec![panel(&pty).split_once("Single").unwrap().1.to_owned()];
    for _ in 0..3 {
        pty.press("Z");
        pty.wait_for("apply it");
        let words = panel(&pty).split_once("Single").unwrap().1.to_owned();
        assert!(!seen.contains(&words), "{words}");
        seen.push(words);
    }
    pty.press("Hc");
    assert!(pty.text().contains("No mistakes so far. 50 cells"), "{}", pty.text());
    assert_eq!(home.game()["hints"], json!(1));
}

#[test]
fn a_hint_can_be_swapped_for_the_way_to_the_next_digit() {
    let home = Home::new();
    let mut pty = home.start(&["play", X_WING]);
    pty.press("aH");
    pty.wait_for("up to a digit");
    pty.press("U");
    wait_for_panel(&mut pty, "These steps lead to a digit in");
    assert!(panel(&pty).contains("X-Wing"), "{}", pty.text());
    pty.press("H");
    assert!(panel(&pty).contains("Step 1 of"), "{}", pty.text());
    while pty.text().contains("apply it") {
        assert_eq!(home.grid(), X_WING);
        pty.press("H");
    }
    assert_eq!(home.grid().matches('.').count() + 1, X_WING.matches('.').count());
    assert_eq!(home.game()["hints"], json!(1));
}

#[test]
fn a_hint_passes_over_what_box_marks_say() {
    let home = Home::new();
    let mut pty = home.start(&["play", POINTING]);
    pty.press("HHH");
    wait_for_panel(&mut pty, "The 8 of box 6");
    pty.press(&format!("{ESC}bg578l8HHH"));
    wait_for_panel(&mut pty, "With your box marks");
    assert!(!panel(&pty).contains("The 8 of box 6"), "{}", pty.text());
}

#[test]
fn a_review_gives_the_right_digit_and_why_and_counts_a_slip_once() {
    let home = Home::new();
    let mut pty = home.play_w();
    // Two tries in r5c5; then r1c3 gets a 2, which takes the 2 from r2c3 and leaves it the 4.
    pty.press("g5579ug555g132g234V");
    wait_for_panel(&mut pty, "! 2 mistakes");
    pty.press(DOWN);
    wait_for_panel(&mut pty, "The right digit in r5c5 is 5. It was there to see");
    for words in ["You put 7 in r5c5.", "r1c5", "Single"] {
        assert!(panel(&pty).contains(words), "{words}:\n{}", pty.text());
    }
    pty.press(DOWN);
    wait_for_panel(&mut pty, "The right digit in r1c3 is 4. No single showed it yet");
}
