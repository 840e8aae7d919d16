//! A step in words, to go beside its picture on the board.

use gridwise::general::{Picture, Step};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::legend;
use super::scroll::Scroll;
use crate::config::{Action, Theme};
use crate::tui::canvas::Canvas;
use crate::tui::click::ClickableLine;
use crate::tui::text;

#[derive(Clone, Debug)]
pub struct Explanation {
    title: String,
    /// The picture of the whole step, and then one for each line of its proof, so that a line's
    /// number is its index.
    pictures: Vec<Picture>,
    /// The step that the pictures are of, if they are of one.
    step: Option<Step>,
    /// The index of the picture that is showing.
    current: usize,
    scroll: Scroll,
}

impl Explanation {
    pub fn new(step: &Step) -> Self {
        let mut explanation = Self::plain(step.title(), step.picture());
        explanation.pictures.extend(step.walk());
        explanation.step = Some(step.clone());
        explanation
    }

    /// One picture and its words, under a title that may be empty.
    pub fn plain(title: impl Into<String>, picture: Picture) -> Self {
        let pictures = vec![picture];
        Self { title: title.into(), pictures, step: None, current: 0, scroll: Scroll::default() }
    }

    /// What the board should show now.
    pub fn picture(&self) -> &Picture {
        &self.pictures[self.current]
    }

    pub fn has_links(&self) -> bool {
        self.pictures.len() > 1
    }

    /// Scrolls, or moves through the proof, if that is what the action does. Returns whether it was.
    pub fn handle_action(&mut self, action: Action) -> bool {
        let count = self.pictures.len();
        self.current = match action {
            Action::NextLink => (self.current + 1) % count,
            Action::PreviousLink => (self.current + count - 1) % count,
            Action::ScrollUp | Action::ScrollDown => return self.scroll.handle_action(action),
            _ => return false,
        };
        self.scroll = Scroll::default();
        true
    }

    /// Fills the rest of the panel. The board must be drawn first, since the legend names what it
    /// shows.
    pub fn draw(&self, canvas: &mut Canvas) {
        if let Some(illustration) = &mut canvas.illustration {
            illustration.title.clone_from(&self.title);
            self.step.iter().for_each(|step| illustration.explain(step, &self.pictures[1..]));
        }
        let (theme, width) = (canvas.theme, canvas.width());
        let mut lines = Vec::new();
        if !self.title.is_empty() {
            lines.extend(text::wrap(&self.title, width, theme.accent));
        }
        let mut links_hint = None;
        if self.has_links() {
            let actions = [Action::PreviousLink, Action::NextLink];
            let words = match (self.current, self.pictures.len() - 1) {
                (0, _) => "line by line".into(),
                (line, count) => format!("line {line} of {count}"),
            };
            let hint = ClickableLine::key_hint(&actions, &words, canvas.config);
            links_hint = Some((lines.len(), hint.clone()));
            lines.push(hint.line);
        }
        lines.extend(match self.current {
            0 => text::wrap(&self.picture().text, width, Style::new()),
            number => self.proof_line(number, width, Style::new(), theme),
        });
        let legend = self.step.as_ref().map(|step| legend::lines(step, self.picture(), canvas));
        let legend = legend.unwrap_or_default();
        if !legend.is_empty() && lines.len() + legend.len() < canvas.rows_left() {
            lines.push(Line::default());
        }
        lines.extend(legend);
        lines.extend(self.supporting_lines(width, theme));
        if canvas.focus.is_none() {
            canvas.focus_next_row();
        }
        let area = canvas.take_rows(canvas.rows_left());
        self.scroll.draw(&lines, area, canvas);
        if let Some((index, hint)) = links_hint
            && let Some(row) = self.scroll.row_of(index, area)
        {
            hint.add_targets(row, &mut canvas.targets);
        }
    }

    /// Below the whole step comes its whole proof, and below one line the lines that it cites.
    fn supporting_lines(&self, width: usize, theme: &Theme) -> Vec<Line<'static>> {
        let (numbers, style) = match self.current {
            0 => ((1..self.pictures.len()).collect(), Style::new()),
            _ => (self.picture().cites.clone(), theme.dim),
        };
        let gap = (!numbers.is_empty()).then(Line::default);
        let lines = numbers.into_iter().flat_map(|n| self.proof_line(n, width, style, theme));
        gap.into_iter().chain(lines).collect()
    }

    /// A line of the proof after its number, with a bar for each side chain that it is inside.
    fn proof_line(
        &self,
        number: usize,
        width: usize,
        style: Style,
        theme: &Theme,
    ) -> Vec<Line<'static>> {
        let Picture { text, depth, .. } = &self.pictures[number];
        let mut rows =
            text::wrap(&format!("[{number}] {text}"), width.saturating_sub(*depth), style);
        for row in &mut rows {
            row.spans.insert(0, Span::styled("│".repeat(*depth), theme.accent));
        }
        rows
    }
}
