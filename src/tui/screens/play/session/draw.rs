//! Drawing a game: its board, and beside it the progress, the advice or the result.

use gridwise::general::Clash;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Session;
use super::advice::{Advice, ShownHint};
use super::mode::Mode;
use crate::config::{Action, MistakesShown};
use crate::game::{Stage, clock_text, kind_name};
use crate::tui::canvas::Canvas;
use crate::tui::screens::play::panel;
use crate::tui::widgets::Board;

impl Session {
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_heading(canvas);
        if self.paused {
            Board {
                placeholder: Some("Paused"),
                zoom: self.cursor.zoom(None),
                ..Board::new(self.game.puzzle())
            }
            .draw(canvas);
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
        self.offer_coloring_candidates(canvas);
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let level = self.level_line(canvas.theme);
        match canvas.config.play.show_clock != self.has_toggled_clock && !self.game.is_solved() {
            true => canvas.pair(level, clock_text(self.time())),
            false => canvas.line(level),
        }
        self.draw_daily(canvas);
        if !canvas.is_small() {
            self.draw_name(canvas);
        }
        if self.is_unsaved() {
            canvas.line(Span::styled("Not saved!", canvas.theme.warning));
        }
        canvas.gap();
    }

    /// The title and author of a published puzzle, or else the kind of puzzle.
    fn draw_name(&self, canvas: &mut Canvas) {
        let (puzzle, theme) = (self.game.puzzle(), canvas.theme);
        let source = puzzle.source();
        if !source.title.is_empty() {
            canvas.line(Span::raw(&source.title));
        } else if let Some(kind) = kind_name(puzzle.rules()) {
            canvas.line(Span::styled(kind, theme.dim));
        }
        if !source.author.is_empty() {
            canvas.line(Span::styled(format!("by {}", source.author), theme.dim));
        }
        if self.missing_rule_warning().is_some() {
            canvas.line(Span::styled("Hints may lack a rule.", theme.warning));
        }
    }

    /// The clashes that the settings allow to be shown.
    pub(super) fn shown_clashes(&self, canvas: &Canvas) -> Vec<Clash> {
        match canvas.config.play.mistakes {
            MistakesShown::Hidden => Vec::new(),
            _ => self.game.checker().clashes(self.game.board()),
        }
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        let (written, mistakes) = (self.game.board(), self.game.mistakes());
        let mut board = panel::board_from_game(written);
        board.clashes = self.shown_clashes(canvas).iter().flat_map(|clash| clash.cells).collect();
        if canvas.config.play.mistakes == MistakesShown::Wrong {
            board.mistakes = mistakes.digits;
        }
        let mut picture = None;
        match &self.advice {
            Some(Advice::Mistake { is_located: true, explanation }) => {
                board.mistakes = mistakes.digits;
                board.picture = Some(explanation.picture());
            }
            Some(Advice::Hint(shown)) => {
                let ShownHint { hint, stage, explanation, .. } = &**shown;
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
            _ => self.add_tools_to_board(&mut board),
        }
        if !self.game.is_solved() {
            board.cursor_word = self.mode.word();
            self.cursor.add_to_board(&mut board);
        }
        board.draw(canvas);
    }

    fn draw_advice(&self, advice: &Advice, canvas: &mut Canvas) {
        if self.mode != Mode::Digits && !canvas.is_small() {
            self.draw_modes(canvas);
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
            Advice::Hint(shown) => {
                self.draw_remarks(shown, canvas);
                shown.explanation.draw(canvas);
                let next = match shown.stage {
                    Stage::Clue => "name it",
                    Stage::Name => "show it",
                    Stage::Picture => "apply it",
                };
                let mut hints: Vec<(&[Action], _)> = vec![(&[Action::Hint], next), close];
                let is_named = advice.technique().is_some();
                hints.extend(is_named.then_some((&[Action::Lesson][..], "lesson")));
                hints.push((&[Action::OtherHint], "another"));
                if shown.is_short_of_a_digit() {
                    hints.push((&[Action::WayToDigit], "up to a digit"));
                }
                hints.extend(is_named.then_some((&[Action::Practice][..], "practice")));
                canvas.key_hints(&hints);
            }
        }
    }

    /// What a hint's picture needs said before its own words.
    fn draw_remarks(&self, ShownHint { hint, stage, series, .. }: &ShownHint, canvas: &mut Canvas) {
        if *stage != Stage::Picture {
            return;
        }
        let number = series.steps_made + 1;
        let count = number + series.following.len();
        if count > 1 {
            canvas.text(&format!("Step {number} of {count}"), canvas.theme.dim);
        }
        if hint.builds_on_box_marks(self.game.board()) {
            canvas.text("With your box marks:", canvas.theme.dim);
        }
        if let Some(missing) = self.missing_from_notes(hint) {
            let words = format!("Your notes in {} leave out {}.", missing.cell, missing.digit);
            canvas.text(&words, canvas.theme.warning);
        }
    }
}
