//! What Play can be asked to start with.

use gridwise::general::GameState;
use gridwise::logic::Technique;

use crate::game::Game;

/// What Play starts with.
pub enum GameStart {
    /// The last unfinished game, or a new one.
    Resume,
    Game(Box<Game>),
    /// A puzzle, with any progress, that a job must solve before it can be played.
    Unchecked(Box<GameState>),
    /// The course's menu, over the game that would be resumed.
    Course,
    Practice(Technique),
}
