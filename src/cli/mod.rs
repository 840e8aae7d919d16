//! The command line: arguments, input and output, and one file for each command.

mod analyze;
mod batch;
mod book;
mod check;
mod completions;
mod config;
mod count;
mod enumerate;
mod export;
mod games;
mod generate;
mod groups;
mod hint;
mod ignored_flags;
mod input;
mod manual;
mod notation;
mod options;
mod outcome;
mod parallel;
mod play;
mod progress;
mod rate;
mod searching;
mod select;
mod solve;
mod starting_point;
mod stats;
mod status;
mod step_record;
mod techniques;
mod time_limit;
mod transform;

use std::env;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::tui::{self, GameStart, Start};
use options::Global;
use outcome::Outcome;

/// Sudoku in the terminal: play, step through a solver, rate and generate
///
/// With no command, it opens your last unfinished game, or a new easy one.
#[derive(Parser)]
#[command(name = "gridwise", version)]
#[command(after_help = "\
Examples:
  gridwise
  gridwise play --level hard
  gridwise play --daily
  gridwise generate --count 12 --level medium --solutions -o booklet.pdf
  gridwise book --children -o sheet.pdf
  gridwise solve puzzles.txt
  gridwise help generate")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Practice(play::PracticeArgs),
    Solve(solve::Args),
    Generate(generate::Args),
    Hint(hint::Args),
    Rate(rate::Args),
    Count(count::Args),
    Enumerate(enumerate::Args),
    Export(export::Args),
    Analyze(analyze::Args),
    Transform(transform::Args),
    Select(select::Args),
    Check(check::Args),
    Book(book::Args),
    Games(games::Args),
    Stats(stats::Args),
    Techniques(techniques::Args),
    Config(config::Args),
    Completions(completions::Args),
    Man(manual::ManPage),
}

pub fn run() -> ExitCode {
    let Cli { command, global } = parse_arguments();
    if env::var_os("GRIDWISE_SIMD").is_some_and(|setting| setting == "off") {
        gridwise::search::set_simd(false);
    }
    gridwise::general::search::threads::set_limit(global.threads());
    let result = match command {
        None => open_screens(&global, Start::Play(GameStart::Resume)),
        Some(Command::Play(args)) => play::run(args, &global),
        Some(Command::Practice(args)) => play::practice(args, &global),
        Some(Command::Generate(args)) => generate::run(args, &global),
        Some(Command::Solve(args)) => solve::run(args, &global),
        Some(Command::Hint(args)) => hint::run(args, &global),
        Some(Command::Rate(args)) => rate::run(args, &global),
        Some(Command::Count(args)) => count::run(args, &global),
        Some(Command::Enumerate(args)) => enumerate::run(args, &global),
        Some(Command::Export(args)) => export::run(args, &global),
        Some(Command::Analyze(args)) => analyze::run(args, &global),
        Some(Command::Transform(args)) => transform::run(args, &global),
        Some(Command::Select(args)) => select::run(args, &global),
        Some(Command::Check(args)) => check::run(args, &global),
        Some(Command::Book(args)) => book::run(args, &global),
        Some(Command::Games(args)) => games::run(args, &global),
        Some(Command::Stats(args)) => stats::run(args, &global),
        Some(Command::Techniques(args)) => techniques::run(args, &global),
        Some(Command::Config(args)) => config::run(args, &global),
        Some(Command::Completions(args)) => completions::run(&args),
        Some(Command::Man(_)) => manual::man(),
    };
    outcome::exit_code(result)
}

/// Exits after printing the help, the version or a usage error.
fn parse_arguments() -> Cli {
    let color = options::color_argument(env::args_os());
    let mut program = groups::with_grouped_help(Cli::command()).color(color);
    let mut matches = program.get_matches_mut();
    Cli::from_arg_matches_mut(&mut matches)
        .unwrap_or_else(|error| error.format(&mut program).exit())
}

fn open_screens(global: &Global, start: Start) -> anyhow::Result<Outcome> {
    tui::run(global.config()?, start).map(|()| Outcome::Success)
}

/// Opens the screens with a start that has to read its input first. The terminal is checked before
/// that, so that its absence is reported instead of some fault in the input.
fn open_screens_with(
    global: &Global,
    start: impl FnOnce() -> anyhow::Result<Start>,
) -> anyhow::Result<Outcome> {
    tui::check_terminal()?;
    open_screens(global, start()?)
}
