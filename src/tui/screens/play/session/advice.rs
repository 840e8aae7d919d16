//! The help that a game is showing: a hint, or a report of mistakes.

use gridwise::logic::Technique;

use crate::game::{Game, Hint, Stage};
use crate::tui::jobs::Job;
use crate::tui::widgets::Explanation;

pub enum Advice {
    /// A job is looking for hints. It finds none, one, or the steps of a way to the next digit.
    Searching {
        job: Job<Vec<Hint>>,
        wanted: Wanted,
    },
    /// The board has a mistake. `is_located` says whether the player has been shown where.
    Mistake {
        is_located: bool,
        explanation: Explanation,
    },
    Hint(Box<ShownHint>),
}

pub enum Wanted {
    /// The hint key has been pressed `presses` times meanwhile.
    Simplest { presses: usize },
    /// Another hint in place of this one, which comes back if there is none.
    Other(Box<ShownHint>),
    /// The way to the next digit, in place of this hint.
    WayToDigit(Box<ShownHint>),
}

pub struct ShownHint {
    pub hint: Hint,
    pub stage: Stage,
    pub explanation: Explanation,
    pub series: Series,
}

/// The hints that come before and after the one on show.
#[derive(Default)]
pub struct Series {
    /// Those that were swapped for another.
    pub swapped: Vec<Hint>,
    /// On a way to the next digit, how many steps were made, and those that are to follow.
    pub steps_made: usize,
    pub following: Vec<Hint>,
}

impl Advice {
    /// The hint's technique, once the hint has named it.
    pub fn technique(&self) -> Option<Technique> {
        match self {
            Self::Hint(shown) if shown.stage != Stage::Clue => shown.hint.technique(),
            _ => None,
        }
    }
}

impl ShownHint {
    /// Whether it still applies after a change of notes. The player may be making its eliminations
    /// one by one.
    pub fn still_holds(&self, game: &Game) -> bool {
        let Some(step) = self.hint.step() else { return false };
        let position = game.board().position();
        step.placements().iter().chain(step.eliminations()).any(|&one| position.has(one))
    }

    /// Whether the way to the next digit would be news.
    pub fn is_short_of_a_digit(&self) -> bool {
        let eliminates = self.hint.step().is_some_and(|step| step.placements().is_empty());
        eliminates && self.series.following.is_empty()
    }
}
