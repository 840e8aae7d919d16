//! Drawing a game: its board, and beside it the progress, the advice or the result.

use gridwise::general::{Cell, Clash, Puzzle};
use ratatui::style::Style;
use ratatui::text::Span;

use super::Session;
use super::advice::Advice;
use crate::config::{Action, MistakesShown};
use crate::game::{Hint, MarkKind, Stage, clock_text, kind_name};
use crate::tui::canvas::Canvas;
use crate::tui::screens::play::{panel, rules};
use crate::tui::text;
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
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let level = self.level_line(canvas.theme);
        match self.shows_clock && !self.game.is_solved() {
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
    fn shown_clashes(&self, canvas: &Canvas) -> Vec<Clash> {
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
        if !self.game.is_solved() {
            self.cursor.add_to_board(&mut board);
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
        let is_variant = rules::needs_explaining(self.game.puzzle());
        self.draw_mark_mode(canvas);
        if !is_variant {
            canvas.gap();
        }
        panel::draw_digits_left(board, self.cursor.grid_cells(), self.cursor.highlight(), canvas);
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
        if is_variant {
            self.draw_rules(canvas);
        }
        draw_keys(self.game.puzzle(), canvas);
    }

    /// The rules in brief and those of the cursor's cell, and in the footer why its digit clashes.
    fn draw_rules(&self, canvas: &mut Canvas) {
        const ROWS_FOR_CELL: usize = 7;
        let (puzzle, cell) = (self.game.puzzle(), self.cursor.cell());
        let rows = canvas.rows_left().saturating_sub(ROWS_FOR_CELL);
        if rows > 0 && !canvas.is_small() {
            rules::draw_brief(puzzle, rows.min(canvas.rows_left() / 2), canvas);
            canvas.key_list(&[(&[Action::Lesson], "rules")]);
            canvas.gap();
        }
        let clashes = self.shown_clashes(canvas);
        if let Some(clash) = clashes.iter().find(|clash| clash.cells.contains(cell)) {
            canvas.status(Span::styled(
                format!("{}.", sentence_case(&clash.to_string())),
                canvas.theme.error,
            ));
        }
        rules::draw_rules_at(cell, &self.game.board().position(), canvas);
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
}

/// Starts with a capital, unless the first word is a cell's name.
fn sentence_case(words: &str) -> String {
    let starts_with_cell = words.split(' ').next().is_some_and(|word| word.parse::<Cell>().is_ok());
    if starts_with_cell { words.to_owned() } else { text::capitalized(words) }
}

/// Lists the basic keys in the footer, and further ones in the panel. In the smallest layout the
/// cursor's marks take the footer, so the panel lists the basic keys.
fn draw_keys(puzzle: &Puzzle, canvas: &mut Canvas) {
    let digits = panel::digit_actions(puzzle.rules().digits());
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
        canvas.key_list(&first);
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
    if puzzle.shape().is_samurai() {
        canvas.key_list(&[(&[Action::Zoom], "zoom in and out")]);
    }
    // A list under the rules of the cursor's cell would jump about as the cursor moves.
    if puzzle.rules().constraints().is_empty() {
        canvas.key_list(&next);
    }
}
