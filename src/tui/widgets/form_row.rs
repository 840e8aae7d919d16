//! A row of a form: a label, and a value that Left and Right change.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::config::Action;
use crate::tui::canvas::Canvas;
use crate::tui::click::{ClickableLine, Target};
use crate::tui::text;

pub struct FormRow<'a> {
    /// Its place in the form, which a click on it reports.
    pub index: usize,
    /// The first that fits is shown.
    pub labels: &'a [&'a str],
    pub value: &'a str,
    pub value_style: Style,
    pub is_current: bool,
    /// What a click on the value does, once the row is the current one.
    pub on_value: Action,
}

impl FormRow<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let space = if canvas.width() < 30 { "" } else { " " };
        let value = format!("{space}{}{space}", self.value);
        let room = canvas.width().saturating_sub(Span::raw(&value).width() + 2);
        let label = self.labels.iter().find(|label| label.len() <= room).or(self.labels.last());
        let label = text::fitted(label.unwrap_or(&""), room);
        let mut line = ClickableLine::default();
        if self.is_current {
            let style = canvas.theme.selected;
            line.push(Span::styled(label, style));
            line.push_target(Span::styled("‹", style), Target::Action(Action::Left));
            line.push_target(Span::styled(value, style), Target::Action(self.on_value));
            line.push_target(Span::styled("›", style), Target::Action(Action::Right));
            canvas.focus_next_row();
        } else {
            line.push(label + " ");
            line.push(Span::styled(value, self.value_style));
        }
        canvas.on_click_next_row(Target::Row(self.index));
        canvas.clickable_line(&line);
    }
}
