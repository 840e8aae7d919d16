//! `gridwise transform`.

use anyhow::ensure;
use gridwise::general::search::Verdict;
use gridwise::general::{Puzzle, analysis};
use gridwise::generate::{Shuffle, Symmetry};

use super::batch::{self, BatchCommand, Inputs, Reply};
use super::options::{self, Global, PuzzleOutput};
use super::outcome::{Outcome, complain};
use super::starting_point::StartingPoint;
use super::status::{Problem, Status};
use crate::export::{SHEET_COLUMNS_WITH_REMARKS, puzzle_line};
use crate::spec::Seed;

/// Change puzzles: remove the clues to spare, disguise them, or put them in canonical form
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise transform --minimize --symmetry rot180 draft.txt
  gridwise transform --shuffle --seed 7 puzzles.txt
  gridwise transform --canonical puzzles.txt | sort -u")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Remove givens, in row order, until each one that is left is needed
    #[arg(long)]
    minimize: bool,
    /// Keep this symmetry of the givens while minimizing
    #[arg(long, requires = "minimize", ignore_case = true, value_parser = options::named(Symmetry::ALL, Symmetry::name))]
    symmetry: Option<Symmetry>,
    /// Rename the digits and reorder the lines, so that it looks new and solves the same way
    #[arg(long, conflicts_with = "canonical")]
    shuffle: bool,
    /// The same seed always gives the same shuffles [default: a new one]
    #[arg(long, value_name = "N", requires = "shuffle")]
    seed: Option<u64>,
    /// Give the minlex form, which all shuffles of a puzzle share
    #[arg(long)]
    canonical: bool,
    #[command(flatten)]
    output: PuzzleOutput,
}

struct Transform {
    /// The symmetry to keep, if it is to minimize.
    minimize: Option<Symmetry>,
    shuffle_seed: Option<u64>,
    canonical: bool,
    with_solutions: bool,
}

pub fn run(mut args: Args, global: &Global) -> anyhow::Result<Outcome> {
    ensure!(
        args.minimize || args.shuffle || args.canonical,
        "say what to do: --minimize, --shuffle or --canonical"
    );
    let document = args.output.open(global, SHEET_COLUMNS_WITH_REMARKS)?;
    args.output.warn_if_solutions_do_not_fit(document.format());
    let new_seed = || {
        let seed = Seed::draw();
        complain(format_args!("the seed is {seed}"));
        seed
    };
    let command = Transform {
        minimize: args.minimize.then_some(args.symmetry.unwrap_or(Symmetry::None)),
        shuffle_seed: args.shuffle.then(|| args.seed.unwrap_or_else(new_seed)),
        canonical: args.canonical,
        with_solutions: args.output.paper.solutions,
    };
    args.inputs.reading.keeps_remarks = true;
    batch::run(command, &args.inputs, document, global)
}

impl Transform {
    /// `index` is the puzzle's place in the input, which gives each puzzle a shuffle of its own.
    fn apply(
        &self,
        start: &StartingPoint,
        verdict: &Verdict,
        index: u64,
    ) -> Result<Puzzle, Problem> {
        let mut puzzle = start.remaining_puzzle();
        if let Some(symmetry) = self.minimize {
            if let Some(Problem { status, cause }) = start.problem(verdict) {
                return Err(Problem::new(status, format!("{cause}, so it can't be minimized")));
            }
            puzzle = minimized(&puzzle, symmetry, start)?;
        }
        if self.shuffle_seed.is_none() && !self.canonical {
            return Ok(puzzle);
        }
        let givens = puzzle.as_classic().ok_or_else(|| {
            Problem::new(Status::Stuck, "--shuffle and --canonical are only for classic puzzles")
        })?;
        Ok(match self.shuffle_seed {
            Some(seed) => Shuffle::nth(seed, index).grid(&givens).into(),
            None => analysis::canonical(&givens).into(),
        })
    }
}

fn minimized(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    start: &StartingPoint,
) -> Result<Puzzle, Problem> {
    if !analysis::has_symmetry(puzzle, symmetry) {
        let cause = format!("the givens lack the symmetry {symmetry}, so it can't be kept");
        return Err(Problem::new(Status::Stuck, cause));
    }
    analysis::minimize(puzzle, symmetry, &start.cancel)
        .map_err(|cancelled| Problem::new(Status::Stuck, cancelled.to_string()))
}

impl BatchCommand for Transform {
    fn answer(&self, start: &StartingPoint, verdict: &Verdict, reply: &mut Reply) {
        let mut remarks = start.record.remarks().cloned().unwrap_or_default();
        reply.out.table_header(&remarks);
        let changed = match self.apply(start, verdict, reply.index) {
            Ok(puzzle) => start.with_puzzle(puzzle),
            Err(problem) => {
                return batch::write_placeholder::<Self>(start.fields(), &problem, reply);
            }
        };
        remarks.word = puzzle_line(&changed.puzzle);
        let needs_solution = reply.out.format().shows_rating() || remarks.grids().next().is_some();
        let new_verdict = if needs_solution { changed.solve() } else { Verdict::None };
        // A solution beside the puzzle would otherwise be that of the old one.
        if let (Verdict::Unique(old), Verdict::Unique(new)) = (verdict, new_verdict) {
            for text in [&mut remarks.before, &mut remarks.after] {
                *text = text.replace(&old.to_string(), &new.to_string());
            }
        }
        let mut sheet = changed.sheet(&new_verdict, reply.out.format());
        sheet.progress = None;
        sheet.solution = sheet.solution.filter(|_| self.with_solutions);
        reply.out.sheet_with_remarks(&sheet, &remarks);
    }
}
