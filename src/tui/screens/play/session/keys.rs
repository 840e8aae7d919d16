//! What each key does to a game. A key that can do nothing says why.

use super::Session;
use super::mode::Mode;
use crate::config::Action;
use crate::game::{Color, Event, MarkKind, Move};
use crate::tui::screens::play::cursor::CursorResponse;
use crate::tui::screens::play::message::{PlayContext, Tool};
use crate::tui::screens::play::panel::counted;

impl Session {
    /// Returns whether the action was for the game. Other games, practice, review and results are
    /// left to the screen.
    pub fn handle_action(&mut self, action: Action, cx: &mut PlayContext) -> bool {
        self.last_key = cx.now;
        self.advance_clock(cx.now);
        let is_handled = match action {
            Action::NewGame | Action::Open | Action::Practice | Action::Review => false,
            Action::Calendar | Action::Statistics | Action::Share => false,
            Action::Confirm if self.game.is_solved() => false,
            _ => {
                self.handle_game_action(action, cx);
                true
            }
        };
        self.advance_clock(cx.now);
        is_handled
    }

    /// While the game is paused, a key can only resume it. Otherwise the cursor sees the key first.
    fn handle_game_action(&mut self, action: Action, cx: &mut PlayContext) {
        if self.paused {
            self.paused = !matches!(action, Action::Pause | Action::Confirm | Action::Cancel);
            return;
        }
        if action == Action::Color && self.cursor.is_asking_for_color() {
            return self.use_tool(Tool::ColorCandidates);
        }
        self.cursor.wraps = cx.config.play.wraps;
        let response = match self.is_kept_from_cursor(action, cx) {
            true => CursorResponse::Unhandled,
            false => self.cursor.handle_action(action, self.game.board().empty_cells()),
        };
        match response {
            CursorResponse::Handled => {}
            CursorResponse::SetColor(color) => self.choose_color(color, cx),
            CursorResponse::Unhandled => {
                if let Err(why) = self.handle_board_action(action, cx) {
                    cx.notify(why);
                }
            }
        }
    }

    /// Whether one of the cursor's keys has a more pressing use: to write the picked digit, or to
    /// close a hint or end coloring while the highlight stays.
    fn is_kept_from_cursor(&self, action: Action, cx: &PlayContext) -> bool {
        match action {
            _ if self.cursor.is_asking() => false,
            Action::ToggleCell => self.picked_digit(cx.config).is_some(),
            Action::Cancel if self.cursor.has_selection() => false,
            Action::Cancel => self.advice.is_some() || matches!(self.mode, Mode::Colors(_)),
            _ => false,
        }
    }

    /// The color is for the cells, unless candidates are being colored.
    fn choose_color(&mut self, color: Option<Color>, cx: &mut PlayContext) {
        match (self.mode, color) {
            (Mode::Colors(_), Some(color)) => self.mode = Mode::Colors(color),
            _ => {
                self.make_move(Move::Color(color, self.cursor.targets()), cx);
            }
        }
    }

    /// Handles the keys that change the board, and the clock's. The error says why a key did
    /// nothing.
    fn handle_board_action(&mut self, action: Action, cx: &mut PlayContext) -> Result<(), String> {
        let key = |action| cx.config.keys.label(action);
        match action {
            Action::Undo => or_explain(self.change_board(Event::Undo(1)), "Nothing to undo."),
            Action::Redo => or_explain(self.change_board(Event::Redo(1)), "Nothing to redo."),
            Action::Restart => {
                or_explain(self.make_move(Move::Restart, cx), "You are at the start.")?;
                let words = format!("Back at the start. {} takes that back.", key(Action::Undo));
                cx.notify(words);
                Ok(())
            }
            Action::BackToBookmark => self.back_to_bookmark(cx),
            Action::ToggleClock => {
                self.has_toggled_clock ^= true;
                Ok(())
            }
            _ if self.game.is_solved() => match action {
                Action::Cancel => Ok(()),
                _ => Err(format!("This one is solved. {} starts another.", key(Action::NewGame))),
            },
            Action::Digit(digit) | Action::Note(digit)
                if !self.game.puzzle().rules().digits().contains(digit) =>
            {
                Err(format!("This puzzle has no {digit}."))
            }
            Action::Zoom => Err("Only a samurai has several grids to zoom to.".to_owned()),
            Action::Digit(digit) => self.press_digit(digit, cx),
            Action::Note(digit) => self.enter(digit, Mode::Marks(MarkKind::Note), cx),
            Action::ToggleCell => self.enter_picked_digit(cx),
            Action::Confirm if self.advice.is_none() && self.is_digit_first(cx.config) => {
                self.enter_picked_digit(cx)
            }
            Action::OnlyCandidate => self.place_only_candidate(cx),
            Action::FillSingles => self.fill_singles(cx),
            Action::Erase => {
                let erased = self.make_move(Move::Erase(self.cursor.targets()), cx);
                if erased { Ok(()) } else { self.refuse_given() }
            }
            Action::FillNotes => {
                let filled = self.make_move(self.game.fill_notes(self.cursor.scope()), cx);
                let clear = key(Action::ClearNotes);
                or_explain(
                    filled,
                    format!("They are filled in. To begin afresh, {clear} clears them."),
                )
            }
            Action::ClearNotes => or_explain(
                self.make_move(Move::ClearMarks(self.cursor.scope()), cx),
                match self.game.puzzle().is_sukaku() {
                    true => "These notes are the Sukaku's clues, so they stay.",
                    false => "No notes to clear.",
                },
            ),
            _ => {
                self.handle_mode_action(action, cx);
                Ok(())
            }
        }
    }

    /// Handles the keys that switch modes, tools, the pause and the bookmark on and off.
    fn handle_mode_action(&mut self, action: Action, cx: &mut PlayContext) {
        let toggled =
            |kind| if self.mode == Mode::Marks(kind) { Mode::Digits } else { Mode::Marks(kind) };
        match action {
            Action::Notes => self.mode = toggled(MarkKind::Note),
            Action::BoxMarks => self.mode = toggled(MarkKind::Box),
            Action::DigitFirst => self.has_toggled_digit_first ^= true,
            Action::Tools => cx.open_menu(self.tools_menu(cx.config)),
            Action::Cancel if self.advice.is_none() => self.put_tools_away(),
            Action::Pause => self.paused = true,
            Action::Bookmark => {
                let on = !self.game.history().is_bookmarked();
                self.record(Event::Bookmark(on));
                let back = cx.config.keys.label(Action::BackToBookmark);
                cx.notify(match on {
                    true => format!("Bookmark set. {back} comes back here."),
                    false => "Bookmark removed.".to_owned(),
                });
            }
            _ => self.handle_advice_action(action, cx),
        }
    }

    fn back_to_bookmark(&mut self, cx: &mut PlayContext) -> Result<(), String> {
        let keys = &cx.config.keys;
        let history = self.game.history();
        let Some(moves) = history.moves_since_bookmark() else {
            return Err(match history.is_bookmarked() {
                true => "You are at the bookmark.".to_owned(),
                false => format!("No bookmark yet. {} sets one.", keys.label(Action::Bookmark)),
            });
        };
        self.change_board(Event::Undo(moves));
        let (moves, redo) = (counted(moves, "move"), keys.label(Action::Redo));
        cx.notify(format!("Back {moves}, at the bookmark. {redo} replays them."));
        Ok(())
    }
}

fn or_explain(worked: bool, why_not: impl Into<String>) -> Result<(), String> {
    if worked { Ok(()) } else { Err(why_not.into()) }
}
