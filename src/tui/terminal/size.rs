//! The size of the terminal.

use std::env;

use ratatui::layout::Size;

const DEFAULT_SIZE: Size = Size::new(80, 24);

/// The size of a character in pixels, if the terminal has told its driver. The size that it gives
/// for the window may include a narrow border, which the division drops.
pub fn character_size() -> Option<Size> {
    let window = crossterm::terminal::window_size().ok()?;
    let width = window.width.checked_div(window.columns)?;
    let height = window.height.checked_div(window.rows)?;
    Some(Size::new(width, height)).filter(is_plausible_character)
}

pub fn is_plausible_character(size: &Size) -> bool {
    (4..=100).contains(&size.width) && (8..=200).contains(&size.height)
}

/// A serial line, or a container's new terminal, reports a size of zero. Then the variables
/// `COLUMNS` and `LINES` give the size, or else it is taken to be the usual one.
pub fn size() -> Size {
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    let length = |reported: u16, variable: &str, default: u16| {
        let from_variable = env::var(variable).ok().and_then(|text| text.trim().parse().ok());
        [reported].into_iter().chain(from_variable).find(|&length| length > 0).unwrap_or(default)
    };
    Size::new(
        length(columns, "COLUMNS", DEFAULT_SIZE.width),
        length(rows, "LINES", DEFAULT_SIZE.height),
    )
}
