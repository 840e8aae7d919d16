use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{cell_name, given_cells, output, with_cell};
use crate::support::program::run;
use crate::support::puzzles::{H1, H2, MANY_HARD_STEPS, SIX_SOLUTIONS, UNSOLVABLE, W};
use crate::support::reference;

fn analyze(puzzle: &str) -> Value {
    run(&["analyze", "--format", "json"], puzzle).json().remove(0)
}

/// Whether naked and hidden singles fill the grid.
fn singles_solve(puzzle: &str) -> bool {
    let houses = |cell: usize| [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
    let mut cells = puzzle.replace('0', ".").into_bytes();
    loop {
        let sees = |a: usize, b: usize| houses(a).iter().any(|house| houses(b).contains(house));
        let fits = |cell: usize, digit: u8| {
            cells[cell] == b'.' && !(0..81).any(|other| cells[other] == digit && sees(cell, other))
        };
        let all = (0..81).flat_map(|cell| (b'1'..=b'9').map(move |digit| (cell, digit)));
        let candidates = Vec::from_iter(all.filter(|&(cell, digit)| fits(cell, digit)));
        let is_single = |&&(cell, digit): &&(usize, u8)| {
            let places = |house| {
                candidates.iter().filter(|&&(c, d)| d == digit && houses(c).contains(house)).count()
            };
            candidates.iter().filter(|&&(other, _)| other == cell).count() == 1
                || houses(cell).iter().any(|house| places(house) == 1)
        };
        let singles = Vec::from_iter(candidates.iter().filter(is_single));
        if singles.is_empty() {
            return !cells.contains(&b'.');
        }
        singles.into_iter().for_each(|&(cell, digit)| cells[cell] = digit);
    }
}

#[test]
fn redundant_givens_are_those_that_the_reference_solver_can_spare() {
    for puzzle in [W, H1, MANY_HARD_STEPS] {
        let can_go = |&cell: &usize| reference::count(&with_cell(puzzle, cell, '.'), 2) == 1;
        let redundant = Vec::from_iter(given_cells(puzzle).filter(can_go).map(cell_name));
        let found = analyze(puzzle);
        assert_eq!(found["redundant"], json!(redundant), "{puzzle}");
        assert_eq!(found["minimal"], redundant.is_empty());
        assert_eq!(found["clues"], given_cells(puzzle).count());
        assert_eq!((&found["solutions"], &found["fixes"]), (&json!(1), &Value::Null));
    }
}

#[test]
fn a_backdoor_lets_singles_finish() {
    let mut total = 0;
    for puzzle in [H1, H2, MANY_HARD_STEPS] {
        let solution = Vec::from_iter(reference::solve(puzzle).unwrap().chars());
        let opens = |&cell: &usize| singles_solve(&with_cell(puzzle, cell, solution[cell]));
        let backdoors = Vec::from_iter((0..81).filter(opens).map(cell_name));
        assert_eq!(analyze(puzzle)["backdoors"], json!(backdoors), "{puzzle}");
        total += backdoors.len();
    }
    assert!(total > 0);
    assert!(singles_solve(W));
    assert_eq!(analyze(W)["backdoors"], json!([]));
}

#[test]
fn several_solutions_give_true_candidates_and_fixes() {
    let solutions = reference::solutions(SIX_SOLUTIONS, 100);
    let (mut true_candidates, mut fixes) = (BTreeMap::new(), Vec::new());
    for cell in (0..81).filter(|&cell| SIX_SOLUTIONS.as_bytes()[cell] == b'.') {
        let digits = Vec::from_iter(solutions.iter().map(|line| line.as_bytes()[cell] - b'0'));
        let distinct = BTreeSet::from_iter(digits.iter().copied());
        let once =
            distinct.iter().filter(|&digit| digits.iter().filter(|&d| d == digit).count() == 1);
        fixes.extend(once.map(|digit| format!("{}={digit}", cell_name(cell))));
        true_candidates.insert(cell_name(cell), distinct);
    }
    let found = analyze(SIX_SOLUTIONS);
    assert_eq!(found["solutions"], 6);
    assert_eq!(found["true_candidates"], json!(true_candidates));
    assert_eq!(found["fixes"], json!(fixes));
    assert!(!fixes.is_empty() && found["minimal"].is_null());
}

#[test]
fn the_symmetry_is_that_of_the_givens_places() {
    let with_givens = |cells: &[usize]| {
        let solution = reference::solve(W).unwrap();
        let kept =
            solution.chars().enumerate().map(|(at, c)| if cells.contains(&at) { '.' } else { c });
        analyze(&kept.collect::<String>())["symmetry"].clone()
    };
    assert_eq!(analyze(W)["symmetry"], "rot180");
    assert_eq!(with_givens(&[1, 17, 79, 63]), "rot90");
    assert_eq!(with_givens(&[1, 7]), "mirror");
    assert_eq!(with_givens(&[1, 73]), "flip");
    assert_eq!(with_givens(&[1, 9]), "diagonal");
    assert_eq!(with_givens(&[1]), "none");
}

#[test]
fn a_variants_rules_can_make_a_given_redundant() {
    // The only solution is 1234 3412 2143 4321. Without the cage, r1c1 and r1c2 could swap only if
    // other cells did too, but r4c4 follows from its row in any case.
    let found = analyze("4x4/..34341221434321/cage=3:r1c1r1c2");
    assert_eq!((&found["solutions"], &found["size"]), (&json!(1), &json!(4)));
    assert!(found["redundant"].as_array().unwrap().contains(&json!("r4c4")));

    let empty = analyze("4x4/................");
    assert_eq!((&empty["solutions"], &empty["fixes"]), (&json!(288), &json!([])));
}

#[test]
fn a_summary_counts_the_collection() {
    let collection = [W, W, H1, SIX_SOLUTIONS, UNSOLVABLE].join("\n");
    let summary = run(&["analyze", "--summary", "--format", "json"], &collection).json().remove(0);
    assert_eq!(summary["puzzles"], 5);
    assert_eq!(summary["status"], json!({ "unique": 3, "multiple": 1, "none": 1 }));
    assert_eq!((&summary["clues"]["30"], &summary["level"]["easy"]), (&json!(2), &json!(2)));

    let histogram = output(&["analyze", "--summary", "--format", "grid", "--ascii"], &collection);
    assert_eq!(
        histogram[..2],
        ["Solutions".to_owned(), format!("  unique    3 {}", "#".repeat(40))]
    );
}
