//! `gridwise enumerate`.

use std::ffi::OsString;
use std::time::Instant;

use gridwise::general::Grid;
use gridwise::general::textbook::{TreeSearch, completions};
use gridwise::textbook::Algorithm;
use serde::Serialize;

use super::input::{Input, Reading};
use super::options::{self, Global, PuzzleOutput};
use super::outcome::{Outcome, complain};
use super::progress::Progress;
use super::searching::{self, Order, Stats, with_stats_columns};
use super::starting_point::{PROGRESS_LEFT_OUT, StartingPoint};
use super::status::Status;
use super::time_limit::TimeLimit;
use crate::export::{Columns, Format, Fragment, PuzzleFields};

/// List a grid's completions, in the order that backtracking meets them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise enumerate --limit 3
  gridwise enumerate --limit 10000 --order box --stats > /dev/null")]
pub struct Args {
    /// A file, - for standard input, or the puzzle itself [default: the empty grid]
    input: Option<OsString>,
    #[command(flatten)]
    reading: Reading,
    /// Stop after this many
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    /// The order in which cells are filled
    #[arg(long, value_enum, default_value_t)]
    order: Order,
    /// Also tell how much backtracking it took
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    output: PuzzleOutput,
}

const COLUMNS: Columns = with_stats_columns!("puzzle", "solution", "index"; "size", "variant");

#[derive(Serialize)]
struct CompletionRecord {
    #[serde(flatten)]
    puzzle: PuzzleFields,
    solution: String,
    index: u64,
    /// Counted from the start of the run.
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Stats>,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    let mut document = args.output.open(global, COLUMNS)?;
    args.output.warn_if_solutions_are_requested();
    let input = args.input.as_deref().map(|argument| Input::new(argument, 1));
    let added_rules = args.reading.added_rules();
    let record = match &input {
        Some(input) => input.first(added_rules)?,
        None => Input::Text { text: gridwise::Grid::EMPTY.to_string(), argument: 1 }
            .first(added_rules)?,
    };
    let start = StartingPoint::new(&record, args.reading.progress);
    let time_limit = TimeLimit::start(args.reading.timeout, &start.cancel);
    let (position, verdict) = (start.position(), start.solve());
    if let Err(problem) = time_limit.finish() {
        complain(&problem);
        return Ok(problem.outcome());
    }
    let status = Status::from(&verdict);
    if let Some(place) = input.map(|input| input.at(record.line())) {
        start
            .puzzle
            .missing_rules_warning()
            .inspect(|warning| complain(format_args!("{place}: {warning}")));
        if start.leaves_out_progress() {
            complain(format_args!("{place}: {PROGRESS_LEFT_OUT}"));
        }
        if let Some(problem) = start.problem(&verdict).filter(|_| status != Status::Multiple) {
            complain(format_args!("{place}: {problem}"));
            return Ok(problem.outcome());
        }
    }
    let progress = Progress::start();
    let started = Instant::now();
    // The fast solver finds each completion first. The backtracker only follows, for its counts,
    // and so never searches for a completion that doesn't exist.
    let algorithm = Algorithm::Backtrack(args.order.into());
    let mut backtracker = args.stats.then(|| TreeSearch::new(&position, algorithm)).flatten();
    let limit = searching::placement_limit(&position);
    let mut last = None;
    for (index, solution) in (0..args.limit).zip(completions(&position, algorithm)) {
        if let Some(search) = &mut backtracker
            && !search.reach_solution(limit)
        {
            progress.suspend(|| complain(searching::GAVE_UP_MESSAGE));
            backtracker = None;
        }
        let stats = backtracker
            .as_ref()
            .map(|search| Stats::of(algorithm, search.counts(), started.elapsed()));
        let mut out = document.fragment();
        write(&mut out, &start, &solution, index, stats);
        progress.suspend(|| document.append(out))?;
        progress.advance(1);
        last = stats.map(|stats| (index + 1, stats));
    }
    drop(progress);
    if let Some((grids, stats)) = last.filter(|_| document.format() != Format::Json) {
        complain(format_args!("{grids} grids, {stats}"));
    }
    options::finish(document).map(|()| Outcome::Success)
}

fn write(
    out: &mut Fragment,
    start: &StartingPoint,
    solution: &Grid,
    index: u64,
    stats: Option<Stats>,
) {
    match out.format() {
        Format::Json | Format::Csv => {
            let (puzzle, solution) = (start.fields(), solution.to_string());
            out.record(&CompletionRecord { puzzle, solution, index, stats });
        }
        Format::Grid | Format::Log => {
            out.gap();
            out.boxed(solution, &start.puzzle);
            out.line(format_args!("Completion {}", index + 1));
        }
        _ => out.full_grid(solution, &start.puzzle),
    }
}
