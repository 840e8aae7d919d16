//! What `solve` and `enumerate` share of the searches: backtracking's orders, the counts, and when to
//! give up.

use std::fmt;
use std::ops::ControlFlow;
use std::time::Duration;

use gridwise::general::Position;
use gridwise::general::textbook::{SearchEvent, TreeSearch};
use gridwise::search;
use gridwise::textbook::{self, Algorithm, Counts};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum Order {
    /// Row by row
    #[default]
    Row,
    /// Box by box
    Box,
    /// The cell with the fewest candidates first
    Fewest,
}

impl From<Order> for textbook::Order {
    fn from(order: Order) -> Self {
        match order {
            Order::Row => Self::Row,
            Order::Box => Self::Box,
            Order::Fewest => Self::Fewest,
        }
    }
}

const MAX_PLACEMENTS: u64 = 50_000_000;

pub const GAVE_UP_MESSAGE: &str = "the search was stopped after 50 million placements, so it has no \
                           counts; the fast solver gives the answer that it would have reached";

/// How many placements a search gets to find its next solution. With few digits on the grid that can
/// take years, even for a Sukaku that has only one. Where the digits of a classic puzzle alone leave one
/// solution there is no limit, since it takes minutes at worst.
pub fn placement_limit(start: &Position) -> u64 {
    let is_proper = start.as_classic().is_some_and(|start| search::count(start.grid(), 2) == 1);
    if is_proper { u64::MAX } else { MAX_PLACEMENTS }
}

/// Runs a search to its next solution, and returns whether it got there before the limit.
/// `on_event` gets each event with the counts after it, and may stop the search.
pub fn follow_to_solution(
    search: &mut TreeSearch,
    max_placements: u64,
    mut on_event: impl FnMut(SearchEvent, Counts) -> ControlFlow<()>,
) -> bool {
    let limit = search.counts().placements.saturating_add(max_placements);
    while let Some(event) = search.next() {
        if on_event(event, search.counts()).is_break() {
            break;
        }
        match event {
            SearchEvent::Solved => return true,
            SearchEvent::DeadEnd(_) if search.counts().placements >= limit => break,
            _ => {}
        }
    }
    false
}

/// A command's CSV columns, followed by those of [`Stats`], and then any after a semicolon.
macro_rules! with_stats_columns {
    ($($column:literal),* $(; $($extra:literal),*)?) => {
        &[$($column,)* "stats/placements", "stats/undos", "stats/dead_ends", "stats/passes", "stats/seconds", $($($extra),*)?]
    };
}
pub(super) use with_stats_columns;

/// The work that a method did. Each method has only some of the counts.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Stats {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placements: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undos: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dead_ends: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passes: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub updates: Option<u64>,
    pub seconds: f64,
}

impl Stats {
    pub fn of(algorithm: Algorithm, counts: Counts, took: Duration) -> Self {
        Self {
            placements: Some(counts.placements),
            undos: Some(counts.undos),
            dead_ends: Some(counts.dead_ends),
            passes: Some(counts.passes()),
            guesses: (!matches!(algorithm, Algorithm::Backtrack(_))).then_some(counts.guesses),
            updates: (algorithm == Algorithm::DancingLinks).then_some(counts.updates),
            seconds: took.as_secs_f64(),
        }
    }

    /// Each figure with its label, for a report.
    pub fn labeled(&self) -> Vec<(&'static str, String)> {
        let counts = [
            ("Passes", self.passes),
            ("Placements", self.placements),
            ("Undos", self.undos),
            ("Dead ends", self.dead_ends),
            ("Guesses", self.guesses),
            ("Link updates", self.updates),
        ];
        let known = counts.into_iter().filter_map(|(label, n)| Some((label, n?.to_string())));
        known.chain([("Time", format!("{:.6} s", self.seconds))]).collect()
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let figures = self.labeled().into_iter();
        let figures = figures.map(|(label, value)| format!("{} {value}", label.to_lowercase()));
        f.write_str(&figures.collect::<Vec<_>>().join(", "))
    }
}
