//! The list of saved games, and the best and median times for each kind and level.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::{Duration, SystemTime};

use gridwise::logic::{Level, Rating};
use gridwise::{Cancel, Cancelled};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rayon::prelude::*;

use super::{Folder, GameId, Store};
use crate::game::{Board, Game, Score, clock_text, kind_name};

#[derive(Debug, Default)]
pub struct Listing {
    /// Last played first.
    pub games: Vec<Summary>,
    /// A sentence for each file that could not be used as it was.
    pub problems: Vec<String>,
}

/// What the list shows of one game.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: GameId,
    /// When its file last changed.
    pub played: Timestamp,
    pub board: Board,
    pub rating: Option<Rating>,
    pub level: Option<Level>,
    pub score: Score,
    /// The board is solved as it stands.
    pub finished: bool,
    /// It was solved at some time, so its score is final.
    pub won: bool,
}

/// The results at one level of one kind of puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelRecord {
    /// None for classic Sudoku.
    pub kind: Option<String>,
    /// None for puzzles that could not be graded.
    pub level: Option<Level>,
    pub games: usize,
    pub won: usize,
    pub best: Option<Duration>,
    pub median: Option<Duration>,
}

impl Store {
    /// Reads every saved game. That can take long, so screens call it from a background job.
    pub fn list(&self, cancel: &Cancel) -> Result<Listing, Cancelled> {
        let mut listing = Listing::default();
        let mut files = Vec::new();
        for folder in Folder::ALL {
            cancel.check()?;
            let found = self.files(folder, "", &mut listing.problems);
            files.extend(found.into_iter().map(|(modified, id)| (modified, folder, id)));
        }
        files.sort_by_key(|&(modified, ..)| Reverse(modified));
        let read = |(modified, folder, id): (SystemTime, Folder, GameId)| {
            cancel.check()?;
            let mut problems = Vec::new();
            let loaded = self.read(folder, &id, &mut problems);
            Ok((loaded.map(|loaded| Summary::new(&loaded.game, id, modified)), problems))
        };
        let results: Result<Vec<_>, Cancelled> = files.into_par_iter().map(read).collect();
        for (summary, problems) in results? {
            listing.games.extend(summary);
            listing.problems.extend(problems);
        }
        Ok(listing)
    }
}

impl Listing {
    /// One record for each kind and level that has a game: classic first, and easiest first.
    pub fn records(&self) -> Vec<LevelRecord> {
        let mut by_kind = BTreeMap::<_, Vec<_>>::new();
        for game in &self.games {
            by_kind.entry(kind_name(game.board.rules())).or_default().push(game);
        }
        let mut records = Vec::new();
        for (kind, games) in by_kind {
            let levels = Level::ALL.into_iter().map(Some).chain([None]);
            records.extend(levels.map(|level| LevelRecord::new(kind.clone(), level, &games)));
        }
        records.retain(|record| record.games > 0);
        records
    }
}

impl Summary {
    /// Titles for the columns of [`Summary::line`].
    pub const HEADING: &str = "Played            Level         Filled     Time";

    fn new(game: &Game, id: GameId, modified: SystemTime) -> Self {
        Self {
            id,
            played: Timestamp::try_from(modified).unwrap_or_default(),
            board: game.board().clone(),
            rating: game.rating(),
            level: game.level(),
            score: game.score(),
            finished: game.is_solved(),
            won: game.is_won(),
        }
    }

    pub fn line(&self) -> String {
        self.line_with("%Y-%m-%d %H:%M", "  ")
    }

    /// A shorter [`Summary::line`], which fits a menu on the smallest screen.
    pub fn short_line(&self) -> String {
        self.line_with("%b %e", " ")
    }

    fn line_with(&self, date_format: &str, gap: &str) -> String {
        let played = self.played.to_zoned_datetime(TimeZone::system());
        let level = self.level.map(|level| match self.rating {
            Some(rating) => format!("{level} {rating}"),
            None => level.to_string(),
        });
        let progress = match self.finished {
            true => "solved".to_owned(),
            false => format!(
                "{}/{}",
                self.board.entries().len(),
                self.board.puzzle().givens().empty_cells().len()
            ),
        };
        let kind = kind_name(self.board.rules());
        let columns = [
            played.strftime(date_format).to_string(),
            format!("{:<12}", level.as_deref().unwrap_or("unrated")),
            format!("{progress:>6}"),
            format!("{:>7}", clock_text(self.score.time)),
        ];
        columns.into_iter().chain(kind).collect::<Vec<_>>().join(gap)
    }
}

impl LevelRecord {
    /// Titles for the columns of [`LevelRecord::line`].
    pub const HEADING: &str = "Level   Games Solved    Best  Median";

    /// The results of those of a kind's games that have this level.
    fn new(kind: Option<String>, level: Option<Level>, games: &[&Summary]) -> Self {
        let games = games.iter().filter(|game| game.level == level);
        let mut times: Vec<_> = games.clone().filter(|g| g.won).map(|g| g.score.time).collect();
        times.sort_unstable();
        let best = times.first().copied();
        let median = best.map(|_| (times[(times.len() - 1) / 2] + times[times.len() / 2]) / 2);
        Self { kind, level, games: games.count(), won: times.len(), best, median }
    }

    pub fn line(&self) -> String {
        let kind = self.kind.as_ref().map(|kind| format!("  {kind}")).unwrap_or_default();
        let level = self.level.map_or("unrated", Level::name);
        let [best, median] = [self.best, self.median].map(|t| t.map_or("-".into(), clock_text));
        format!("{level:<7} {:>5} {:>6} {best:>7} {median:>7}{kind}", self.games, self.won)
    }
}
