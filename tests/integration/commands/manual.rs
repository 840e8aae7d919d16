use std::process::Command;
use std::{fs, iter};

use crate::support::program::{PROGRAM, run};
use crate::support::puzzles::W;

/// The headings of `--help` that have commands under them, each with its commands.
fn groups() -> Vec<(String, Vec<String>)> {
    let help = run(&["--help"], "").stdout;
    let sections = help.split("\n\n").filter_map(|section| section.split_once(":\n"));
    let name = |line: &str| line.strip_prefix("  ")?.split(' ').next().map(str::to_owned);
    let names = |lines: &str| lines.lines().filter_map(name).filter(|n| !n.is_empty()).collect();
    let sections = sections.take_while(|&(heading, _)| heading != "Options");
    sections.map(|(heading, lines)| (heading.to_owned(), names(lines))).collect()
}

fn commands() -> Vec<String> {
    groups().into_iter().flat_map(|(_, commands)| commands).collect()
}

#[test]
fn help_groups_the_commands_with_the_common_ones_first() {
    let groups = groups();
    assert_eq!(groups[0].0, "Common commands");
    assert_eq!(groups[0].1, ["play", "generate", "solve", "hint", "rate"]);
    assert_eq!(groups.last().unwrap().1, ["config", "completions", "man"]);
}

#[test]
fn the_man_page_has_the_groups_of_the_help() {
    let page = run(&["man"], "").stdout;
    let mut rest = page.split_once(".SH COMMANDS").unwrap().1;
    let groups = groups().into_iter().flat_map(|(heading, commands)| {
        let entries = commands.into_iter().map(|command| format!(".B {command}\n"));
        iter::once(format!(".SS {heading}\n")).chain(entries)
    });
    let sections = commands().into_iter().map(|name| format!("GRIDWISE {}", name.to_uppercase()));
    for line in groups.chain(sections) {
        rest = rest.split_once(&line).expect(&line).1;
    }
}

#[test]
fn the_man_page_for_packages_is_up_to_date() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/config/package/gridwise.1");
    let packaged = fs::read_to_string(path).unwrap();
    assert!(packaged.lines().eq(run(&["man"], "").lines()), "run `cargo run -- man > {path}`");
}

#[test]
fn each_help_ends_with_examples() {
    for command in &commands() {
        let help = run(&[command, "--help"], "").stdout;
        let (_, examples) = help.split_once("Examples:\n").expect(command);
        assert!(examples.contains(&format!("gridwise {command}")), "{help}");
        assert!(!examples.contains("\n\n"), "{help}");
    }
}

#[test]
fn completions_cover_every_command() {
    let script = run(&["completions", "bash"], "").stdout;
    for command in commands() {
        assert!(script.contains(&format!("gridwise,{command})")), "{command}");
    }
}

#[test]
fn the_man_page_has_exit_statuses_environment_and_files() {
    let page = run(&["man"], "").stdout;
    let (_, statuses) = page.split_once(".SH \"EXIT STATUS\"").unwrap();
    let (statuses, environment) = statuses.split_once(".SH ENVIRONMENT").unwrap();
    let (environment, files) = environment.split_once(".SH FILES").unwrap();
    assert!([".B 0", ".B 1", ".B 2"].iter().all(|status| statuses.contains(status)));
    assert!(files.contains("gridwise/config.toml") && files.contains(".local/share/gridwise"));

    let manual = include_str!("../../../docs/commands.md");
    let (_, table) = manual.split_once("## Environment").unwrap();
    let first_column = table.lines().filter_map(|row| row.split('|').nth(1));
    let variables: Vec<_> =
        first_column.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(variables.contains(&"NO_COLOR"));
    for variable in variables {
        assert!(environment.contains(variable.split('=').next().unwrap()), "{variable}");
    }
}

#[test]
fn help_offers_only_the_formats_that_a_command_writes() {
    let formats = |command| {
        let help = run(&[command, "--help"], "").stdout;
        ["json", "sdk", "pdf"].map(|format| help.contains(&format!("- {format}:")))
    };
    for command in ["rate", "count", "games"] {
        assert_eq!(formats(command), [true, false, false], "{command}");
    }
    for command in ["hint", "techniques"] {
        assert_eq!(formats(command), [true, false, true], "{command}");
    }
    for command in ["solve", "generate", "enumerate", "export"] {
        assert_eq!(formats(command), [true, true, true], "{command}");
    }
    let unknown = run(&["rate", W, "-o", "ratings.docx"], "");
    assert!(
        unknown.status == 2 && unknown.stderr.contains("json") && !unknown.stderr.contains("pdf")
    );
}

#[test]
fn the_color_flag_applies_to_help_and_usage_errors() {
    // The variable makes clap use color although the output is not a terminal.
    let is_colored = |args: &[&str], is_forced: bool| {
        let mut command = Command::new(PROGRAM);
        command.args(args).env_clear().envs(is_forced.then_some(("CLICOLOR_FORCE", "1")));
        let output = command.output().unwrap();
        [output.stdout, output.stderr].concat().contains(&0x1b)
    };
    let requests: [&[&str]; 4] =
        [&["--help"], &["solve", "-h"], &["help", "solve"], &["solve", "--nonsense"]];
    for request in requests {
        assert!(is_colored(request, true) && !is_colored(request, false), "{request:?}");
        assert!(!is_colored(&[&["--color", "never"], request].concat(), true), "{request:?}");
        assert!(is_colored(&[&["--color=always"], request].concat(), false), "{request:?}");
    }
    assert!(!is_colored(&["solve", "--help", "--color", "never"], true));
}

#[test]
fn a_range_in_another_spelling_gets_a_suggestion() {
    for (flag, typed, suggested) in [
        ("--clues", "24-30", "24..30"),
        ("--clues", "24 – 30", "24..30"),
        ("--clues", "24 to 30", "24..30"),
        ("--clues", "24...30", "24..30"),
        ("--clues", "30+", "30.."),
        ("--clues", "<=22", "..22"),
        ("--rating", "3.0-4.4", "3.0..4.4"),
        ("--rating", ">=8.5", "8.5.."),
    ] {
        let run = run(&["generate", flag, typed], "");
        assert!(
            run.status == 2 && run.stderr.contains(&format!("did you mean {suggested}?")),
            "{run:?}"
        );
    }
    assert!(!run(&["generate", "--clues", "so-so"], "").stderr.contains("did you mean"));
}
