//! The rules of a game, without any screen or file. Input becomes a [`Move`], a move turns one
//! [`Board`] into the next, and a [`Game`] keeps a log of all that happened. Saving a game writes
//! that log, and opening or reviewing one replays it.

mod board;
mod candidates;
mod checker;
mod clock;
mod combinations;
mod correction;
pub mod course;
mod daily;
mod drill;
mod event;
mod hint;
mod history;
mod kind;
mod marks;
mod review;
mod score;
#[cfg(test)]
pub mod tests;
mod topic;

use std::time::Duration;

use gridwise::Cancel;
use gridwise::general::{Candidate, CellSet, GameState, Puzzle};
use gridwise::logic::{Level, Rating};
use jiff::civil::DateTime;

pub use board::{Board, record_of_position};
pub use candidates::{StrongLink, strong_links, two_candidate_cells};
pub use checker::{Checker, Mistakes, Unplayable, solve};
pub use clock::{Clock, clock_text};
pub use combinations::RemainingSum;
pub use correction::Correction;
pub use daily::Daily;
pub use drill::{Answer, Drill, Judgment, worked_example};
pub use event::{Color, Event, MarkKind, Move, Spoiler, Stage, TimedEvent};
pub use hint::Hint;
pub use history::History;
pub use kind::{kind_name, variant_title};
pub use review::{Flag, Moment, Review, techniques_needed};
pub use score::Score;
pub use topic::Topic;

/// One puzzle, and everything that the player has done with it.
#[derive(Clone, Debug)]
pub struct Game {
    checker: Checker,
    history: History,
    log: Vec<TimedEvent>,
    cleaning: bool,
    rating: Option<Rating>,
    level: Option<Level>,
    daily: Option<Daily>,
    score: Score,
    won: bool,
    won_at: Option<DateTime>,
}

impl Game {
    /// A game with no moves yet. It solves the puzzle, which for a variant may take long.
    pub fn new(puzzle: impl Into<Puzzle>, cancel: &Cancel) -> Result<Self, Unplayable> {
        Checker::new(puzzle.into(), cancel).map(Self::checked_by)
    }

    /// A game that was begun elsewhere. Its first move brings in the player's digits and marks. One
    /// that is already solved starts over, since there would be nothing left to play.
    pub fn with_progress(state: &GameState, cancel: &Cancel) -> Result<Self, Unplayable> {
        let mut game = Self::new(state.puzzle.clone(), cancel)?;
        let entered =
            state.grid.digits().filter(|&(cell, _)| state.puzzle.givens().get(cell).is_none());
        let digits = entered.map(|(cell, digit)| Candidate::new(cell, digit)).collect();
        let mut notes = Vec::new();
        for (&cell, marks) in
            state.marks.iter().filter(|(cell, _)| state.grid.get(**cell).is_none())
        {
            notes.extend(marks.iter().map(|digit| Candidate::new(cell, digit)));
        }
        game.record(Duration::ZERO, Event::Move(Move::Import { digits, notes }));
        Ok(if game.is_solved() { Self::checked_by(game.checker) } else { game })
    }

    /// A game with no moves yet, of a puzzle that has been solved already.
    pub fn checked_by(checker: Checker) -> Self {
        Self {
            history: History::new(Board::new(checker.puzzle())),
            checker,
            log: Vec::new(),
            cleaning: true,
            rating: None,
            level: None,
            daily: None,
            score: Score::default(),
            won: false,
            won_at: None,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.checker.puzzle()
    }

    pub fn checker(&self) -> &Checker {
        &self.checker
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn board(&self) -> &Board {
        self.history.board()
    }

    /// What is wrong on the board now.
    pub fn mistakes(&self) -> Mistakes {
        self.history.mistakes()
    }

    /// All that has happened, in order. Recording the same events in a new game reproduces this one.
    pub fn log(&self) -> &[TimedEvent] {
        &self.log
    }

    /// Whether placing a digit removes it from the marks in the cells that see it.
    pub fn is_cleaning(&self) -> bool {
        self.cleaning
    }

    pub fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// The puzzle's level. A variant has one although it has no rating.
    pub fn level(&self) -> Option<Level> {
        self.rating.map(Rating::level).or(self.level)
    }

    pub fn daily(&self) -> Option<Daily> {
        self.daily
    }

    /// The time on the player's own clock when they won. Only a daily has it.
    pub fn won_at(&self) -> Option<DateTime> {
        self.won_at
    }

    pub fn score(&self) -> Score {
        self.score
    }

    /// Whether the board is full and right at this moment.
    pub fn is_solved(&self) -> bool {
        self.mistakes().is_empty() && self.board().empty_cells().is_empty()
    }

    /// Whether it has ever been solved, even if moves were undone since.
    pub fn is_won(&self) -> bool {
        self.won
    }

    /// The move that fills in the notes of these cells. It leaves out what a rule forbids given only
    /// the puzzle's clues, so that a wrong digit can't cost a cell its right note.
    pub fn fill_notes(&self, cells: CellSet) -> Move {
        let forbidden = combinations::forbidden_candidates(&self.puzzle().start(), cells);
        match forbidden.is_empty() || !self.checker.rules_hold() {
            true => Move::FillNotes(cells),
            false => Move::FillNotesWithout { cells, forbidden },
        }
    }

    /// Applies an event and logs it, at this time on the game's clock. Returns false, and logs
    /// nothing, if the event would change nothing, such as an undo at the start.
    pub fn record(&mut self, time: Duration, event: Event) -> bool {
        if !self.apply(&event) {
            return false;
        }
        if !self.won {
            self.score.time = time;
            self.score.count_help(&event);
            self.score.mistakes += u32::from(self.is_wrong_digit(&event));
            self.won = self.is_solved();
        }
        self.log.push(TimedEvent { time: self.score.time, event });
        true
    }

    /// Returns false if the event changes nothing.
    fn apply(&mut self, event: &Event) -> bool {
        match event {
            Event::Move(change) => return self.apply_move(change),
            Event::Undo(count) => return self.history.undo(*count),
            Event::Redo(count) => return self.history.redo(*count),
            Event::Bookmark(on) => return self.history.set_bookmark(*on),
            Event::Cleaning(on) => self.cleaning = *on,
            Event::Rated(rating) => self.rating = Some(*rating),
            Event::Graded(level) => self.level = Some(*level),
            Event::Daily(daily) => self.daily = Some(*daily),
            Event::WonAt(time) => self.won_at = self.won_at.or(Some(*time)),
            Event::Hint(..) | Event::Check | Event::Seen(_) | Event::Clock => {}
        }
        true
    }

    fn apply_move(&mut self, change: &Move) -> bool {
        let board = self.board().after(change, self.cleaning);
        let changed = board != *self.board();
        if changed {
            let mistakes = self.checker.mistakes(&board, self.history.last_correct_board());
            self.history.push(board, mistakes);
        }
        changed
    }

    /// Whether the event, which has just been applied, placed a wrong digit.
    fn is_wrong_digit(&self, event: &Event) -> bool {
        matches!(event, Event::Move(Move::Place(placed)) if self.mistakes().digits.contains(placed.cell))
    }
}
