//! `gridwise rate`.

use std::fmt::Display;

use gridwise::Cancel;
use gridwise::general::Grade;
use gridwise::general::search::Verdict;
use gridwise::logic::{self, Level, Technique};
use serde::Serialize;

use super::batch::{self, BatchCommand, Inputs, Reply};
use super::options::{Global, Output};
use super::outcome::Outcome;
use super::starting_point::StartingPoint;
use super::status::{Problem, Status};
use crate::export::{Columns, Format, Fragment, PuzzleFields, decimal};
use crate::print::Sheet;

/// Rate puzzles on the Sudoku Explainer scale; a variant gets only a level
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise rate puzzles.txt
  gridwise generate --count 100 | gridwise rate | sort -k2 -n")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: Output,
}

const COLUMNS: Columns = &["puzzle", "status", "rating", "level", "technique", "size", "variant"];

#[derive(Serialize)]
struct RateRecord {
    #[serde(flatten)]
    puzzle: PuzzleFields,
    status: Status,
    rating: Option<f64>,
    level: Option<&'static str>,
    technique: Option<&'static str>,
}

struct Rate;

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    batch::run(Rate, &args.inputs, args.output.open(global, COLUMNS)?, global)
}

fn grade(start: &StartingPoint, verdict: &Verdict) -> Result<Grade, Problem> {
    if let Some(Problem { status, cause }) = start.problem(verdict) {
        return Err(Problem::new(status, format!("{cause}, so it has no rating")));
    }
    start.grade().map_err(|why| Problem::new(Status::Stuck, format!("no rating, since {why}")))
}

fn write_line(puzzle: impl Display, grade: Grade, out: &mut Fragment) {
    let (level, technique) = (grade.level, grade.technique.map_or("-", Technique::name));
    match grade.rating {
        Some(rating) => out.line(format_args!("{puzzle} {rating} {level} {technique}")),
        None => out.line(format_args!("{puzzle} - {level} {technique}")),
    }
}

impl BatchCommand for Rate {
    fn answer_classic_line(
        &self,
        givens: &gridwise::Grid,
        _: &gridwise::search::Verdict,
        reply: &mut Reply,
    ) -> bool {
        let Ok(found) = logic::rate(givens, &Cancel::new()) else { return false };
        write_line(givens, found.into(), reply.out);
        true
    }

    fn answer(&self, start: &StartingPoint, verdict: &Verdict, reply: &mut Reply) {
        let result = grade(start, verdict);
        let status = result.as_ref().map_or_else(|problem| problem.status, |_| Status::Unique);
        let rating = result.as_ref().ok().and_then(|found| found.rating);
        let technique = result.as_ref().ok().and_then(|found| found.technique);
        let level = result.as_ref().ok().map(|found| found.level);
        let out = &mut *reply.out;
        match (out.format(), &result) {
            (Format::Line, Err(_)) => out.line(format_args!("{start} {status}")),
            (Format::Line, Ok(grade)) => write_line(start, *grade, out),
            (Format::Json | Format::Csv, _) => out.record(&RateRecord {
                puzzle: start.fields(),
                status,
                rating: rating.map(decimal),
                level: level.map(Level::name),
                technique: technique.map(Technique::name),
            }),
            _ => {
                out.sheet(&Sheet { rating, level, ..start.unsolved_sheet() });
                match technique {
                    Some(technique) => {
                        out.line(format_args!("Hardest step: {}", technique.title()))
                    }
                    None => out.line(format_args!("Status: {status}")),
                }
            }
        }
        if let Err(problem) = &result {
            reply.problem(problem);
        }
    }
}
