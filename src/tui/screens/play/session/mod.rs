//! One game on the screen: its keys, its clock and its saving.

mod advice;
mod check;
mod draw;
mod entry;
mod grading;
mod hints;
mod keys;
mod mode;
mod progress;
mod saving;
mod tools;
mod win;

use std::time::{Duration, Instant};

use gridwise::general::Cell;
use gridwise::logic::Technique;

use super::cursor::Cursor;
use super::message::PlayContext;
use crate::game::{Clock, Daily, Event, Game, Move};
use crate::store::{Journal, Loaded};
use crate::tui::jobs::Job;
use crate::tui::rating::PendingRating;
use advice::Advice;
use mode::Mode;

/// After this long without a key, the player is assumed to have left, and the game pauses.
const IDLE_TIME_BEFORE_PAUSE: Duration = Duration::from_secs(15 * 60);

pub struct Session {
    game: Game,
    journal: Journal,
    /// Why the last save failed, if it did.
    save_error: Option<String>,
    clock: Clock,
    last_key: Instant,
    is_visible: bool,
    paused: bool,
    /// These two reverse their settings, which may themselves change during the game.
    has_toggled_clock: bool,
    has_toggled_digit_first: bool,
    cursor: Cursor,
    /// Where the cursor will be if the game is opened again.
    noted_cursor: Cell,
    mode: Mode,
    shows_two_candidate_cells: bool,
    shows_strong_links: bool,
    advice: Option<Advice>,
    /// The job that rates the puzzle, until the game has its rating.
    pending_rating: Option<PendingRating>,
    /// The job that finds out whether the game is a daily, if its file does not say.
    recognition: Option<Job<Option<Daily>>>,
    /// Whether a win is still to come, whose date a daily must note.
    awaits_win: bool,
    win: Option<win::Win>,
}

impl Session {
    pub fn new(Loaded { game, journal }: Loaded, cx: &mut PlayContext) -> Self {
        if !game.is_solved() {
            journal.mark_last_played();
        }
        let rate = || PendingRating::start(game.puzzle().clone(), cx.jobs);
        let mut cursor = Cursor::new(game.puzzle().rules());
        if let Some(cell) =
            journal.cursor().filter(|&cell| game.board().rules().cells().contains(cell))
        {
            cursor.set_cell(cell);
        }
        Self {
            pending_rating: game.level().is_none().then(rate),
            clock: Clock::stopped_at(game.score().time),
            save_error: None,
            last_key: cx.now,
            is_visible: false,
            paused: false,
            has_toggled_clock: false,
            has_toggled_digit_first: false,
            noted_cursor: cursor.cell(),
            cursor,
            mode: Mode::Digits,
            shows_two_candidate_cells: false,
            shows_strong_links: false,
            advice: None,
            recognition: grading::recognize_daily(&game, &journal, cx.jobs),
            awaits_win: !game.is_won(),
            win: None,
            game,
            journal,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The technique of the shown hint, once the hint has named it.
    pub fn hinted_technique(&self) -> Option<Technique> {
        self.advice.as_ref()?.technique()
    }

    pub fn set_visible(&mut self, is_visible: bool, now: Instant) {
        (self.is_visible, self.last_key) = (is_visible, now);
        if !is_visible && self.cursor.cell() != self.noted_cursor {
            self.noted_cursor = self.cursor.cell();
            self.journal.note_cursor(self.noted_cursor);
        }
        self.advance_clock(now);
    }

    /// Advances the clock, and returns when its next second begins.
    pub fn tick(&mut self, now: Instant) -> Option<Instant> {
        self.paused |=
            self.is_running() && now.duration_since(self.last_key) >= IDLE_TIME_BEFORE_PAUSE;
        self.advance_clock(now);
        let into_second = u64::from(self.clock.elapsed().subsec_millis());
        self.is_running().then(|| now + Duration::from_millis(1000 - into_second))
    }

    fn is_running(&self) -> bool {
        self.is_visible && !self.paused && !self.game.is_won()
    }

    fn advance_clock(&mut self, now: Instant) {
        self.clock.advance(now, self.is_running());
    }

    fn time(&self) -> Duration {
        if self.game.is_won() { self.game.score().time } else { self.clock.elapsed() }
    }

    /// Adds an event to the game. Returns false, and adds nothing, if it would change nothing.
    fn record(&mut self, event: Event) -> bool {
        self.game.record(self.time(), event)
    }

    /// Records an event that changes the board, and drops any advice that no longer applies.
    fn change_board(&mut self, event: Event) -> bool {
        let only_marks_or_colors = matches!(
            event,
            Event::Move(
                Move::Mark { .. }
                    | Move::FillNotes(_)
                    | Move::FillNotesWithout { .. }
                    | Move::Color(..)
                    | Move::ColorCandidates(..)
            )
        );
        let changed = self.record(event);
        if changed {
            self.update_advice(only_marks_or_colors);
        }
        changed
    }

    /// Makes a move, under the user's current settings for cleaning notes and finishing singles.
    fn make_move(&mut self, change: Move, cx: &mut PlayContext) -> bool {
        if self.game.is_cleaning() != cx.config.play.clean_notes {
            self.record(Event::Cleaning(cx.config.play.clean_notes));
        }
        let is_progress =
            matches!(change, Move::Place(_) | Move::Apply { .. } | Move::Mark { on: false, .. });
        let changed = self.change_board(Event::Move(change));
        if changed && is_progress {
            self.finish_singles(cx);
        }
        changed
    }
}
