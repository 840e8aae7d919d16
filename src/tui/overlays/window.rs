//! The bordered window that menus, prompts and pages are drawn in.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use crate::config::Action;
use crate::tui::canvas::Canvas;
use crate::tui::click::Target;
use crate::tui::widgets::chrome;

/// The widest that a window's contents can be, up to `wanted`.
pub fn inner_width(canvas: &Canvas, wanted: usize) -> usize {
    wanted.min(usize::from(canvas.buffer.area.width) - 4)
}

/// Draws a window for contents of about this size, and returns the area inside it. A click
/// outside it closes the dialog.
pub fn draw(canvas: &mut Canvas, title: &str, width: usize, height: usize) -> Rect {
    let available = Rect { height: canvas.layout.footer.bottom() - 1, ..canvas.buffer.area };
    let width = inner_width(canvas, width.max(Span::raw(title).width() + 2)) as u16 + 4;
    // A narrow strip of the screen on either side would only be clutter, so it is covered too.
    let width = if width + 8 > available.width { available.width } else { width };
    let height = (height + 2).min(available.height.into()) as u16;
    let area = available.centered(Constraint::Length(width), Constraint::Length(height));
    chrome::clear(area, canvas.buffer, canvas.theme);
    canvas.on_click(available, Target::Action(Action::Cancel));
    canvas.on_click(area, Target::Nothing);
    let title = Line::styled(format!(" {title} "), canvas.theme.title);
    let border =
        Block::bordered().border_type(BorderType::Rounded).border_style(canvas.theme.accent);
    border.title(title).render(area, canvas.buffer);
    let inside = area.inner(Margin::new(2, 1));
    canvas.focus = Some(inside.as_position());
    inside
}
