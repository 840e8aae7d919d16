//! A run of a search, which may be billions of events long.
//!
//! Events are not stored. A job runs ahead and saves checkpoints, and any point is reached by
//! replaying from the checkpoint before it.

mod draw;
mod tree;

use std::time::{Duration, Instant};

use gridwise::Cancel;
use gridwise::general::textbook::{SearchEvent, TreeSearch};
use gridwise::general::{Cell, Puzzle};
use gridwise::textbook::Algorithm;

use crate::config::HEAT_LEVELS;

use tree::Tree;

/// The job sends checkpoints in batches, because each report may cost a frame.
const CHECKPOINTS_PER_REPORT: usize = 32;

/// An event on a variant may take a microsecond or a millisecond, depending on its rules. So its
/// checkpoints are this long apart, and not a number of events.
const VARIANT_INTERVAL: Duration = Duration::from_millis(5);
/// The search of a variant is given up after this many checkpoints, which take about 30 MB.
const VARIANT_CHECKPOINTS: usize = 4096;
/// How many events go by between two looks at the clock.
const EVENTS_PER_LOOK: u64 = 32;

#[derive(Clone, Copy)]
struct Limits {
    /// The events from one checkpoint to the next. Replaying that many takes a few milliseconds.
    checkpoint_interval: u64,
    /// The search is given up after this many events. Its checkpoints then take about 30 MB.
    max_events: u64,
}

impl Limits {
    const fn of(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Backtrack(_) => {
                Self { checkpoint_interval: 1 << 17, max_events: 2_000_000_000 }
            }
            // These look at every constraint before each placement, so their events take longer.
            _ => Self { checkpoint_interval: 1 << 13, max_events: 100_000_000 },
        }
    }
}

/// The search as it stands after some number of events.
#[derive(Clone)]
pub struct Snapshot {
    pub algorithm: Algorithm,
    pub search: TreeSearch,
    /// How many events have happened.
    pub events: u64,
    /// The latest event.
    pub event: Option<SearchEvent>,
    pub tree: Tree,
    /// How many digits have been tried in each cell.
    tries: [u32; Cell::COUNT],
    /// On a variant, how many more checkpoints may be made.
    checkpoints_left: Option<usize>,
}

impl Snapshot {
    pub fn start(puzzle: &Puzzle, algorithm: Algorithm) -> Self {
        let search = TreeSearch::new(&puzzle.start(), algorithm)
            .expect("a run is started only for a method that works with the rules");
        Self {
            algorithm,
            search,
            events: 0,
            event: None,
            tree: Tree::default(),
            tries: [0; Cell::COUNT],
            checkpoints_left: (!puzzle.rules().is_classic()).then_some(VARIANT_CHECKPOINTS),
        }
    }

    /// Whether the search is over: solved, exhausted or given up.
    fn is_finished(&self) -> bool {
        self.events >= Limits::of(self.algorithm).max_events
            || (self.events > 0 && matches!(self.event, Some(SearchEvent::Solved) | None))
    }

    fn advance_to(&mut self, events: u64) {
        let end = events.min(Limits::of(self.algorithm).max_events);
        if self.events >= end || self.is_finished() {
            return;
        }
        let Self { search, tree, tries, .. } = self;
        let mut is_solved = false;
        // Only the last event is kept, since keeping each one would take a third longer.
        if self.events + 1 < end {
            search.all(
                #[inline(always)]
                |event| {
                    self.events += 1;
                    record(event, tree, tries);
                    is_solved = matches!(event, SearchEvent::Solved);
                    !is_solved && self.events + 1 < end
                },
            );
        }
        if is_solved {
            self.event = Some(SearchEvent::Solved);
            return;
        }
        self.events += 1;
        self.event = search.next().inspect(|&event| record(event, tree, tries));
    }

    /// Runs on and returns the next batch of checkpoints. It is empty once the search is finished
    /// or cancelled.
    pub fn next_checkpoints(&mut self, cancel: &Cancel) -> Vec<Self> {
        let mut checkpoints = Vec::new();
        while checkpoints.len() < CHECKPOINTS_PER_REPORT
            && !self.is_finished()
            && self.checkpoints_left != Some(0)
            && cancel.check().is_ok()
        {
            self.advance_to_next_checkpoint();
            checkpoints.push(self.clone());
        }
        checkpoints
    }

    fn advance_to_next_checkpoint(&mut self) {
        let Some(left) = &mut self.checkpoints_left else {
            return self.advance_to(self.events + Limits::of(self.algorithm).checkpoint_interval);
        };
        *left -= 1;
        let started = Instant::now();
        while started.elapsed() < VARIANT_INTERVAL && !self.is_finished() {
            self.advance_to(self.events + EVENTS_PER_LOOK);
        }
    }

    /// Each cell's level on the heat map, from its tries as a share of the most in any cell. A cell
    /// that was right the first time stays at 0.
    fn heat(&self) -> [u8; Cell::COUNT] {
        let most = self.tries.into_iter().max().unwrap_or(0).max(1);
        self.tries.map(|tries| {
            // The square root spreads the levels over counts that differ by orders of magnitude.
            let share = (f64::from(tries) / f64::from(most)).sqrt();
            if tries > 1 { (share * HEAT_LEVELS as f64).ceil() as u8 } else { 0 }
        })
    }
}

#[inline(always)]
fn record(event: SearchEvent, tree: &mut Tree, tries: &mut [u32; Cell::COUNT]) {
    tree.record(event);
    if let SearchEvent::Place(placed, _) = event {
        tries[placed.cell.index()] += 1;
    }
}

pub struct SearchTimeline {
    /// The start, and then one for each interval, as far as the job has got.
    pub checkpoints: Vec<Snapshot>,
    pub current: Snapshot,
}

impl SearchTimeline {
    pub fn new(puzzle: &Puzzle, algorithm: Algorithm) -> Self {
        let start = Snapshot::start(puzzle, algorithm);
        Self { checkpoints: vec![start.clone()], current: start }
    }

    pub fn last_checkpoint(&self) -> &Snapshot {
        self.checkpoints.last().unwrap_or(&self.current)
    }

    /// Goes to the point after this many events, which must not be past the last checkpoint.
    pub fn seek(&mut self, events: u64) {
        let checkpoint =
            &self.checkpoints[self.checkpoints.partition_point(|c| c.events <= events) - 1];
        if !(checkpoint.events..=events).contains(&self.current.events) {
            self.current = checkpoint.clone();
        }
        self.current.advance_to(events);
    }

    /// The number of events at which the search next reaches a dead end, or else finishes.
    pub fn next_dead_end(&self) -> u64 {
        let mut snapshot = self.current.clone();
        loop {
            snapshot.advance_to(snapshot.events + 1);
            if snapshot.is_finished() || matches!(snapshot.event, Some(SearchEvent::DeadEnd(_))) {
                return snapshot.events;
            }
        }
    }
}
