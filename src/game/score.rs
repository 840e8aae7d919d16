//! How a game has gone, and what counts as help.

use std::time::Duration;

use super::{Event, Move, Spoiler, Stage};

/// How a game has gone. It stops changing at the first win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub time: Duration,
    pub hints: u32,
    /// Wrong digits entered, whether or not they were taken back.
    pub mistakes: u32,
    pub checks: u32,
    pub saw_solve: bool,
    pub saw_review: bool,
    /// Digits came with the puzzle, so the time is not that of a whole game.
    pub had_head_start: bool,
}

impl Score {
    /// Whether the player had no help of any kind. Only such a win sets a record.
    pub fn is_unaided(self) -> bool {
        self == Self { time: self.time, mistakes: self.mistakes, ..Self::default() }
    }

    /// Whether the player had no help and entered no wrong digit.
    pub fn is_clean(self) -> bool {
        self.is_unaided() && self.mistakes == 0
    }

    pub fn has_seen(self, place: Spoiler) -> bool {
        match place {
            Spoiler::Solve => self.saw_solve,
            Spoiler::Review => self.saw_review,
        }
    }

    /// Adds the help that an event gave, if any.
    pub(super) fn count_help(&mut self, event: &Event) {
        match event {
            Event::Hint(Stage::Clue, _) => self.hints += 1,
            Event::Check => self.checks += 1,
            Event::Seen(Spoiler::Solve) => self.saw_solve = true,
            Event::Seen(Spoiler::Review) => self.saw_review = true,
            Event::Move(Move::Import { digits, .. }) => self.had_head_start |= !digits.is_empty(),
            _ => {}
        }
    }
}
