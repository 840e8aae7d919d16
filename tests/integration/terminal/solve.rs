//! The Solve screen.

use tempfile::{TempDir, tempdir};

use super::pty::{DOWN, END, ENTER, ESC, HOME, LEFT, Pty, RIGHT};
use crate::support::program::run;
use crate::support::puzzles::*;

/// No single is left in it until an X-Wing on 7 is found.
pub const X_WING: &str =
    "1.....569492.561.8.561.924...964.8.1.64.1....218.356.4.4.5...169.5.614.2621.....5";

pub fn solve(puzzle: &str, method: &str) -> (Pty, TempDir) {
    let home = tempdir().unwrap();
    (Pty::start(home.path(), &["solve", "-i", puzzle, "--method", method]), home)
}

/// The last word of the first row that has this label.
pub fn value(pty: &Pty, label: &str) -> String {
    let text = pty.text();
    let row = text.lines().find(|row| row.contains(label)).expect(&text);
    row.split_whitespace().last().unwrap().into()
}

fn counters(pty: &Pty) -> [String; 4] {
    ["Placements", "Undos", "Dead ends", "Passes"].map(|label| value(pty, label))
}

#[test]
fn backtracking_ends_on_the_published_counts() {
    let (mut pty, _home) = solve(H1, "backtrack");
    pty.send(END);
    pty.wait_for("Solved.");
    pty.press("");
    assert_eq!(counters(&pty), ["10,007", "9,949", "2,854", "2,855"]);
    assert_eq!(pty.grid(), H1_SOLUTION);
    pty.press("H");
    assert!(pty.text().contains("Digits tried"));
    pty.press(HOME);
    assert_eq!((pty.grid(), counters(&pty)), (H1.replace('0', "."), ["0"; 4].map(String::from)));
}

#[test]
fn placements_dead_ends_and_undos_look_different() {
    let (mut pty, _home) = solve(W, "backtrack");
    pty.send(RIGHT);
    pty.wait_for("Try 1 in r1c3");
    pty.press("");
    assert!(pty.text().contains("+1"), "{}", pty.text());
    // Row 1 fills as 5 3 1 2 7 4 8 9, which leaves only a 6, and column 9 has one.
    pty.press("n");
    assert!(pty.text().contains(">X<") && pty.text().contains("Nothing fits in r1c9"));
    pty.press(RIGHT);
    assert!(pty.text().contains("-9") && pty.text().contains("Undo 9 in r1c8"));
}

#[test]
fn a_point_looks_the_same_from_either_side_of_a_checkpoint() {
    let (mut pty, _home) = solve(H3, "backtrack");
    pty.send(END);
    pty.wait_for("Solved.");
    pty.press(&format!("g131,070{ENTER}"));
    // The rating, above this, may come at any time.
    let shown = |pty: &Pty| (pty.grid(), counters(pty));
    let jumped_to = shown(&pty);
    assert_eq!(value(&pty, "Step"), "131,070");
    pty.press(&RIGHT.repeat(5));
    assert_ne!(shown(&pty), jumped_to);
    pty.press(&LEFT.repeat(5));
    assert_eq!(shown(&pty), jumped_to);
    // 119,496 placements, 119,439 undos, 33,967 dead ends and the end make 272,903 steps.
    pty.press(&format!("g50%{ENTER}"));
    assert_eq!(value(&pty, "Step"), "136,452");
    pty.press(&format!("ghalf{ENTER}"));
    assert!(pty.text().contains("Type a whole number"));
}

#[test]
#[ignore = "runs 69 million placements"]
fn the_worst_case_runs_stops_and_steps_back_in_little_memory() {
    let (mut pty, _home) = solve(WORST_CASE, "backtrack");
    pty.press(&format!("{} ", "+".repeat(10)));
    pty.wait_until("millions of placements", |pty| value(pty, "Placements").len() >= 9);
    pty.send(END);
    pty.wait_for("Solved.");
    pty.press("");
    assert_eq!(value(&pty, "Placements"), "69,175,316");
    pty.press(&LEFT.repeat(2));
    assert_eq!(value(&pty, "Placements"), "69,175,315");
    assert!(pty.peak_memory().is_none_or(|kilobytes| kilobytes < 50_000));
}

#[test]
fn it_plays_by_itself_to_the_end() {
    let (mut pty, _home) = solve(W, "naked-singles");
    pty.send("++++ ");
    pty.wait_for("Solved.");
    pty.press("");
    assert_eq!(pty.grid(), W_SOLUTION);
}

#[test]
fn singles_sweep_and_say_when_they_are_stuck() {
    let (mut pty, _home) = solve(W, "singles");
    pty.press("n");
    assert!(pty.text().contains("Sweep 1 of"));
    pty.press(RIGHT);
    assert!(pty.text().contains("Sweep 2 of"));
    pty.paste(X_WING);
    assert!(pty.text().contains("Stuck with 35 cells left"), "{}", pty.text());
}

#[test]
fn the_table_compares_every_method() {
    let (mut pty, _home) = solve(E1, "logic");
    pty.send("c");
    pty.wait_until("every result", |pty| pty.text().matches("solved").count() == 9);
    let text = pty.text();
    let row = text.lines().find(|row| row.contains("Backtrack: rows")).unwrap();
    assert!(row.contains(" 39 ") && row.contains(" 217 "), "{row}");
}

#[test]
fn the_shortest_path_is_among_the_methods_and_is_that_of_the_command() {
    let (mut pty, _home) = solve(MANY_HARD_STEPS, "logic");
    for (keys, option) in [("m1", "--ladder=2"), ("m9", "--shortest")] {
        let printed = run(&["solve", "--steps", option, MANY_HARD_STEPS], "").stdout;
        // The last line is the solution.
        let steps = printed.lines().count() - 1;
        pty.press(&format!("{keys}{END}"));
        pty.wait_for(&format!("Step {steps} of {steps}"));
    }
    assert!(pty.text().contains("Logic: shortest"));
}

#[test]
fn logic_leads_to_the_hard_step_its_list_and_its_lesson() {
    let (mut pty, _home) = solve(X_WING, "logic");
    pty.send(END);
    pty.wait_for("Solved.");
    pty.wait_for("Hard 3.2");
    pty.press(&format!("{HOME}n"));
    assert!(pty.text().contains("X-Wing on 7"));
    pty.press("n");
    assert!(pty.text().contains("No hard step lies ahead"));
    pty.press(&format!("t{DOWN}"));
    assert!(pty.text().contains("1 X-Wing on 7") && pty.text().contains("Step 2 of"));
    pty.press(&format!("{LEFT}i"));
    assert!(pty.text().contains("Lesson"));
    pty.send(&RIGHT.repeat(2));
    pty.wait_for("X-Wing on");
}

#[test]
fn any_available_step_can_be_taken() {
    let (mut pty, _home) = solve(W, "logic");
    pty.send(RIGHT);
    pty.wait_for("Step 1 of 51 ");
    pty.press("");
    let usual = pty.grid();
    pty.send(&format!("{LEFT}a"));
    pty.wait_for("Available");
    pty.press(&DOWN.repeat(3));
    let chosen = pty.grid();
    assert_ne!(chosen, usual);
    pty.send(ENTER);
    pty.wait_for("Step 1 of 51 ");
    pty.press("");
    assert_eq!(pty.grid(), chosen);
    pty.press(END);
    assert_eq!(pty.grid(), W_SOLUTION);
}

#[test]
fn no_method_hangs_on_a_faulty_puzzle() {
    for (puzzle, verdict) in
        [(SPARSE, "Many solutions"), (UNSOLVABLE, "No solution"), (CLASHING, "r1c1 and r1c2")]
    {
        let (mut pty, _home) = solve(puzzle, "logic");
        for method in 1..=9 {
            pty.press(&format!("m{method}{END}{ESC}"));
            pty.wait_for(verdict);
        }
        pty.quit();
    }
}

#[test]
fn a_rating_that_differs_from_the_hardest_step_is_explained() {
    // The teaching ladder gets past this puzzle with wings that Sudoku Explainer lacks.
    let puzzle =
        "4823...7.9.....5.....6...2....97...2..4...1..1...63....4...8.....7.....9.9...7618";
    let (mut pty, _home) = solve(puzzle, "logic");
    pty.wait_for("The rating, 5.7, is for Sudoku Explainer's own path.");
    pty.press(RIGHT);
    assert!(!pty.text().contains("The hardest step"));
}

/// Its solution is 1234, 3412, 2143, 4321.
const KILLER: &str = "4x4/1.3..4..2..3..2./cage=6:r1c4r2c4";

#[test]
fn a_variant_is_solved_by_logic_and_by_backtracking_but_not_by_dancing_links() {
    for method in ["logic", "backtrack"] {
        let (mut pty, _home) = solve(KILLER, method);
        pty.wait_for("takes the first step");
        pty.send(END);
        pty.wait_for("Solved.");
    }
    let (mut pty, _home) = solve(KILLER, "dlx");
    pty.wait_for("This method is for");
}
