//! Answering one record, whatever the command.

use gridwise::formats::{ReadError, Record};
use gridwise::search;
use serde::Serialize;

use super::{BatchCommand, Reply, Report};
use crate::cli::input::Reading;
use crate::cli::starting_point::{PROGRESS_LEFT_OUT, StartingPoint};
use crate::cli::status::{Problem, Status};
use crate::cli::time_limit::TimeLimit;
use crate::export::{Format, PuzzleFields};

/// What stands in the place of an answer, so that answer N still belongs to puzzle N.
#[derive(Serialize)]
struct Placeholder {
    #[serde(flatten)]
    puzzle: PuzzleFields,
    status: Status,
}

/// `of_givens` is the verdict on the record's givens, which is all that most records have.
#[inline]
pub(super) fn answer_classic<C: BatchCommand>(
    command: &C,
    record: &Record,
    of_givens: &search::Verdict,
    reading: &Reading,
    reply: &mut Reply,
) {
    let is_plain_line = reply.out.format() == Format::Line && !record.has_progress();
    if is_plain_line && command.answer_classic_line(record.givens(), of_givens, reply) {
        return;
    }
    let start = starting_point::<C>(record, reading, reply);
    let verdict = if start.is_from_givens() { (*of_givens).into() } else { start.solve() };
    command.answer(&start, &verdict, reply);
}

pub(super) fn answer_variant<C: BatchCommand>(
    command: &C,
    record: &Record,
    reading: &Reading,
    reply: &mut Reply,
) {
    let start = starting_point::<C>(record, reading, reply);
    start.puzzle.missing_rules_warning().inspect(|warning| reply.note(warning));
    if command.answer_without_solving(&start, reply) {
        return;
    }
    let time_limit = TimeLimit::start(reading.timeout, &start.cancel);
    let verdict = start.solve();
    let answer = |reply: &mut Reply| {
        start.disagreement_with_setter(&verdict).inspect(|warning| reply.note(warning));
        command.answer(&start, &verdict, reply);
    };
    let result = if reply.stream.is_some() {
        // An answer that is streamed takes as long as its reader likes.
        time_limit.finish().map(|()| answer(reply))
    } else {
        let (mut out, mut report) = (reply.out.empty(), Report::default());
        if start.cancel.check().is_ok() {
            answer(&mut Reply { out: &mut out, report: &mut report, stream: None, ..*reply });
        }
        time_limit.finish().map(|()| {
            reply.out.append(out);
            reply.report.messages += &report.messages;
            reply.report.outcome = reply.report.outcome.max(report.outcome);
        })
    };
    if let Err(problem) = result {
        write_placeholder::<C>(start.fields(), &problem, reply);
    }
}

fn starting_point<'a, C: BatchCommand>(
    record: &'a Record,
    reading: &Reading,
    reply: &mut Reply,
) -> StartingPoint<'a> {
    let start = StartingPoint::new(record, reading.progress && !C::ALWAYS_USES_PROGRESS);
    if !C::ALWAYS_USES_PROGRESS && start.leaves_out_progress() {
        reply.note(PROGRESS_LEFT_OUT);
    }
    start
}

pub(super) fn write_unreadable<C: BatchCommand>(error: &ReadError, reply: &mut Reply) {
    reply.report.unreadable += 1;
    reply.report.cut_short |= error.is_fatal();
    let problem = Problem::new(Status::Unreadable, error.to_string());
    write_placeholder::<C>(PuzzleFields::default(), &problem, reply);
}

/// Reports a problem, and writes its status in the place of the answer.
pub fn write_placeholder<C: BatchCommand>(
    puzzle: PuzzleFields,
    problem: &Problem,
    reply: &mut Reply,
) {
    reply.problem(problem);
    let status = problem.status;
    match reply.out.format() {
        _ if !C::ANSWERS_EACH_RECORD => reply.report.cut_short |= status == Status::Stuck,
        Format::Line => reply.out.line(status),
        Format::Json | Format::Csv => reply.out.record(&Placeholder { puzzle, status }),
        Format::Grid | Format::Log => {
            reply.out.gap();
            reply.out.line(status);
        }
        _ => reply.report.cut_short |= status == Status::Stuck,
    }
}
