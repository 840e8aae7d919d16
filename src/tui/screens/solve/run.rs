//! One method at work on one puzzle. A job looks ahead and extends the timeline while the user
//! moves along it.

use gridwise::general::{Position, Puzzle, Step, Tutor};

use super::path::Path;
use super::search::{SearchTimeline, Snapshot};
use crate::method::Method;
use crate::tui::jobs::{Job, Jobs, Worker};

pub struct Run {
    pub timeline: Timeline,
    method: Method,
    /// The step that the user asked for, which may be further than the job has got.
    wanted: u64,
    /// The job that is looking ahead. It finishes when it reaches the end of the run.
    job: Option<Job<(), Extension>>,
    /// Whether the timeline reaches the end of the run.
    pub is_complete: bool,
}

pub enum Timeline {
    Path(Box<Path>),
    Search(Box<SearchTimeline>),
}

/// A further part of the timeline, which the job reports as it finds it.
enum Extension {
    Step(Step),
    Checkpoints(Vec<Snapshot>),
}

impl Run {
    /// A path begins at `start`, and a search at the clues.
    pub fn start(puzzle: &Puzzle, start: &Position, method: Method, jobs: &Jobs) -> Self {
        let timeline = match method {
            Method::Logic(_) | Method::Shortest(_) => {
                Timeline::Path(Box::new(Path::new(puzzle, start)))
            }
            Method::Singles(singles) => {
                Timeline::Path(Box::new(Path::of_singles(puzzle, start, singles)))
            }
            Method::Search(algorithm) => {
                Timeline::Search(Box::new(SearchTimeline::new(puzzle, algorithm)))
            }
        };
        let is_complete = matches!(method, Method::Singles(_));
        let mut run = Self { timeline, method, wanted: 0, job: None, is_complete };
        run.look_ahead(jobs);
        run
    }

    pub fn current_step(&self) -> u64 {
        match &self.timeline {
            Timeline::Path(path) => path.steps_taken as u64,
            Timeline::Search(search) => search.current.events,
        }
    }

    /// How many steps are known so far.
    pub fn length(&self) -> u64 {
        match &self.timeline {
            Timeline::Path(path) => path.steps.len() as u64,
            Timeline::Search(search) => search.last_checkpoint().events,
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.is_complete && self.current_step() == self.length()
    }

    /// Whether the user has asked for a step that the job has not found yet.
    pub fn is_waiting(&self) -> bool {
        self.wanted > self.current_step()
    }

    pub fn is_looking_ahead(&self) -> bool {
        self.job.is_some()
    }

    pub fn path(&mut self) -> Option<&mut Path> {
        match &mut self.timeline {
            Timeline::Path(path) => Some(path),
            Timeline::Search(_) => None,
        }
    }

    /// Goes to a step. If the job has not got that far, it goes as far as it can and follows the
    /// job from there.
    pub fn seek(&mut self, wanted: u64, jobs: &Jobs) {
        let reached = wanted.min(self.length());
        self.wanted = if self.is_complete { reached } else { wanted };
        match &mut self.timeline {
            Timeline::Path(path) => path.seek(reached as usize),
            Timeline::Search(search) => search.seek(reached),
        }
        if self.is_waiting() && !self.is_looking_ahead() {
            self.look_ahead(jobs);
        }
    }

    pub fn step_forward(&mut self, jobs: &Jobs) {
        self.seek(self.wanted.saturating_add(1), jobs);
    }

    /// Stops following the job toward a later step.
    pub fn stay_here(&mut self) {
        self.wanted = self.current_step();
    }

    /// Cancels the job. It starts again when the user reaches the end of what it found.
    pub fn stop_looking_ahead(&mut self) {
        self.job = None;
        self.stay_here();
    }

    /// Takes a step of the user's choosing, and finds a new path from there.
    pub fn branch(&mut self, step: Step, jobs: &Jobs) {
        let Some(path) = self.path() else { return };
        path.branch(step);
        self.is_complete = false;
        self.look_ahead(jobs);
        self.seek(self.length(), jobs);
    }

    /// Extends the timeline with what the job has found, and moves on toward the wanted step.
    pub fn poll_job(&mut self, jobs: &Jobs) {
        let Some(job) = &mut self.job else { return };
        let has_finished = job.take_result().is_some();
        for extension in job.take_progress() {
            match (extension, &mut self.timeline) {
                (Extension::Step(step), Timeline::Path(path)) => path.steps.push(step),
                (Extension::Checkpoints(more), Timeline::Search(search)) => {
                    search.checkpoints.extend(more)
                }
                _ => unreachable!("a job extends only the timeline that it was started for"),
            }
        }
        if has_finished {
            (self.is_complete, self.job) = (true, None);
        }
        self.seek(self.wanted, jobs);
    }

    fn look_ahead(&mut self, jobs: &Jobs) {
        self.job = match (&self.timeline, self.method) {
            _ if self.is_complete => None,
            (Timeline::Path(path), method) if let Some(ladder) = method.ladder() => {
                let (puzzle, position) = (path.puzzle.clone(), path.position(path.steps.len()));
                Some(jobs.spawn_with_progress(move |worker| {
                    find_steps(
                        &Tutor::new(&puzzle, ladder, &worker.cancel),
                        method,
                        &position,
                        worker,
                    )
                }))
            }
            // A path of singles is found whole when the run starts.
            (Timeline::Path(_), _) => None,
            (Timeline::Search(search), _) => {
                let snapshot = search.last_checkpoint().clone();
                Some(jobs.spawn_with_progress(move |worker| find_checkpoints(snapshot, worker)))
            }
        };
    }
}

/// The usual path is reported as it grows. The shortest is known only once its search has ended.
fn find_steps(tutor: &Tutor, method: Method, position: &Position, worker: &Worker<Extension>) {
    let report = |step| worker.report(Extension::Step(step));
    match method {
        Method::Shortest(_) => tutor.shortest_path(position).into_iter().flatten().for_each(report),
        _ => tutor.steps(position).map_while(Result::ok).for_each(report),
    }
}

fn find_checkpoints(mut snapshot: Snapshot, worker: &Worker<Extension>) {
    loop {
        match snapshot.next_checkpoints(&worker.cancel) {
            checkpoints if checkpoints.is_empty() => return,
            checkpoints => worker.report(Extension::Checkpoints(checkpoints)),
        }
    }
}
