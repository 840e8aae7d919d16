//! `gridwise export`.

use gridwise::general::search::Verdict;

use super::batch::{self, BatchCommand, Inputs, Reply};
use super::options::{Global, PuzzleOutput};
use super::outcome::Outcome;
use super::starting_point::StartingPoint;
use crate::export::{self, SHEET_COLUMNS, SHEET_COLUMNS_WITH_PROGRESS};
use crate::print::Origin;

/// Write puzzles in another format, unsolved
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise export easy.opensudoku --format line
  gridwise export game.opensudoku --progress --format marks
  gridwise export puzzles.sdm -o booklet.pdf --per-page 4 --solutions --title 'Week 12'")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    output: PuzzleOutput,
}

struct Export {
    with_solutions: bool,
    with_progress: bool,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    let with_progress = args.inputs.reading.progress;
    let columns = if with_progress { SHEET_COLUMNS_WITH_PROGRESS } else { SHEET_COLUMNS };
    let document = args.output.open(global, columns)?;
    args.output.warn_if_solutions_do_not_fit(document.format());
    let with_solutions = args.output.paper.solutions && document.format().shows_solution();
    let command = Export { with_solutions, with_progress };
    batch::run(command, &args.inputs, document, global)
}

impl BatchCommand for Export {
    fn answer_classic_line(
        &self,
        givens: &gridwise::Grid,
        _: &gridwise::search::Verdict,
        reply: &mut Reply,
    ) -> bool {
        reply.out.classic_line(givens);
        true
    }

    fn answer_without_solving(&self, start: &StartingPoint, reply: &mut Reply) -> bool {
        let format = reply.out.format();
        if format.shows_rating() || format.always_holds_solution(&start.puzzle) {
            return false;
        }
        let sheet = start.unsolved_sheet();
        export::lost_progress(format, &sheet).inspect(|warning| reply.note(warning));
        reply.out.sheet(&sheet);
        true
    }

    fn answer(&self, start: &StartingPoint, verdict: &Verdict, reply: &mut Reply) {
        // The solution and the rating are the puzzle's, whatever the player has done since.
        let (record, puzzle) = (start.record, start.without_progress());
        let verdict = if start.is_from_givens() { verdict } else { &puzzle.solve() };
        let mut sheet = puzzle.sheet(verdict, reply.out.format());
        sheet.origin =
            record.seed().map(|seed| Origin { seed, index: record.index().unwrap_or(0) });
        if self.with_progress {
            sheet.progress = Some(record.clone());
        }
        export::lost_progress(reply.out.format(), &sheet).inspect(|warning| reply.note(warning));
        if !self.with_solutions && !reply.out.format().always_holds_solution(&sheet.puzzle) {
            sheet.solution = None;
        }
        if (self.with_solutions || reply.out.format().has_pages())
            && let Some(problem) = puzzle.problem(verdict)
        {
            if self.with_solutions {
                reply.note(format_args!("no solution is printed: {}", problem.cause));
            } else {
                reply.note(format_args!("an improper puzzle is printed: {}", problem.cause));
            }
        }
        reply.out.sheet(&sheet);
    }
}
