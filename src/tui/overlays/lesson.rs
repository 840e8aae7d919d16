//! The lesson on a technique or a variant: what it is, how to use it, and an example on the board.

use gridwise::general::{Picture, Position, Step};

use ratatui::text::{Line, Span};

use super::reply::Reply;
use crate::config::Action;
use crate::game::Topic;
use crate::tui::canvas::Canvas;
use crate::tui::jobs::{Job, Jobs};
use crate::tui::widgets::{Board, Explanation, chrome};

const PARTS: [&str; 3] = ["Idea", "Spotting", "Example"];
const EXAMPLE: usize = 2;

pub struct Lesson {
    topic: Topic,
    example: Job<Option<(Position, Step)>>,
    /// Which of [`PARTS`] is showing.
    part: usize,
    /// The text of that part, or `None` for an example that had not been found when it was opened.
    text: Option<Explanation>,
}

impl Lesson {
    pub fn new(topic: Topic, jobs: &Jobs) -> Self {
        // The seed is fixed, so that a learner can come back to the same example.
        let taught = topic.clone();
        let example = jobs.spawn(move |cancel| taught.example(0, cancel));
        let mut lesson = Self { topic, example, part: 0, text: None };
        lesson.show_part(0);
        lesson
    }

    fn found_example(&self) -> Option<&(Position, Step)> {
        self.example.result()?.as_ref()
    }

    fn show_part(&mut self, part: usize) {
        let prose = |words: &str| {
            let mut picture = Picture::default();
            picture.text = words.into();
            Explanation::plain(self.topic.title(), picture)
        };
        self.text = match part {
            0 => Some(prose(
                &[vec![self.topic.idea().as_str()], self.topic.terms()].concat().join("\n\n"),
            )),
            1 => Some(prose(&self.topic.advice().join("\n\n"))),
            _ => self.found_example().map(|(_, step)| Explanation::new(step)),
        };
        self.part = part;
    }

    pub(super) fn handle_action<M>(&mut self, action: Action) -> Reply<M> {
        // The example may have been found since its part was opened.
        if self.text.is_none() {
            self.show_part(self.part);
        }
        match action {
            Action::Right => self.show_part(EXAMPLE.min(self.part + 1)),
            Action::Left => self.show_part(self.part.saturating_sub(1)),
            Action::Confirm if self.part < EXAMPLE => self.show_part(self.part + 1),
            Action::Confirm | Action::Lesson => return Reply::Close,
            Action::Down => return self.handle_action(Action::ScrollDown),
            Action::Up => return self.handle_action(Action::ScrollUp),
            _ if self.text.as_mut().is_some_and(|text| text.handle_action(action)) => {}
            _ => return Reply::Unhandled,
        }
        Reply::Handled
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        chrome::draw_title(canvas, "Lesson");
        let theme = canvas.theme;
        let example = self.found_example().map(|(_, step)| Explanation::new(step));
        let text = self.text.as_ref().or(example.as_ref());
        let on_board = if self.part == EXAMPLE { text } else { example.as_ref() };
        let placeholder = match self.example.result() {
            None => "Looking for an example…",
            Some(_) => "No example was found.",
        };
        let board = match self.found_example() {
            Some((position, _)) => Board {
                picture: on_board.map(Explanation::picture),
                ..Board::from_position(position)
            },
            None => Board { placeholder: Some(placeholder), ..Board::blank() },
        };
        board.draw(canvas);
        let shown = (0..PARTS.len()).filter(|&part| part == self.part || !canvas.is_small());
        let name = |part| {
            let style = if part == self.part { theme.title.underlined() } else { theme.dim };
            [Span::styled(PARTS[part], style), Span::raw(" ")]
        };
        canvas.line(Line::from_iter(shown.flat_map(name)));
        canvas.gap();
        text.inspect(|text| text.draw(canvas));
        canvas.key_hints(&[
            (&[Action::Left, Action::Right], "turn the page"),
            (&[Action::Cancel], "close"),
            (&[Action::Save], "save the picture"),
        ]);
    }
}
