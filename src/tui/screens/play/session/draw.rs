//! Drawing a game: its board, and beside it the progress, the advice or the result.

use std::time::Duration;

use gridwise::general::{CellSet, DigitSet};
use gridwise::logic::Rating;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Session;
use super::advice::Advice;
use crate::config::{Action, MistakesShown};
use crate::game::{Hint, MarkKind, Stage, clock_text};
use crate::tui::canvas::Canvas;
use crate::tui::rating::rating_line;
use crate::tui::screens::play::panel;
use crate::tui::widgets::Board;

impl Session {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_heading(canvas);
        if self.paused {
            Board { placeholder: Some("Paused"), ..Board::blank() }.draw(canvas);
            canvas.key_hints(&[(&[Action::Pause], "resume"), (&[Action::NewGame], "new game")]);
        } else {
            self.draw_board(canvas);
            match &self.advice {
                _ if self.game.is_solved() => self.draw_win(canvas),
                Some(advice) => self.draw_advice(advice, canvas),
                None => self.draw_progress(canvas),
            }
        }
        if let Some(why) = &self.save_error {
            let words = format!("This game is not being saved: {why}.");
            canvas.status(Span::styled(words, canvas.theme.warning));
        }
        self.cursor.draw_status(canvas);
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let level = match (self.game.rating(), &self.pending_rating) {
            (Some(rating), _) => rating_line(rating, canvas.theme),
            (None, Some(pending_rating)) => pending_rating.line(canvas.theme),
            (None, None) => Line::default(),
        };
        match self.shows_clock && !self.game.is_solved() {
            true => canvas.pair(level, clock_text(self.time())),
            false => canvas.line(level),
        }
        if self.game.puzzle().is_sukaku() && !canvas.is_small() {
            canvas.line(Span::styled("Sukaku", canvas.theme.dim));
        }
        if self.is_unsaved() {
            canvas.line(Span::styled("Not saved!", canvas.theme.warning));
        }
        canvas.gap();
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        let (written, mistakes) = (self.game.board(), self.game.mistakes());
        let mut board = panel::board_from_game(written);
        if !self.game.is_solved() {
            self.cursor.add_to_board(&mut board);
        }
        (board.clashes, board.mistakes) = match canvas.config.play.mistakes {
            MistakesShown::Clashes => (written.clashes(), CellSet::EMPTY),
            MistakesShown::Wrong => (written.clashes(), mistakes.digits),
            MistakesShown::Hidden => (CellSet::EMPTY, CellSet::EMPTY),
        };
        let mut picture = None;
        match &self.advice {
            Some(Advice::Mistake { is_located: true, explanation }) => {
                board.mistakes = mistakes.digits;
                board.picture = Some(explanation.picture());
            }
            Some(Advice::Hint { hint, stage, explanation }) => {
                // Candidates that the player has removed since the hint came are left out of it.
                let remaining = written.position();
                let picture = picture.insert(explanation.picture().clone());
                picture
                    .marks
                    .retain(|&(mark, _)| !written.ruled_out(mark.cell).contains(mark.digit));
                board.picture = Some(picture);
                if *stage == Stage::Picture {
                    panel::show_premises(hint, &remaining, &mut board);
                }
            }
            _ => {}
        }
        board.draw(canvas);
    }

    fn draw_mark_mode(&self, canvas: &mut Canvas) {
        canvas.line(match self.mark_mode {
            None => Span::styled("Notes off", canvas.theme.dim),
            Some(MarkKind::Note) => Span::styled("Notes on", canvas.theme.selected),
            Some(MarkKind::Box) => Span::styled("Box marks on", canvas.theme.selected),
        });
    }

    fn draw_progress(&self, canvas: &mut Canvas) {
        let (board, history) = (self.game.board(), self.game.history());
        self.draw_mark_mode(canvas);
        canvas.gap();
        panel::draw_digits_left(board, self.cursor.highlight(), canvas);
        canvas.gap();
        let bookmark = match history.moves_since_bookmark() {
            _ if history.is_bookmarked() => Some("here".to_owned()),
            moves => moves.map(|moves| format!("{moves} ago")),
        };
        if board.empty_cells().is_empty() {
            let check = canvas.config.keys.label(Action::Check);
            canvas
                .text(&format!("Full, but not right. {check} shows where."), canvas.theme.warning);
            canvas.gap();
        } else if let Some(place) = bookmark {
            panel::draw_figure("Bookmark", place, canvas);
            canvas.gap();
        }
        draw_keys(canvas);
    }

    fn draw_advice(&self, advice: &Advice, canvas: &mut Canvas) {
        if self.mark_mode.is_some() && !canvas.is_small() {
            self.draw_mark_mode(canvas);
        }
        let close: (&[Action], _) = (&[Action::Cancel], "close");
        match advice {
            Advice::Searching { .. } => {
                canvas.text("Looking for the simplest step…", Style::new());
                canvas.key_hints(&[(&[Action::Cancel], "cancel")]);
            }
            Advice::Mistake { is_located, explanation } => {
                explanation.draw(canvas);
                match is_located {
                    true => canvas.key_hints(&[(&[Action::Confirm], "rewind"), close]),
                    false => canvas.key_hints(&[(&[Action::Hint], "show where"), close]),
                }
            }
            Advice::Hint { hint, stage, explanation } => {
                self.draw_missing_note(hint, *stage, canvas);
                explanation.draw(canvas);
                let next = match stage {
                    Stage::Clue => "name it",
                    Stage::Name => "show it",
                    Stage::Picture => "apply it",
                };
                let mut hints: Vec<(&[Action], _)> = vec![(&[Action::Hint], next), close];
                if advice.technique().is_some() {
                    hints.extend([
                        (&[Action::Lesson][..], "lesson"),
                        (&[Action::Practice], "practice"),
                    ]);
                }
                canvas.key_hints(&hints);
            }
        }
    }

    fn draw_missing_note(&self, hint: &Hint, stage: Stage, canvas: &mut Canvas) {
        if let Some(missing) = self.missing_from_notes(hint).filter(|_| stage == Stage::Picture) {
            let words = format!("Your notes in {} leave out {}.", missing.cell, missing.digit);
            canvas.text(&words, canvas.theme.warning);
        }
    }

    fn draw_win(&self, canvas: &mut Canvas) {
        let score = self.game.score();
        canvas.line(Span::styled("Solved!", canvas.theme.good));
        canvas.gap();
        panel::draw_figure("Time", clock_text(score.time), canvas);
        panel::draw_figure("Hints", score.hints, canvas);
        panel::draw_figure("Mistakes", score.mistakes, canvas);
        canvas.gap();
        if let Some(best) = self.best_time() {
            panel::draw_figure("Best", clock_text(best), canvas);
            if best == score.time {
                canvas.text("Your best at this level!", canvas.theme.good);
            }
        }
        canvas.key_hints(&[
            (&[Action::NewGame], "new game"),
            (&[Action::Review], "review"),
            (&[Action::Undo], "undo"),
            (&[Action::Open], "all games"),
        ]);
    }

    /// The best time at this game's level. This game counts, even if it could not be saved.
    fn best_time(&self) -> Option<Duration> {
        let level = self.game.rating().map(Rating::level)?;
        let record = self.records.as_ref()?.result()?.iter().find(|r| r.level == Some(level));
        record.and_then(|record| record.best).into_iter().chain([self.time()]).min()
    }
}

/// Lists the basic keys in the footer, and further ones in the panel. In the smallest layout the
/// cursor's marks take the footer, so the panel lists the basic keys.
fn draw_keys(canvas: &mut Canvas) {
    let digits: Vec<_> = DigitSet::up_to(9).iter().step_by(8).map(Action::Digit).collect();
    let first: [(&[Action], _); 7] = [
        (&digits, "digit"),
        (&[Action::Erase], "erase"),
        (&[Action::Notes], "notes"),
        (&[Action::Undo], "undo"),
        (&[Action::Hint], "hint"),
        (&[Action::Check], "check"),
        (&[Action::NewGame], "new"),
    ];
    if canvas.is_small() {
        panel::draw_keys(&first, canvas);
        return canvas.key_hints(&[(&[Action::Quit], "quit")]);
    }
    let next: [(&[Action], _); 12] = [
        (&[Action::FillNotes], "fill in notes"),
        (&[Action::BoxMarks], "box marks"),
        (&[Action::Highlight], "highlight a digit"),
        (&[Action::Select], "select cells"),
        (&[Action::Color], "color cells"),
        (&[Action::Redo], "redo"),
        (&[Action::Bookmark], "bookmark"),
        (&[Action::Pause], "pause"),
        (&[Action::Practice], "practice"),
        (&[Action::Review], "review"),
        (&[Action::Open], "open a game"),
        (&[Action::Edit], "type in a puzzle"),
    ];
    canvas.key_hints(&first);
    panel::draw_keys(&next, canvas);
}
