//! Writing an attempt in each output format.

use gridwise::formats::Record;
use gridwise::general::search::Verdict;
use gridwise::textbook::{Algorithm, Order, Singles};
use serde::Serialize;

use super::Solve;
use super::attempt::Attempt;
use crate::cli::notation::{self, StepNotation};
use crate::cli::searching::{Stats, with_stats_columns};
use crate::cli::starting_point::StartingPoint;
use crate::cli::status::Status;
use crate::cli::step_record::StepRecord;
use crate::export::{Columns, Format, Fragment, PuzzleFields};
use crate::game::record_of_position;
use crate::method::Method;
use crate::print::Sheet;

const COLUMNS: Columns =
    with_stats_columns!("puzzle", "status", "solution", "grid", "steps"; "size", "variant");
const COLUMNS_WITH_GUESSES: Columns = with_stats_columns!(
    "puzzle", "status", "solution", "grid", "steps"; "stats/guesses", "stats/updates", "size", "variant"
);

#[derive(Serialize)]
struct SolveRecord {
    #[serde(flatten)]
    puzzle: PuzzleFields,
    status: Status,
    solution: Option<String>,
    grid: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<StepRecord>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Stats>,
}

/// Whether the counts are part of the record; otherwise they go to standard error.
pub fn holds_stats(format: Format) -> bool {
    matches!(format, Format::Json | Format::Csv | Format::Log) || format.has_pages()
}

impl Solve {
    pub(super) fn columns(&self) -> Columns {
        match self.algorithm() {
            None | Some(Algorithm::Backtrack(_)) => COLUMNS,
            Some(_) => COLUMNS_WITH_GUESSES,
        }
    }

    pub(super) fn write(
        &self,
        start: &StartingPoint,
        attempt: &Attempt,
        verdict: &Verdict,
        out: &mut Fragment,
    ) {
        match out.format() {
            Format::Json | Format::Csv => out.record(&self.record(start, attempt)),
            Format::Line => {
                self.write_steps(start, attempt, out);
                match &attempt.solution {
                    Some(solution) => out.line(solution),
                    None => out.line(attempt.status),
                }
            }
            Format::Grid => {
                self.write_steps(start, attempt, out);
                out.gap();
                out.boxed(&attempt.solution.unwrap_or(*attempt.reached.grid()), &start.puzzle);
                out.caption(&start.sheet(verdict, out.format()), attempt.status);
            }
            format if self.steps && format.has_pictures() => {
                let steps =
                    notation::illustrated_path(start.position(), &attempt.steps, self.notation);
                out.sheet(&Sheet::illustrated(steps));
            }
            Format::Fpuzzles => {
                out.in_notation(&Record::from(&start.puzzle), attempt.solution.as_ref())
            }
            format if format.notation().is_some() => match &attempt.solution {
                Some(solution) => out.full_grid(solution, &start.puzzle),
                // Of the notations, only a pencil-mark grid shows how far the method got.
                None if format == Format::Marks => {
                    out.in_notation(&record_of_position(&attempt.reached), None)
                }
                None if start.record.is_classic() => out.sheet(&Sheet::new(*start.record.givens())),
                None => out.sheet(&Sheet::new(start.puzzle.clone())),
            },
            format => {
                out.sheet(&self.sheet(attempt, start.sheet(verdict, format)));
                if format == Format::Log {
                    self.write_steps(start, attempt, out);
                }
            }
        }
    }

    fn write_steps(&self, start: &StartingPoint, attempt: &Attempt, out: &mut Fragment) {
        if !self.steps || attempt.steps.is_empty() {
            return;
        }
        out.gap();
        if self.notation == StepNotation::Eureka {
            return notation::write_eureka_path(&start.position(), &attempt.steps, out);
        }
        for (step, number) in attempt.steps.iter().zip(1..) {
            match out.format() {
                Format::Line => out.line(format_args!("{number}. {}", step.text())),
                _ => out.explanation(Some(number), step),
            }
        }
    }

    fn record(&self, start: &StartingPoint, attempt: &Attempt) -> SolveRecord {
        let with_stats = self.stats || self.algorithm().is_some();
        let with_steps = self.steps && !self.streams_events();
        SolveRecord {
            puzzle: start.fields(),
            status: attempt.status,
            solution: attempt.solution.map(|solution| solution.to_string()),
            grid: attempt.reached.grid().to_string(),
            steps: with_steps.then(|| {
                attempt.steps.iter().map(|step| StepRecord::new(step, self.notation)).collect()
            }),
            stats: attempt.stats.filter(|_| with_stats),
        }
    }

    fn sheet(&self, attempt: &Attempt, sheet: Sheet) -> Sheet {
        let mut report = vec![
            ("Status", attempt.status.to_string()),
            ("Method", self.method_in_words().to_owned()),
        ];
        report.extend(attempt.stats.iter().flat_map(Stats::labeled));
        let partial = Some(*attempt.reached.grid()).filter(|grid| grid != sheet.puzzle.givens());
        Sheet { solution: attempt.solution.or(partial), report, ..sheet }
    }

    fn method_in_words(&self) -> &'static str {
        match self.method {
            None => "fast search",
            Some(Method::Logic(_)) => "logic",
            Some(Method::Shortest(_)) => "logic, shortest path",
            Some(Method::Singles(Singles::Naked)) => "naked singles",
            Some(Method::Singles(Singles::NakedAndHidden)) => "singles",
            Some(Method::Search(algorithm)) => match algorithm {
                Algorithm::Backtrack(Order::Box) => "backtracking, box by box",
                Algorithm::Backtrack(Order::Fewest) => "backtracking, fewest candidates first",
                Algorithm::Backtrack(_) => "backtracking, row by row",
                Algorithm::Propagate => "singles and guesses",
                Algorithm::DancingLinks => "exact cover by dancing links",
                _ => "search",
            },
        }
    }
}
