//! The techniques that only hard variants need, on positions that were worked out from the rules.

use gridwise::general::{Position, Step};
use gridwise::logic::Technique;

use super::logic::{eliminated, empty_with, keep, steps_using};

/// The digits that any step of the technique takes from a cell.
fn lost_by(cell: &str, technique: Technique, position: &Position) -> String {
    let (cell, mut after) = (cell.parse().unwrap(), position.clone());
    steps_using(technique, position).iter().for_each(|step| step.apply(&mut after));
    (position.possible(cell) - after.possible(cell)).iter().map(|digit| digit.symbol()).collect()
}

#[track_caller]
fn assert_some_step_says(steps: &[Step], words: &str) {
    let texts = Vec::from_iter(steps.iter().map(Step::text));
    assert!(texts.iter().any(|text| text.contains(words)), "{texts:#?}");
}

#[test]
fn a_whisper_has_no_4_or_6_between_cells_that_see_each_other() {
    // Only 9 is far enough from 4, and only 1 from 6.
    let position = empty_with("whisper:r1c1r1c2r1c3").start();
    let steps = steps_using(Technique::CrowdedCells, &position);
    assert_eq!(Vec::from_iter(steps.iter().map(eliminated)), ["[(4)r1c2, (6)r1c2]"]);
    assert_some_step_says(&steps, "With 6 in r1c2, that would leave only 1 for r1c1 and r1c3");

    let ends_apart = empty_with("whisper:r3c3r3c4r4c4").start();
    assert!(steps_using(Technique::CrowdedCells, &ends_apart).is_empty());
}

#[test]
fn a_between_line_needs_room_for_cells_that_differ() {
    // Three digits lie between 1 and 5, and fewer between 1 and 3 or 4.
    let mut position = empty_with("between:r1c1r1c2r1c3r1c4r1c5").start();
    keep(&mut position, "r1c1", "1");
    keep(&mut position, "r1c5", "3456789");
    assert_eq!(lost_by("r1c5", Technique::CrowdedCells, &position), "34");
}

#[test]
fn a_house_with_one_place_for_the_digit_of_a_cell_has_its_twin() {
    // In box 2, r3c3 sees the third row, and r1c4 and r2c5 by a knight's move.
    let mut position = empty_with("anti-knight").start();
    keep(&mut position, "r3c3", "12");
    keep(&mut position, "r1c5", "3456");
    keep(&mut position, "r1c6", "3456");
    assert_eq!(lost_by("r2c4", Technique::TwinCells, &position), "");
    keep(&mut position, "r2c6", "3456");
    assert_eq!(lost_by("r2c4", Technique::TwinCells, &position), "3456789");
    let steps = steps_using(Technique::TwinCells, &position);
    assert_some_step_says(&steps, "r2c4 is the only place in box 2 for the digit of r3c3.");
    assert_some_step_says(&steps, "Because of the anti-knight rule, r3c3 sees r1c4 and r2c5.");
}

#[test]
fn twins_see_what_either_sees_and_their_proof_has_no_idle_line() {
    let mut position = empty_with("clone:r1c1r1c2:r5c5r5c6").start();
    for column in [2, 3, 4, 6, 7, 8, 9] {
        keep(&mut position, &format!("r9c{column}"), "12345678");
    }
    let steps = steps_using(Technique::TwinCells, &position);
    assert_eq!(Vec::from_iter(steps.iter().map(eliminated)), ["[(9)r1c1, (9)r5c5]"]);
    assert_eq!(
        Vec::from_iter(steps[0].walk().into_iter().map(|line| line.cites)),
        [vec![], vec![1]]
    );
}

#[test]
fn two_arrows_in_one_box_raise_each_others_circles() {
    // Five cells of a box make at least 15, and 9 = 2+3+4 with 6 = 1+5 is possible.
    let mut position = empty_with("arrow:r1c4:r1c3r1c2r1c1/arrow:r4c1:r3c1r3c2").start();
    while let Some(step) = steps_using(Technique::CombinedSums, &position).first() {
        step.apply(&mut position);
    }
    for circle in ["r1c4", "r4c1"] {
        let digits = position.candidates(circle.parse().unwrap()).iter();
        assert_eq!(String::from_iter(digits.map(|digit| digit.symbol())), "6789");
    }
}

#[test]
fn four_tens_in_a_row_leave_a_five() {
    let rules = "xv=10:r1c1r1c2/xv=10:r1c3r1c4/xv=10:r1c5r1c6/xv=10:r1c7r1c8";
    let steps = steps_using(Technique::CombinedSums, &empty_with(rules).start());
    assert_some_step_says(
        &steps,
        "Take those sums from the total. That makes r1c9 = 5. So r1c9 is 5.",
    );
}

#[test]
fn a_chain_passes_low_and_high_along_a_whisper() {
    // One end of the whisper is at least 6, and r2c1 is above both. It can be 7, above 1 and 6.
    let mut position = empty_with("whisper:r1c1r1c2/thermo:r1c1r2c1/thermo:r1c2r2c1").start();
    keep(&mut position, "r1c1", "1234678");
    keep(&mut position, "r1c2", "1234678");
    keep(&mut position, "r2c1", "23456789");
    assert_eq!(lost_by("r2c1", Technique::RuleChain, &position), "23456");
    assert!(!lost_by("r2c1", Technique::AlsChain, &position).contains('6'));
    let steps = steps_using(Technique::RuleChain, &position);
    assert_some_step_says(&steps, "r1c1 and r1c2 are neighbors on a whisper line");
}

#[test]
fn cells_three_apart_on_an_entropic_line_are_in_the_same_third() {
    let mut position = empty_with("entropic:r1c1r1c2r1c3r1c4").start();
    keep(&mut position, "r1c1", "12");
    assert_eq!(lost_by("r1c4", Technique::MissingPartner, &position), "456789");
}
