//! What Play can be asked to start with.

use gridwise::formats::Record;
use gridwise::logic::Technique;

use crate::game::{Game, Unplayable};

/// What Play starts with.
pub enum GameStart {
    /// The last unfinished game, or a new one.
    Resume,
    Game(Box<Game>),
    Practice(Technique),
}

impl GameStart {
    /// A game of a puzzle that was read, with its progress and pencil marks. A record that is
    /// already solved gives a new game, since there would be nothing left to play.
    pub fn from_record(record: &Record) -> Result<Self, Unplayable> {
        let puzzle = record.puzzle();
        let game = match puzzle.is_sukaku() {
            true => Game::new(puzzle)?,
            false => {
                let begun = Game::with_progress(&record.game_state())?;
                if begun.is_solved() { Game::new(puzzle)? } else { begun }
            }
        };
        Ok(Self::Game(Box::new(game)))
    }
}
