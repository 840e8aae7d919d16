//! Changing the settings while the program runs.

use super::App;
use super::message::Effect;
use crate::config::Config;
use crate::tui::notice::Notice;
use crate::tui::overlays::{Overlay, Settings};

impl App {
    /// For fitting the settings to the terminal.
    pub fn config_mut(&mut self) -> &mut Config {
        &mut self.config
    }

    /// The settings take the place of any menu or page that they were opened from.
    pub(super) fn open_settings(&mut self) {
        while self.overlays.last().is_some_and(|overlay| !overlay.fills_screen()) {
            self.close_dialog();
        }
        if !matches!(self.overlays.last(), Some(Overlay::Settings(_))) {
            self.overlays.push(Overlay::Settings(Settings::new(&self.config)));
        }
    }

    pub(super) fn change_setting(&mut self, by: isize) -> Option<Effect> {
        let Some(Overlay::Settings(settings)) = self.overlays.last() else { return None };
        self.notice = settings.change(by, &mut self.config).map(Notice::warning);
        Some(Effect::Reconfigure)
    }
}
