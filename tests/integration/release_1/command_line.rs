//! Commands, flags, output fields and exit statuses stay. A later release may add to them.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use super::{pin_file, run};
use crate::support::program::run_in;
use crate::support::puzzles::W;

/// Arguments are parsed from left to right, so `--help` succeeds only if those before it are
/// accepted, and it keeps the command from running.
fn is_accepted(arguments: &str) -> bool {
    run(&format!("{arguments} --help"), "").status == 0
}

pub fn check_flags(file: &str) {
    for (commands, flags) in pin_file::blocks(file) {
        for command in commands.split(' ') {
            for flag in &flags {
                let (name, values) = flag.rsplit_once(' ').unwrap_or(("", flag));
                for value in values.split('|') {
                    let arguments = format!("{command} {name} {value}").replace("  ", " ");
                    assert!(is_accepted(&arguments), "{arguments}");
                }
            }
        }
    }
}

#[test]
fn every_command_flag_and_value_is_accepted() {
    check_flags(include_str!("flags.txt"));
    for arguments in ["no-such-command", "solve --no-such-flag", "solve --method no-such-method"] {
        assert!(!is_accepted(arguments), "{arguments}");
    }
}

#[test]
fn the_program_tells_its_version_and_gives_help() {
    for arguments in ["-V", "--version", "-h", "--help", "help", "help solve", "solve -h"] {
        let run = run(arguments, "");
        assert!(run.status == 0 && run.stdout.contains("gridwise"), "{arguments}");
    }
}

/// Adds a line such as `steps[].text string` for each value inside a JSON record.
fn list_fields(path: &str, value: &Value, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(object) => {
            for (name, value) in object {
                list_fields(format!("{path}.{name}").trim_start_matches('.'), value, fields);
            }
            "object"
        }
        Value::Array(items) => {
            items.iter().for_each(|item| list_fields(&format!("{path}[]"), item, fields));
            "array"
        }
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Bool(_) => "boolean",
        Value::Null => "null",
    };
    fields.insert(format!("{path} {kind}"));
}

#[test]
fn commands_keep_their_fields_lines_and_exit_statuses() {
    let save = ("playing/old.game", include_str!("../play/version-1.game"));
    check_outputs(include_str!("outputs.txt"), &[save]);
}

/// Runs each command of a file for a user who has these saves, each a path and its text.
pub fn check_outputs(file: &str, saves: &[(&str, &str)]) {
    let home = tempfile::tempdir().unwrap();
    for (path, text) in saves {
        let path = home.path().join(".local/share/gridwise").join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    for (command, expectations) in pin_file::blocks(file) {
        let run_as = |format: &str| {
            let arguments: Vec<_> = command.split(' ').chain(format.split_whitespace()).collect();
            run_in(home.path(), &arguments, "")
        };
        let mut fields = BTreeSet::new();
        if expectations.iter().any(|line| line.starts_with("json ")) {
            for record in run_as("--format json").json() {
                list_fields("", &record, &mut fields);
            }
        }
        for expectation in expectations {
            let holds = match expectation.split_once(' ').unwrap() {
                ("exit", status) => run_as("").status.to_string() == status,
                ("last-line", line) => run_as("").lines().last() == Some(&line),
                ("json", field) => fields.contains(field),
                ("csv", header) => {
                    let actual = format!("{},", run_as("--format csv").lines()[0]);
                    actual.starts_with(&format!("{header},"))
                }
                _ => panic!("outputs.txt has a line of no known kind: {expectation}"),
            };
            assert!(holds, "gridwise {command}: {expectation}");
        }
    }
}

#[test]
fn file_extensions_keep_their_formats() {
    let home = tempfile::tempdir().unwrap();
    let aliases = [("txt", "line"), ("out", "line"), ("jsonl", "json"), ("ndjson", "json")];
    let formats = ["json", "csv", "log", "sdk", "sdm", "ss", "opensudoku", "marks", "url", "svg"];
    let own_names = formats.map(|format| (format, format));
    for (extension, format) in aliases.into_iter().chain([("xml", "opensudoku")]).chain(own_names) {
        let file = format!("puzzle.{extension}");
        assert_eq!(run_in(home.path(), &["export", W, "-o", &file], "").status, 0, "{file}");
        let expected = run(&format!("export {W} --format {format}"), "").stdout;
        assert_eq!(fs::read_to_string(home.path().join(&file)).unwrap(), expected, "{file}");
    }
}
