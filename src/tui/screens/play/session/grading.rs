//! What grading the puzzle tells a game: its level, whether it is a daily, and whether a rule seems
//! to be missing.

use gridwise::logic::{Level, Unrated};
use jiff::tz::TimeZone;
use ratatui::text::{Line, Span};

use super::Session;
use crate::config::Theme;
use crate::game::{Daily, Event, Game};
use crate::store::Journal;
use crate::tui::canvas::Canvas;
use crate::tui::jobs::{Job, Jobs};
use crate::tui::rating::{PendingRating, rating_line};
use crate::tui::text;

/// Starts finding out whether an unfinished game is the daily of the date on which it was begun.
/// Release 1 did not write that down.
pub fn recognize_daily(game: &Game, journal: &Journal, jobs: &Jobs) -> Option<Job<Option<Daily>>> {
    let is_possible = game.daily().is_none() && !game.is_won() && game.rating().is_some();
    let level = game.level().filter(|_| is_possible)?;
    let daily = Daily { date: TimeZone::system().to_datetime(journal.started()).date(), level };
    let puzzle = game.puzzle().clone();
    Some(jobs.spawn(move |cancel| (daily.classic_puzzle(cancel)? == puzzle).then_some(daily)))
}

impl Session {
    /// Adds to the game what the jobs have found out about its puzzle.
    pub(super) fn record_grade(&mut self) {
        if let Some(daily) = Job::take_finished(&mut self.recognition).flatten() {
            self.record(Event::Daily(daily));
        }
        if let Some(Ok(grade)) = self.pending_rating.as_ref().and_then(PendingRating::grade) {
            self.pending_rating = None;
            self.record(grade.rating.map_or(Event::Graded(grade.level), Event::Rated));
        }
    }

    /// The puzzle's level, as soon as the job has it. The game gets it only at the next save.
    pub(super) fn level(&self) -> Option<Level> {
        self.game.level().or_else(|| Some(self.pending_rating.as_ref()?.grade()?.ok()?.level))
    }

    /// Whether the puzzle is known to be harder than easy, or to have no level.
    pub(super) fn is_beyond_easy(&self) -> bool {
        let grade = self.pending_rating.as_ref().and_then(PendingRating::grade);
        self.level().map_or(matches!(grade, Some(Err(_))), |level| level > Level::Easy)
    }

    pub(super) fn level_line(&self, theme: &Theme) -> Line<'static> {
        match (self.game.rating(), self.game.level(), &self.pending_rating) {
            (Some(rating), ..) => rating_line(rating, theme),
            (_, Some(level), _) => {
                Span::styled(text::capitalized(level.name()), theme.title).into()
            }
            _ if self.missing_rule_warning().is_some() => Span::styled("Unrated", theme.dim).into(),
            (.., Some(pending_rating)) => pending_rating.line(theme),
            (.., None) => Line::default(),
        }
    }

    pub(super) fn draw_daily(&self, canvas: &mut Canvas) {
        if let Some(Daily { date, .. }) = self.game.daily() {
            let date = date.strftime(if canvas.is_small() { "%b %-d" } else { "%F" });
            canvas.line(Span::styled(format!("Daily {date}"), canvas.theme.accent));
        }
    }

    /// Why hints may lack one of the puzzle's rules, if they may.
    pub(super) fn missing_rule_warning(&self) -> Option<String> {
        let (puzzle, checker) = (self.game.puzzle(), self.game.checker());
        let grade = self.pending_rating.as_ref().and_then(PendingRating::grade);
        let is_ambiguous = matches!(grade, Some(Err(Unrated::Multiple)));
        let says_more = checker.solution().is_some() || !puzzle.source().prose.is_empty();
        if !checker.rules_hold() {
            Some("The setter's solution breaks a rule as it was read, so hints only give digits of that solution.".to_owned())
        } else if is_ambiguous && says_more && !puzzle.may_lack_rules() {
            Some("A rule may be missing: those that were read leave several solutions.".to_owned())
        } else {
            puzzle.missing_rules_warning()
        }
    }
}
