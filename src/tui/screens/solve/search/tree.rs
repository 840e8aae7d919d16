//! The search tree as an outline. Each guess is a branch, and the placements that it forces are
//! only counted. A branch that has failed is folded into one row, so that the tree stays small
//! however long the search runs.

use std::ops::Range;

use gridwise::general::Candidate;
use gridwise::general::textbook::{Choice, SearchEvent};
use ratatui::text::{Line, Span};

use crate::tui::canvas::Canvas;
use crate::tui::text;

/// The columns that a row takes after its indent, as in `├ r1c3=4 ✗`.
const LABEL_WIDTH: usize = 10;
/// The columns for a branch's size, with the space before it.
const SIZE_WIDTH: usize = 6;
/// A panel this wide indents each level by two columns, and a narrower one by one.
const WIDTH_FOR_FULL_INDENT: usize = 30;
/// How many rows after the latest guess stay in view.
const ROWS_AHEAD: usize = 2;

#[derive(Clone, Default)]
pub struct Tree {
    /// The guesses that stand, from the root down, each after the failed options of its choice.
    guesses: Vec<Guess>,
    placements: u32,
}

#[derive(Clone, Copy)]
struct Guess {
    option: Candidate,
    choice: Choice,
    placements_before: u32,
    /// Once the guess has failed, how many placements its branch took.
    final_size: Option<u32>,
}

struct Row {
    /// How many guesses the row's option depends on.
    level: usize,
    option: Candidate,
    is_last_option: bool,
    state: BranchState,
}

/// A branch that has been tried has a size: its guess, and the placements under it.
#[derive(Clone, Copy)]
enum BranchState {
    Failed { size: u32 },
    Open { size: u32 },
    Untried,
}

impl Tree {
    #[inline]
    pub fn record(&mut self, event: SearchEvent) {
        match event {
            SearchEvent::Place(option, choice) => {
                if choice.is_guess() {
                    let placements_before = self.placements;
                    self.guesses.push(Guess {
                        option,
                        choice,
                        placements_before,
                        final_size: None,
                    });
                }
                self.placements += 1;
            }
            SearchEvent::Undo(_, choice) if choice.is_guess() => self.fold_deepest_branch(),
            _ => {}
        }
    }

    #[inline]
    fn fold_deepest_branch(&mut self) {
        while self.guesses.pop_if(|guess| guess.final_size.is_some()).is_some() {}
        if let Some(guess) = self.guesses.last_mut() {
            guess.final_size = Some(self.placements - guess.placements_before);
        }
    }

    /// A row for each guess, and then one for each untried option, from the deepest choice up.
    fn rows(&self) -> Vec<Row> {
        let (mut rows, mut untried) = (Vec::new(), Vec::new());
        let mut level = 0;
        for (index, guess) in self.guesses.iter().enumerate() {
            let row = |option, state| {
                let is_last_option = guess.choice.option_after(option).is_none();
                Row { level, option, is_last_option, state }
            };
            let state = match guess.final_size {
                Some(size) => BranchState::Failed { size },
                None => BranchState::Open { size: self.placements - guess.placements_before },
            };
            rows.push(row(guess.option, state));
            let is_open = guess.final_size.is_none();
            if is_open || index + 1 == self.guesses.len() {
                let later = guess.choice.options().skip_while(|&option| option != guess.option);
                untried.splice(..0, later.skip(1).map(|option| row(option, BranchState::Untried)));
            }
            level += usize::from(is_open);
        }
        rows.append(&mut untried);
        rows
    }

    /// Fills the rest of the panel with the part of the tree around the latest guess.
    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let shows_sizes = !canvas.is_small();
        if shows_sizes {
            let heading = Span::styled("Search tree", theme.accent);
            canvas.pair(heading, Span::styled("Placed", theme.dim));
        }
        let Some(latest) = self.guesses.len().checked_sub(1) else {
            return canvas.text("It has made no guess so far.", theme.dim);
        };
        let rows = self.rows();
        let indent = if canvas.width() >= WIDTH_FOR_FULL_INDENT { 2 } else { 1 };
        // A cell past the ninth row or column has a longer name.
        let label_width = |row: &Row| {
            LABEL_WIDTH
                + [row.option.cell.row(), row.option.cell.column()]
                    .iter()
                    .filter(|&&line| line >= 9)
                    .count()
        };
        let label_width = rows.iter().map(label_width).max().unwrap_or(LABEL_WIDTH);
        let text_width = label_width + if shows_sizes { SIZE_WIDTH } else { 0 };
        let levels_above = canvas.width().saturating_sub(text_width) / indent;
        // One row is for the root, or for saying how much is hidden.
        let height = canvas.rows_left().saturating_sub(1);
        let shown = rows_in_view(&rows, latest, levels_above, height);
        match shown.start {
            0 if shows_sizes => canvas.pair("Start", short_count(self.placements)),
            0 => canvas.line("Start"),
            hidden => canvas.line(Line::styled(format!("↑ {hidden} more"), theme.dim)),
        }
        let leftmost = rows[shown.clone()].iter().map(|row| row.level).min().unwrap_or(0);
        for index in shown {
            let row = &rows[index];
            let (sign, style, size) = match row.state {
                BranchState::Failed { size } => (" ✗", theme.warning, Some(size)),
                BranchState::Open { size } => ("", theme.good, Some(size)),
                BranchState::Untried => ("", theme.dim, None),
            };
            let Candidate { cell, digit } = row.option;
            let style = if index == latest { theme.selected } else { style };
            let label = Line::from(vec![
                Span::styled(connectors(&rows, row, leftmost, indent), theme.dim),
                Span::styled(format!("{cell}={digit}{sign}"), style),
            ]);
            match size.filter(|_| shows_sizes) {
                Some(size) => canvas.pair(label, short_count(size)),
                None => canvas.line(label),
            }
        }
    }
}

/// At most `height` rows around the latest guess, none more than `levels_above` nearer the root.
fn rows_in_view(rows: &[Row], latest: usize, levels_above: usize, height: usize) -> Range<usize> {
    // Levels only rise as far as the latest guess and only fall after it, so these rows adjoin.
    let fits = |row: &Row| row.level + levels_above >= rows[latest].level;
    let first = rows.iter().position(fits).unwrap_or(latest);
    let last = rows.iter().rposition(fits).unwrap_or(latest);
    let wanted_end = (latest + ROWS_AHEAD.min(height / 3)).min(last) + 1;
    let start = wanted_end.saturating_sub(height).max(first);
    start..(start + height).min(last + 1)
}

/// The lines to the left of a row. One runs past it for each choice above that has options left.
fn connectors(rows: &[Row], row: &Row, leftmost: usize, indent: usize) -> String {
    let mut lines = String::new();
    for level in leftmost..row.level {
        let is_open = |row: &&Row| matches!(row.state, BranchState::Open { .. });
        let ancestor = rows.iter().filter(is_open).nth(level);
        let has_options_left = ancestor.is_some_and(|ancestor| !ancestor.is_last_option);
        lines += &format!("{:indent$}", if has_options_left { '│' } else { ' ' });
    }
    lines + if row.is_last_option { "└ " } else { "├ " }
}

/// A count in at most five columns, such as 9,999 or 119k.
fn short_count(count: u32) -> String {
    match count {
        0..10_000 => text::with_commas(count.into()),
        10_000..10_000_000 => format!("{}k", count / 1_000),
        _ => format!("{}M", count / 1_000_000),
    }
}
