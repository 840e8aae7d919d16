//! The sentences that the numbered lines of all kinds of proof share.
//!
//! A proof has a line for each placement. What a placement rules out gets no line: it is named
//! where it is needed, with the number of the line that rules it out.

use std::fmt::Display;

use super::{either, list};
use crate::logic::model::*;

/// A candidate that is false, and the number of the line that makes it so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RuledOut<M: Model = Classic> {
    pub candidate: M::Candidate,
    pub line: usize,
}

/// The lines that rule these candidates out, in order and each once.
pub(crate) fn cited_lines<M: Model>(ruled_out: &[RuledOut<M>]) -> Vec<usize> {
    let mut lines: Vec<usize> = ruled_out.iter().map(|item| item.line).collect();
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// "(line 3)", or "(lines 3, 5 and 7)".
pub(crate) fn citation(lines: &[usize]) -> String {
    match lines {
        [line] => format!("(line {line})"),
        _ => format!("(lines {})", list(lines)),
    }
}

/// "2 or 4 (line 3) or 9 (line 5)", for candidates of one cell.
pub(super) fn cited_digits<M: Model>(ruled_out: &[RuledOut<M>]) -> String {
    either(by_line(ruled_out, |candidates| either(candidates.iter().map(|c| c.digit()))))
}

/// "r1c1 or r1c2 (line 3) or r1c9 (line 5)", for candidates of one digit.
pub(super) fn cited_cells<M: Model>(ruled_out: &[RuledOut<M>]) -> String {
    either(by_line(ruled_out, |candidates| either(candidates.iter().map(|c| c.cell()))))
}

/// "the 2 in r1c1 (line 3) and the 9 in r1c9 (line 5)".
pub(super) fn cited_candidates<M: Model>(ruled_out: &[RuledOut<M>]) -> String {
    list(by_line(ruled_out, |candidates| list(candidates.iter().map(|c| super::the_candidate(c)))))
}

/// For each line, the names of the candidates that it rules out, and then its citation.
fn by_line<M: Model>(
    ruled_out: &[RuledOut<M>],
    names: fn(&[M::Candidate]) -> String,
) -> Vec<String> {
    let of_line = |line: usize| {
        let items = ruled_out.iter().filter(|item| item.line == line);
        let mut candidates: Vec<M::Candidate> = items.map(|item| item.candidate).collect();
        candidates.sort_unstable();
        format!("{} {}", names(&candidates), citation(&[line]))
    };
    cited_lines(ruled_out).into_iter().map(of_line).collect()
}

/// The line for a cell that has one candidate left.
pub(crate) fn last_candidate<M: Model>(
    cell: impl Display,
    digit: M::Digit,
    ruled_out: &[RuledOut<M>],
) -> String {
    let others = cited_digits(ruled_out);
    format!("{cell} is {digit}: it can't be {others}, and has no other candidate.")
}

/// The line for a digit that has one place left in a house, or one group of places.
pub(crate) fn last_place<M: Model>(
    cells: M::CellSet,
    digit: M::Digit,
    house: M::House,
    ruled_out: &[RuledOut<M>],
) -> String {
    let (cells, others) = (either(cells), cited_cells(ruled_out));
    format!(
        "{cells} is {digit}: the {digit} of {house} can't be in {others}, and has no other place."
    )
}

/// The line that starts one of several cases. Cases count from 1.
pub(crate) fn case<M: Model>(
    number: usize,
    count: usize,
    candidate: impl AnyCandidate<M>,
) -> String {
    let (cell, digit) = candidate.parts();
    format!("Case {number} of {count}: suppose {cell} is {digit}.")
}
