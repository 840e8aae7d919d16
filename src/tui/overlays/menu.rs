//! A list to choose from.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reply::Reply;
use super::window;
use crate::config::Action;
use crate::tui::canvas::Canvas;
use crate::tui::click::Target;
use crate::tui::text;
use crate::tui::widgets::visible_range;

/// A menu of at most this many items numbers them, and a digit chooses one.
const MAX_NUMBERED: usize = 9;
const PAGE_LENGTH: usize = 10;
const NOTE_WIDTH: usize = 60;

/// A menu whose items answer with a message of type `M`.
pub struct Menu<M> {
    title: String,
    notes: Vec<String>,
    items: Vec<Item<M>>,
    current: usize,
    label_width: usize,
    detail_width: usize,
}

struct Item<M> {
    label: String,
    detail: String,
    choice: Choice<M>,
}

enum Choice<M> {
    Message(M),
    Action(Action),
}

impl<M> Menu<M> {
    pub fn new(title: impl Into<String>) -> Self {
        let (notes, items) = (Vec::new(), Vec::new());
        Self { title: title.into(), notes, items, current: 0, label_width: 0, detail_width: 0 }
    }

    /// Adds a paragraph above the items.
    pub fn note(mut self, text: impl Into<String>) -> Self {
        self.notes.push(text.into());
        self
    }

    pub fn item(self, label: impl Into<String>, message: M) -> Self {
        self.item_with_detail(label, "", message)
    }

    /// Adds an item with a dim remark beside it.
    pub fn item_with_detail(
        self,
        label: impl Into<String>,
        detail: impl Into<String>,
        message: M,
    ) -> Self {
        self.push(label.into(), detail.into(), Choice::Message(message))
    }

    /// Adds an item that does what a key would.
    pub fn action_item(self, label: impl Into<String>, action: Action) -> Self {
        self.action_item_with_detail(label, "", action)
    }

    pub fn action_item_with_detail(
        self,
        label: impl Into<String>,
        detail: impl Into<String>,
        action: Action,
    ) -> Self {
        self.push(label.into(), detail.into(), Choice::Action(action))
    }

    /// Starts on the item with this index instead of the first. There must be such an item.
    pub fn selected(self, current: usize) -> Self {
        Self { current, ..self }
    }

    fn push(mut self, label: String, detail: String, choice: Choice<M>) -> Self {
        self.label_width = self.label_width.max(Span::raw(&label).width());
        self.detail_width = self.detail_width.max(Span::raw(&detail).width());
        self.items.push(Item { label, detail, choice });
        self
    }

    /// Wraps each item's message in another type.
    pub fn map_message<N>(self, wrap: fn(M) -> N) -> Menu<N> {
        let Self { title, notes, items, current, label_width, detail_width } = self;
        let wrap_item = |Item { label, detail, choice }| {
            let choice = match choice {
                Choice::Message(message) => Choice::Message(wrap(message)),
                Choice::Action(action) => Choice::Action(action),
            };
            Item { label, detail, choice }
        };
        let items = items.into_iter().map(wrap_item).collect();
        Menu { title, notes, items, current, label_width, detail_width }
    }

    pub(super) fn handle_action(&mut self, action: Action) -> Reply<M> {
        let (current, count) = (self.current, self.items.len());
        let Some(last) = count.checked_sub(1) else { return Reply::Unhandled };
        self.current = match action {
            Action::Up => (current + last) % count,
            Action::Down => (current + 1) % count,
            Action::ScrollUp => current.saturating_sub(PAGE_LENGTH),
            Action::ScrollDown => last.min(current + PAGE_LENGTH),
            Action::First => 0,
            Action::Last => last,
            Action::Confirm => return self.choose(current),
            Action::Digit(digit) if count <= MAX_NUMBERED && digit.index() < count => {
                return self.choose(digit.index());
            }
            _ => return Reply::Unhandled,
        };
        Reply::Handled
    }

    /// Whether the action leads from one end of the list to the other.
    pub fn would_wrap(&self, action: Action) -> bool {
        match action {
            Action::Up => self.current == 0,
            Action::Down => self.current + 1 == self.items.len(),
            _ => false,
        }
    }

    pub(super) fn choose(&mut self, index: usize) -> Reply<M> {
        match self.items.swap_remove(index).choice {
            Choice::Message(message) => Reply::Message(message),
            Choice::Action(action) => Reply::Action(action),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let count = self.items.len();
        let numbers = if count <= MAX_NUMBERED { 2 } else { 0 };
        let details = if self.detail_width > 0 { 2 + self.detail_width } else { 0 };
        let notes =
            self.notes.iter().flat_map(|note| note.lines()).map(|line| Span::raw(line).width());
        let wanted =
            (numbers + self.label_width + details).max(notes.max().unwrap_or(0).min(NOTE_WIDTH));
        let width = window::inner_width(canvas, wanted);
        let wrapped = self.notes.iter().flat_map(|note| text::wrap(note, width, Style::new()));
        let mut notes: Vec<_> = wrapped.collect();
        notes.extend((!notes.is_empty()).then(Line::default));
        let area = window::draw(canvas, &self.title, width, notes.len() + count);
        // In a short window the notes are cut, so that some items always show.
        notes.truncate(usize::from(area.height).saturating_sub(count.min(6)));
        text::draw_lines(canvas.buffer, area, &notes);
        let shown = visible_range(self.current, count, usize::from(area.height) - notes.len());
        if shown.len() < count {
            let position =
                Line::styled(format!(" {} of {count} ", self.current + 1), canvas.theme.dim);
            text::draw_line(
                canvas.buffer,
                Rect { y: area.bottom(), ..area },
                &position.right_aligned(),
            );
        }
        for (index, row) in shown.zip(area.rows().skip(notes.len())) {
            text::draw_line(canvas.buffer, row, &self.row(index, canvas));
            let bar = Rect { x: row.x - 1, width: row.width + 2, ..row };
            canvas.on_click(bar, Target::Row(index));
            if index == self.current {
                canvas.focus = Some(row.as_position());
                canvas.buffer.set_style(bar, canvas.theme.selected);
            }
        }
        canvas.key_hints(&[
            (&[Action::Up, Action::Down], "move"),
            (&[Action::Confirm], "choose"),
            (&[Action::Cancel], "close"),
        ]);
    }

    fn row(&self, index: usize, canvas: &Canvas) -> Line<'_> {
        let Item { label, detail, .. } = &self.items[index];
        let mut line = Line::default();
        if self.items.len() <= MAX_NUMBERED {
            line.push_span(Span::styled(format!("{} ", index + 1), canvas.theme.key));
        }
        line.push_span(label);
        if !detail.is_empty() {
            let padding = " ".repeat(self.label_width - Span::raw(label).width() + 2);
            line.push_span(Span::styled(padding + detail, canvas.theme.dim));
        }
        line
    }
}
