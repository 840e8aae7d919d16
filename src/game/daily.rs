//! The puzzles that everyone gets for a date.

use std::time::Duration;

use gridwise::Cancel;
use gridwise::general::generate::{Generated, Generator, Variety};
use gridwise::general::{Grid, Puzzle};
use gridwise::generate::{Request, daily_seed};
use gridwise::logic::Level;
use jiff::civil::Date;

use super::{Checker, Event, Game};

/// Which daily a game is. Each size and variant has its own, so the puzzle's rules tell the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily {
    pub date: Date,
    pub level: Level,
}

impl Daily {
    pub fn seed(self) -> u64 {
        let (month, day) = (self.date.month().unsigned_abs(), self.date.day().unsigned_abs());
        daily_seed(self.date.year().unsigned_abs(), month, day, self.level)
    }

    /// Its puzzle, unless that is cancelled or the variety lacks its level.
    pub fn generate(self, variety: &Variety, cancel: &Cancel) -> Option<Generated> {
        let generator = Generator::new(variety, &Request::from(self.level)).ok()?;
        generator.generate(self.seed(), 0, cancel).ok()
    }

    /// A new game of it, given the puzzle and the solution that were generated for it.
    pub fn game(self, puzzle: Puzzle, solution: Option<Grid>) -> Option<Game> {
        let mut game = Game::checked_by(Checker::with_solution(puzzle, solution)?);
        game.record(Duration::ZERO, Event::Daily(self));
        Some(game)
    }

    /// Its classic puzzle. Release 1 did not note that a game was a daily, so only this tells.
    pub fn classic_puzzle(self, cancel: &Cancel) -> Option<Puzzle> {
        self.generate(&Variety::default(), cancel).map(|generated| generated.puzzle())
    }
}
