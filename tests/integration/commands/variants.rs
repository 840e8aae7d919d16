//! Every command on other sizes and variants.

use serde_json::json;

use crate::support::program::run;
use crate::support::puzzles::W;

/// A killer that Solo made, with the solution of another solver.
const KILLER: &str = "2x2k:p,aaa_a_bb______a_,5a5a8_6a4a5c7b";
const KILLER_SOLUTION: &str = "2314142342313142";

const EMPTY_4X4: &str = "................";

#[test]
fn each_command_answers_for_a_killer() {
    assert_eq!(run(&["solve", KILLER], "").lines(), [KILLER_SOLUTION]);
    assert_eq!(run(&["count", KILLER], "").lines(), ["1"]);
    assert_eq!(run(&["enumerate", KILLER], "").lines(), [KILLER_SOLUTION]);
    let line = run(&["export", KILLER], "").stdout;
    for command in ["solve", "count", "rate", "hint", "export", "enumerate"] {
        let run = run(&[command, KILLER, "--format", "json"], "");
        let record = &run.json()[0];
        assert_eq!(
            (&record["size"], &record["variant"]),
            (&json!(4), &json!(["killer"])),
            "{command}"
        );
        assert_eq!(
            (record["puzzle"].as_str(), run.status),
            (Some(line.trim_end()), 0),
            "{command}"
        );
    }
    let rated = &run(&["rate", KILLER, "--format", "json"], "").json()[0];
    assert!(rated["rating"].is_null() && rated["level"].is_string(), "{rated}");
}

#[test]
fn what_a_command_writes_reads_back() {
    let results = ["line", "json", "csv"].map(|format| ("rate", format));
    let puzzles = ["line", "json", "csv", "fpuzzles", "url"].map(|format| ("export", format));
    for (command, format) in results.into_iter().chain(puzzles) {
        let written = run(&[command, KILLER, "--format", format], "").stdout;
        assert_eq!(run(&["solve"], &written).lines(), [KILLER_SOLUTION], "{written}");
    }
    let object = &run(&["export", KILLER, "--format", "fpuzzles"], "").json()[0];
    assert_eq!(object["solution"], json!([2, 3, 1, 4, 1, 4, 2, 3, 4, 2, 3, 1, 3, 1, 4, 2]));
}

#[test]
fn variant_adds_rules_to_plain_text() {
    // There are 288 grids of 4x4, of which 48 have all digits on both diagonals.
    assert_eq!(run(&["count", EMPTY_4X4], "").lines(), ["288"]);
    assert_eq!(run(&["count", "--variant", "x", EMPTY_4X4], "").lines(), ["48"]);
    assert_eq!(run(&["count", "--variant", "x", W], "").lines(), ["0"]);
    let unknown = run(&["solve", "--variant", "killr", W], "");
    assert!(unknown.status == 2 && unknown.stderr.contains("killer"), "{unknown:?}");
}

#[test]
fn a_format_that_cannot_hold_the_rules_is_refused() {
    for format in ["sdk", "sdm", "ss", "opensudoku", "marks"] {
        let run = run(&["export", "--variant", "x", W, "--format", format], "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{format}");
        assert!(run.stderr.contains("can't hold this puzzle's size and rules"), "{run:?}");
    }
}

#[test]
fn a_killer_is_drawn_with_its_cages() {
    let drawn = run(&["export", KILLER, "--format", "log"], "").stdout;
    let top = "+5------+5------+\n| .   . | .   . |\n+8--+6--+---+4--+\n";
    assert!(drawn.contains(top), "{drawn}");
}

#[test]
fn commands_warn_when_a_rule_may_be_missing() {
    let mut object = run(&["export", KILLER, "--format", "fpuzzles"], "").json().remove(0);
    object["title"] = "=cmd\u{1b}[2J".into();
    let titled = run(&["export", "--format", "csv"], object.to_string());
    assert!(titled.stderr.is_empty() && !titled.stdout.contains("cmd"), "{titled:?}");
    assert!(run(&["export", "--format", "log"], object.to_string()).stdout.contains("=cmd[2J"));

    let mut unknown = object.clone();
    unknown["parityline"] = json!([{ "lines": [["R1C1", "R1C2"]] }]);
    let solved = run(&["solve"], unknown.to_string());
    assert_eq!((solved.lines(), solved.status), (vec![KILLER_SOLUTION], 0));
    assert!(
        solved.stderr.contains("A rule may be missing") && solved.stderr.contains("parityline")
    );

    object["killercage"] = json!([]);
    let told_in_prose = run(&["solve"], object.to_string());
    assert_eq!(told_in_prose.lines(), ["multiple"]);
    assert!(told_in_prose.stderr.contains("A rule may be missing"), "{told_in_prose:?}");
}

#[test]
fn a_variant_that_takes_too_long_keeps_its_place() {
    let input = format!("{}\n{KILLER}\n", ".".repeat(256));
    let run = run(&["count", "--limit", "1000000000000", "--timeout", "0.5"], input);
    assert_eq!((run.lines(), run.status), (vec!["stuck", "1"], 1));
    assert!(run.stderr.contains("line 1: stuck: there was no answer within 0.5 s"), "{run:?}");
}
