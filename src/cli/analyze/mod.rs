//! `gridwise analyze`.

mod findings;
mod summary;

use gridwise::general::search::Verdict;

use super::batch::{self, BatchCommand, Inputs, Reply};
use super::count::Limit;
use super::options::{Global, Output};
use super::outcome::Outcome;
use super::starting_point::StartingPoint;
use crate::export::Format;
use findings::Findings;
use summary::Summary;

/// Inspect puzzles: their clues to spare, their techniques, or what would make them unique
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise analyze draft.txt
  gridwise analyze --summary collection.txt
  gridwise analyze --format json puzzles.txt")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Show how the whole collection is distributed, instead of each puzzle
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    limit: Limit,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    if args.summary {
        let document = args.output.open(global, summary::COLUMNS)?;
        return batch::run(Summary::default(), &args.inputs, document, global);
    }
    let document = args.output.open(global, findings::COLUMNS)?;
    batch::run(Analyze { limit: args.limit }, &args.inputs, document, global)
}

struct Analyze {
    limit: Limit,
}

impl BatchCommand for Analyze {
    fn answer(&self, start: &StartingPoint, verdict: &Verdict, reply: &mut Reply) {
        // Work is cancelled only when time has run out, which the batch reports.
        let Ok(findings) = Findings::of(start, verdict, self.limit) else { return };
        match reply.out.format() {
            Format::Json | Format::Csv => reply.out.record(&findings),
            Format::Line => reply.out.line(format_args!("{start} {}", findings.on_one_line())),
            _ => {
                reply.out.sheet(&findings.sheet(start));
                findings.sentences().iter().for_each(|sentence| reply.out.paragraph(sentence));
            }
        }
        if *verdict == Verdict::Invalid {
            start.problem(verdict).inspect(|clash| reply.problem(clash));
        }
    }
}
