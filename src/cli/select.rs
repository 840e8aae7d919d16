//! `gridwise select`.

use std::collections::HashSet;
use std::mem;
use std::sync::Mutex;

use gridwise::general::search::Verdict;
use gridwise::general::{Grade, Puzzle, analysis};
use gridwise::generate::Request;
use gridwise::logic::{Level, Rating};

use super::batch::{self, BatchCommand, Inputs, Reply};
use super::generate::Qualities;
use super::options::{Global, PuzzleOutput};
use super::outcome::Outcome;
use super::starting_point::StartingPoint;
use crate::export::{Fragment, PuzzleCount, SHEET_COLUMNS_WITH_REMARKS, puzzle_line};

/// Keep the puzzles of a collection that meet some targets, with their ids and comments
#[derive(clap::Args)]
#[command(
    mut_arg("level", |level| level.help("How hard")),
    mut_arg("symmetry", |symmetry| symmetry.help("How the clues are placed")),
    mut_arg("pattern", |pattern| pattern.help("The clues are where a drawing has them: nine lines with x for a clue and . for a blank")),
    mut_arg("full", |full| full.help("Solved grids")),
)]
#[command(after_help = "\
Examples:
  gridwise select --level hard --symmetry rot180 collection.txt
  gridwise select --technique x-wing --clues ..25 collection.txt
  gridwise select --distinct --sort rating old.txt new.txt -o all.txt")]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Keep only the first of the puzzles that are shuffles of one another
    #[arg(long)]
    distinct: bool,
    /// Put the puzzles in rising order of this; ties keep their order
    #[arg(long, value_name = "KEY", ignore_case = true)]
    sort: Option<SortKey>,
    #[command(flatten, next_help_heading = "Which puzzles")]
    qualities: Qualities,
    #[command(flatten)]
    output: PuzzleOutput,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum SortKey {
    Rating,
    Level,
    Clues,
}

struct Select {
    request: Request,
    distinct: bool,
    sort: Option<SortKey>,
    with_solutions: bool,
    /// With `distinct` or `sort`, nothing can be written until all has been read.
    held: Mutex<Vec<Held>>,
    kept: Mutex<PuzzleCount>,
}

/// Some output that waits for its turn.
struct Held {
    rank: Rank,
    /// Its puzzle's place in the input.
    index: u64,
    /// What is the same for puzzles that count as one, if that is asked for.
    identity: Option<String>,
    text: Fragment,
}

/// What comes first is declared first. Only one sort key is used in a run.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    TableHeader,
    Clues(usize),
    Difficulty(Level, Option<Rating>),
    Unranked,
}

pub fn run(mut args: Args, global: &Global) -> anyhow::Result<Outcome> {
    let request = args.qualities.request()?;
    let document = args.output.open(global, SHEET_COLUMNS_WITH_REMARKS)?;
    args.output.warn_if_solutions_do_not_fit(document.format());
    let command = Select {
        request,
        distinct: args.distinct,
        sort: args.sort,
        with_solutions: args.output.paper.solutions,
        held: Mutex::default(),
        kept: Mutex::default(),
    };
    args.inputs.reading.keeps_remarks = true;
    batch::run(command, &args.inputs, document, global)
}

impl Select {
    /// With no target every puzzle is kept, and with any it must have one solution.
    fn keeps(&self, start: &StartingPoint, verdict: &Verdict) -> bool {
        let meets_request =
            || analysis::meets(&start.remaining_puzzle(), &self.request, &start.cancel);
        self.request == Request::default()
            || matches!(verdict, Verdict::Unique(_)) && meets_request() == Ok(true)
    }

    /// The flag of a target that this puzzle can't meet because it is a variant.
    fn target_for_classic_only(&self, puzzle: &Puzzle) -> Option<&'static str> {
        match &self.request {
            _ if puzzle.rules().is_classic() => None,
            request if request.hard_steps > 0 => Some("--hard-steps"),
            request if request.rating.is_some() && !puzzle.is_sukaku() => Some("--rating"),
            _ => None,
        }
    }

    /// Counts a puzzle that is kept. Too many for pages are refused then, and not after all were held.
    fn count(&self, puzzle: &Puzzle, out: &mut Fragment) {
        let mut kept = self.kept.lock().expect("no worker panics");
        kept.add(puzzle.rules().is_classic());
        if let Err(why) = out.format().check_room(*kept) {
            out.refuse(why);
        }
    }

    fn rank(&self, start: &StartingPoint) -> Rank {
        match self.sort {
            None => Rank::Unranked,
            Some(SortKey::Clues) => Rank::Clues(start.puzzle.givens().filled().len()),
            Some(key) => start.grade().map_or(Rank::Unranked, |Grade { level, rating, .. }| {
                Rank::Difficulty(level, rating.filter(|_| key == SortKey::Rating))
            }),
        }
    }

    fn write(&self, held: impl FnOnce(Fragment) -> Held, text: Fragment, reply: &mut Reply) {
        if self.distinct || self.sort.is_some() {
            let held = held(text);
            self.held.lock().expect("no worker panics").push(held);
        } else {
            reply.out.append(text);
        }
    }
}

/// A shuffle would break a variant's rules, so two variants count as one only if they are equal.
fn identity(puzzle: &Puzzle) -> String {
    match puzzle.as_classic() {
        Some(givens) => analysis::canonical(&givens).to_string(),
        None => puzzle_line(puzzle),
    }
}

impl BatchCommand for Select {
    const ANSWERS_EACH_RECORD: bool = false;

    fn answer(&self, start: &StartingPoint, verdict: &Verdict, reply: &mut Reply) {
        let (remarks, index) = (start.record.remarks().cloned().unwrap_or_default(), reply.index);
        if remarks.header.is_some() {
            let mut text = reply.out.empty();
            text.table_header(&remarks);
            let identity = remarks.header.clone();
            self.write(|text| Held { rank: Rank::TableHeader, index, identity, text }, text, reply);
        }
        if let Some(flag) = self.target_for_classic_only(&start.puzzle) {
            reply.note(format_args!("it is left out, since {flag} is only for classic puzzles"));
        } else if self.keeps(start, verdict) {
            self.count(&start.puzzle, reply.out);
            let mut sheet = start.sheet(verdict, reply.out.format());
            sheet.solution = sheet.solution.filter(|_| self.with_solutions);
            let mut text = reply.out.empty();
            text.sheet_with_remarks(&sheet, &remarks);
            let held = |text| {
                let identity = self.distinct.then(|| identity(&start.puzzle));
                Held { rank: self.rank(start), index, identity, text }
            };
            self.write(held, text, reply);
        }
    }

    fn finish(&self, out: &mut Fragment) {
        let mut all = mem::take(&mut *self.held.lock().expect("no worker panics"));
        all.sort_unstable_by_key(|held| held.index);
        let mut seen = HashSet::new();
        all.retain_mut(|held| held.identity.take().is_none_or(|identity| seen.insert(identity)));
        all.sort_by(|one, other| one.rank.cmp(&other.rank));
        all.into_iter().for_each(|held| out.append(held.text));
    }
}
