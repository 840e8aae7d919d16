//! Running one method on one puzzle.

use std::time::Instant;

use gridwise::general::search::Verdict;
use gridwise::general::textbook::{Sweeps, TreeSearch, completions};
use gridwise::general::{Grid, Position, Step, Tutor};
use gridwise::textbook::{Algorithm, Order, Singles};

use super::Solve;
use super::events::EventWriter;
use crate::cli::batch::Reply;
use crate::cli::searching::{self, Stats};
use crate::cli::starting_point::StartingPoint;
use crate::cli::status::{Problem, Status};
use crate::export::Format;
use crate::method::Method;

pub struct Attempt {
    pub status: Status,
    pub problem: Option<Problem>,
    pub solution: Option<Grid>,
    /// The position as far as the method got.
    pub reached: Position,
    pub steps: Vec<Step>,
    pub stats: Option<Stats>,
    /// Whether the search was stopped at its limit.
    pub gave_up: bool,
}

impl Solve {
    /// A search writes its steps to `reply` as it goes. Nothing else is written.
    pub(super) fn attempt(
        &self,
        start: &StartingPoint,
        verdict: &Verdict,
        reply: &mut Reply,
    ) -> Attempt {
        let mut attempt = Attempt {
            status: verdict.into(),
            problem: start.problem(verdict),
            solution: None,
            reached: start.position(),
            steps: Vec::new(),
            stats: None,
            gave_up: false,
        };
        let started = Instant::now();
        match *verdict {
            Verdict::None | Verdict::Invalid => return attempt,
            Verdict::Unique(solution) => attempt.solution = Some(solution),
            Verdict::Multiple if self.first => {
                let algorithm = self.algorithm().unwrap_or(Algorithm::Backtrack(Order::Row));
                attempt.solution = completions(&attempt.reached, algorithm).next();
                attempt.problem = None;
            }
            Verdict::Multiple => {}
        }
        let shows_work = reply.out.format() != Format::Line || self.steps || self.stats;
        if attempt.status == Status::Multiple && !shows_work {
            return attempt;
        }
        match self.method {
            None if !shows_work => {}
            // These formats give the time only if it is asked for.
            None if !self.stats && matches!(reply.out.format(), Format::Json | Format::Csv) => {
                attempt.place_solution();
            }
            None => attempt.time_fast_solver(start),
            Some(method @ (Method::Logic(ladder) | Method::Shortest(ladder))) => {
                let (puzzle, position) = start.for_logic();
                let tutor = Tutor::new(&puzzle, ladder, &start.cancel);
                let path = match method {
                    Method::Shortest(_) => tutor.shortest_path(&position),
                    _ => tutor.path(&position),
                };
                attempt.apply_steps(path.unwrap_or_default(), None, started)
            }
            Some(Method::Singles(singles)) => attempt.solve_by_singles(singles),
            Some(Method::Search(algorithm)) => {
                attempt.solve_by_search(algorithm, self.steps.then_some(reply))
            }
        }
        attempt
    }
}

impl Attempt {
    /// The verdict was found together with those of a whole batch, so the puzzle is solved again by
    /// itself to measure its time.
    fn time_fast_solver(&mut self, start: &StartingPoint) {
        let started = Instant::now();
        std::hint::black_box(start.verdict(&self.reached));
        self.stats = Some(Stats { seconds: started.elapsed().as_secs_f64(), ..Stats::default() });
        self.place_solution();
    }

    fn solve_by_search(&mut self, algorithm: Algorithm, steps_to: Option<&mut Reply>) {
        if self.solution.is_none() {
            return;
        }
        let limit = searching::placement_limit(&self.reached);
        let started = Instant::now();
        let Some(mut search) = TreeSearch::new(&self.reached, algorithm) else {
            let cause = "that method is for classic puzzles only; try --method backtrack";
            (self.status, self.solution) = (Status::Stuck, None);
            self.problem = Some(Problem::new(Status::Stuck, cause));
            return;
        };
        self.gave_up = !match steps_to {
            Some(reply) => {
                let mut writer = EventWriter::new(algorithm, reply);
                searching::follow_to_solution(&mut search, limit, |event, counts| {
                    writer.write(event, counts)
                })
            }
            None => search.reach_solution(limit),
        };
        if !self.gave_up {
            self.solution = Some(search.grid());
            self.stats = Some(Stats::of(algorithm, search.counts(), started.elapsed()));
        }
        self.place_solution();
    }

    fn solve_by_singles(&mut self, singles: Singles) {
        let started = Instant::now();
        let mut sweeps = Sweeps::new(&self.reached, singles);
        let steps = sweeps.by_ref().collect();
        self.apply_steps(steps, Some(sweeps.passes()), started);
    }

    /// Applies the steps that a method found, and reports it as stuck if they leave cells empty.
    fn apply_steps(&mut self, steps: Vec<Step>, passes: Option<u64>, started: Instant) {
        let seconds = started.elapsed().as_secs_f64();
        steps.iter().for_each(|step| step.apply(&mut self.reached));
        let placements = Some(steps.iter().map(|step| step.placements().len() as u64).sum());
        self.stats = Some(Stats { placements, passes, seconds, ..Stats::default() });
        self.steps = steps;
        if self.status != Status::Unique {
            return;
        }
        let left = self.reached.empty_cells().len();
        self.solution = (left == 0).then_some(*self.reached.grid());
        if left > 0 {
            self.status = Status::Stuck;
            let cause = format!("the method goes no further, with {left} cells empty");
            self.problem = Some(Problem::new(Status::Stuck, cause));
        }
    }

    fn place_solution(&mut self) {
        if let Some(solution) = &self.solution {
            self.reached.place_all(solution);
        }
    }
}
