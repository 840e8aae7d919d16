//! `solve` with the methods that search: their counts, and the stream of their events.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::program::{PROGRAM, run, run_in};
use crate::support::puzzles::*;
use crate::textbook::specification::{self, Event, Log, Method, Placement};

const SEARCHES: [(&str, Method); 3] = [
    ("propagate", Method::Propagate),
    ("dlx", Method::Dlx),
    ("backtrack", Method::BacktrackByRows),
];

fn specified(method: Method, puzzle: &str) -> Log {
    specification::search(method, puzzle, &[], 1)
}

/// An event as the manual describes its object, but for `step`, `depth` and `text`.
fn as_documented(event: &Event) -> Value {
    let place = |&(cell, digit): &Placement| json!({ "row": cell / 9 + 1, "col": cell % 9 + 1, "digit": digit });
    let list = |options: &[Placement]| options.iter().map(place).collect::<Value>();
    let name = |constraint: usize| {
        let (major, minor) = (constraint % 81 / 9 + 1, constraint % 9 + 1);
        match constraint / 81 {
            0 => json!({ "kind": "cell", "row": major, "col": minor }),
            1 => json!({ "kind": "row", "number": major, "digit": minor }),
            2 => json!({ "kind": "column", "number": major, "digit": minor }),
            _ => json!({ "kind": "box", "number": major, "digit": minor }),
        }
    };
    match event {
        Event::Choose { constraint, options } => {
            json!({ "event": "choose", "constraint": name(*constraint), "options": list(options) })
        }
        Event::Place { placement, constraint, options } => {
            let mut object = place(placement);
            object["event"] = json!("place");
            object["constraint"] = name(*constraint);
            object["options"] = list(options);
            object
        }
        Event::DeadEnd { constraint } => {
            json!({ "event": "dead-end", "constraint": name(*constraint) })
        }
        Event::Undo { placement } => {
            let mut object = place(placement);
            object["event"] = json!("undo");
            object
        }
        Event::Solved => json!({ "event": "solved" }),
    }
}

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.env_clear().args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn the_counts_are_those_of_the_specification_and_the_manual() {
    let manual = include_str!("../../../docs/commands.md").replace(',', "");
    for (name, method) in &SEARCHES[..2] {
        for puzzle in [H1, H2, H3] {
            let record =
                &run(&["solve", "--method", name, "--format", "json", puzzle], "").json()[0];
            let Log { placements, undos, dead_ends, guesses, updates, solutions, .. } =
                specified(*method, puzzle);
            let fields = ["placements", "undos", "dead_ends", "passes", "guesses"];
            let counts = fields.map(|field| record["stats"][field].clone());
            assert_eq!(counts, [placements, undos, dead_ends, dead_ends + 1, guesses]);
            assert_eq!(record["stats"]["updates"].as_u64(), (updates > 0).then_some(updates));
            assert_eq!(record["solution"], solutions[0]);
            let row = format!("`{puzzle}` | {placements} | {undos} | {dead_ends} | {guesses} |");
            let row = if updates > 0 { format!("{row} {updates} |") } else { row };
            assert!(manual.contains(&row), "{row}");
        }
    }
}

#[test]
fn the_counts_are_in_every_kind_of_report() {
    let Log { guesses, updates, .. } = specified(Method::Dlx, H1);
    let solve = |format| run(&["solve", "--method", "dlx", "--stats", "--format", format, H1], "");
    assert!(solve("line").stderr.contains(&format!("guesses {guesses}, link updates {updates}")));
    assert!(solve("log").stdout.contains(&format!("Guesses: {guesses}")));
    assert!(solve("rtf").stdout.contains("dancing links"));
    let csv = solve("csv");
    assert!(csv.lines()[0].ends_with(",guesses,updates,size,variant"));
    assert!(csv.lines()[1].ends_with(&format!(",{guesses},{updates},9,[]")));
}

#[test]
fn first_accepts_the_solution_that_the_search_meets_first() {
    let empty = ".".repeat(81);
    for (name, method) in &SEARCHES[..2] {
        for puzzle in [SIX_SOLUTIONS, SPARSE, &empty] {
            let expected = specified(*method, puzzle).solutions;
            // Without --stats no search is run, and the fast solver must give the same grid.
            for option in ["--stats", "--format=line"] {
                let run = run(&["solve", "--method", name, "--first", option, puzzle], "");
                assert_eq!((run.lines(), run.status), (vec![expected[0].as_str()], 0));
            }
        }
    }
}

#[test]
fn a_search_keeps_to_the_marks_of_a_sukaku() {
    // Each cell has its digit of H1's solution and the next three, counting on from 9 to 1.
    let (mut sukaku, mut ruled_out) = (String::new(), Vec::new());
    for (cell, solved) in H1_SOLUTION.bytes().enumerate() {
        for digit in 1..=9 {
            let is_marked = (digit + 9 - (solved - b'0')) % 9 < 4;
            sukaku.push(if is_marked { char::from(b'0' + digit) } else { '.' });
            ruled_out.extend((!is_marked).then_some((cell, usize::from(digit))));
        }
    }
    for (name, method) in &SEARCHES[..2] {
        let log = specification::search(*method, &".".repeat(81), &ruled_out, 1);
        let run = run(&["solve", "--method", name, "--first", "--format", "json"], &sukaku);
        let record = &run.json()[0];
        assert_eq!(record["solution"], log.solutions[0]);
        assert_eq!(record["stats"]["placements"], log.placements);
    }
}

#[test]
fn first_is_quick_where_the_search_is_slow() {
    let run = run(&["solve", "--method", "propagate", "--first", SLOW_TO_PROPAGATE], "");
    let solution = run.lines()[0];
    assert_eq!(crate::support::reference::count(solution, 2), 1);
    assert!(SLOW_TO_PROPAGATE.chars().zip(solution.chars()).all(|(a, b)| a == '.' || a == b));
}

#[test]
fn json_streams_each_event_and_then_the_record() {
    for ((name, method), puzzle) in SEARCHES.into_iter().zip([H3, H3, E1]) {
        let log = specified(method, puzzle);
        let arguments = ["solve", "--method", name, "--steps", "--format", "json", puzzle];
        let mut objects = run(&arguments, "").json();
        let record = objects.pop().unwrap();
        assert_eq!(record["solution"], log.solutions[0]);
        assert_eq!(record["stats"]["placements"], log.placements);
        assert!(record.get("event").is_none() && record.get("steps").is_none());
        assert_eq!(objects.len(), log.events.len());
        let mut depth = 0;
        for ((object, event), step) in objects.iter().zip(&log.events).zip(1..) {
            depth += i32::from(matches!(event, Event::Place { .. }));
            depth -= i32::from(matches!(event, Event::Undo { .. }));
            let mut expected = as_documented(event);
            (expected["step"], expected["depth"]) = (json!(step), json!(depth));
            expected["text"] = object["text"].clone();
            assert_eq!(*object, expected);
            assert!(object["text"].as_str().unwrap().ends_with('.'));
        }
    }
}

#[test]
fn plain_steps_are_a_line_for_each_event() {
    for (name, method) in SEARCHES {
        let events = specified(method, E1).events.len();
        let run = run(&["solve", "--method", name, "--steps", E1], "");
        let lines = run.lines();
        assert_eq!((lines.len(), run.status), (events + 1, 0));
        assert!(lines[events - 1].starts_with(&format!("{events}. The grid is full.")));
    }
    // The first cell of W with one candidate is r5c5.
    let run = run(&["solve", "--method", "dlx", "--steps", W], "");
    assert!(run.lines()[0].contains("A digit must go in r5c5. The only option is 5."));
    assert!(run.lines()[1].starts_with("2. Place 5 in r5c5."));
}

#[test]
fn in_a_batch_each_record_follows_its_own_events() {
    let input = [W, CLASHING, UNSOLVABLE, SIX_SOLUTIONS, W].join("\n");
    let run = run(&["solve", "--method", "propagate", "--steps", "--format", "json"], input);
    let objects = run.json();
    let records = objects.iter().enumerate().filter(|(_, object)| object.get("event").is_none());
    let found: Vec<_> =
        records.map(|(at, record)| (at, record["status"].as_str().unwrap())).collect();
    // W takes 51 placements and the event for the full grid.
    let expected =
        [(52, "unique"), (53, "invalid"), (54, "none"), (55, "multiple"), (108, "unique")];
    assert_eq!((found.as_slice(), run.status), (expected.as_slice(), 1));
    assert_eq!((&objects[56]["step"], run.stderr.lines().count()), (&json!(1), 3));
}

#[test]
fn events_go_to_a_file_and_only_in_a_format_that_holds_them() {
    let home = tempfile::tempdir().unwrap();
    let solve =
        |file| run_in(home.path(), &["solve", "--method=dlx", "--steps", H3, "-o", file], "");
    assert_eq!(solve("events.jsonl").status, 0);
    let written = std::fs::read_to_string(home.path().join("events.jsonl")).unwrap();
    assert_eq!(written.lines().count(), specified(Method::Dlx, H3).events.len() + 1);
    let refused = solve("events.csv");
    assert!(refused.status == 2 && refused.stderr.contains("line, grid, log or json"));
    assert!(!home.path().join("events.csv").exists());
    assert_eq!(run(&["solve", "--method=dlx", "--steps", "--notation=eureka", W], "").status, 2);
}

#[test]
fn a_puzzle_written_to_a_pipe_is_answered_while_the_pipe_is_open() {
    let mut child = spawn(&["solve", "--method", "propagate", "--steps"]);
    writeln!(child.stdin.as_mut().unwrap(), "{W}").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.nth(52).unwrap().unwrap(), W_SOLUTION);
    assert!(child.wait().unwrap().success());
}

/// The whole stream would be 159 million lines.
#[cfg(unix)]
#[test]
fn a_long_stream_takes_constant_memory_and_ends_quietly_when_the_pipe_closes() {
    let mut child = spawn(&["solve", "--method=backtrack", "--steps", "--format=json", WORST_CASE]);
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut peak_after = |events| {
        assert!(lines.nth(events).unwrap().unwrap().starts_with(r#"{"event":"#));
        crate::terminal::pty::peak_memory(child.id())
    };
    // The events in between take about 30 MB.
    if let (Some(early), Some(late)) = (peak_after(2_000), peak_after(150_000)) {
        assert!(late < early + 3_000, "{early} kB, then {late} kB");
    }
    drop(lines);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &[][..]));
}
