//! A search for puzzles, and the puzzle that it leaves on the screen.

use gridwise::Cancelled;
use gridwise::general::generate::Generated;

use super::job::{Outcome, Report};
use crate::print::Origin;
use crate::spec::PuzzleSpec;
use crate::tui::jobs::Job;
use crate::tui::rating::PendingRating;

/// A puzzle or a batch that is being generated.
pub struct Search {
    pub job: Job<Result<Outcome, Cancelled>, Report>,
    pub source: Source,
    pub goal: Goal,
    /// The latest report. The search is not drawn until there is one, so a quick one never shows.
    pub report: Option<Report>,
}

/// What is to become of the search's result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Preview,
    /// A preview that no key asked for, since the form has changed.
    Update,
    Play,
    /// This many puzzles are saved to a file.
    Batch(usize),
}

/// The puzzle that is shown beside the form.
pub struct Preview {
    pub generated: Generated,
    pub source: Source,
    /// A solved grid has no rating.
    pub rating: Option<PendingRating>,
}

/// What a puzzle was generated from.
pub struct Source {
    /// What was asked of the generator: the form with its seed chosen, or a daily puzzle.
    pub spec: PuzzleSpec,
    pub origin: Origin,
}
