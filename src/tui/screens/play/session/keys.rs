//! What each key does to a game. A key that can do nothing says why.

use gridwise::general::{Candidate, Digit};

use super::Session;
use crate::config::Action;
use crate::game::{Event, MarkKind, Move};
use crate::tui::screens::play::cursor::CursorResponse;
use crate::tui::screens::play::message::PlayContext;
use crate::tui::screens::play::panel::counted;

impl Session {
    /// Returns whether the action was for the game. Starting or opening another game, practice and
    /// review are left to the screen.
    pub fn handle_action(&mut self, action: Action, cx: &mut PlayContext) -> bool {
        self.last_key = cx.now;
        self.advance_clock(cx.now);
        let is_handled = match action {
            Action::NewGame | Action::Open | Action::Practice | Action::Review => false,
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
        match self.cursor.handle_action(action, self.game.board().empty_cells()) {
            CursorResponse::Handled => {}
            CursorResponse::SetColor(color) => {
                self.make_move(Move::Color(color, self.cursor.targets()), cx);
            }
            CursorResponse::Unhandled => {
                if let Err(why) = self.handle_board_action(action, cx) {
                    cx.notify(why);
                }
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
                self.shows_clock = !self.shows_clock;
                Ok(())
            }
            _ if self.game.is_solved() => match action {
                Action::Cancel => Ok(()),
                _ => Err(format!("This one is solved. {} starts another.", key(Action::NewGame))),
            },
            Action::Digit(digit) if !self.game.puzzle().rules().digits().contains(digit) => {
                Err(format!("This puzzle has no {digit}."))
            }
            Action::Zoom => Err("Only a samurai has several grids to zoom to.".to_owned()),
            Action::Digit(digit) => self.enter_digit(digit, cx),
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

    /// Handles the keys that switch marks, the pause and the bookmark on and off.
    fn handle_mode_action(&mut self, action: Action, cx: &mut PlayContext) {
        let toggled = |kind| Some(kind).filter(|&kind| self.mark_mode != Some(kind));
        match action {
            Action::Notes => self.mark_mode = toggled(MarkKind::Note),
            Action::BoxMarks => self.mark_mode = toggled(MarkKind::Box),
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

    /// Places the digit, or toggles it as a mark. In a selection of several cells it is always a
    /// mark.
    fn enter_digit(&mut self, digit: Digit, cx: &PlayContext) -> Result<(), String> {
        let (board, targets) = (self.game.board(), self.cursor.targets());
        self.refuse_given()?;
        if let (None, Some(cell)) = (self.mark_mode, targets.only()) {
            self.make_move(Move::Place(Candidate::new(cell, digit)), cx);
            return Ok(());
        }
        let mark = board.toggle(self.mark_mode.unwrap_or(MarkKind::Note), digit, targets);
        let why_not = match targets.intersects(board.empty_cells()) {
            true => format!("This Sukaku's clues leave no {digit} there."),
            false => "Only an empty cell takes notes.".to_owned(),
        };
        or_explain(self.make_move(mark, cx), why_not)
    }

    fn refuse_given(&self) -> Result<(), String> {
        match self.cursor.targets().only() {
            Some(cell) if self.game.board().givens().contains(cell) => {
                Err(format!("{cell} is a given, and can't be changed."))
            }
            _ => Ok(()),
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
