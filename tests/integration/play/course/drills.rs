//! What a drill tells and keeps back, and which techniques come back.

use super::{answer_single, row, single};
use crate::play::{Home, panel, wait_for_panel};
use crate::support::program::run;
use crate::terminal::pty::{ENTER, ESC, Pty};

/// An empty cell of the drill on show, as the keys that go to it, its name and its right digit.
fn empty_cell(pty: &Pty) -> (String, String, char) {
    let grid = pty.grid();
    let solution = run(&["solve", "--format", "line", &grid], "").stdout;
    let index = grid.find('.').unwrap();
    let (row, column) = (index / 9 + 1, index % 9 + 1);
    (format!("g{row}{column}"), format!("r{row}c{column}"), solution.as_bytes()[index].into())
}

#[test]
fn a_wrong_answer_is_refused_without_the_right_one_and_makes_a_weak_spot() {
    let home = Home::new();
    let mut pty = home.start(&["practice", "pointing"]);
    wait_for_panel(&mut pty, "Find one");
    pty.press("a");
    let (go_to, cell, digit) = empty_cell(&pty);
    pty.press(&format!("{go_to}{digit}"));
    let said = panel(&pty);
    assert!(said.contains(&format!("No: nothing removes {digit} from {cell}")), "{said}");
    assert!(said.contains("Find one") && !said.contains(&format!("is {digit}")), "{said}");
    // Neither skipping the position nor leaving takes the miss back.
    pty.press(ENTER);
    pty.quit();
    assert_eq!(home.course_events(), ["drill pointing missed"]);
    assert_eq!(row(&home.open_course(), "Weak spots"), "Weak spots Pointing");
}

#[test]
fn trying_every_digit_in_a_cell_is_no_clean_answer() {
    let home = Home::new();
    let mut pty = home.start(&["practice", "full-house"]);
    wait_for_panel(&mut pty, "Find one");
    let keys = single(&pty);
    let wrong: String = ('1'..='9').filter(|&digit| !keys.ends_with(digit)).collect();
    pty.press(&format!("{}{wrong}{keys}", &keys[..3]));
    assert!(panel(&pty).contains("0/1 Right!"), "{}", pty.text());
}

#[test]
fn a_mixed_drill_names_its_technique_only_at_the_second_hint() {
    let home = Home::new();
    let mut pty = home.open_course();
    pty.click_on("Mixed drills");
    wait_for_panel(&mut pty, "The next step");
    let names_one =
        |pty: &Pty| ["Single", "Full House"].iter().any(|name| pty.text().contains(name));
    for keys in ["i", "H"] {
        pty.press(keys);
        assert!(!names_one(&pty), "{}", pty.text());
    }
    pty.press("H");
    assert!(names_one(&pty), "{}", pty.text());
    pty.press(ENTER);
    answer_single(&mut pty);
    let events = home.course_events();
    assert!(events.iter().all(|event| event.starts_with("revision ")), "{events:?}");
    assert!(matches!(&events[..], [a, b] if a.ends_with("missed") && b.ends_with("clean")));
}

#[test]
fn a_miss_comes_back_the_next_day_until_a_clean_drill_and_is_forgotten_in_time() {
    let home = Home::new();
    let clean = |name| format!("drill {name} clean");
    let (full_house, pair) = (clean("full-house"), clean("naked-pair"));
    let mut events = vec![(1000, "drill x-wing missed"), (30, "drill full-house missed")];
    events.extend([29, 28, 27].map(|hours| (hours, full_house.as_str())));
    events.push((5, "drill naked-pair missed"));
    events.extend([4, 3, 2].map(|hours| (hours, pair.as_str())));
    home.add_events(&events);
    let mut pty = home.open_course();
    assert_eq!(row(&pty, "Weak spots"), "Weak spots Full House");
    pty.press(ENTER);
    answer_single(&mut pty);
    pty.wait_for("No weak spots are left.");
    pty.press(ENTER);
    assert_eq!(row(&pty, "Continue"), "Continue Naked Pair: puzzle");
}

#[test]
fn a_hint_in_a_real_game_makes_a_weak_spot() {
    let home = Home::new();
    let mut pty = home.play_w();
    pty.press("H");
    wait_for_panel(&mut pty, "Look");
    pty.press(&format!("{ESC}L"));
    pty.click_on("Weak spots");
    wait_for_panel(&mut pty, "Hidden Single Find one");
}

#[test]
fn the_help_in_a_drill_lists_its_own_keys() {
    let home = Home::new();
    let mut pty = home.start(&["practice", "full-house"]);
    pty.press("?");
    let help = pty.text();
    assert!(help.contains("Next position") && help.contains("Highlight a digit"), "{help}");
    assert!(
        ["Undo", "Restart", "Pause", "bookmark"].iter().all(|key| !help.contains(key)),
        "{help}"
    );
}
