//! The results at each level of each kind of puzzle. Only unaided wins have a say in the times.

use std::collections::BTreeMap;
use std::time::Duration;

use gridwise::logic::Level;

use super::listing::{Listing, Summary};
use crate::game::clock_text;

/// A trend compares at most this many of the latest times with as many before them.
const TREND_WINS: usize = 5;

/// The results at one level of one kind of puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelRecord {
    /// None for classic Sudoku.
    pub kind: Option<String>,
    /// None for puzzles that could not be graded.
    pub level: Option<Level>,
    pub games: usize,
    pub won: usize,
    /// The wins with no help and no mistake.
    pub clean: usize,
    /// The times of the unaided wins, in the order that their games were begun.
    pub times: Vec<Duration>,
}

impl LevelRecord {
    /// Titles for the columns of [`LevelRecord::line`].
    pub const HEADING: &str = "Level   Games Solved    Best  Median";

    /// One record for each kind and level that has a game: classic first, and easiest first.
    pub fn all(listing: &Listing) -> Vec<Self> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for game in listing.counted_games() {
            groups.entry((&game.kind, game.level.is_none(), game.level)).or_default().push(game);
        }
        groups.into_values().map(Self::new).collect()
    }

    /// `games` all have the same kind and level.
    fn new(mut games: Vec<&Summary>) -> Self {
        games.sort_by_cached_key(|game| game.started);
        let wins = games.iter().filter(|game| game.won_at.is_some()).map(|game| game.score);
        Self {
            kind: games[0].kind.clone(),
            level: games[0].level,
            games: games.len(),
            won: wins.clone().count(),
            clean: wins.clone().filter(|score| score.is_clean()).count(),
            times: wins.filter(|score| score.is_unaided()).map(|score| score.time).collect(),
        }
    }

    pub fn level_name(&self) -> &'static str {
        self.level.map_or("unrated", Level::name)
    }

    pub fn best(&self) -> Option<Duration> {
        self.times.iter().copied().min()
    }

    pub fn median(&self) -> Option<Duration> {
        median(&self.times)
    }

    /// By how many percent the median of the latest times is above that of as many before them.
    pub fn trend(&self) -> Option<i64> {
        let count = TREND_WINS.min(self.times.len() / 2);
        let (before, latest) = self.times[self.times.len() - 2 * count..].split_at(count);
        let before = median(before).filter(|time| !time.is_zero())?;
        Some((median(latest)?.div_duration_f64(before) * 100.0 - 100.0).round() as i64)
    }

    /// The best and the median time, as two columns.
    pub fn time_columns(&self) -> String {
        let [best, median] = [self.best(), self.median()].map(|t| t.map_or("-".into(), clock_text));
        format!("{best:>7} {median:>7}")
    }

    pub fn line(&self) -> String {
        let kind = self.kind.as_ref().map(|kind| format!("  {kind}")).unwrap_or_default();
        let (level, times) = (self.level_name(), self.time_columns());
        format!("{level:<7} {:>5} {:>6} {times}{kind}", self.games, self.won)
    }
}

fn median(times: &[Duration]) -> Option<Duration> {
    let mut sorted = times.to_vec();
    sorted.sort_unstable();
    Some((sorted[sorted.len().checked_sub(1)? / 2] + sorted[sorted.len() / 2]) / 2)
}
