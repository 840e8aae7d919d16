//! A dialog of text to read, which scrolls if it doesn't fit.

use ratatui::text::Line;

use super::reply::Reply;
use super::window;
use crate::config::{Action, Config};
use crate::tui::canvas::Canvas;
use crate::tui::widgets::Scroll;

/// Makes the lines of a page, given the widest that they may be.
type MakeLines = dyn Fn(usize, &Config) -> Vec<Line<'static>>;

pub struct Page {
    title: String,
    make_lines: Box<MakeLines>,
    scroll: Scroll,
}

impl Page {
    /// `make_lines` is called for every frame, so the page follows the window's width.
    pub fn new(
        title: impl Into<String>,
        make_lines: impl Fn(usize, &Config) -> Vec<Line<'static>> + 'static,
    ) -> Self {
        Self { title: title.into(), make_lines: Box::new(make_lines), scroll: Scroll::default() }
    }

    pub(super) fn handle_action<M>(&mut self, action: Action) -> Reply<M> {
        match action {
            Action::Confirm | Action::Help => Reply::Close,
            _ if self.scroll.handle_action(action) => Reply::Handled,
            _ => Reply::Unhandled,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let lines = (self.make_lines)(window::inner_width(canvas, usize::MAX), canvas.config);
        let width = lines.iter().map(Line::width).max().unwrap_or(0);
        let area = window::draw(canvas, &self.title, width, lines.len());
        self.scroll.draw(&lines, area, canvas);
        let hints: [(&[Action], _); 2] =
            [(&[Action::Cancel], "close"), (&[Action::Up, Action::Down], "scroll")];
        canvas.key_hints(&hints[..if lines.len() > area.height.into() { 2 } else { 1 }]);
    }
}
