//! The panel of a game in progress: the mode, the digits left, the rules and the keys.

use ratatui::text::Span;

use super::Session;
use super::mode::Mode;
use crate::config::Action;
use crate::game::MarkKind;
use crate::tui::canvas::Canvas;
use crate::tui::click::{ClickableLine, Target};
use crate::tui::layout::PANEL_WIDTH;
use crate::tui::screens::play::{panel, rules};

impl Session {
    pub(super) fn draw_progress(&self, canvas: &mut Canvas) {
        let (board, history) = (self.game.board(), self.game.history());
        let is_variant = rules::needs_explaining(self.game.puzzle());
        self.draw_modes(canvas);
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
        self.draw_entry_keys(canvas);
        self.set_key_hints(canvas);
        if self.draw_tools(canvas) {
            return;
        }
        if is_variant {
            self.draw_rules(canvas);
        }
        self.list_keys(canvas);
    }

    /// The modes side by side, as far as they fit, with the current one in brackets. A click on one
    /// changes to it.
    pub(super) fn draw_modes(&self, canvas: &mut Canvas) {
        let (notes, box_marks) = (Mode::Marks(MarkKind::Note), Mode::Marks(MarkKind::Box));
        let back_to_digits = match self.mode {
            Mode::Marks(MarkKind::Box) => Action::BoxMarks,
            Mode::Colors(_) => Action::Cancel,
            _ => Action::Notes,
        };
        let mut modes = vec![
            (Mode::Digits, "Digits", back_to_digits),
            (notes, "Notes", Action::Notes),
            match self.mode {
                Mode::Colors(_) => (self.mode, "Color", Action::Color),
                _ => (box_marks, "Box", Action::BoxMarks),
            },
        ];
        if canvas.width() < "Digits Notes [Color]".len() {
            modes.remove(if self.mode == modes[2].0 { 1 } else { 2 });
        }
        let mut line = ClickableLine::default();
        for (mode, name, action) in modes {
            if mode == self.mode {
                line.push(Span::styled(format!("[{name}]"), canvas.theme.selected));
            } else {
                // The spaces keep each name in its place as the brackets move.
                let name = if canvas.is_small() { name.to_owned() } else { format!(" {name} ") };
                line.push_target(Span::styled(name, canvas.theme.dim), Target::Action(action));
            }
            if canvas.is_small() && line.width() < canvas.width() {
                line.push(" ");
            }
        }
        canvas.clickable_line(&line);
    }

    /// Says so where a digit key does something unusual. The footer is left to the cursor's marks.
    fn draw_entry_keys(&self, canvas: &mut Canvas) {
        let rows_before = canvas.rows_left();
        if let Mode::Colors(color) = self.mode {
            let letter = char::from(b'a' + color.index());
            canvas.key_list(&[(&[Action::Color], &format!("changes color {letter}"))]);
        }
        if self.is_digit_first(canvas.config) {
            canvas.key_list(&[(&[Action::DigitFirst], "ends digit first")]);
            match self.picked_digit(canvas.config) {
                Some(digit) => canvas.key_list(&[(&[Action::Confirm], &format!("writes {digit}"))]),
                None => canvas.line(Span::styled("Pick a digit.", canvas.theme.accent)),
            }
        }
        if canvas.rows_left() < rows_before {
            canvas.gap();
        }
    }

    /// The rules in brief and those of the cursor's cell, and in the footer why its digit clashes.
    fn draw_rules(&self, canvas: &mut Canvas) {
        const ROWS_FOR_CELL: usize = 7;
        let (puzzle, cell) = (self.game.puzzle(), self.cursor.cell());
        let rows = canvas.rows_left().saturating_sub(ROWS_FOR_CELL);
        if !canvas.is_small() {
            rules::draw_brief(puzzle, rows.min(canvas.rows_left() / 2), canvas);
            let keys = [(&[Action::Lesson][..], "rules"), (&[Action::Tools], "tools")];
            canvas.key_rows(&keys[..1 + usize::from(self.is_beyond_easy())]);
            canvas.gap();
        }
        let clashes = self.shown_clashes(canvas);
        if let Some(clash) = clashes.iter().find(|clash| clash.cells.contains(cell)) {
            canvas.status(Span::styled(panel::clash_sentence(clash), canvas.theme.error));
        }
        rules::draw_rules_at(cell, &self.game.board().position(), canvas);
    }

    /// Lists the basic keys in the footer, if they belong there.
    fn set_key_hints(&self, canvas: &mut Canvas) {
        if !has_basic_keys_in_footer(canvas) {
            let keys = [(&[Action::Quit][..], "quit"), (&[Action::Tools], "tools")];
            return canvas.key_hints(&keys[..1 + usize::from(self.is_beyond_easy())]);
        }
        let digits = panel::digit_actions(self.game.puzzle().rules().digits());
        canvas.key_hints(&[&[(&digits[..], "digit")], &BASIC_KEYS[..]].concat());
    }

    /// An easy puzzle needs no notes and no tools, so their keys are left to the help.
    fn list_keys(&self, canvas: &mut Canvas) {
        let puzzle = self.game.puzzle();
        if !has_basic_keys_in_footer(canvas) {
            let digits = panel::digit_actions(puzzle.rules().digits());
            canvas.key_rows(&[&[(&digits[..], "digit")], &BASIC_KEYS[..]].concat());
        }
        if canvas.width() < PANEL_WIDTH.into() {
            return;
        }
        if puzzle.shape().is_samurai() {
            canvas.key_list(&[(&[Action::Zoom], "zoom in and out")]);
        }
        // A list under the rules of the cursor's cell would jump about as the cursor moves.
        if !puzzle.rules().constraints().is_empty() {
            return;
        }
        let notes = Vec::from_iter(puzzle.rules().digits().iter().take(9).map(Action::Note));
        let mut keys: Vec<(&[Action], _)> = Vec::new();
        if self.is_beyond_easy() {
            keys.push((&notes, "one note"));
            if has_basic_keys_in_footer(canvas) && !rules::needs_explaining(puzzle) {
                keys.push((&[Action::Tools], "tools"));
            }
            keys.extend(NOTE_KEYS);
        }
        keys.extend(FURTHER_KEYS);
        if canvas.is_small() { canvas.key_rows(&keys) } else { canvas.key_list(&keys) }
    }
}

/// A narrow footer would lose the last of them. In the smallest layout the cursor's marks take it.
fn has_basic_keys_in_footer(canvas: &Canvas) -> bool {
    const WIDTH_OF_BASIC_KEYS: usize = 66;
    !canvas.is_small() && canvas.footer_width() >= WIDTH_OF_BASIC_KEYS
}

const BASIC_KEYS: [(&[Action], &str); 6] = [
    (&[Action::Erase], "erase"),
    (&[Action::Notes], "notes"),
    (&[Action::Undo], "undo"),
    (&[Action::Hint], "hint"),
    (&[Action::NewGame], "new"),
    (&[Action::Check], "check"),
];

const NOTE_KEYS: [(&[Action], &str); 2] =
    [(&[Action::FillNotes], "fill in notes"), (&[Action::Highlight], "highlight a digit")];

/// The help has the rest.
const FURTHER_KEYS: [(&[Action], &str); 5] = [
    (&[Action::Pause], "pause"),
    (&[Action::Practice], "the course"),
    (&[Action::Open], "open a game"),
    (&[Action::Edit], "type in a puzzle"),
    (&[Action::Settings], "settings"),
];
