//! Answering a stream of puzzles: in parallel, in input order, in constant memory.

mod answer;
mod chunks;
mod streaming;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Instant;

use anyhow::bail;
use gridwise::formats::{ReadError, Record};
use gridwise::general::search::Verdict;
use gridwise::{Grid, search};

use super::input::{Input, Reading};
use super::options::{self, Global};
use super::outcome::{Outcome, add_complaint, complaint, write_complaints};
use super::parallel;
use super::progress::Progress;
use super::starting_point::StartingPoint;
use super::status::Problem;
use crate::export::{Document, Fragment};
pub use answer::write_placeholder;
use answer::{answer_classic, answer_variant, write_unreadable};
use chunks::{Chunk, ChunkSize, Chunks};
use streaming::Stream;
pub use streaming::run_streaming;

#[derive(Clone, Debug, clap::Args)]
pub struct Inputs {
    /// A file, - for standard input, or the puzzle itself, such as 81 cells or a link [default: standard input]
    #[arg(value_name = "INPUT")]
    pub arguments: Vec<OsString>,
    #[command(flatten)]
    pub reading: Reading,
}

/// What a command does with each puzzle.
pub trait BatchCommand: Send + Sync + 'static {
    /// Whether it looks at a record's digits and marks by itself, so that `--progress` changes
    /// nothing.
    const ALWAYS_USES_PROGRESS: bool = false;
    /// Whether answer N belongs to record N, so that a record with no answer needs a placeholder.
    const ANSWERS_EACH_RECORD: bool = true;

    /// Writes the answer for one record. `verdict` comes from the fast solver, so that a slower
    /// method need not start on a puzzle that has no solution.
    fn answer(&self, start: &StartingPoint, verdict: &Verdict, reply: &mut Reply);

    /// A quicker [`Self::answer`], for a classic puzzle without progress in the format `line`. Large
    /// batches are of that kind, and building the general types would take longer than solving.
    /// Returns false, and writes nothing, if the answer needs more than it has.
    fn answer_classic_line(
        &self,
        _givens: &Grid,
        _verdict: &search::Verdict,
        _reply: &mut Reply,
    ) -> bool {
        false
    }

    /// Answers for a variant, whose verdict may take long, if the answer needs none. Otherwise it
    /// returns false and writes nothing.
    fn answer_without_solving(&self, _start: &StartingPoint, _reply: &mut Reply) -> bool {
        false
    }

    /// Writes what had to wait until every record was seen.
    fn finish(&self, _out: &mut Fragment) {}
}

/// Where a command writes its answer to one puzzle, and any messages about that puzzle.
pub struct Reply<'a> {
    pub out: &'a mut Fragment,
    /// How many records came before this one, in all the inputs.
    pub index: u64,
    report: &'a mut Report,
    input_name: &'a str,
    line: u64,
    stream: Option<&'a mut Stream>,
}

impl Reply<'_> {
    /// Reports a problem, which also makes the exit status worse.
    pub fn problem(&mut self, problem: &Problem) {
        self.report.outcome = self.report.outcome.max(problem.outcome());
        self.note(problem);
    }

    /// Under [`run_streaming`], writes out the answer so far. It breaks if the output takes no
    /// more, and the rest of the answer is then discarded.
    pub fn flush(&mut self) -> ControlFlow<()> {
        match &mut self.stream {
            Some(stream) => stream.write(self.out),
            None => ControlFlow::Continue(()),
        }
    }

    /// Adds a message that leaves the exit status as it is.
    pub fn note(&mut self, message: impl std::fmt::Display) {
        let (messages, input, line) = (&mut self.report.messages, self.input_name, self.line);
        add_complaint(messages, format_args!("{input}: line {line}: {message}"));
    }
}

/// What happened in one chunk, or in the whole run, apart from the answers.
#[derive(Default)]
struct Report {
    /// The text for standard error. It is collected because writing each message by itself would
    /// take longer than solving.
    messages: String,
    outcome: Outcome,
    /// How many puzzles were read.
    puzzles: u64,
    /// How many records could not be read.
    unreadable: u64,
    /// Some input could not be read to its end.
    cut_short: bool,
}

impl Report {
    /// Prints a chunk's messages, and adds its counts to these.
    fn print_and_add(&mut self, other: Self) {
        write_complaints(&other.messages);
        self.outcome = self.outcome.max(other.outcome);
        self.puzzles += other.puzzles;
        self.unreadable += other.unreadable;
        self.cut_short |= other.cut_short;
    }

    fn give_up_on_input(&mut self, message: String) {
        self.messages += &complaint(message);
        self.outcome = Outcome::Failure;
        self.cut_short = true;
    }
}

pub fn run(
    command: impl BatchCommand,
    inputs: &Inputs,
    document: Document,
    global: &Global,
) -> anyhow::Result<Outcome> {
    let command = Arc::new(command);
    let (shared, reading) = (Arc::clone(&command), inputs.reading.clone());
    let answer =
        move |chunk: &Chunk, out: &mut Fragment| answer_chunk(&*shared, chunk, &reading, out, None);
    run_chunks(Box::new(answer), &|out| command.finish(out), inputs, document, global)
}

/// Writes a command's answers to one chunk. It is a trait object so that the threads and channels
/// around it are compiled once, and not again for every command.
type AnswerChunk = dyn Fn(&Chunk, &mut Fragment) -> Report + Send + Sync;

fn run_chunks(
    answer: Box<AnswerChunk>,
    finish: &dyn Fn(&mut Fragment),
    inputs: &Inputs,
    mut document: Document,
    global: &Global,
) -> anyhow::Result<Outcome> {
    let reading = inputs.reading.clone();
    let inputs = Input::all(&inputs.arguments)?;
    // A progress bar would get in the way of someone who is typing the puzzles.
    let input_is_typed =
        io::stdin().is_terminal() && inputs.iter().any(|i| matches!(i, Input::Stdin));
    let progress = if input_is_typed { Progress::hidden() } else { Progress::start() };
    let chunk_size = ChunkSize::new();
    let chunks = Chunks::new(inputs.clone(), reading, chunk_size.clone());
    let empty_fragment = document.fragment();
    let work = move |chunk: Chunk| {
        let started = Instant::now();
        let mut out = empty_fragment.clone();
        let report = answer(&chunk, &mut out);
        chunk_size.adjust(chunk.items().len(), started.elapsed());
        (out, report, chunk.expected_total)
    };
    let writes_to_terminal = document.destination().is_terminal();
    let mut total = Report::default();
    parallel::in_order(global.threads(), chunks, work, |(out, report, expected_total)| {
        expected_total.inspect(|&puzzles| progress.set_total(puzzles));
        progress.advance(report.puzzles + report.unreadable);
        let would_overwrite_bar = writes_to_terminal || !report.messages.is_empty();
        let write = || document.append(out).map(|()| total.print_and_add(report));
        if would_overwrite_bar { progress.suspend(write) } else { write() }
    })?;
    drop(progress);
    let mut rest = document.fragment();
    finish(&mut rest);
    document.append(rest)?;
    finish_unless_incomplete(document, &inputs, &total)
}

/// Enough to keep the solver's lanes full, and few enough to stay in the cache.
const SOLVED_AT_ONCE: usize = 512;

fn answer_chunk<C: BatchCommand>(
    command: &C,
    chunk: &Chunk,
    reading: &Reading,
    out: &mut Fragment,
    mut stream: Option<&mut Stream>,
) -> Report {
    let (mut report, input_name) = (Report::default(), &chunk.input.to_string());
    let mut puzzles: Vec<Grid> = Vec::with_capacity(SOLVED_AT_ONCE);
    out.reserve_lines(chunk.items().len());
    for items in chunk.items().chunks(SOLVED_AT_ONCE) {
        puzzles.clear();
        puzzles.extend(
            items.iter().flatten().filter(|record| record.is_classic()).map(Record::givens),
        );
        let verdicts = search::solve_all(&puzzles);
        let mut verdicts = verdicts.iter();
        for item in items {
            let line = item.as_ref().map_or_else(ReadError::line, Record::line);
            let index = chunk.first_index + report.puzzles + report.unreadable;
            report.puzzles += u64::from(item.is_ok());
            let stream = stream.as_deref_mut();
            let reply = &mut Reply { out, index, report: &mut report, input_name, line, stream };
            match item {
                Ok(record) if record.is_classic() => {
                    let of_givens = verdicts.next().expect("a verdict each");
                    answer_classic(command, record, of_givens, reading, reply);
                }
                Ok(record) => answer_variant(command, record, reading, reply),
                Err(error) => write_unreadable::<C>(error, reply),
            }
        }
    }
    if let Some(failure) = &chunk.failure {
        report.give_up_on_input(failure.clone());
    }
    report
}

/// Finishes the output, unless that would replace an existing file with an incomplete result.
fn finish_unless_incomplete(
    document: Document,
    inputs: &[Input],
    total: &Report,
) -> anyhow::Result<Outcome> {
    if let Some(existing) = document.destination().replaces() {
        let is_an_input = inputs.iter().any(|input| input.reads(existing));
        if total.puzzles == 0 || total.cut_short || (is_an_input && total.unreadable > 0) {
            bail!("{} is left as it was, since not all the input was read", existing.display());
        }
    }
    if total.puzzles > 0 {
        options::finish(document)?;
    }
    Ok(total.outcome)
}
