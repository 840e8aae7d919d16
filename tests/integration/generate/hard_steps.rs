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
        ("--level hard", 3, "1"),
        ("--level expert", 4, "1"),
        ("--level extreme", 12, "1"),
        ("--level expert --ladder 2", 4, "2"),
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
#[cfg(unix)]
fn a_new_game_has_the_hard_steps_that_its_menu_promises() {
    use crate::support::puzzles::W;
    use crate::terminal::pty::Pty;

    let home = tempfile::tempdir().unwrap();
    let mut pty = Pty::start(home.path(), &["play", W]);
    for (row, count) in
        [("Medium     3+", 3), ("Hard       3+", 3), ("Expert     3+", 3), ("Extreme    6+", 6)]
    {
        pty.press("N");
        pty.click_on(row);
        let level = row.split(' ').next().unwrap();
        pty.wait_until(level, |pty| pty.text().lines().nth(2).unwrap().contains(level));
        pty.press("");
        assert!(hard_steps(&pty.grid(), "2") >= count, "{}", pty.text());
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
        (
            "--level medium --hard-steps 3",
            "...95...1.9.4...38.....3.....1.3.25.....1.....53.2.4.....3.....21...6.4.8...92...",
        ),
        (
            "--level hard --hard-steps 3",
            "4....2.8....4.1..91...8....68....4.....2.4.....9....65....7...39..8.5....5.6....4",
        ),
        (
            "--level expert --hard-steps 4",
            "...8.....4.1.327..7...4.32.......41.3...7...5.79.......35.6...9..731.2.4.....8...",
        ),
        (
            "--level expert --hard-steps 4 --ladder 2",
            "....5.28.....37..4.8.2...3..7....3.8..5.7.6..8.9....1..1...2.5.5..74.....43.9....",
        ),
        (
            "--level extreme --hard-steps 10",
            "..93....43..2....7....6.3...1..4.8...4.9.3.2...8.2..4...5.3....6....2..17....54..",
        ),
        (
            "--hard-steps 3",
            ".6.37...9.5..8.6.....5...34..869......51.82......459..61...2.....9.6..1.2...13.6.",
        ),
        (
            "--technique x-wing --hard-steps 3",
            ".2......4...29....8.6..43...1....8.5...9.3...2.8....4...51..2.7....42...7......6.",
        ),
        (
            "--level medium --clues 32 --hard-steps 3",
            ".9...5.3.4..........13.2...2741..569.83...74.516..7382...5.89..........5.6.7...2.",
        ),
    ] {
        assert_eq!(puzzles(&format!("{options} --seed 1 --timeout 0")), [puzzle], "{options}");
    }
}
