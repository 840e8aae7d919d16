//! Where the cursor was left in the latest games.
//!
//! A move of the cursor is no part of a game, so this is a file of its own, with a line for each
//! game. It is only a convenience: it is never synced, and failures are ignored.

use std::fs;

use gridwise::general::Cell;

use super::{GameId, Store};

const FILE: &str = "cursors";
const MAX_GAMES: usize = 200;

impl Store {
    pub(super) fn noted_cursor(&self, id: &GameId) -> Option<Cell> {
        let notes = fs::read_to_string(self.folder_path(FILE).ok()?).ok()?;
        notes.lines().find_map(|line| cell_in(line, id))?.parse().ok()
    }

    pub(super) fn note_cursor(&self, id: &GameId, cell: Cell) {
        let Ok(path) = self.folder_path(FILE) else { return };
        let earlier = fs::read_to_string(&path).unwrap_or_default();
        let mut notes = format!("{cell} {}\n", id.0.display());
        for line in earlier.lines().filter(|line| cell_in(line, id).is_none()).take(MAX_GAMES - 1) {
            notes.extend([line, "\n"]);
        }
        let _ = fs::write(path, notes);
    }
}

/// The cell that a line names, if the line is for this game.
fn cell_in<'a>(line: &'a str, id: &GameId) -> Option<&'a str> {
    let (cell, name) = line.split_once(' ')?;
    (name == id.0.to_string_lossy()).then_some(cell)
}
