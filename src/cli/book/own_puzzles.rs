//! Reads a book's puzzles from files, and leaves out those that a reader would complain of.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::{bail, ensure};
use gridwise::formats::{AddedRules, Reader, Record};
use gridwise::general::search::Verdict;

use super::{Args, Made};
use crate::cli::input::Input;
use crate::cli::outcome::{Outcome, complain};
use crate::cli::parallel;
use crate::cli::progress::Progress;
use crate::cli::starting_point::StartingPoint;
use crate::cli::status::Problem;
use crate::cli::time_limit::TimeLimit;
use crate::export::{Format, PuzzleCount};
use crate::print::{Origin, Sheet};

/// A record, and where it is as messages say it.
type Placed<T> = (String, T);

/// The puzzles by rising level, and within a level in the order of the files.
pub(super) fn read(args: &Args, threads: usize) -> Made<Vec<Sheet>> {
    let (records, mut outcome) = records(args)?;
    let progress = Progress::start();
    progress.set_total(records.len() as u64);
    let (mut sheets, mut first_with_grid) = (Vec::new(), HashMap::new());
    let timeout = args.timeout;
    let work = move |(place, record): Placed<Record>| (place, solved(&record, timeout));
    parallel::in_order(threads, records.into_iter(), work, |(place, solved)| {
        progress.advance(1);
        let note =
            |message: &str| progress.suspend(|| complain(format_args!("{place}: {message}")));
        match solved {
            Err(problem) => {
                note(&format!("left out: {}", problem.cause));
                outcome = outcome.max(problem.outcome());
            }
            Ok((sheet, _)) if sheet.puzzle.givens().empty_cells().is_empty() => {
                note("left out: it is already solved");
            }
            Ok((sheet, _)) if !args.has_level_of(&sheet) => {}
            Ok((sheet, warning)) => match first_with_grid.get(&sheet.solution) {
                Some(first) => note(&format!("left out: it has the same solution as {first}")),
                None => {
                    warning.as_deref().into_iter().for_each(note);
                    first_with_grid.insert(sheet.solution, place.clone());
                    sheets.push(sheet.without_preparations());
                }
            },
        }
        Ok(())
    })?;
    drop(progress);

    // Puzzles with no level come last.
    sheets.sort_by_key(|sheet| (sheet.level().is_none(), sheet.level()));
    let sheets = keep_count(sheets, args);
    if sheets.is_empty() {
        complain("there is no puzzle to print");
        return Ok((None, outcome.max(Outcome::Unanswered)));
    }
    Ok((Some(sheets), outcome))
}

impl Args {
    fn has_level_of(&self, sheet: &Sheet) -> bool {
        self.levels.is_empty() || sheet.level().is_some_and(|level| self.levels.contains(&level))
    }
}

/// Everything is read before anything is solved, so that too long a file is refused at once.
fn records(args: &Args) -> anyhow::Result<(Vec<Placed<Record>>, Outcome)> {
    let added_rules: AddedRules = match args.variants[..] {
        [] => AddedRules::default(),
        _ => args.variants.join(",").parse()?,
    };
    let (mut records, mut outcome, mut count) =
        (Vec::new(), Outcome::Success, PuzzleCount::default());
    for input in Input::all(&args.inputs)? {
        let mut is_empty = true;
        for item in Reader::with_variants(input.open()?).adding(added_rules.clone()) {
            is_empty = false;
            count.add(item.as_ref().map_or(true, Record::is_classic));
            if let Some(limit) = count.passed_limit() {
                bail!("a book is made from at most {limit}; `gridwise select` can pick some");
            }
            match item {
                Ok(record) => records.push((input.at(record.line()), record)),
                Err(error) if error.is_fatal() => bail!("{}: {error}", input.at(error.line())),
                Err(error) => {
                    complain(format_args!("{}: left out: {error}", input.at(error.line())));
                    outcome = Outcome::Failure;
                }
            }
        }
        ensure!(!is_empty, input.holds_no_puzzle());
    }
    Ok((records, outcome))
}

/// The puzzle with its solution and its level, and a warning if it may lack a rule.
fn solved(record: &Record, timeout: Duration) -> Result<(Sheet, Option<String>), Problem> {
    let start = StartingPoint::new(record, false);
    let time_limit = (!record.is_classic()).then(|| TimeLimit::start(timeout, &start.cancel));
    let verdict = start.solve();
    let mut sheet = start.sheet(&verdict, Format::Pdf);
    time_limit.map_or(Ok(()), TimeLimit::finish)?;
    sheet.origin = record.seed().map(|seed| Origin { seed, index: record.index().unwrap_or(0) });

    // Where a rule is only in the setter's words, which are printed, so is the setter's solution.
    let source = start.puzzle.source();
    if let Some(stored) = source.solution.filter(|&stored| verdict != Verdict::Unique(stored))
        && !source.prose.trim().is_empty()
    {
        let sheet = Sheet { solution: Some(stored), rating: None, level: None, ..sheet };
        let warning = "The answer is the setter's, and is unchecked: a rule may be told only in \
                       the puzzle's text.";
        return Ok((sheet, Some(warning.into())));
    }
    let disagreement = start.disagreement_with_setter(&verdict).map(String::from);
    let warning = start.puzzle.missing_rules_warning().or(disagreement);
    start.problem(&verdict).map_or(Ok((sheet, warning)), Err)
}

/// The first `--count` puzzles of each level. A level that has too few gets a warning.
fn keep_count(sheets: Vec<Sheet>, args: &Args) -> Vec<Sheet> {
    for &level in &args.levels {
        if !sheets.iter().any(|sheet| sheet.level() == Some(level)) {
            complain(format_args!("none of the puzzles is {level}"));
        }
    }
    let Some(count) = args.count.map(usize::from) else { return sheets };
    let mut kept = Vec::new();
    for section in sheets.chunk_by(|one, other| one.level() == other.level()) {
        if let Some(level) = section[0].level().filter(|_| section.len() < count) {
            complain(format_args!("the {level} section has {} of {count} puzzles", section.len()));
        }
        kept.extend(section.iter().take(count).cloned());
    }
    kept
}
