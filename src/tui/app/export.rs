//! Passing the shown puzzle or position on: to the clipboard, to a file or to another screen.

use gridwise::formats::{Notation, Record};
use gridwise::general::Puzzle;

use super::App;
use super::message::Message;
use crate::config::Action;
use crate::export::puzzle_line;
use crate::tui::notice::Notice;
use crate::tui::overlays::Overlay;
use crate::tui::screen::{Context, Request};
use crate::tui::shown::ShownPuzzle;
use crate::tui::tab::Tab;
use crate::tui::transfer;

impl App {
    /// Copies or saves the shown puzzle or position, or opens the puzzle on another screen, as
    /// `action` says.
    pub(super) fn export_shown_puzzle(&mut self, action: Action) {
        let Some(shown) = self.shown_puzzle() else {
            self.notice = Some(Notice::warning("There is no puzzle here yet."));
            return;
        };
        match action {
            Action::Copy => {
                let offer = self.offer_of_position(&shown, Action::CopyPosition, |key| {
                    format!("{key} copies the position, with its digits and notes.")
                });
                self.requests.push_back(Request::Copy { text: puzzle_line(&shown.puzzle), offer });
            }
            Action::CopyPosition => {
                let record = shown.position.unwrap_or_else(|| Record::from(&shown.puzzle));
                let text = Notation::Line.write_record(&record).trim_end().to_owned();
                self.requests.push_back(Request::Copy { text, offer: None });
            }
            Action::Save => {
                let offer = self.offer_of_position(&shown, Action::SavePosition, |key| {
                    format!("{key} saves the position, with its digits and notes.")
                });
                let step = self.shown_step();
                self.ask_where_to_save(ShownPuzzle { position: None, step, ..shown }, offer);
            }
            Action::SavePosition => self.ask_where_to_save(shown, None),
            _ => {
                let to = if action == Action::ToPlay { Tab::Play } else { Tab::Solve };
                match (self.tab, to) {
                    (Tab::Play, Tab::Solve) => self.solve_from_play(shown.puzzle),
                    (Tab::Solve, Tab::Solve) if !self.solve.is_begun() => {}
                    (Tab::Play, Tab::Play) => {}
                    _ => self.open_puzzle(to, shown.puzzle),
                }
            }
        }
    }

    fn solve_from_play(&mut self, puzzle: Puzzle) {
        let start = on_screen!(self.play, Play, |play, cx| play.position_to_solve(cx));
        let start = start.unwrap_or_else(|| puzzle.start());
        on_screen!(self.solve, Solve, |solve, cx| solve.open_at(puzzle, start, cx));
        self.show_screen(Tab::Solve);
    }

    /// Saves the example that a lesson shows, once it has one.
    pub(super) fn save_example(&mut self) {
        if let Some(step) = self.shown_step() {
            let shown = ShownPuzzle::new(step.state.puzzle.clone());
            self.ask_where_to_save(ShownPuzzle { step: Some(step), ..shown }, None);
        }
    }

    /// A sentence about the key that takes the position instead of the puzzle, if the two differ.
    fn offer_of_position(
        &self,
        shown: &ShownPuzzle,
        action: Action,
        sentence: fn(&str) -> String,
    ) -> Option<String> {
        let key = self.config.keys.label_all(&[action]);
        (shown.position.is_some() && !key.is_empty()).then(|| sentence(&key))
    }

    fn ask_where_to_save(&mut self, shown: ShownPuzzle, offer: Option<String>) {
        let prompt = transfer::save_prompt(shown, offer).map_message(Message::File);
        self.overlays.push(Overlay::Prompt(prompt));
    }
}
