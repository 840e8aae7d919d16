//! The techniques for sums and leftovers, on positions that are small enough to work out on paper.

use gridwise::Cancel;
use gridwise::general::{Candidate, Cell, Digit, Position, Puzzle, Step, Tutor};
use gridwise::logic::{Ladder, Technique};

/// An empty 9x9 grid with these rules.
fn blank(rules: &str) -> Position {
    format!("9x9/{}/{rules}", ".".repeat(81)).parse::<Puzzle>().unwrap().start()
}

/// Leaves a cell no other candidates than these.
fn restrict(position: &mut Position, cell: &str, digits: &[u8]) {
    let cell: Cell = cell.parse().unwrap();
    for digit in (1..=9).filter(|digit| !digits.contains(digit)) {
        position.eliminate(Candidate::new(cell, Digit::new(digit).unwrap()));
    }
}

fn steps(position: &Position, technique: Technique) -> Vec<Step> {
    let tutor = Tutor::new(&position.puzzle(), Ladder::NEWEST, &Cancel::new());
    tutor.steps_using(technique, position).unwrap()
}

#[track_caller]
fn assert_says(position: &Position, technique: Technique, phrases: &[&str]) {
    let texts = Vec::from_iter(steps(position, technique).iter().map(Step::text));
    let says_all = |text: &String| phrases.iter().all(|phrase| text.contains(phrase));
    assert!(texts.iter().any(says_all), "{texts:#?}");
}

#[test]
fn the_last_cell_of_a_cage_holds_what_is_missing() {
    let mut position = blank("cage=15:r1c1r1c2");
    position.place(Candidate::new(Cell::at(0, 0), Digit::new(6).unwrap()));
    assert_says(&position, Technique::SumRemainder, &["With 6 in place", "So r1c2 is 9."]);
}

#[test]
fn a_cage_keeps_the_digits_of_its_combinations() {
    let position = blank("cage=8:r1c1r1c2r1c3");
    let phrases = ["1+2+5 or 1+3+4", "can't be 6, 7, 8 or 9."];
    assert_says(&position, Technique::CageCombinations, &phrases);
    assert_says(&position, Technique::CageDigit, &["has the digit 1", "r1c9", "r3c3 can't be 1."]);
}

#[test]
fn a_combination_must_fit_the_candidates() {
    let mut position = blank("cage=10:r1c1r1c2");
    restrict(&mut position, "r1c1", &[1, 2]);
    restrict(&mut position, "r1c2", &[1, 3, 7, 8]);
    let phrases = ["No digit of 3+7 can go in r1c1.", "r1c1 can't be 1", "r1c2 can't be 1, 3 or 7"];
    assert_says(&position, Technique::CageFit, &phrases);
}

#[test]
fn cages_compete_for_digits() {
    let mut position = blank("cage=5:r1c1r1c2/cage=6:r1c5r1c6");
    steps(&position, Technique::CageCombinations).iter().for_each(|step| step.apply(&mut position));
    let phrases = ["1+4 would leave no way to make r1c5 + r1c6 = 6", "can't be 1 or 4."];
    assert_says(&position, Technique::CageConflict, &phrases);
}

#[test]
fn a_house_adds_up_to_45() {
    let innie = blank("cage=10:r1c1r1c2r1c3r1c4/cage=28:r1c5r1c6r1c7r1c8");
    assert_says(&innie, Technique::InnieOrOutie, &["10 + 28 = 38", "45 - 38 = 7", "So r1c9 is 7."]);
    let outie = blank("cage=15:r1c1r1c2r1c3r1c4r1c5/cage=33:r1c6r1c7r1c8r1c9r2c9");
    assert_says(&outie, Technique::InnieOrOutie, &["48 - 45 = 3", "So r2c9 is 3."]);
    let innies = blank("cage=28:r1c1r1c2r1c3r1c4r1c5r1c6r1c7");
    assert_says(&innies, Technique::InniesAndOuties, &["45 - 28 = 17", "can only be 8+9"]);
}

#[test]
fn an_arrow_is_bounded_by_digits_that_differ() {
    let mut position = blank("arrow:r1c1:r1c2r1c3r1c4");
    for cell in ["r1c2", "r1c3", "r1c4"] {
        restrict(&mut position, cell, &[1, 2, 3, 4, 5, 6]);
    }
    let phrases = ["at least 1 + 2 + 3 = 6", "So r1c1 can't be 1, 2, 3, 4 or 5."];
    assert_says(&position, Technique::SumBounds, &phrases);
}

#[test]
fn an_arrow_skips_the_totals_that_its_candidates_miss() {
    let mut position = blank("arrow:r1c1:r1c2r1c3");
    restrict(&mut position, "r1c2", &[1, 3]);
    restrict(&mut position, "r1c3", &[1, 3]);
    assert_says(&position, Technique::SumOptions, &["So r1c1 can't be 1, 2, 3, 5, 6, 7, 8 or 9."]);
}

#[test]
fn leftovers_hold_the_same_digits() {
    // The first region is row 1, but with r2c1 in place of r1c4.
    let regions = "region:r1c1r1c2r1c3r2c1/region:r1c4r2c2r2c3r2c4/\
                   region:r3c1r3c2r4c1r4c2/region:r3c3r3c4r4c3r4c4";
    let position = format!("4x4/...2............/{regions}").parse::<Puzzle>().unwrap().start();
    assert_says(&position, Technique::LawOfLeftovers, &["So r2c1 can't be 1, 3 or 4."]);
}
