//! Drawing a menu.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Item, Menu};
use crate::config::Action;
use crate::tui::canvas::Canvas;
use crate::tui::click::Target;
use crate::tui::overlays::window;
use crate::tui::text;
use crate::tui::widgets::visible_range;

const NOTE_WIDTH: usize = 60;

impl<M> Menu<M> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let count = self.items.len();
        let details = if self.detail_width > 0 { 2 + self.detail_width } else { 0 };
        let notes =
            self.notes.iter().flat_map(|note| note.lines()).map(|line| Span::raw(line).width());
        let wanted =
            ("1 ".len() + self.label_width + details).max(notes.max().unwrap_or(0).min(NOTE_WIDTH));
        let width = window::inner_width(canvas, wanted);
        let wrapped = self.notes.iter().flat_map(|note| text::wrap(note, width, Style::new()));
        let mut notes: Vec<_> = wrapped.collect();
        notes.extend((!notes.is_empty()).then(Line::default));
        let area = window::draw(canvas, &self.title, width, notes.len() + count);
        // In a short window the notes are cut, so that some items always show.
        let kept_items = if self.are_notes_optional { count } else { count.min(6) };
        notes.truncate(usize::from(area.height).saturating_sub(kept_items));
        text::draw_lines(canvas.buffer, area, &notes);
        let rows = usize::from(area.height) - notes.len();
        // The first items matter most, so they stay for as long as they can.
        let shown = match self.current + 1 < rows {
            true => 0..rows.min(count),
            false => visible_range(self.current, count, rows),
        };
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
        let mut hints: Vec<(&[Action], _)> = vec![
            (&[Action::Up, Action::Down], "move"),
            (&[Action::Confirm], "choose"),
            (&[Action::Cancel], if self.back.is_some() { "back" } else { "close" }),
        ];
        if let Some((what, _)) = self.items.get(self.current).and_then(|item| item.removal.as_ref())
        {
            hints.insert(0, (&[Action::Erase], what));
        }
        canvas.key_hints(&hints);
        canvas.footer.is_typing = self.search.is_some();
    }

    fn row(&self, index: usize, canvas: &Canvas) -> Line<'_> {
        let item @ Item { key, label, is_ticked, detail, .. } = &self.items[index];
        if item.is_heading() {
            return Line::styled(label, canvas.theme.title);
        }
        let mut line =
            Line::from(Span::styled(format!("{} ", key.unwrap_or(' ')), canvas.theme.key));
        line.push_span(label);
        if !detail.is_empty() {
            line.push_span(" ".repeat(self.label_width - Span::raw(label).width() + 2));
            line.extend(is_ticked.then(|| Span::styled("✓ ", canvas.theme.good)));
            line.push_span(Span::styled(detail, canvas.theme.dim));
        }
        line
    }
}
