//! `--hard-steps`, against the steps that `solve --steps` prints.

use super::{generate, puzzles};
use crate::support::program::run;

/// How many of the steps that `solve --steps` lists for a puzzle are hard for its level.
fn hard_steps(puzzle: &str, ladder: &str) -> usize {
    let rated = run(&["rate", "--format", "json", puzzle], "").json().remove(0);
    let singles = ["full-house", "hidden-single", "naked-single"];
    let locked = ["pointing", "claiming"];
    let subsets =
        ["naked-pair", "hidden-pair", "naked-triple", "hidden-triple", "naked-quad", "hidden-quad"];
    let routine = match rated["level"].as_str().unwrap() {
        "easy" | "medium" => singles.to_vec(),
        "hard" => [&singles[..], &locked].concat(),
        _ => [&singles[..], &locked, &subsets].concat(),
    };
    let solved = run(&["solve", "--steps", "--ladder", ladder, "--format", "json", puzzle], "");
    let steps = solved.json()[0]["steps"].as_array().unwrap().clone();
    steps.iter().filter(|step| !routine.contains(&step["technique"].as_str().unwrap())).count()
}

#[test]
fn a_puzzle_has_the_hard_steps_that_were_asked_for() {
    for (options, count, ladder) in [
        ("--level medium", 4, "1"),
        ("--level hard", 4, "1"),
        ("--level expert", 5, "1"),
        ("--level extreme", 12, "1"),
        ("--level expert --ladder 2", 5, "2"),
        ("--technique x-wing", 3, "1"),
        ("--level medium --clues 32", 3, "1"),
        ("", 3, "1"),
    ] {
        let made = puzzles(&format!("{options} --hard-steps {count} --seed 1 -n 3 --timeout 0"));
        assert_eq!(made.len(), 3);
        for puzzle in made {
            assert!(hard_steps(&puzzle, ladder) >= count, "{options}: {puzzle}");
        }
    }
}

#[test]
fn select_keeps_exactly_the_puzzles_with_enough() {
    let all = puzzles("--seed 2 --count 40");
    let expected =
        Vec::from_iter(all.iter().filter(|puzzle| hard_steps(puzzle, "1") >= 2).cloned());
    assert!((3..37).contains(&expected.len()));
    assert_eq!(run(&["select", "--hard-steps", "2"], all.join("\n")).lines(), expected);
}

#[test]
fn asking_for_none_changes_nothing_and_a_daily_is_still_medium() {
    assert_eq!(puzzles("--level easy --seed 3 --hard-steps 0"), puzzles("--level easy --seed 3"));
    assert_eq!(
        puzzles("--daily 2027-03-14 --hard-steps 2"),
        puzzles("--seed 202703142 --level medium --hard-steps 2")
    );
}

#[test]
fn a_count_that_is_out_of_reach_times_out_with_the_nearest_miss() {
    let run = generate("--level medium --hard-steps 150 --seed 1 --timeout 1");
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("timed out"), "{}", run.stderr);
}

/// If this fails, users' seeds have changed: mend the code, not the puzzles.
#[test]
fn a_seed_keeps_its_puzzle() {
    for (options, puzzle) in [
        //PINS
        ("", ""),
    ] {
        assert_eq!(puzzles(&format!("{options} --seed 1 --timeout 0")), [puzzle], "{options}");
    }
}
