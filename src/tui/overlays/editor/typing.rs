//! Typing givens, and moving among them. A symmetry mirrors each clue and each blank.

use gridwise::general::{Cell, CellSet, Digit, Puzzle};
use keybinds::{Key, KeyInput};

use super::Editor;
use crate::config::Action;
use crate::tui::choices::choice_after;

impl Editor {
    /// Returns whether the action is one that types or moves.
    pub(super) fn type_or_move(&mut self, action: Action, key: KeyInput) -> bool {
        let cells = self.draft.shape().cells();
        match action {
            Action::Digit(digit) if !self.draft.shape().digits().contains(digit) => {
                self.refuse(format!("This grid has no {digit}."));
            }
            Action::Digit(digit) => self.type_cell(Some(digit)),
            Action::Erase if key.key() == Key::Backspace => self.backspace(),
            Action::Erase if key.key() == Key::Delete => self.write(None),
            Action::Erase | Action::Blank => self.type_cell(None),
            Action::Left => self.move_to(self.previous_cell().or(cells.iter().last())),
            Action::Right => self.move_to(self.next_cell().or(cells.first())),
            Action::Up => self.move_in_column(-1),
            Action::Down => self.move_in_column(1),
            Action::First => self.move_to(cells.first()),
            Action::Last => self.move_to(cells.iter().last()),
            _ => return false,
        }
        true
    }

    /// The blank cells that the symmetry makes images of a clue.
    pub(super) fn missing_images(&self) -> CellSet {
        let clues = self.draft.givens.filled();
        clues.iter().fold(CellSet::EMPTY, |cells, clue| cells | self.orbit(clue)) - clues
    }

    /// A cell and its images under the symmetry.
    fn orbit(&self, cell: Cell) -> CellSet {
        self.symmetry.orbit_in(self.draft.shape(), cell)
    }

    /// Sets the cursor's cell and moves on, by way of any of its images that now need a clue. Typing
    /// stops at the last cell, so that one key too many can't overwrite the first.
    fn type_cell(&mut self, digit: Option<Digit>) {
        self.write(digit);
        self.return_from_image();
        match (self.orbit(self.cursor) & self.missing_images()).first() {
            Some(image) => (self.mirrored_cell, self.cursor) = (Some(self.cursor), image),
            None => self.move_to(self.next_cell()),
        }
    }

    /// On a digit, it erases that. On a blank, it erases the cell typed just before.
    fn backspace(&mut self) {
        self.return_from_image();
        if self.draft.givens.get(self.cursor).is_none() {
            self.move_to(self.previous_cell());
        }
        self.write(None);
    }

    /// If typing took the cursor to this image of a clue, takes it back to that clue.
    fn return_from_image(&mut self) {
        let clue = self.mirrored_cell.take();
        self.move_to(clue.filter(|&clue| self.orbit(clue).contains(self.cursor)));
    }

    fn write(&mut self, digit: Option<Digit>) {
        let before = self.draft.givens;
        let cells = if digit.is_some() { self.cursor.into() } else { self.orbit(self.cursor) };
        cells.iter().for_each(|cell| self.draft.givens.set(cell, digit));
        if self.draft.givens != before {
            // The rules are kept, since the solver has stored its preparations with them.
            self.examine(Puzzle::new(self.puzzle().rules().clone(), self.draft.givens));
        }
    }

    pub(super) fn move_to(&mut self, cell: Option<Cell>) {
        self.cursor = cell.unwrap_or(self.cursor);
    }

    fn next_cell(&self) -> Option<Cell> {
        self.draft.shape().cells().iter().find(|&cell| cell > self.cursor)
    }

    fn previous_cell(&self) -> Option<Cell> {
        self.draft.shape().cells().iter().take_while(|&cell| cell < self.cursor).last()
    }

    /// Moves the cursor up or down, wrapping around at both ends.
    fn move_in_column(&mut self, by: isize) {
        let cells = self.draft.shape().cells().iter();
        let column: Vec<_> = cells.filter(|cell| cell.column() == self.cursor.column()).collect();
        self.cursor = choice_after(&self.cursor, &column, by);
    }
}
