//! Showing part of something long.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::config::Action;
use crate::tui::canvas::Canvas;
use crate::tui::click::ClickableLine;
use crate::tui::text;

/// How far some lines have been scrolled.
#[derive(Clone, Debug, Default)]
pub struct Scroll {
    top: usize,
    // Only drawing knows how the text wraps and how much of it shows, so it records these two
    // values for scrolling to use.
    page_height: Cell<usize>,
    max_top: Cell<usize>,
}

impl Scroll {
    /// Scrolls, if that is what the action does. Returns whether it was.
    pub fn handle_action(&mut self, action: Action) -> bool {
        let (page_height, max_top) = (self.page_height.get().max(1), self.max_top.get());
        let top = self.top.min(max_top);
        self.top = match action {
            Action::Up => top.saturating_sub(1),
            Action::Down => top + 1,
            Action::ScrollUp => top.saturating_sub(page_height),
            Action::ScrollDown => top + page_height,
            Action::First => 0,
            Action::Last => max_top,
            _ => return false,
        };
        true
    }

    /// Draws the lines that are in view. If some are not, the last row says how to reach them.
    pub fn draw(&self, lines: &[Line], area: Rect, canvas: &mut Canvas) {
        let overflows = lines.len() > area.height.into() && area.height > 1;
        let page_height = area.height - u16::from(overflows);
        let max_top = lines.len().saturating_sub(page_height.into());
        self.page_height.set(page_height.into());
        self.max_top.set(max_top);
        let top = self.top.min(max_top);
        text::draw_lines(canvas.buffer, Rect { height: page_height, ..area }, &lines[top..]);
        if overflows {
            let (action, words) = if top < max_top {
                (Action::ScrollDown, "more")
            } else {
                (Action::ScrollUp, "back")
            };
            let hint = ClickableLine::key_hint(&[action], words, canvas.config);
            let width = area.width.min(hint.width() as u16);
            let corner = Rect::new(area.right() - width, area.y + page_height, width, 1);
            canvas.draw_clickable_line(corner, &hint);
        }
    }

    /// The row in which a line was just drawn in `area`, if it is in view.
    pub fn row_of(&self, line: usize, area: Rect) -> Option<Rect> {
        let row = line.checked_sub(self.top.min(self.max_top.get()))?;
        area.rows().take(self.page_height.get()).nth(row)
    }
}

/// Which items of a list to show in `rows`, with `current` as near the middle as the ends allow.
pub fn visible_range(current: usize, length: usize, rows: usize) -> Range<usize> {
    let first = current.saturating_sub(rows / 2).min(length.saturating_sub(rows));
    first..length.min(first + rows)
}
