//! Quitting while a game or the course has something that could not be saved.

use super::App;
use super::message::{Effect, Message};
use crate::tui::overlays::Overlay;

impl App {
    /// Quits, or first asks if that would lose moves. The key for quit is also an answer.
    pub(super) fn quit_or_ask(&mut self) -> Option<Effect> {
        self.save();
        let can_ask = !self.is_asking_to_quit && self.layout().is_some();
        let Some(menu) = self.play.unsaved_work_menu().filter(|_| can_ask) else {
            return Some(Effect::Quit);
        };
        let menu = menu.map_message(Message::Play);
        self.overlays.push(Overlay::Menu(menu.item("Quit and lose it", Message::Quit)));
        self.is_asking_to_quit = true;
        None
    }

    /// What to tell the user after the program has left the screen, if moves were not saved.
    pub fn unsaved_game_report(&self) -> Option<String> {
        let position = self.play.unsaved_position()?;
        Some(format!(
            "Your game could not be saved. To go on from its position, paste this into gridwise:\n\
             {position}"
        ))
    }
}
