//! The course's progress on the disk.

use std::fs;

use super::{HEADING, answer_single, row};
use crate::play::{Home, wait_for_panel};
use crate::support::puzzles::W;
use crate::terminal::pty::{ENTER, ESC};

const LESSON: &str = "2026-03-14T09:00:00Z lesson x-wing\n";
const DRILL: &str = "2026-03-14T09:01:00Z drill x-wing clean\n";
const CLEAN: &str = "drill full-house clean";

#[test]
fn version_1_opens_whole_also_as_an_editor_on_windows_saves_it() {
    let pinned = include_str!("version-1.progress");
    for text in [pinned.to_owned(), format!("\u{feff}{}\r\n", pinned.replace('\n', "\r\n"))] {
        let home = Home::new();
        let path = home.add_progress("old.progress", &text);
        home.add_progress("copy.progress", &text);
        let mut pty = home.open_course();
        assert_eq!(row(&pty, "Continue"), "Continue Hidden Single: puzzle");
        assert_eq!(row(&pty, "How to play"), "How to play ✓");
        pty.click_on("Singles");
        assert_eq!(row(&pty, "Full House"), "Full House ✓");
        assert_eq!(row(&pty, "Naked Single"), "Naked Single drills ●●○");
        pty.press("killer");
        assert_eq!(row(&pty, "Rules: killer"), "Rules: killer puzzle next");
        pty.press(ESC);
        pty.click_on("Continue");
        pty.wait_until("the puzzle", |pty| pty.grid() == W);
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn an_answer_that_was_shown_survives_a_kill() {
    let home = Home::new();
    for _ in 0..2 {
        answer_single(&mut home.start(&["practice", "full-house"]));
    }
    assert_eq!(home.course_events(), [CLEAN; 2]);
    assert_eq!(home.files("course").len(), 1);
}

#[test]
fn two_copies_add_to_the_same_progress() {
    let home = Home::new();
    home.add_progress("a.progress", HEADING);
    let mut copies = [(); 2].map(|()| home.start(&["practice", "full-house"]));
    copies.iter_mut().for_each(answer_single);
    copies[0].press("L");
    assert_eq!(row(&copies[0], "Drills"), "Drills ●●○");
    assert_eq!(home.files("course").len(), 1);
}

#[test]
fn a_damaged_line_costs_only_itself_and_the_file_is_kept_as_it_was_found() {
    let home = Home::new();
    let damaged =
        [HEADING.as_bytes(), LESSON.as_bytes(), b"\0\xff\n", DRILL.as_bytes(), b"2026-03"];
    home.add_progress("a.progress", damaged.concat());
    let mut pty = home.open_course();
    pty.wait_for("A damaged save was set aside");
    pty.quit();
    assert_eq!(fs::read(home.shelf("damaged/a.progress")).unwrap(), damaged.concat());
    assert_eq!(home.course_events(), ["lesson x-wing", "drill x-wing clean"]);
    assert!(!home.open_course().text().contains("damaged"));
}

#[test]
fn a_file_from_a_newer_release_is_named_and_left_alone() {
    let home = Home::new();
    let newer = "gridwise course, version 2\n2026-03-14T09:00:00Z exam x-wing\n";
    let path = home.add_progress("z.progress", newer);
    let mut pty = home.start(&["practice", "full-house"]);
    answer_single(&mut pty);
    pty.press("L");
    pty.wait_for("from a newer gridwise");
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
    assert_eq!(home.course_events(), ["exam x-wing", CLEAN]);
}

#[test]
fn progress_that_cannot_be_saved_is_warned_of_and_saved_with_no_key_once_it_can() {
    let home = Home::new();
    fs::write(home.path().join(".local"), "").unwrap();
    let mut pty = home.start(&["practice", "full-house"]);
    answer_single(&mut pty);
    pty.wait_for("is not being saved");
    pty.press("q");
    assert!(pty.text().contains("Quit and lose it"), "{}", pty.text());
    pty.press(ENTER);
    fs::remove_file(home.path().join(".local")).unwrap();
    pty.wait_until("the warning to go", |pty| !pty.text().contains("not being saved"));
    assert_eq!(home.course_events(), [CLEAN]);
}

#[test]
fn starting_a_game_does_not_read_the_progress() {
    let home = Home::new();
    let path = home.add_progress("a.progress", "Reading this would move it to the damaged files.");
    let mut pty = home.start(&[]);
    wait_for_panel(&mut pty, "Left");
    pty.quit();
    assert!(path.exists());
}
