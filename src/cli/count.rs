//! `gridwise count`.

use gridwise::Cancelled;
use gridwise::general::search::{self, Verdict};
use serde::Serialize;

use super::batch::{self, BatchCommand, Inputs, Reply};
use super::options::{Global, Output};
use super::outcome::Outcome;
use super::starting_point::StartingPoint;
use super::status::Status;
use crate::export::{Columns, Format, PuzzleFields};

/// Count each puzzle's solutions
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise count puzzles.txt
  gridwise count --limit 2 --format csv puzzles.txt")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    limit: Limit,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Limit {
    /// Stop counting here; a count that gets there ends in +
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
}

impl Limit {
    /// The number of solutions, and whether that is all of them.
    pub fn count(self, start: &StartingPoint, verdict: &Verdict) -> Result<(u64, bool), Cancelled> {
        let count = match verdict {
            Verdict::Unique(_) => 1,
            Verdict::Multiple if self.limit <= 2 => self.limit,
            Verdict::Multiple => search::count(&start.position(), self.limit, &start.cancel)?,
            Verdict::None | Verdict::Invalid => 0,
        };
        Ok((count, count < self.limit))
    }
}

const COLUMNS: Columns = &["puzzle", "count", "complete", "status", "size", "variant"];

#[derive(Serialize)]
struct CountRecord {
    #[serde(flatten)]
    puzzle: PuzzleFields,
    count: u64,
    complete: bool,
    status: Status,
}

struct Count {
    limit: u64,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    let document = args.output.open(global, COLUMNS)?;
    batch::run(Count { limit: args.limit.limit }, &args.inputs, document, global)
}

impl Count {
    /// What follows a count that reached the limit.
    fn sign_for_more(&self, count: u64) -> &'static str {
        if count < self.limit { "" } else { "+" }
    }
}

impl BatchCommand for Count {
    fn answer_classic_line(
        &self,
        givens: &gridwise::Grid,
        verdict: &gridwise::search::Verdict,
        reply: &mut Reply,
    ) -> bool {
        use gridwise::search::{self, Verdict};
        let count = match verdict {
            Verdict::Unique(_) => 1,
            Verdict::Multiple if self.limit <= 2 => self.limit,
            Verdict::Multiple => search::count(givens, self.limit),
            Verdict::None => 0,
            Verdict::Invalid => return false,
        };
        reply.out.line(format_args!("{count}{}", self.sign_for_more(count)));
        true
    }

    fn answer(&self, start: &StartingPoint, verdict: &Verdict, reply: &mut Reply) {
        let status = Status::from(verdict);
        let Ok((count, complete)) = Limit { limit: self.limit }.count(start, verdict) else {
            return;
        };
        let more = self.sign_for_more(count);
        let clash = (status == Status::Invalid).then(|| start.problem(verdict)).flatten();
        let out = &mut *reply.out;
        match (out.format(), &clash) {
            (Format::Line, None) => out.line(format_args!("{count}{more}")),
            (Format::Line, Some(_)) => out.line(status),
            (Format::Json | Format::Csv, _) => {
                out.record(&CountRecord { puzzle: start.fields(), count, complete, status });
            }
            _ => {
                out.gap();
                out.boxed(start.position().grid(), &start.puzzle);
                let plural = if count == 1 && complete { "" } else { "s" };
                out.line(format_args!("{count}{more} solution{plural}"));
            }
        }
        clash.inspect(|problem| reply.problem(problem));
    }
}
