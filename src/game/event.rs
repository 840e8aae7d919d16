//! What can happen in a game. Saved games are lists of these, so the meaning of each must never
//! change.

use std::time::Duration;

use gridwise::general::{Candidate, CellSet, Digit};
use gridwise::logic::{Level, Rating, Technique};
use jiff::civil::DateTime;

use super::Daily;

/// An event, and the time on the game's clock when it happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedEvent {
    pub time: Duration,
    pub event: Event,
}

/// One thing that happened in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Move(Move),
    /// Takes back this many moves.
    Undo(usize),
    /// Makes this many undone moves again.
    Redo(usize),
    /// Sets or removes a bookmark on the current board.
    Bookmark(bool),
    /// Turns the cleaning of marks on or off for the moves that follow.
    Cleaning(bool),
    /// A stage of a hint was shown. A hint about a mistake, or a revealed digit, has no technique.
    Hint(Stage, Option<Technique>),
    /// The player asked whether anything is wrong.
    Check,
    /// The player looked at this puzzle in a place that gives answers away.
    Seen(Spoiler),
    /// The puzzle is a daily.
    Daily(Daily),
    /// The date and time on the player's own clock when they won a daily.
    WonAt(DateTime),
    /// The puzzle's rating became known.
    Rated(Rating),
    /// The level of a variant, which has no rating, became known.
    Graded(Level),
    /// Only time passed. It is logged so that a save has the time spent thinking.
    Clock,
}

/// A change to the board, which one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Candidate),
    /// Takes the digits out of these cells; if there are none, the marks; if none, the colors.
    Erase(CellSet),
    /// Adds or removes one digit's mark in these cells.
    Mark {
        kind: MarkKind,
        digit: Digit,
        on: bool,
        cells: CellSet,
    },
    /// Colors these cells, or removes their color and those of their candidates.
    Color(Option<Color>, CellSet),
    /// Colors these candidates, or removes their color.
    ColorCandidates(Option<Color>, Vec<Candidate>),
    /// Notes every candidate that has not been ruled out.
    FillNotes(CellSet),
    /// The same, after ruling out the candidates that a variant's rules forbid from the start. They
    /// are listed, so that the move keeps its meaning when a later release finds more of them.
    FillNotesWithout {
        cells: CellSet,
        forbidden: Vec<Candidate>,
    },
    /// Removes all marks from these cells, and forgets what was ruled out in them.
    ClearMarks(CellSet),
    /// Returns to the board that the game began with.
    Restart,
    /// Makes the placements and eliminations of a hint.
    Apply {
        technique: Option<Technique>,
        place: Vec<Candidate>,
        eliminate: Vec<Candidate>,
    },
    /// Adds the digits and notes that came with the puzzle, from a file or a paste.
    Import {
        digits: Vec<Candidate>,
        notes: Vec<Candidate>,
    },
}

/// A place that gives a puzzle's answers away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoiler {
    /// The Solve screen.
    Solve,
    /// The review of a game that is not won yet.
    Review,
}

/// The two kinds of pencil mark, with what the player means by each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// "This cell may hold this digit."
    Note,
    /// "In this box, this digit goes in one of the cells so marked."
    Box,
}

/// One of the colors that a player can give a cell or a candidate. They mean nothing to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(u8);

impl Color {
    pub const COUNT: u8 = 6;

    /// The color with this number, from 1.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> u8 {
        self.0 - 1
    }
}

/// How much of a hint has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Where to look.
    Clue,
    /// The technique's name.
    Name,
    /// The pattern on the board, and why it holds.
    Picture,
}
