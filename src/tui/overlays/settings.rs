//! The settings, beside a board that shows what they do. A change is in force at once, and is
//! written to the user's file.

use std::fs;

use anyhow::{Context, Result};
use gridwise::general::{Cell, Digit, Puzzle};
use ratatui::text::Line;

use super::reply::Reply;
use crate::config::{self, Action, Config, MistakesShown, SETTINGS, Setting};
use crate::export::Destination;
use crate::tui::canvas::Canvas;
use crate::tui::choices::choice_after;
use crate::tui::widgets::{Board, FormRow, chrome, visible_range};

pub struct Settings {
    /// The values of each of [`SETTINGS`]. They are listed once, so that one which only the file
    /// had can be come back to.
    choices: Vec<Vec<String>>,
    current: usize,
}

impl Settings {
    pub fn new(config: &Config) -> Self {
        Self {
            choices: SETTINGS.iter().map(|setting| setting.choices(config)).collect(),
            current: 0,
        }
    }

    pub(super) fn handle_action<M>(&mut self, action: Action) -> Reply<M> {
        let count = SETTINGS.len();
        self.current = match action {
            Action::Up => (self.current + count - 1) % count,
            Action::Down => (self.current + 1) % count,
            Action::First | Action::ScrollUp => 0,
            Action::Last | Action::ScrollDown => count - 1,
            Action::Left => return Reply::ChangeSetting(-1),
            // In a dialog, Space is the key for a blank.
            Action::Right | Action::Blank => return Reply::ChangeSetting(1),
            Action::Confirm | Action::Settings => return Reply::Close,
            _ => return Reply::Unhandled,
        };
        Reply::Handled
    }

    pub(super) fn handle_row_click<M>(&mut self, row: usize) -> Reply<M> {
        self.current = row;
        Reply::Handled
    }

    /// Gives the current setting its next or previous value. Returns a warning if that value had
    /// to be skipped, as a theme with a fault is, or if the change could not be saved.
    pub fn change(&self, by: isize, config: &mut Config) -> Option<String> {
        let (setting, choices) = (&SETTINGS[self.current], &self.choices[self.current]);
        let mut choice = self.chosen(self.current, config).to_owned();
        let mut warning = None;
        for _ in choices {
            choice = choice_after(&choice, choices, by);
            let Err(fault) = config.change(setting, &choice) else {
                let unsaved = save(setting, &choice, config).err();
                return unsaved.map(|why| format!("Changed, but not saved: {why:#}.")).or(warning);
            };
            warning = Some(format!("Skipped {choice}: {fault:#}."));
        }
        warning
    }

    /// The value in force, as it is spelled among the choices.
    fn chosen(&self, row: usize, config: &Config) -> &str {
        let value = config.value_of(&SETTINGS[row]);
        let mut choices = self.choices[row].iter();
        choices.find(|choice| choice.eq_ignore_ascii_case(value)).map_or("", String::as_str)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        chrome::draw_title(canvas, "Settings");
        sample_board(canvas.config).draw(canvas);
        canvas.footer.marks = None;
        let setting = &SETTINGS[self.current];
        let shown = visible_range(self.current, SETTINGS.len(), canvas.rows_left());
        let has_room_for_gaps = canvas.rows_left() >= SETTINGS.len() + 2;
        for row in shown {
            if has_room_for_gaps && row > 0 && SETTINGS[row].section != SETTINGS[row - 1].section {
                canvas.line("");
            }
            self.draw_row(row, canvas);
        }
        match canvas.config.override_of(setting) {
            Some(why) => canvas.status(Line::styled(why, canvas.theme.warning)),
            None => canvas.status(Line::styled(setting.help, canvas.theme.dim)),
        }
        canvas.key_hints(&[
            (&[Action::Left, Action::Right], "change and save"),
            (&[Action::Confirm], "done"),
            (&[Action::Up, Action::Down], "move"),
        ]);
    }

    fn draw_row(&self, row: usize, canvas: &mut Canvas) {
        let value = match self.chosen(row, canvas.config) {
            "true" => "on",
            "false" => "off",
            word => word,
        };
        let (labels, value_style) = (&[SETTINGS[row].label], canvas.theme.accent);
        let (is_current, on_value) = (row == self.current, Action::Right);
        FormRow { index: row, labels, value, value_style, is_current, on_value }.draw(canvas);
    }
}

fn save(setting: &Setting, choice: &str, config: &Config) -> Result<()> {
    let path = config.file().context("there is no home folder")?;
    let contents = config::file_with(path, setting, choice)?;
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| format!("can't create {}", folder.display()))?;
    }
    let mut file = Destination::file(path)?;
    file.write(&contents)?;
    file.finish()
}

/// A game in progress, with something on it for each setting to change.
fn sample_board(config: &Config) -> Board<'static> {
    const GIVENS: &str =
        "24..6......7...68..1..8...95..67812...39.18...82435..64...1..6..29...3......9..57";
    let givens: gridwise::Grid = GIVENS.parse().expect("the sample is a grid");
    let puzzle = Puzzle::from(givens);
    let mut grid = *puzzle.givens();
    let (cursor, clashing, wrong) = (Cell::at(4, 4), Cell::at(1, 1), Cell::at(7, 7));
    for (cell, digit) in [(Cell::at(0, 2), 8), (cursor, 2), (clashing, 7), (wrong, 4)] {
        grid.set(cell, Digit::new(digit));
    }
    let mut board = Board::from_position(&puzzle.position_with(&grid));
    for (cell, color) in [(Cell::at(6, 1), 2), (Cell::at(8, 1), 4)] {
        board.colors[cell.index()] = Some(color);
    }
    (board.cursor, board.guides) = (Some(cursor), true);
    match config.play.mistakes {
        MistakesShown::Hidden => board,
        MistakesShown::Clashes => board.with_clashes(),
        MistakesShown::Wrong => Board { mistakes: wrong.into(), ..board.with_clashes() },
    }
}
