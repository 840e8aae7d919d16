//! The dailies among the saved games, and the streak that they make. See docs/daily.md.

use std::collections::{BTreeMap, BTreeSet};

use gridwise::general::Puzzle;
use gridwise::logic::Level;
use gridwise::{Cancel, Cancelled};
use jiff::SignedDuration;
use jiff::civil::{Date, DateTime};
use rayon::prelude::*;

use super::listing::{Listing, Summary};
use super::{Folder, GameId, Store, heading};
use crate::game::{Daily, Score};

/// A daily that is won this soon after midnight still counts for its date.
const GRACE: SignedDuration = SignedDuration::from_hours(4);
/// No more dailies than this are generated to recognize games by. Each takes about a millisecond.
const MOST_GENERATED: usize = 200;

/// The dailies that were played, by their dates.
#[derive(Clone, Debug, Default)]
pub struct Dailies(BTreeMap<Date, Vec<PlayedDaily>>);

#[derive(Clone, Debug)]
pub struct PlayedDaily {
    /// None for classic Sudoku.
    pub kind: Option<String>,
    pub level: Level,
    pub score: Score,
    pub won: bool,
    /// It was won on its own date, so it counts for the streak.
    pub on_time: bool,
}

impl Dailies {
    pub fn of(listing: &Listing) -> Self {
        let mut by_date = BTreeMap::<_, Vec<_>>::new();
        for game in listing.counted_games() {
            let Some(Daily { date, level }) = game.daily else { continue };
            let on_time = game.won_at.is_some_and(|at| (day_of(at)..=at.date()).contains(&date));
            let (kind, score, won) = (game.kind.clone(), game.score, game.won_at.is_some());
            by_date.entry(date).or_default().push(PlayedDaily { kind, level, score, won, on_time });
        }
        Self(by_date)
    }

    pub fn on(&self, date: Date) -> &[PlayedDaily] {
        self.0.get(&date).map_or(&[], Vec::as_slice)
    }

    pub fn days(&self) -> impl Iterator<Item = (Date, &[PlayedDaily])> {
        self.0.iter().map(|(&date, games)| (date, games.as_slice()))
    }

    pub fn solved(&self) -> usize {
        self.0.values().flatten().filter(|daily| daily.won).count()
    }

    /// The days in the run that is still open at this time on the player's clock.
    pub fn streak(&self, now: DateTime) -> usize {
        // A player who has traveled west may have solved the daily of what is now tomorrow.
        let is_open = |&(last, _): &(Date, usize)| {
            (day_of(now) - last).get_days() <= 1 && (last - now.date()).get_days() <= 1
        };
        self.runs().into_iter().rfind(is_open).map_or(0, |(_, days)| days)
    }

    pub fn longest_streak(&self) -> usize {
        self.runs().into_iter().map(|(_, days)| days).max().unwrap_or(0)
    }

    /// Each run of days with a daily won on time, as its last date and its length.
    fn runs(&self) -> Vec<(Date, usize)> {
        let mut runs: Vec<(Date, usize)> = Vec::new();
        for (&date, _) in self.0.iter().filter(|(_, day)| day.iter().any(|daily| daily.on_time)) {
            match runs.last_mut() {
                Some((last, days)) if (date - *last).get_days() == 1 => {
                    (*last, *days) = (date, *days + 1);
                }
                _ => runs.push((date, 1)),
            }
        }
        runs
    }
}

impl Store {
    /// The saved game of a daily, which has this puzzle: its first win, or else the one played last.
    pub fn game_of_daily(&self, daily: Daily, puzzle: &Puzzle) -> Option<GameId> {
        let mut found = None;
        for file in self.files(&Folder::ALL, &heading::fingerprint(puzzle), &mut Vec::new()) {
            if let Some(game) = self.read_quietly(file.folder, &file.id)
                && game.puzzle() == puzzle
                && game.daily().is_none_or(|marked| marked == daily)
                && (found.is_none() || game.is_won())
            {
                found = Some(file.id);
            }
        }
        found
    }
}

/// The earliest date whose daily can still be won on time.
fn day_of(time: DateTime) -> Date {
    time.saturating_sub(GRACE).date()
}

/// Finds the games that are the daily of the date on which they were begun, though their files
/// don't say so. Only release 1 wrote such files, so it looks no later than the first game that
/// began as a daily.
pub(super) fn recognize(games: &mut [Summary], cancel: &Cancel) -> Result<(), Cancelled> {
    let first_marked = games.iter().filter(|game| game.began_as_daily).map(|g| g.started).min();
    let possible_daily = |game: &Summary| {
        let is_possible = game.daily.is_none()
            && game.kind.is_none()
            && first_marked.is_none_or(|first| game.started <= first);
        game.level.filter(|_| is_possible).map(|level| Daily { date: game.started.date(), level })
    };
    let possible: BTreeSet<_> = games.iter().filter_map(possible_daily).collect();
    let latest: Vec<_> = possible.into_iter().rev().take(MOST_GENERATED).collect();
    let generate = |daily: Daily| Some((daily, daily.classic_puzzle(cancel)?.to_string()));
    let puzzles: Vec<_> = latest.into_par_iter().map(generate).collect();
    let puzzles: BTreeMap<_, _> = puzzles.into_iter().flatten().collect();
    for game in games {
        let is_its_puzzle = |daily: &Daily| puzzles.get(daily) == Some(&game.puzzle_line);
        game.daily = game.daily.or(possible_daily(game).filter(is_its_puzzle));
    }
    cancel.check()
}

/// Marks every game of a daily but one as a repeat: its first win, or else the one played last.
pub(super) fn mark_repeats(games: &mut [Summary]) {
    let mut by_daily = BTreeMap::<_, Vec<_>>::new();
    for game in games {
        if let Some(daily) = game.daily {
            by_daily.entry((daily, game.kind.clone())).or_default().push(game);
        }
    }
    for mut attempts in by_daily.into_values() {
        attempts.iter_mut().for_each(|game| game.is_repeat = true);
        let first = attempts.into_iter().min_by_key(|game| game.won_at.unwrap_or(DateTime::MAX));
        first.expect("each entry has a game").is_repeat = false;
    }
}
