//! The table that compares all the methods on one puzzle.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use gridwise::Cancel;
use gridwise::general::search::{Verdict, solve};
use gridwise::general::textbook::{SearchEvent, Sweeps};
use gridwise::general::{Puzzle, Tutor};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::search::Snapshot;
use crate::config::Theme;

use crate::method::Method;
use crate::tui::jobs::Jobs;
use crate::tui::overlays::Page;
use crate::tui::text;

const HEADINGS: [&str; 5] = ["Method", "Result", "Passes", "Placements", "Time"];
const WIDTHS: [usize; 5] = [18, 16, 12, 14, 10];
/// One row for the fast solver, and one for each [`Method`] but the shortest path, whose result and
/// counts are those of logic.
const ROWS: usize = Method::ALL.len();

/// A method is run again until it has had this many runs, or taken this long in all.
const MAX_RUNS: usize = 100;
const MAX_TOTAL_TIME: Duration = Duration::from_millis(30);

struct Outcome {
    result: String,
    is_solved: bool,
    passes: Option<u64>,
    placements: Option<u64>,
    time: Duration,
}

/// The rows fill in as the methods finish. The methods run one at a time, so that their times are
/// fair.
pub fn page(puzzle: Puzzle, jobs: &Jobs) -> Page {
    let outcomes: Arc<[OnceLock<Outcome>; ROWS]> = Arc::default();
    let slots = Arc::clone(&outcomes);
    let job = jobs.spawn_with_progress(move |worker| {
        let mut queue: Vec<_> = slots.iter().zip(methods()).collect();
        // Logic takes longest on the hardest classic puzzles, and backtracking on a variant. The
        // others should not wait for them.
        queue.sort_by_cached_key(|&(_, method)| match method {
            Some(Method::Logic(_)) => 1_usize,
            Some(Method::Search(_)) if !puzzle.rules().is_classic() => 2,
            _ => 0,
        });
        for (slot, method) in queue {
            slot.get_or_init(|| fastest_of(|| measure(&puzzle, method, &worker.cancel)));
            worker.report(());
        }
    });
    Page::new("The methods compared", move |width, config| {
        // The page owns the job, so closing the page cancels it.
        let _job = &job;
        table(&outcomes, width, &config.theme)
    })
}

/// The methods in the order of the rows. `None` is the fast solver.
fn methods() -> impl Iterator<Item = Option<Method>> {
    let compared = Method::ALL.into_iter().filter(|method| !matches!(method, Method::Shortest(_)));
    [None].into_iter().chain(compared.map(Some))
}

/// The fastest of several runs. A first run mostly measures loading the code into the caches, which
/// takes longer than the fast solver's whole search.
fn fastest_of(mut run: impl FnMut() -> Outcome) -> Outcome {
    let mut fastest = run();
    let mut total = fastest.time;
    for _ in 1..MAX_RUNS {
        if total >= MAX_TOTAL_TIME {
            break;
        }
        let time = run().time;
        total += time;
        fastest.time = fastest.time.min(time);
    }
    fastest
}

fn measure(puzzle: &Puzzle, method: Option<Method>, cancel: &Cancel) -> Outcome {
    let started = Instant::now();
    let blanks = puzzle.givens().empty_cells().len() as u64;
    let by_steps = |placed: u64, passes| match blanks - placed {
        0 => (true, "solved".into(), passes, Some(placed)),
        left => (false, format!("stuck, {left} left"), passes, Some(placed)),
    };
    let (is_solved, result, passes, placements) = match method {
        None if matches!(solve(&puzzle.start(), cancel), Ok(Verdict::Unique(_))) => {
            (true, "solved".into(), None, None)
        }
        None => (false, "many solutions".into(), None, None),
        Some(method) if !method.works_with(puzzle.rules()) => {
            (false, "classic only".into(), None, None)
        }
        Some(Method::Logic(ladder) | Method::Shortest(ladder)) => {
            let path = Tutor::new(puzzle, ladder, cancel).path(&puzzle.start()).unwrap_or_default();
            by_steps(path.iter().map(|step| step.placements().len() as u64).sum(), None)
        }
        Some(Method::Singles(singles)) => {
            let mut sweeps = Sweeps::new(&puzzle.start(), singles);
            by_steps(sweeps.by_ref().count() as u64, Some(sweeps.passes()))
        }
        Some(Method::Search(algorithm)) => {
            let mut snapshot = Snapshot::start(puzzle, algorithm);
            while !snapshot.next_checkpoints(cancel).is_empty() {}
            let (is_solved, counts) =
                (snapshot.event == Some(SearchEvent::Solved), snapshot.search.counts());
            let result = if is_solved { "solved" } else { "gave up" };
            (is_solved, result.into(), Some(counts.passes()), Some(counts.placements))
        }
    };
    Outcome { result, is_solved, passes, placements, time: started.elapsed() }
}

fn table(outcomes: &[OnceLock<Outcome>; ROWS], width: usize, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = row(HEADINGS.map(String::from), [theme.dim; 3], width);
    for (method, outcome) in methods().zip(outcomes) {
        let name = method.map_or("Fast solver", Method::title).to_owned();
        let count = |count: Option<u64>| count.map_or("-".into(), text::with_commas);
        let (cells, style) = match outcome.get() {
            Some(Outcome { result, is_solved, passes, placements, time }) => (
                [name, result.clone(), count(*passes), count(*placements), format_duration(*time)],
                if *is_solved { theme.good } else { theme.warning },
            ),
            None => ([name, "…".into(), String::new(), String::new(), String::new()], theme.dim),
        };
        lines.extend(row(cells, [theme.title, style, Style::new()], width));
    }
    lines
}

/// On a narrow screen, the figures go on a line of their own.
fn row(cells: [String; 5], styles: [Style; 3], width: usize) -> Vec<Line<'static>> {
    let columns = cells.iter().zip(WIDTHS).enumerate();
    let mut spans = columns.map(|(column, (cell, width))| match column {
        0 | 1 => Span::styled(format!("{cell:<width$}"), styles[column]),
        _ => Span::styled(format!("{cell:>width$}"), styles[2]),
    });
    if width >= WIDTHS.iter().sum() {
        return vec![spans.collect()];
    }
    vec![spans.by_ref().take(2).collect(), spans.collect()]
}

fn format_duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds if seconds >= 1.0 => format!("{seconds:.2} s"),
        seconds if seconds >= 0.001 => format!("{:.1} ms", seconds * 1e3),
        seconds => format!("{:.0} µs", seconds * 1e6),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The time shown for a method whose runs take these microseconds, and how often it was run.
    fn shown_time(first: u64, later: u64) -> (u128, usize) {
        let mut runs = 0;
        let outcome = fastest_of(|| {
            runs += 1;
            let time = Duration::from_micros(if runs == 1 { first } else { later });
            Outcome { result: String::new(), is_solved: true, passes: None, placements: None, time }
        });
        (outcome.time.as_micros(), runs)
    }

    #[test]
    fn a_cold_first_run_is_not_the_time_shown() {
        assert_eq!(shown_time(400, 3).0, 3);
    }

    #[test]
    fn a_slow_method_runs_once() {
        assert_eq!(shown_time(2_000_000, 1), (2_000_000, 1));
    }
}
