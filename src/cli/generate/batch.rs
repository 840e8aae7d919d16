//! Making many puzzles of one seed in parallel, and passing them on in order, with a timeout.
//!
//! Of `n` workers, each makes every `n`th puzzle into a short queue of its own. Taking from the
//! queues in turn keeps the order, and their length bounds the memory.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;
use std::{fmt, thread};

use gridwise::Cancel;
use gridwise::general::generate::Generator;
use gridwise::general::search;
use gridwise::generate::Progress;

use crate::print::Origin;
use crate::spec::GeneratedPuzzle;

/// How many puzzles each worker's queue holds, and the most that are written at once.
const QUEUE_LENGTH: usize = 1024;
/// The same for variants, each of which has its rules with it.
const QUEUE_LENGTH_FOR_VARIANTS: usize = 32;

/// When no puzzle is ready, the writer sleeps this long so that several can collect. Waking up for
/// each one would cost a tenth of the running time.
const SLEEP_WHEN_IDLE: Duration = Duration::from_millis(2);

pub struct Batch {
    pub generator: Generator,
    pub seed: u64,
    pub start: u64,
    pub count: u64,
    /// The longest wait for the next puzzle.
    pub timeout: Duration,
    /// Whether each puzzle gets its rating, which can take longer than making it.
    pub rated: bool,
}

/// Which puzzle took too long, and how near the search for it came.
pub struct TimedOut {
    origin: Origin,
    waited: Duration,
    progress: Option<Box<Progress>>,
}

/// What a worker sends: a puzzle or, once it is cancelled, how near its search came.
type WorkerResult = Result<GeneratedPuzzle, Option<Box<Progress>>>;

impl Batch {
    /// Passes the puzzles to `write`, several at a time, until all are made or one takes too long.
    pub fn run(
        &self,
        threads: usize,
        write: impl FnMut(&[GeneratedPuzzle]) -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<TimedOut>> {
        let workers = self.count.min(threads as u64) as usize;
        let cancel = &Cancel::new();
        let _waiting = search::threads::waiting();
        thread::scope(|scope| {
            let spawn_worker = |first| {
                let (sender, queue) = mpsc::sync_channel(self.queue_length());
                let offsets = (first as u64..self.count).step_by(workers);
                let work = move || self.work(offsets, &sender, cancel);
                thread::Builder::new().spawn_scoped(scope, work).map(|_| queue)
            };
            let queues: std::io::Result<Vec<_>> = (0..workers).map(spawn_worker).collect();
            let result =
                queues.map_err(Into::into).and_then(|q| self.write_in_order(&q, cancel, write));
            cancel.cancel();
            result
        })
    }

    fn queue_length(&self) -> usize {
        if self.generator.is_classic() { QUEUE_LENGTH } else { QUEUE_LENGTH_FOR_VARIANTS }
    }

    fn work(
        &self,
        offsets: impl Iterator<Item = u64>,
        queue: &SyncSender<WorkerResult>,
        cancel: &Cancel,
    ) {
        let _working = search::threads::working();
        for offset in offsets {
            let result = self.make(self.origin(offset), cancel);
            let stopped = result.is_err();
            if queue.send(result).is_err() || stopped {
                break;
            }
        }
    }

    fn make(&self, origin: Origin, cancel: &Cancel) -> WorkerResult {
        let mut progress = None;
        let on_miss = |latest: Option<&Progress>| progress = latest.copied();
        let made = self.generator.generate_with(origin.seed, origin.index, cancel, on_miss);
        let made = made.map_err(|_| progress.map(Box::new))?;
        GeneratedPuzzle::new(&made, origin, self.rated, cancel).map_err(|_| None)
    }

    fn write_in_order(
        &self,
        queues: &[Receiver<WorkerResult>],
        cancel: &Cancel,
        mut write: impl FnMut(&[GeneratedPuzzle]) -> anyhow::Result<()>,
    ) -> anyhow::Result<Option<TimedOut>> {
        let mut ready = Vec::new();
        for (offset, queue) in (0..self.count).zip(queues.iter().cycle()) {
            let queued = queue.try_recv().ok();
            if queued.is_none() || ready.len() == self.queue_length() {
                write(&ready)?;
                ready.clear();
            }
            let Some(Ok(puzzle)) = queued.or_else(|| self.wait(queue)) else {
                cancel.cancel();
                let progress = queue.iter().find_map(Result::err).flatten();
                return Ok(Some(TimedOut {
                    origin: self.origin(offset),
                    waited: self.timeout,
                    progress,
                }));
            };
            ready.push(puzzle);
        }
        write(&ready).map(|()| None)
    }

    fn wait(&self, queue: &Receiver<WorkerResult>) -> Option<WorkerResult> {
        let sleep = if self.count > 1 { SLEEP_WHEN_IDLE.min(self.timeout) } else { Duration::ZERO };
        thread::sleep(sleep);
        queue.recv_timeout(self.timeout - sleep).ok()
    }

    fn origin(&self, offset: u64) -> Origin {
        Origin { seed: self.seed, index: self.start + offset }
    }
}

impl fmt::Display for TimedOut {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Origin { seed, index }, seconds) = (self.origin, self.waited.as_secs_f64());
        write!(f, "timed out after {seconds} s on puzzle {index} of seed {seed}")?;
        if let Some(Progress { tries, nearest, miss, .. }) = self.progress.as_deref() {
            write!(f, "\nthe nearest of {tries} tries {miss}:\n{nearest}")?;
        }
        write!(f, "\nask for less, or wait longer with --timeout")
    }
}
