//! Keeping a session's game saved, and knowing when it is not.

use std::io;
use std::time::Duration;

use jiff::ZonedDateTime;

use super::Session;
use crate::config::{Action, MistakesShown};
use crate::game::{Event, Spoiler};
use crate::store::{self, GameId, Saved};
use crate::tui::screens::play::message::PlayContext;

/// How often the running clock is saved. A crash loses at most this much playing time.
const CLOCK_SAVE_INTERVAL: Duration = Duration::from_secs(5);

impl Session {
    /// The game's file, once it has one.
    pub fn id(&self) -> Option<&GameId> {
        self.journal.id()
    }

    /// Makes this the game that is resumed, unless it is solved.
    pub fn mark_last_played(&self) {
        if !self.game.is_solved() {
            self.journal.mark_last_played();
        }
    }

    /// Whether the last save failed.
    pub fn is_unsaved(&self) -> bool {
        self.save_error.is_some()
    }

    /// Whether the last save failed, and left out more than the clock and the rating.
    pub fn has_unsaved_moves(&self) -> bool {
        self.is_unsaved() && self.journal.is_behind(&self.game)
    }

    /// Counts a look at the puzzle's answers as help, and says so the first time.
    pub fn note_seen(&mut self, place: Spoiler, cx: &mut PlayContext) {
        if self.game.is_won() || self.game.score().has_seen(place) {
            return;
        }
        if self.game.score().is_unaided() {
            cx.notify("This counts as help, so your game will set no record.");
        }
        self.record(Event::Seen(place));
    }

    pub fn save(&mut self, cx: &mut PlayContext) {
        self.record_grade();
        self.record_shown_mistake(cx);
        self.record_time_of_win();
        let unrecorded = self.time().saturating_sub(self.game.score().time);
        let is_due =
            unrecorded >= CLOCK_SAVE_INTERVAL || !(self.is_running() || unrecorded.is_zero());
        if is_due {
            self.record(Event::Clock);
        }
        let saved = self.journal.save(&self.game);
        self.report(saved, cx);
    }

    /// Waits until all that was saved is on the disk.
    pub fn sync(&mut self, cx: &mut PlayContext) {
        let saved = self.journal.save_and_sync(&self.game);
        self.report(saved, cx);
    }

    /// The setting that marks wrong digits is a check, from the first one that it marks.
    fn record_shown_mistake(&mut self, cx: &PlayContext) {
        let is_marked = cx.config.play.mistakes == MistakesShown::Wrong
            && !self.game.mistakes().digits.is_empty();
        if is_marked && self.game.score().checks == 0 && !self.game.is_won() {
            self.record(Event::Check);
        }
    }

    fn record_time_of_win(&mut self) {
        if self.awaits_win && self.game.is_won() && self.game.daily().is_some() {
            self.awaits_win = false;
            self.record(Event::WonAt(ZonedDateTime::now().datetime()));
        }
    }

    fn report(&mut self, saved: io::Result<Saved>, cx: &mut PlayContext) {
        if let Ok(Saved::AsCopy) = saved {
            let open = cx.config.keys.label(Action::Open);
            cx.warn(format!("This game was changed elsewhere. Both are kept: {open} lists them."));
        }
        self.save_error = saved.err().map(|error| store::short_cause(&error));
    }
}
