use serde_json::json;

use crate::support::program::run;
use crate::support::puzzles::*;

#[test]
fn count_stops_at_its_limit() {
    let run = run(&["count", "--limit", "1000"], [SIX_SOLUTIONS, W, UNSOLVABLE, SPARSE].join("\n"));
    assert_eq!((run.lines(), run.status), (vec!["6", "1", "0", "1000+"], 0));
}

/// A 5x5 grid has no boxes, so its solutions are the 161,280 Latin squares, and a fifth of them
/// start with 1.
#[test]
fn a_long_count_is_the_same_on_any_number_of_threads() {
    let puzzle = format!("5x5/{:.<25}", "1");
    for threads in ["1", "2", "4"] {
        let count = |limit| run(&["count", "--threads", threads, "--limit", limit, &puzzle], "");
        assert_eq!(count("40000").lines(), ["32256"], "{threads} threads");
        assert_eq!(count("20000").lines(), ["20000+"], "{threads} threads");
    }
}

#[test]
fn count_fails_only_on_a_clash() {
    let run = run(&["count", "--format", "json", SIX_SOLUTIONS, CLASHING], "");
    let six = &run.json()[0];
    assert_eq!((&six["count"], &six["complete"]), (&json!(6), &json!(true)));
    assert!(run.stderr.contains("r1c1 and r1c2"));
    assert_eq!(run.status, 1);
}

#[test]
fn enumerate_starts_from_the_empty_grid() {
    let run = run(&["enumerate", "--order", "box", "--stats"], "");
    let hundredth =
        "123456789456789123789123456214365897365897214897214365532678941941532678678941532";
    assert_eq!((run.lines().len(), run.lines()[99], run.status), (100, hundredth, 0));
    assert!(run.stderr.contains("placements 2669"), "{}", run.stderr);
}

#[test]
fn enumerate_lists_what_there_is() {
    assert_eq!(run(&["enumerate", SIX_SOLUTIONS, "--stats"], "").lines().len(), 6);
    assert_eq!(run(&["enumerate", SPARSE, "--limit", "3"], "").lines().len(), 3);
    let none = run(&["enumerate", UNSOLVABLE], "");
    assert_eq!((none.stdout.as_str(), none.status), ("", 1));
}
