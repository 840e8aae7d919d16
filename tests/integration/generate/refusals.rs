//! Requests that can't be met, and those at the very edge that can.

use super::{HEART, generate, puzzles};

#[test]
fn an_impossible_request_is_refused_with_the_reason() {
    let two_empty_rows = format!("--pattern {}{}", ".".repeat(18), "x".repeat(63));
    let two_empty_columns = format!("--pattern {}", "xxxxxx.x.".repeat(9));
    let cases = [
        ("--clues 16", "at least 17 clues"),
        ("--clues ..16", "at least 17 clues"),
        ("--clues 82", "81 cells"),
        ("--clues 90..", "81 cells"),
        ("--clues 26 --symmetry rot90", "try 25 or 28"),
        ("--clues 22..23 --symmetry rot90", "try 21 or 24"),
        ("--level easy --technique x-wing", "at most 1.5, but a puzzle that needs X-Wing"),
        ("--level medium --technique xy-wing", "needs XY-Wing"),
        ("--level easy --technique naked-single", "at least 1.7"),
        ("--level hard --rating 7.0..", "hard puzzles are rated at most 4.4"),
        ("--level hard --solvable-by singles", "at most 2.3"),
        ("--technique pointing --solvable-by singles", "never needs Pointing"),
        ("--technique direct-pointing", "not on the teaching ladder"),
        ("--technique tridagon --symmetry rot180", "too rare to make with a symmetry"),
        ("--level easy --hard-steps 1", "an easy puzzle has no hard steps"),
        ("--rating ..1.5 --hard-steps 1", "with a hard step is rated at least 1.7"),
        ("--solvable-by singles --hard-steps 1", "singles solve has no hard steps"),
        ("--full --hard-steps 1", "a solved grid has no hard steps"),
        ("--level extreme --hard-steps 201", "at most 200 hard steps"),
        ("--variant killer --hard-steps 2", "only a classic 9x9 puzzle"),
        ("--size 6 --hard-steps 2", "only a classic 9x9 puzzle"),
        ("--rating 1.3..1.4", "try 1.2 or 1.5"),
        ("--rating 1.9", "try 1.7 or 2.0"),
        ("--rating 13..", "try 11.9"),
        ("--rating 0..0.5", "try 1.0"),
        ("--rating 1.0 --clues 30", "at least 60 clues"),
        ("--rating 1.0 --minimal", "at least 60 clues"),
        ("--level extreme --clues 78", "rated 1.0"),
        ("--level medium --clues 76", "is easy"),
        ("--minimal --clues 50", "more than 40 clues"),
        ("--full --clues 30", "a solved grid has 81"),
        ("--full --minimal", "a solved grid has 81"),
        ("--full --level hard", "needs a blank"),
        (&format!("--pattern {HEART} --clues 30"), "the pattern has 28 clues"),
        (&format!("--pattern {HEART} --symmetry flip"), "lacks flip symmetry"),
        (&format!("--pattern {}", ".".repeat(81)), "at least 17 clues"),
        (&format!("--pattern {} --minimal", "x".repeat(9) + &HEART[9..]), "fills row 1"),
        (&two_empty_rows, "row 1 and row 2"),
        (&two_empty_columns, "column 7 and column 9"),
    ];
    for (options, reason) in cases {
        let run = generate(options);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{options}");
        assert!(run.stderr.contains(reason), "{options}: {}", run.stderr);
    }
}

#[test]
fn a_request_at_the_edge_is_met() {
    let cases = [
        "--clues 81",
        "--clues 10..30",
        "--clues 79 --symmetry mirror",
        "--clues 26..28 --symmetry rot90",
        "--rating 1.0 --clues 60 --symmetry none",
        "--rating 1.0 --level easy",
        "--rating 1.2 --clues 77 --symmetry none",
        "--rating 2.3 --solvable-by singles",
        "--level medium --technique hidden-pair",
        "--level easy --technique hidden-single --solvable-by naked-singles",
        "--level extreme --technique full-house",
        "--full --symmetry rot90",
        &format!("--pattern {HEART} --symmetry mirror --clues 28"),
        &format!("--pattern {}", "xx..xxxxx".repeat(9)),
    ];
    for options in cases {
        assert_eq!(puzzles(&format!("{options} --seed 1 --timeout 0")).len(), 1, "{options}");
    }
}

#[test]
fn a_mistyped_option_is_explained() {
    let cases = [
        ("--clues many", "not a number of clues"),
        ("--clues 30..25", "lower end comes first"),
        ("--rating 4.25", "not a rating"),
        ("--rating NaN", "not a rating"),
        ("--level tough", "easy, medium, hard, expert, extreme"),
        ("--technique x-wnig", "did you mean x-wing"),
        ("--daily 2027-02-30", "day of the calendar"),
        ("--daily --seed 1", "cannot be used with"),
        ("--timeout=-1", "number of seconds"),
        ("--start 18446744073709551615 --count 2", "2^64"),
    ];
    for (options, reason) in cases {
        let run = generate(options);
        assert_eq!(run.status, 2, "{options}");
        assert!(run.stderr.contains(reason), "{options}: {}", run.stderr);
    }
}
