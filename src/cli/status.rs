//! The status words, and the message that goes with each.

use std::fmt;

use gridwise::general::search::Verdict;
use gridwise::general::{Clash, Puzzle};
use serde::{Serialize, Serializer};

use super::outcome::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Unique,
    Multiple,
    None,
    Invalid,
    /// The puzzle has one solution, but the method can't reach it.
    Stuck,
    Unreadable,
}

impl From<&Verdict> for Status {
    fn from(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Unique(_) => Self::Unique,
            Verdict::Multiple => Self::Multiple,
            Verdict::None => Self::None,
            Verdict::Invalid => Self::Invalid,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::None => "none",
            Self::Invalid => "invalid",
            Self::Stuck => "stuck",
            Self::Unreadable => "unreadable",
        })
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Why a puzzle could not be answered normally.
#[derive(Clone, Debug)]
pub struct Problem {
    pub status: Status,
    pub cause: String,
}

impl Problem {
    pub fn new(status: Status, cause: impl Into<String>) -> Self {
        Self { status, cause: cause.into() }
    }

    /// What is wrong with a puzzle, unless it has exactly one solution.
    pub fn of(puzzle: &Puzzle, verdict: &Verdict) -> Option<Self> {
        match verdict {
            Verdict::Unique(_) => None,
            Verdict::Multiple => Some(Self::several_solutions()),
            Verdict::None => Some(Self::no_solution()),
            Verdict::Invalid => {
                let clashes = puzzle.rules().clashes(puzzle.givens());
                Some(Self::new(Status::Invalid, describe_clashes(&clashes)))
            }
        }
    }

    pub fn several_solutions() -> Self {
        Self::new(Status::Multiple, "the puzzle has more than one solution")
    }

    pub fn no_solution() -> Self {
        Self::new(Status::None, "the puzzle has no solution")
    }

    pub fn outcome(&self) -> Outcome {
        if self.status == Status::Unreadable { Outcome::Failure } else { Outcome::Unanswered }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.status, self.cause)
    }
}

/// Names the cells that clash; a few pairs are enough to find a typo.
pub fn describe_clashes(clashes: &[Clash]) -> String {
    let mut clashes = clashes.iter();
    let mut named: Vec<_> = clashes.by_ref().take(4).map(|clash| clash.to_string()).collect();
    match clashes.count() {
        0 => {}
        more => named.push(format!("and {more} more")),
    }
    named.join("; ")
}
