//! The setter's desk: what a puzzle's clues leave open, and which of them it can spare. It shows the
//! solution, so it stays closed for someone who is typing in a puzzle to play.

use std::fmt::Display;
use std::thread;
use std::time::Duration;

use gridwise::Cancelled;
use gridwise::general::analysis::{self, Ambiguity};
use gridwise::general::{Cell, CellSet, Puzzle, search};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::tui::canvas::Canvas;
use crate::tui::jobs::{Job, Jobs, Worker};
use crate::tui::text;
use crate::tui::widgets::Board;

/// Solutions are counted this far before the rest is worked out, and further afterward.
const FIRST_COUNT_LIMIT: u64 = 100;
const COUNT_LIMIT: u64 = 100_000;
/// The findings for the puzzle before a key stay this long at most. Most are replaced sooner, and
/// so the board does not flash blank at each key.
const TIME_TO_KEEP_OLD_FINDINGS: Duration = Duration::from_millis(150);
/// Of the player's cell colors, green and yellow.
const FIX_COLOR: u8 = 2;
const REDUNDANT_COLOR: u8 = 1;

pub struct Desk {
    shown: Findings,
    /// The job's latest report, until it is shown.
    reported: Option<Findings>,
    examining: Job<Result<(), Cancelled>, Findings>,
    /// It ends when the old findings have been shown long enough.
    timer: Job<()>,
}

/// What has been found out so far.
#[derive(Clone, Default)]
struct Findings {
    count: Option<Count>,
    ambiguity: Option<Ambiguity>,
    redundant: Option<CellSet>,
}

#[derive(Clone, Copy)]
enum Count {
    Exactly(u64),
    AtLeast(u64),
}

impl Desk {
    pub fn new(puzzle: Puzzle, jobs: &Jobs) -> Self {
        Self {
            shown: Findings::default(),
            reported: Some(Findings::default()),
            examining: jobs.spawn_with_progress(move |worker| examine(&puzzle, worker)),
            timer: jobs.spawn(|_| thread::sleep(TIME_TO_KEEP_OLD_FINDINGS)),
        }
    }

    pub fn set_puzzle(&mut self, puzzle: Puzzle, jobs: &Jobs) {
        let shown = std::mem::take(&mut self.shown);
        *self = Self { shown, ..Self::new(puzzle, jobs) };
    }

    pub fn poll_jobs(&mut self) {
        let is_due = self.examining.result().is_some() || self.timer.result().is_some();
        self.reported = self.examining.take_progress().pop().or(self.reported.take());
        if let Some(findings) = self.reported.take_if(|_| is_due) {
            self.shown = findings;
        }
    }

    /// Puts the true candidates on the board as notes, and colors the cells that the panel lists.
    pub fn mark(&self, board: &mut Board) {
        // A highlighted digit would hide which of its notes are fixes.
        board.guides = false;
        if let Some(Ambiguity { true_candidates, fixes }) = &self.shown.ambiguity {
            for candidate in true_candidates {
                board.notes[candidate.cell.index()].insert(candidate.digit);
            }
            for fix in fixes {
                board.box_marks[fix.cell.index()].insert(fix.digit);
                board.colors[fix.cell.index()] = Some(FIX_COLOR);
            }
        }
        for cell in self.shown.redundant.unwrap_or(CellSet::EMPTY) {
            board.colors[cell.index()] = Some(REDUNDANT_COLOR);
        }
    }

    pub fn draw_count(&self, canvas: &mut Canvas) {
        let count = match self.shown.count {
            Some(Count::Exactly(count)) => text::with_commas(count),
            Some(Count::AtLeast(count)) => format!("{}+", text::with_commas(count)),
            None => "…".into(),
        };
        canvas.field("Solutions", count);
    }

    /// Lists the fixes and the redundant clues. Each list starts at the cursor, since it may be cut.
    pub fn draw_lists(&self, cursor: Cell, canvas: &mut Canvas) {
        if !matches!(self.shown.count, Some(Count::Exactly(1))) {
            let fixes = self.shown.ambiguity.as_ref().map(|ambiguity| {
                let mut fixes = ambiguity.fixes.clone();
                fixes.sort_by_cached_key(|fix| usize::from(fix.cell < cursor));
                Vec::from_iter(fixes.iter().map(|fix| format!("{}={}", fix.cell, fix.digit)))
            });
            draw_list(["Unique with", "Fixes"], FIX_COLOR, fixes, canvas);
        }
        let redundant = self.shown.redundant.map(|cells| {
            let mut cells = Vec::from_iter(cells);
            cells.sort_by_cached_key(|&cell| usize::from(cell < cursor));
            cells
        });
        draw_list(["Redundant clues", "Redundant"], REDUNDANT_COLOR, redundant, canvas);
    }
}

/// Reports after each finding, since on a variant with few clues any of them may take long.
fn examine(puzzle: &Puzzle, worker: &Worker<Findings>) -> Result<(), Cancelled> {
    let (start, cancel) = (puzzle.start(), &worker.cancel);
    let count_up_to = |limit| {
        let count = search::count(&start, limit, cancel)?;
        Ok(if count < limit { Count::Exactly(count) } else { Count::AtLeast(count) })
    };
    let count = count_up_to(FIRST_COUNT_LIMIT)?;
    let mut findings = Findings { count: Some(count), ..Findings::default() };
    worker.report(findings.clone());
    if matches!(count, Count::Exactly(0)) {
        return Ok(());
    }
    let mut ambiguity = analysis::ambiguity(puzzle, cancel)?;
    if matches!(count, Count::Exactly(1)) {
        ambiguity.fixes.clear();
    }
    findings.ambiguity = Some(ambiguity);
    worker.report(findings.clone());
    findings.redundant = Some(analysis::redundant_givens(puzzle, cancel)?);
    worker.report(findings.clone());
    if matches!(count, Count::AtLeast(_)) {
        worker.report(Findings { count: Some(count_up_to(COUNT_LIMIT)?), ..findings });
    }
    Ok(())
}

/// Draws a heading with the color of its cells on the board, and the first few items. The second
/// heading is for a small panel.
fn draw_list(
    headings: [&str; 2],
    color: u8,
    items: Option<Vec<impl Display>>,
    canvas: &mut Canvas,
) {
    let theme = canvas.theme;
    let sign = if theme.is_mono { char::from(b'a' + color) } else { ' ' };
    let heading = vec![
        Span::styled(sign.to_string(), theme.colors[usize::from(color)]),
        Span::styled(format!(" {}", headings[usize::from(canvas.is_small())]), theme.dim),
    ];
    canvas.pair(heading, items.as_ref().map_or("…".into(), |items| items.len().to_string()));
    let Some(items) = items.filter(|items| !items.is_empty()) else { return };
    let words = Vec::from_iter(items.iter().map(ToString::to_string)).join(" ");
    // Two columns are kept for the sign that the list goes on.
    let mut lines = text::wrap(&words, canvas.width() - 2, Style::new());
    let most_lines = if canvas.is_small() { 2 } else { 3 };
    if lines.len() > most_lines {
        lines.truncate(most_lines);
        lines[most_lines - 1].push_span(" …");
    }
    lines.into_iter().for_each(|line| canvas.line(line));
}
