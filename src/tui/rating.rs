//! A puzzle's rating on the screens. Rating a hard puzzle takes seconds, so a job does it.

use gridwise::general::{Grade, Puzzle, grade};
use gridwise::logic::{Rating, Unrated};
use ratatui::text::{Line, Span};

use super::jobs::{Job, Jobs};
use super::text;
use crate::config::Theme;

/// A rating that a job is working out, or has worked out.
pub struct PendingRating(Job<Result<Grade, Unrated>>);

impl PendingRating {
    pub fn start(puzzle: impl Into<Puzzle>, jobs: &Jobs) -> Self {
        let puzzle = puzzle.into();
        Self(jobs.spawn(move |cancel| grade(&puzzle, cancel)))
    }

    /// The grade or why there is none, if the job has finished.
    pub fn grade(&self) -> Option<Result<Grade, Unrated>> {
        self.0.result().copied()
    }

    /// The rating, if the job has finished and the puzzle has one.
    pub fn get(&self) -> Option<Rating> {
        self.0.result()?.as_ref().ok()?.rating
    }

    /// Stops the job, if it is still at work. The puzzle then stays unrated.
    pub fn cancel(&self) {
        self.0.cancel();
    }

    /// The rating as text, or why there is none.
    pub fn line(&self, theme: &Theme) -> Line<'static> {
        let (words, style) = match self.0.result() {
            Some(Ok(Grade { rating: Some(rating), .. })) => return rating_line(*rating, theme),
            Some(Ok(Grade { level, .. })) => {
                return Line::styled(text::capitalized(level.name()), theme.title);
            }
            None => ("Rating…", theme.dim),
            Some(Err(Unrated::Multiple)) => ("Many solutions", theme.warning),
            Some(Err(Unrated::Unsolvable)) => ("No solution", theme.error),
            Some(_) => ("Unrated", theme.dim),
        };
        Span::styled(words, style).into()
    }
}

/// A rating with its level, such as "Easy 1.5".
pub fn rating_line(rating: Rating, theme: &Theme) -> Line<'static> {
    let level = Span::styled(text::capitalized(rating.level().name()), theme.title);
    Line::from(vec![level, Span::raw(format!(" {rating}"))])
}
