//! One-row charts of a run.

use gridwise::general::Step;
use gridwise::logic::{Level, Rating};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::config::Theme;

/// Each bar, with the highest rating in tenths that it stands for.
const BARS: [(u8, char); 8] =
    [(15, '▁'), (23, '▂'), (29, '▃'), (38, '▄'), (44, '▅'), (69, '▆'), (84, '▇'), (u8::MAX, '█')];

pub fn rating_style(rating: Rating, theme: &Theme) -> Style {
    match rating.level() {
        Level::Easy => theme.dim,
        Level::Medium => theme.good,
        Level::Hard => theme.warning,
        Level::Expert | Level::Extreme => theme.error,
    }
}

/// Two rows: a bar chart of the steps' difficulty, and a pointer to the current step.
pub fn difficulty(
    steps: &[Step],
    current: usize,
    width: usize,
    theme: &Theme,
) -> [Line<'static>; 2] {
    // Each column shows the hardest of its steps. A short path is stretched to fill the width.
    let steps_in = |column: usize| {
        let first = column * steps.len() / width;
        first..((column + 1) * steps.len() / width).max(first + 1)
    };
    let bar = |column| {
        let rating = steps.get(steps_in(column))?.iter().map(Step::difficulty).max()?;
        let (_, bar) = BARS.iter().find(|(most, _)| rating.tenths() <= *most)?;
        Some(Span::styled(bar.to_string(), rating_style(rating, theme)))
    };
    let pointed =
        (0..width).find(|&column| current > 0 && steps_in(column).contains(&(current - 1)));
    let pointer = pointed.map(|column| Line::styled(" ".repeat(column) + "▲", theme.accent));
    [(0..width).filter_map(bar).collect(), pointer.unwrap_or_default()]
}

pub fn progress(current: u64, length: u64, width: usize, theme: &Theme) -> Line<'static> {
    let done = (current * width as u64).checked_div(length).unwrap_or(0) as usize;
    Line::from(vec![
        Span::styled("━".repeat(done), theme.accent),
        Span::styled("─".repeat(width - done), theme.dim),
    ])
}
