//! What screens and dialogs draw on: the board's area, a side panel that is written from the top
//! down, and the footer.

use std::mem;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board_image::BoardImage;
use super::click::{ClickableLine, Target, Targets};
use super::layout::{BoardView, Layout};
use super::text;
use crate::config::{Action, Config, Theme};
use crate::print::Illustration;

/// A finished frame.
pub struct Frame {
    pub buffer: Buffer,
    /// Where the terminal's own cursor is to rest. It is hidden, but screen readers follow it, and
    /// an input method opens its window there.
    pub focus: Position,
    pub image: Option<BoardImage>,
}

/// One frame, while it is being drawn. Any character may be used: in ASCII mode the finished frame
/// is translated.
pub struct Canvas<'a> {
    pub config: &'a Config,
    pub theme: &'a Theme,
    pub(super) buffer: &'a mut Buffer,
    pub(super) layout: Layout,
    /// What the board that has been drawn needs of the layout.
    pub(super) board_view: BoardView,
    /// The board, if it is an image.
    pub(super) image: Option<BoardImage>,
    /// The rows of the panel that are still free. The whole panel is 22 by 20 on an 80x24 terminal,
    /// and 14 by 12 on the smallest.
    panel: Rect,
    pub(super) footer: Footer,
    /// The current cell, row or field, if anything drawn so far has one. See [`Frame::focus`].
    pub(super) focus: Option<Position>,
    /// The step on the board, with its words, for saving as a picture.
    pub(super) illustration: Option<Illustration>,
    pub(super) targets: Targets,
}

/// What goes under the board, as far as it fits.
#[derive(Default)]
pub(super) struct Footer {
    /// Keys and what they do.
    pub key_hints: Vec<(Vec<Action>, String)>,
    pub status: Option<Line<'static>>,
    /// One cell's marks, where the board may be too small to hold them.
    pub marks: Option<Line<'static>>,
    /// A prompt is taking letters as text, so the keys for help and quit are not offered.
    pub is_typing: bool,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, layout: Layout, config: &'a Config) -> Self {
        let (theme, panel) = (&config.theme, layout.panel);
        let (board_view, footer) = (BoardView::default(), Footer::default());
        Self {
            config,
            theme,
            buffer,
            layout,
            board_view,
            image: None,
            panel,
            footer,
            focus: None,
            illustration: None,
            targets: Targets::default(),
        }
    }

    /// Sets the keys that the footer lists, most important first, such as `(&[Action::Undo],
    /// "undo")`. Those that don't fit are left out. The key for help is always added. A click on
    /// one does its action.
    pub fn key_hints(&mut self, hints: &[(&[Action], &str)]) {
        let owned = hints.iter().map(|&(actions, what)| (actions.to_vec(), what.to_owned()));
        self.footer.key_hints = owned.collect();
    }

    /// Sets a lasting line in the footer, such as a warning or a question. A notice covers it.
    pub fn status(&mut self, line: impl Into<Line<'static>>) {
        self.footer.status = Some(line.into());
    }

    /// Makes the panel's next row the current one.
    pub fn focus_next_row(&mut self) {
        if !self.panel.is_empty() {
            self.focus = Some(self.panel.as_position());
        }
    }

    /// Says what a click in this area does, whatever was drawn there before.
    pub fn on_click(&mut self, area: Rect, target: Target) {
        self.targets.add(area, target);
    }

    /// Says what a click on the panel's next row does.
    pub fn on_click_next_row(&mut self, target: Target) {
        self.on_click(Rect { height: self.panel.height.min(1), ..self.panel }, target);
    }

    /// The panel's width.
    pub fn width(&self) -> usize {
        self.panel.width.into()
    }

    /// How many rows of the panel are still free.
    pub fn rows_left(&self) -> usize {
        self.panel.height.into()
    }

    pub fn footer_width(&self) -> usize {
        self.layout.footer.width.into()
    }

    /// Whether the panel has space for essentials only.
    pub fn is_small(&self) -> bool {
        self.layout.is_small
    }

    /// Takes the panel's next rows, or as many as are left.
    pub(super) fn take_rows(&mut self, rows: usize) -> Rect {
        let height = rows.min(self.rows_left()) as u16;
        let taken = Rect { height, ..self.panel };
        self.panel.y += height;
        self.panel.height -= height;
        taken
    }

    /// Writes the panel's next row, cut short if it is too long.
    pub fn line<'l>(&mut self, line: impl Into<Line<'l>>) {
        let row = self.take_rows(1);
        text::draw_line(self.buffer, row, &line.into());
    }

    /// Writes the panel's next row, whose parts answer clicks.
    pub fn clickable_line(&mut self, line: &ClickableLine) {
        let row = self.take_rows(1);
        self.draw_clickable_line(row, line);
    }

    pub(super) fn draw_clickable_line(&mut self, row: Rect, line: &ClickableLine) {
        text::draw_line(self.buffer, row, &line.line);
        line.add_targets(row, &mut self.targets);
    }

    /// Writes one thing on the left of the next row and one on the right, or on a row each if they
    /// don't both fit.
    pub fn pair<'l>(&mut self, left: impl Into<Line<'l>>, right: impl Into<Line<'l>>) {
        let (left, right) = (left.into(), right.into().right_aligned());
        if left.width() + right.width() >= self.width() {
            self.line(left);
            return self.line(right);
        }
        let row = self.take_rows(1);
        text::draw_line(self.buffer, row, &left);
        text::draw_line(self.buffer, row, &right);
    }

    /// A [pair](Self::pair) of a dim label and its value.
    pub fn field(&mut self, label: &str, value: impl ToString) {
        self.pair(Span::styled(label, self.theme.dim), value.to_string());
    }

    /// Lists keys and what they do in the panel, one to a row, as many as fit.
    pub fn key_list(&mut self, keys: &[(&[Action], &str)]) {
        for &(actions, what) in keys {
            let hint = ClickableLine::key_hint(actions, what, self.config);
            if hint.width() > 0 {
                self.clickable_line(&hint);
            }
        }
    }

    /// Like [`Self::key_list`], with as many keys on a row as fit.
    pub fn key_rows(&mut self, keys: &[(&[Action], &str)]) {
        let mut row = ClickableLine::default();
        for &(actions, what) in keys {
            let hint = ClickableLine::key_hint(actions, what, self.config);
            if row.width_with(&hint) > self.width() && row.width() > 0 {
                self.clickable_line(&mem::take(&mut row));
            }
            row.join(hint);
        }
        self.clickable_line(&row);
    }

    /// Writes text, wrapped over as many rows as it takes.
    pub fn text(&mut self, words: &str, style: Style) {
        text::wrap(words, self.width(), style).into_iter().for_each(|line| self.line(line));
    }

    /// Leaves a row blank, except in the smallest layout.
    pub fn gap(&mut self) {
        self.take_rows(usize::from(!self.is_small()));
    }
}
