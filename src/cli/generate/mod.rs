//! `gridwise generate`

mod batch;
mod pattern;
mod qualities;
mod targets;

pub use batch::Batch;
pub use qualities::Qualities;
pub use targets::Targets;

use super::ignored_flags;
use super::options::{Global, PuzzleOutput, finish};
use super::outcome::{Outcome, complain};
use super::progress::Progress;
use crate::export::{Format, PuzzleCount, SHEET_COLUMNS};
use crate::spec::GeneratedPuzzle;
use crate::tui::Start;

const EXAMPLES: &str = "\
Examples:
  gridwise generate --level hard
  gridwise generate --level expert --hard-steps 5
  gridwise generate --daily --level expert
  gridwise generate --variant killer --level hard
  gridwise generate --size 6 --variant jigsaw,x
  gridwise generate --technique x-wing --seed 7
  gridwise generate --clues 25 --solvable-by singles --symmetry mirror
  gridwise generate --level easy --count 12 --per-page 6 --solutions -o book.pdf
  gridwise generate --minimal --seed 1 --start 5000 --count 5000 -o part2.txt";

/// Print new puzzles, each with exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Open the Generate screen with these options
    #[arg(short, long, conflicts_with_all = ["count", "format", "output"])]
    interactive: bool,
    #[command(flatten)]
    targets: Targets,
    #[command(flatten)]
    output: PuzzleOutput,
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    if args.interactive {
        args.output.warn_of_flags_on_screen();
        ignored_flags::warn_for_screen(&[("--timeout", args.targets.has_timeout())]);
        return super::open_screens_with(global, || Ok(Start::Generate(args.targets.spec()?)));
    }
    let mut batch = args.targets.batch(args.count)?;
    let mut document = args.output.open(global, SHEET_COLUMNS)?;
    document.check_room(PuzzleCount::of(args.count, batch.generator.is_classic()))?;
    let format = document.format();
    args.output.warn_if_solutions_do_not_fit(format);
    batch.rated = format.shows_rating();
    let shows_seed = matches!(format, Format::Grid | Format::Json | Format::Csv | Format::Log);
    if args.targets.picks_new_seed() && !shows_seed {
        complain(format_args!("seed {}", batch.seed));
    }

    let progress = Progress::start();
    progress.set_total(args.count);
    let mut written = 0;
    let timed_out = batch.run(global.threads(), |puzzles| {
        let mut fragment = document.fragment();
        for puzzle in puzzles {
            match (format, puzzle) {
                (Format::Line, GeneratedPuzzle::Classic { givens, .. }) => {
                    fragment.classic_line(givens)
                }
                _ => fragment.sheet(&puzzle.sheet()),
            }
        }
        written += puzzles.len();
        progress.advance(puzzles.len() as u64);
        match document.destination().is_terminal() {
            true => progress.suspend(|| document.append(fragment)),
            false => document.append(fragment),
        }
    })?;
    drop(progress);

    let Some(timed_out) = timed_out else { return finish(document).map(|()| Outcome::Success) };
    complain(timed_out);
    // With nothing to keep, an existing file is better left as it was.
    if written > 0 {
        finish(document)?;
    }
    Ok(Outcome::Unanswered)
}
