//! What Generate does in the background: generating one puzzle, or generating and saving a batch.

use std::path::Path;
use std::time::{Duration, Instant};

use gridwise::Cancelled;
use gridwise::general::generate::{Generated, Generator};
use gridwise::generate::Progress;

use crate::config::Paper;
use crate::export::{self, Format};
use crate::print::Origin;
use crate::spec::GeneratedPuzzle;
use crate::tui::jobs::Worker;

/// The least time between two reports, and before the first.
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// How far the job has got.
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    pub elapsed: Duration,
    /// How many puzzles of a batch are finished.
    pub finished: usize,
    /// The search for the next classic puzzle, once a try has failed.
    pub progress: Option<Progress>,
}

pub enum Outcome {
    Puzzle(Box<Generated>),
    /// A batch was generated. This holds the notice that it was saved, or why it was not.
    Batch(anyhow::Result<String>),
}

/// The job's state, on its own thread.
pub struct Generation<'a> {
    worker: &'a Worker<Report>,
    generator: Generator,
    /// The seed and index of the first puzzle.
    first: Origin,
    started: Instant,
    /// How long after the start the last report was sent.
    last_report: Duration,
}

impl<'a> Generation<'a> {
    pub fn new(worker: &'a Worker<Report>, generator: Generator, first: Origin) -> Self {
        Self { worker, generator, first, started: Instant::now(), last_report: Duration::ZERO }
    }

    pub fn one_puzzle(mut self) -> Result<Outcome, Cancelled> {
        Ok(Outcome::Puzzle(Box::new(self.generate(0, self.first)?)))
    }

    pub fn save_batch(
        mut self,
        count: usize,
        path: &Path,
        paper: Paper,
    ) -> Result<Outcome, Cancelled> {
        let with_rating = Format::of_file(path).is_ok_and(Format::shows_rating);
        let mut sheets = Vec::new();
        for index in (self.first.index..=u64::MAX).take(count) {
            let origin = Origin { index, ..self.first };
            self.report_if_due(sheets.len(), None);
            let generated = self.generate(sheets.len(), origin)?;
            let puzzle =
                GeneratedPuzzle::new(&generated, origin, with_rating, &self.worker.cancel)?;
            sheets.push(puzzle.sheet().without_preparations());
        }
        self.worker.cancel.check()?;
        Ok(Outcome::Batch(export::save(path, &sheets, paper).map(|warnings| {
            let (count, seed) = (sheets.len(), self.first.seed);
            let saved = format!("Saved {count} of seed {seed} to {}", path.display());
            [saved].into_iter().chain(warnings).collect::<Vec<_>>().join("; ")
        })))
    }

    fn generate(&mut self, finished: usize, origin: Origin) -> Result<Generated, Cancelled> {
        let (generator, worker) = (self.generator.clone(), self.worker);
        let on_miss = |progress: Option<&Progress>| self.report_if_due(finished, progress.copied());
        generator.generate_with(origin.seed, origin.index, &worker.cancel, on_miss)
    }

    fn report_if_due(&mut self, finished: usize, progress: Option<Progress>) {
        let elapsed = self.started.elapsed();
        if elapsed >= self.last_report + REPORT_INTERVAL {
            self.last_report = elapsed;
            self.worker.report(Report { elapsed, finished, progress });
        }
    }
}
