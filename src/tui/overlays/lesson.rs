//! The lesson on a technique or on rules: what it is, how to use it, and an example on the board.

use gridwise::general::{Picture, Position, Step};
use ratatui::text::Span;

use super::reply::Reply;
use crate::config::Action;
use crate::game::Topic;
use crate::tui::canvas::Canvas;
use crate::tui::click::{ClickableLine, Target};
use crate::tui::jobs::{Job, Jobs};
use crate::tui::widgets::{Board, Explanation, chrome};

const PARTS: [&str; 3] = ["Idea", "Spotting", "Example"];
const EXAMPLE: usize = 2;

/// What follows a lesson that is read to its end.
pub struct Sequel<M> {
    /// Its name in the footer.
    pub label: &'static str,
    pub message: M,
}

impl<M> Sequel<M> {
    /// Wraps the message in another type.
    pub fn map_message<N>(self, wrap: fn(M) -> N) -> Sequel<N> {
        Sequel { label: self.label, message: wrap(self.message) }
    }
}

pub struct Lesson<M> {
    sequel: Option<Sequel<M>>,
    topic: Topic,
    example: Job<Option<(Position, Step)>>,
    /// Which of [`PARTS`] is showing.
    part: usize,
    /// The text of that part, or `None` for an example that had not been found when it was opened.
    text: Option<Explanation>,
}

impl<M> Lesson<M> {
    pub fn new(topic: Topic, sequel: Option<Sequel<M>>, jobs: &Jobs) -> Self {
        // The seed is fixed, so that a learner can come back to the same example.
        let taught = topic.clone();
        let example = jobs.spawn(move |cancel| taught.example(0, cancel));
        let mut lesson = Self { sequel, topic, example, part: 0, text: None };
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

    pub(super) fn turn_to(&mut self, part: usize) -> Reply<M> {
        self.show_part(part);
        Reply::Handled
    }

    pub(super) fn handle_action(&mut self, action: Action) -> Reply<M> {
        // The example may have been found since its part was opened.
        if self.text.is_none() {
            self.show_part(self.part);
        }
        match action {
            Action::Right => self.show_part(EXAMPLE.min(self.part + 1)),
            Action::Left => self.show_part(self.part.saturating_sub(1)),
            Action::Confirm if self.part < EXAMPLE => self.show_part(self.part + 1),
            Action::Confirm => {
                let sequel = self.sequel.take();
                return sequel.map_or(Reply::Close, |sequel| Reply::Message(sequel.message));
            }
            Action::Lesson => return Reply::Close,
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
            // Someone who has never played has not yet heard of candidates.
            Some((position, _)) if self.topic == Topic::HowToPlay => Board {
                grid: *position.grid(),
                picture: on_board.map(Explanation::picture).filter(|_| self.part == EXAMPLE),
                ..Board::new(&position.puzzle())
            },
            Some((position, _)) => Board {
                picture: on_board.map(Explanation::picture),
                ..Board::from_position(position)
            },
            None => Board { placeholder: Some(placeholder), ..Board::blank() },
        };
        board.draw(canvas);
        let (mut names, is_small) = (ClickableLine::default(), canvas.is_small());
        for part in (0..PARTS.len()).filter(|&part| part == self.part || !is_small) {
            let style = if part == self.part { theme.title.underlined() } else { theme.dim };
            names.push_target(Span::styled(PARTS[part], style), Target::Row(part));
            names.push(" ");
        }
        canvas.clickable_line(&names);
        canvas.gap();
        text.inspect(|text| text.draw(canvas));
        let mut hints: Vec<(&[_], _)> = vec![
            (&[Action::Left, Action::Right], "turn the page"),
            (&[Action::Cancel], "close"),
            (&[Action::Save], "save the picture"),
        ];
        if let Some(sequel) = &self.sequel {
            hints[0] =
                (&[Action::Confirm], if self.part < EXAMPLE { "next" } else { sequel.label });
            hints.insert(2, (&[Action::Left], "back"));
        }
        canvas.key_hints(&hints);
    }
}
