//! `gridwise check`.

use std::ffi::OsString;
use std::io::Read;
use std::iter::Peekable;

use anyhow::{bail, ensure};
use gridwise::formats::{AddedRules, Reader, Record};
use gridwise::general::{Grid, Puzzle};
use serde::Serialize;

use super::input::Input;
use super::options::{self, Global, Output};
use super::outcome::{Outcome, complain};
use super::status::describe_clashes;
use crate::export::{Columns, Format, Fragment, PuzzleFields};

/// Check answers against their puzzles, and say why any is wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise check puzzles.txt answers.txt
  gridwise check pairs.csv
  my-solver < puzzles.txt | gridwise check puzzles.txt -")]
pub struct Args {
    /// A file, - for standard input, or the puzzle itself [default: standard input]
    puzzles: Option<OsString>,
    /// The answers, in the same order [default: each is beside or under its puzzle]
    answers: Option<OsString>,
    /// Add rules that the text can't carry, such as x, windoku or anti-knight
    #[arg(long, value_name = "A,B")]
    variant: Option<AddedRules>,
    #[command(flatten)]
    output: Output,
}

const COLUMNS: Columns = &["puzzle", "answer", "correct", "fault", "reason", "size", "variant"];

#[derive(Serialize)]
struct CheckRecord {
    #[serde(flatten)]
    puzzle: PuzzleFields,
    answer: Option<String>,
    correct: bool,
    fault: Option<&'static str>,
    reason: Option<String>,
}

/// Why an answer is not right: a word for programs, and the details for people.
struct Fault {
    name: &'static str,
    reason: String,
}

const MISSING: &str = "missing";
const UNREADABLE: &str = "unreadable";

impl Fault {
    fn new(name: &'static str, reason: impl Into<String>) -> Self {
        Self { name, reason: reason.into() }
    }
}

/// The records of one input. One that can't be read keeps its place.
struct Records {
    input: Input,
    reader: Peekable<Reader<Box<dyn Read + Send>>>,
    /// A line whose answer has been taken. One that is far from its puzzle is read as a second
    /// record too, which is skipped only later, so that a pair never waits for the next line.
    finished_line: Option<u64>,
}

impl Records {
    fn open(input: Input, added_rules: AddedRules) -> anyhow::Result<Self> {
        let reader = Reader::with_variants(input.open()?).adding(added_rules);
        let reader = reader.keeping_remarks().keeping_answers().peekable();
        Ok(Self { input, reader, finished_line: None })
    }

    fn next(&mut self) -> Option<Result<Record, Fault>> {
        if let Some(line) = self.finished_line.take() {
            self.reader
                .next_if(|item| item.as_ref().map_or_else(|e| e.line(), Record::line) == line);
        }
        let unreadable = |place, error| Fault::new(UNREADABLE, format!("{place}: {error}"));
        Some(self.reader.next()?.map_err(|error| unreadable(self.input.at(error.line()), error)))
    }

    /// The digits of the next record, as an answer to this puzzle. If the record repeats the puzzle,
    /// its answer may stand beside that.
    fn next_answer(&mut self, puzzle: &Puzzle) -> Result<Grid, Fault> {
        let record =
            self.next().unwrap_or_else(|| Err(Fault::new(MISSING, "there is no answer")))?;
        let grid = record.game_state().grid;
        let beside = (grid == *puzzle.givens()).then(|| self.answer_beside(&record)).flatten();
        read_answer(beside.unwrap_or(&grid.to_string()), puzzle)
    }

    /// The answer in a file of pairs: on the puzzle's own line or in its record, or else next.
    fn answer_to(&mut self, record: &Record) -> Result<Grid, Fault> {
        let puzzle = record.puzzle();
        if let Some(line) = self.answer_beside(record) {
            return read_answer(line, &puzzle);
        }
        if record.has_progress() {
            return Ok(record.game_state().grid);
        }
        match self.reader.peek() {
            Some(Ok(next)) if is_another_puzzle(next, &puzzle) => Err(missing_answer(record)),
            None => Err(missing_answer(record)),
            Some(_) => self.next_answer(&puzzle),
        }
    }

    fn answer_beside<'a>(&mut self, record: &'a Record) -> Option<&'a str> {
        let answer = record.remarks()?.grids().next()?;
        self.finished_line = Some(record.line());
        Some(answer)
    }
}

/// Whether a record is the next puzzle, and no answer to this one: it has blanks, changes a given,
/// and keeps fewer than half of them.
fn is_another_puzzle(record: &Record, puzzle: &Puzzle) -> bool {
    let (grid, givens) = (*record.puzzle().givens(), puzzle.givens());
    if grid.shape() != givens.shape() {
        return !grid.empty_cells().is_empty();
    }
    let kept = givens.digits().filter(|&(cell, digit)| grid.get(cell) == Some(digit)).count();
    let is_changed = kept < (givens.filled() & grid.filled()).len();
    !grid.empty_cells().is_empty() && is_changed && 2 * kept < givens.filled().len()
}

/// It quotes what follows the puzzle, which may be an answer that a spreadsheet made a number of.
fn missing_answer(record: &Record) -> Fault {
    let beside = record.remarks().map_or("", |remarks| &remarks.after);
    let reason = match beside.trim_matches([',', ';', '"', ' ', '\t']) {
        "" => "there is no answer".into(),
        text => {
            // A terminal would act on control characters.
            let text = text.replace(char::is_control, "\u{fffd}");
            format!("there is no answer, and the text beside the puzzle is no grid: {text:.100}")
        }
    };
    Fault::new(MISSING, reason)
}

fn read_answer(line: &str, puzzle: &Puzzle) -> Result<Grid, Fault> {
    let unreadable = |error| Fault::new(UNREADABLE, format!("the answer has {error}"));
    Grid::parse(puzzle.shape(), line).map_err(unreadable)
}

/// Any full grid that keeps the givens and obeys the rules is right, so nothing is solved.
fn judge(puzzle: &Puzzle, answer: &Grid) -> Result<(), Fault> {
    for (cell, given) in puzzle.givens().digits() {
        if let Some(digit) = answer.get(cell).filter(|&digit| digit != given) {
            return Err(Fault::new(
                "given",
                format!("{cell} is given as {given}, but holds {digit}"),
            ));
        }
    }
    let clashes = puzzle.rules().clashes(answer);
    if !clashes.is_empty() {
        return Err(Fault::new("clash", describe_clashes(&clashes)));
    }
    let blanks = answer.empty_cells();
    match (blanks.first(), blanks.len()) {
        (None, _) => Ok(()),
        (Some(cell), 1) => Err(Fault::new("blank", format!("{cell} is blank"))),
        (Some(cell), count) => {
            Err(Fault::new("blank", format!("{count} cells are blank, from {cell} on")))
        }
    }
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    let arguments = Vec::from_iter(args.puzzles.into_iter().chain(args.answers));
    let mut inputs = Input::all(&arguments)?.into_iter();
    let from_stdin = inputs.as_slice().iter().filter(|input| matches!(input, Input::Stdin));
    ensure!(from_stdin.count() < 2, "only the puzzles or the answers can come from standard input");
    let Some(puzzles) = inputs.next() else { bail!("no puzzle given") };
    let mut puzzles = Records::open(puzzles, args.variant.unwrap_or_default())?;
    let mut answers =
        inputs.next().map(|input| Records::open(input, AddedRules::default())).transpose()?;

    let mut document = args.output.open(global, COLUMNS)?;
    let (mut count, mut wrong, mut outcome) = (0, 0, Outcome::Success);
    while let Some(record) = puzzles.next() {
        count += 1;
        let puzzle = record.as_ref().ok().map(Record::puzzle);
        let answer = match (record, &mut answers) {
            (Ok(record), Some(answers)) => answers.next_answer(&record.puzzle()),
            (Ok(record), None) => puzzles.answer_to(&record),
            (Err(fault), answers) => {
                answers.as_mut().map(Records::next);
                outcome = Outcome::Failure;
                Err(fault)
            }
        };
        puzzle.iter().filter_map(Puzzle::missing_rules_warning).for_each(complain);
        let line = answer.as_ref().ok().map(Grid::to_string);
        let fault = answer.and_then(|grid| puzzle.iter().try_for_each(|p| judge(p, &grid))).err();
        wrong += u64::from(fault.is_some());
        let mut out = document.fragment();
        write(count, puzzle.as_ref(), line, fault, &mut out);
        document.append(out)?;
    }
    ensure!(count > 0, "{}", puzzles.input.holds_no_puzzle());
    if let Some(answers) = &mut answers
        && answers.next().is_some()
    {
        complain(format_args!("{} has more answers than there are puzzles", answers.input));
        outcome = Outcome::Failure;
    }
    if matches!(document.format(), Format::Grid | Format::Log) {
        let mut out = document.fragment();
        out.line(format_args!("Right answers: {} of {count}.", count - wrong));
        document.append(out)?;
    }
    options::finish(document)?;
    Ok(if wrong > 0 { outcome.max(Outcome::Unanswered) } else { outcome })
}

fn write(
    number: u64,
    puzzle: Option<&Puzzle>,
    answer: Option<String>,
    fault: Option<Fault>,
    out: &mut Fragment,
) {
    match (out.format(), fault) {
        (Format::Json | Format::Csv, fault) => out.record(&CheckRecord {
            puzzle: puzzle.map(PuzzleFields::from).unwrap_or_default(),
            answer,
            correct: fault.is_none(),
            fault: fault.as_ref().map(|fault| fault.name),
            reason: fault.map(|fault| fault.reason),
        }),
        (Format::Line, None) => out.line("right"),
        (Format::Line, Some(fault)) => out.line(format_args!("wrong: {}", fault.reason)),
        (_, None) => out.line(format_args!("Answer {number} is right.")),
        (_, Some(fault)) => out.paragraph(&format!("Answer {number} is wrong: {}.", fault.reason)),
    }
}
