//! Finding a topic, and going from its lesson through its drills to its puzzle.

use gridwise::general::Tutor;
use gridwise::logic::Ladder;

use super::{answer_single, read_lesson, row};
use crate::play::{Home, panel, wait_for_panel};
use crate::support::program::run;
use crate::terminal::pty::{self, DOWN, END, ENTER, ESC, Pty};

const OFFER: &str = "New to Sudoku?";

/// Waits for the course's puzzle, and fills it in from the solver's answer.
fn solve_puzzle(home: &Home, pty: &mut Pty, title: &str) {
    pty.wait_until("the puzzle", |pty| panel(pty).contains("Left") && panel(pty).contains(title));
    let puzzle = home.game()["puzzle"].as_str().unwrap().to_owned();
    let solution = run(&["solve", "--format", "line", &puzzle], "").stdout;
    let cells = |line: &str| line.trim().rsplit('/').next().unwrap().to_owned();
    let (givens, solution) = (cells(&puzzle), cells(&solution));
    let side = givens.len().isqrt();
    let blanks =
        givens.chars().zip(solution.chars()).enumerate().filter(|(_, (given, _))| *given == '.');
    let keys = blanks.map(|(at, (_, digit))| format!("g{}{}{digit}", at / side + 1, at % side + 1));
    pty.press(&String::from_iter(keys));
    pty.wait_for("Solved!");
}

#[test]
fn a_newcomer_is_offered_the_rules_and_a_small_puzzle_and_is_then_led_on() {
    let home = Home::new();
    let mut pty = home.start(&[]);
    pty.wait_for(OFFER);
    pty.press("lL");
    assert_eq!(row(&pty, "Start"), "Start The rules");
    pty.press(ENTER);
    pty.wait_for("Fill every empty cell");
    pty.press(&ENTER.repeat(2));
    pty.wait_for("the only place left for");
    pty.press(ENTER);
    solve_puzzle(&home, &mut pty, "The rules");
    assert_eq!(home.game()["size"], 4);
    pty.wait_for("Done: The rules. L goes on to Full House.");
    pty.quit();
    let mut pty = home.start(&[]);
    wait_for_panel(&mut pty, "Left");
    assert!(!pty.text().contains(OFFER));
    pty.press("L");
    assert_eq!(row(&pty, "Continue"), "Continue Full House");
}

#[test]
fn the_offer_takes_no_key_from_the_first_game_and_ends_with_its_first_move() {
    let home = Home::new();
    let mut pty = home.start(&[]);
    pty.wait_for(OFFER);
    let before = home.grid();
    pty.press(".5");
    assert_ne!(home.grid(), before);
    assert!(!pty.text().contains(OFFER));
    pty.quit();
    let mut pty = home.start(&[]);
    wait_for_panel(&mut pty, "Left");
    assert!(!pty.text().contains(OFFER) && !home.shelf("course").exists());
}

#[test]
fn a_topic_is_a_lesson_three_drills_and_a_puzzle() {
    let home = Home::new();
    let mut pty = home.open_course();
    pty.press(&format!("full{ENTER}{ENTER}"));
    read_lesson(&mut pty);
    for marks in ["●○○", "●●○", "●●●"] {
        answer_single(&mut pty);
        assert!(panel(&pty).contains(marks), "{}", pty.text());
        pty.press(ENTER);
    }
    solve_puzzle(&home, &mut pty, "Full House");
    let puzzle = format!("puzzle full-house {}", home.game()["puzzle"].as_str().unwrap());
    let drill = "drill full-house clean";
    assert_eq!(
        home.course_events(),
        ["lesson full-house", drill, drill, drill, &puzzle, "solved full-house clean"]
    );
    pty.press("L");
    // The rules were skipped, and the course does not go back to them.
    assert_eq!(row(&pty, "Continue"), "Continue Hidden Single");
    assert_eq!(row(&pty, "Singles"), "Singles 1/3");
}

#[test]
fn a_puzzle_needs_its_technique_and_is_the_same_game_when_the_course_is_continued() {
    let home = Home::new();
    let mut pty = home.open_course();
    pty.press(&format!("pointing{ENTER}3"));
    pty.wait_for("This puzzle needs the Pointing technique.");
    wait_for_panel(&mut pty, "Pointing");
    pty.press(".5N1");
    pty.wait_until("another game", |pty| !panel(pty).contains("Pointing"));
    pty.quit();
    let mut pty = home.open_course();
    assert_eq!(row(&pty, "Continue"), "Continue Pointing: puzzle");
    pty.press(ENTER);
    wait_for_panel(&mut pty, "Pointing");
    let game = home.game();
    assert_ne!(game["grid"], game["puzzle"]);
    let puzzle = game["puzzle"].as_str().unwrap();
    let path = run(&["solve", "--steps", "--ladder", "2", puzzle], "").stdout;
    assert!(path.contains("Pointing"), "{path}");
    assert!(["Claiming", "Pair", "Wing"].iter().all(|later| !path.contains(later)), "{path}");
}

#[test]
fn five_keys_open_the_lesson_on_the_skyscraper() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press(&format!("Lsk{ENTER}{ENTER}"));
    wait_for_panel(&mut pty, "Skyscraper Two parallel lines");
}

#[test]
fn a_search_takes_any_spelling_and_can_be_corrected_or_left() {
    let home = Home::new();
    let mut pty = home.open_course();
    for (typed, found) in [("X WING", "X-Wing"), ("quad", "Naked Quad"), ("killer", "Cage Fit")] {
        pty.press(typed);
        assert!(pty.text().contains(found), "{}", pty.text());
        pty.press(ESC);
    }
    pty.press(&format!("kitez{ENTER}"));
    assert!(pty.text().contains("Nothing has that name"), "{}", pty.text());
    pty.press("\x7f");
    assert!(pty.text().contains("1 Two-String Kite"), "{}", pty.text());
    pty.press(&"\x7f".repeat(4));
    assert!(pty.text().contains("Type to search"));
    pty.press(ESC);
    wait_for_panel(&mut pty, "Left");
}

#[test]
fn every_technique_of_both_ladders_is_found_by_its_title() {
    let home = Home::new();
    let mut pty = home.open_course();
    for technique in Ladder::NEWEST.techniques().chain(Tutor::variant_techniques()) {
        pty.press(technique.title().trim_start_matches("3"));
        assert!(pty.text().contains(&format!("1 {}", technique.title())), "{}", pty.text());
        pty.press(ESC);
    }
}

#[test]
fn escape_goes_back_up_through_the_menus_on_the_smallest_screen() {
    let home = Home::new();
    let mut pty = Pty::spawn(pty::command(home.path(), &["practice"]), 45, 20);
    pty.wait_for("Type to search");
    pty.press(&format!("{END}{ENTER}{DOWN}{ENTER}"));
    assert!(pty.text().contains("Drills"), "{}", pty.text());
    pty.press(ESC);
    assert!(pty.text().contains("Contradiction"), "{}", pty.text());
    pty.press(ESC);
    assert!(pty.text().contains("Hard variants") && pty.text().contains("Type to search"));
}

#[test]
fn a_lesson_and_a_drill_can_be_taken_by_mouse() {
    let home = Home::new();
    let mut pty = home.open_course();
    for words in ["Singles", "Full House", "Lesson", "Example", "Enter drills"] {
        pty.click_on(words);
    }
    wait_for_panel(&mut pty, "the digit");
    let keys: Vec<_> = super::single(&pty).bytes().map(|key| u16::from(key - b'0')).collect();
    pty.click(keys[1], keys[2]);
    let (y, x) = pty.place_of("1 2 3 4 5 6 7 8 9");
    pty.click_at(y, x + 2 * (keys[3] - 1));
    wait_for_panel(&mut pty, "Right!");
}

#[test]
fn the_samurais_example_needs_the_digits_of_two_grids() {
    let lesson = run(&["techniques", "samurai", "--format", "json"], "").json().remove(0);
    let placed = &lesson["example"]["step"]["placements"][0];
    let is_shared = |line: &str| matches!(placed[line].as_u64().unwrap(), 7..=9 | 13..=15);
    assert!(is_shared("row") && is_shared("col"), "{placed}");
}
