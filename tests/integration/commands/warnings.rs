//! A flag that does nothing, or output that will not serve its purpose, gets a warning. The output
//! and the exit status stay as they would be without it.

use crate::support::program::run;
use crate::support::puzzles::*;

const PAGED: [&str; 3] = ["pdf", "svg", "rtf"];
const NOTATIONS: [&str; 6] = ["sdk", "sdm", "ss", "opensudoku", "marks", "url"];

/// Checks that adding `flag` to the command changes nothing but a warning that names the flag.
fn assert_ignored(command: &[&str], flag: &str) {
    let (without, with) = (run(command, ""), run(&[command, &[flag]].concat(), ""));
    let name = flag.split('=').next().unwrap();
    assert!(
        with.stderr.contains(name) && with.stderr.contains("ignored"),
        "{command:?} {flag}: {with:?}"
    );
    assert_eq!((with.status, without.status, without.stderr.as_str()), (0, 0, ""), "{command:?}");
    assert_eq!(with.stdout, without.stdout, "{command:?} {flag}");
}

fn assert_silent(command: &[&str]) {
    let run = run(command, "");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{command:?}");
}

#[test]
fn flags_for_pages_are_reported_in_every_other_format() {
    let flags = ["--per-page=2", "--title=Week", "--paper=a4", "--gutter=6mm", "--digit-colors"];
    for command in [["export", W], ["solve", W], ["enumerate", W], ["generate", "--seed=1"]] {
        for (flag, format) in flags.into_iter().zip(["line", "grid", "json", "sdk"]) {
            assert_ignored(&[&command[..], &["--format", format]].concat(), flag);
        }
        for format in PAGED {
            assert_silent(&[&command[..], &["--format", format], &flags].concat());
        }
    }
}

#[test]
fn solutions_are_written_or_the_flag_is_reported() {
    for command in [["export", W], ["generate", "--seed=1"]] {
        for format in ["line", "grid"].into_iter().chain(NOTATIONS) {
            assert_ignored(&[&command[..], &["--format", format]].concat(), "--solutions");
        }
        for format in ["json", "csv", "log"].into_iter().chain(PAGED) {
            assert_silent(&[&command[..], &["--solutions", "--format", format]].concat());
        }
    }
    assert_ignored(&["solve", W], "--solutions");
    assert_ignored(&["enumerate", W], "--solutions");
}

#[test]
fn steps_are_reported_where_they_are_not_written() {
    for format in ["rtf"].into_iter().chain(NOTATIONS) {
        let run = run(&["solve", W, "--steps", "--format", format], "");
        assert!(run.status == 0 && run.stderr.contains("--steps is ignored"), "{run:?}");
    }
    for format in ["grid", "line", "json", "csv", "log"] {
        assert_silent(&["solve", W, "--steps", "--format", format]);
    }
}

#[test]
fn an_order_that_nothing_shows_is_reported() {
    let alone = run(&["solve", W, "--order=box"], "");
    assert_eq!((alone.lines(), alone.status), (vec![W_SOLUTION], 0));
    assert!(alone.stderr.contains("--order") && alone.stderr.contains("--stats"), "{alone:?}");
    for flag in ["--method=backtrack", "--first", "--format=json"] {
        assert_silent(&["solve", W, "--order=box", flag]);
    }
}

#[test]
fn color_is_reported_in_formats_that_have_none() {
    assert_ignored(&["hint", W], "--color=always");
    assert_silent(&["hint", W, "--color=always", "--format=grid"]);
    assert_silent(&["hint", W, "--color=never"]);
}

#[test]
fn flags_that_a_screen_does_not_use_are_reported() {
    let solve = ["--stats", "--first", "--method=fast", "--solutions", "--title=Week"];
    let generate = ["--timeout=5", "--solutions", "--per-page=2"];
    for (command, flags) in [("solve", &solve[..]), ("generate", &generate[..])] {
        for flag in flags {
            let warning = format!(
                "{} is ignored with -i",
                flag.replace("=fast", " fast").split('=').next().unwrap()
            );
            assert!(run(&[command, "-i", flag], "").stderr.contains(&warning), "{command} {flag}");
        }
    }
}

#[test]
fn several_puzzles_in_a_format_for_one_are_reported() {
    let commands: [&[&str]; 4] = [
        &["export", W, E1],
        &["solve", W, E1],
        &["generate", "--seed=1", "--count=2"],
        &["enumerate", "--limit=2"],
    ];
    for command in commands {
        for format in ["sdk", "ss"] {
            let run = run(&[command, &["--format", format]].concat(), "");
            assert!(run.status == 0 && run.stderr.contains("only the first of these 2"), "{run:?}");
            assert_silent(&["export", W, "--format", format]);
        }
        assert_silent(&[command, &["--format", "sdm"]].concat());
    }
}

#[test]
fn an_improper_puzzle_is_printed_with_a_warning() {
    let causes = [
        (CLASHING, "r1c1"),
        (SIX_SOLUTIONS, "more than one solution"),
        (UNSOLVABLE, "no solution"),
    ];
    for (puzzle, cause) in causes {
        for format in PAGED {
            let run = run(&["export", "--format", format], format!("{W}\n{puzzle}\n"));
            assert_eq!((run.status, run.stderr.lines().count()), (0, 1), "{}", run.stderr);
            assert!(run.stderr.contains("line 2") && run.stderr.contains(cause), "{}", run.stderr);
        }
    }
}
