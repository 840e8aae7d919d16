//! The list of saved games.

use gridwise::general::{Cell, DigitSet, Grid, Puzzle};
use gridwise::logic::{Level, Rating};
use gridwise::{Cancel, Cancelled};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use rayon::prelude::*;

use super::{Folder, FoundFile, GameId, Loaded, Store, dailies};
use crate::game::{Daily, Event, MarkKind, Score, clock_text, kind_name};

#[derive(Debug, Default)]
pub struct Listing {
    /// Last played first.
    pub games: Vec<Summary>,
    /// A sentence for each file that could not be used as it was.
    pub problems: Vec<String>,
}

/// What the list and the statistics know of one game.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: GameId,
    /// When it was begun, in today's time zone.
    pub started: DateTime,
    /// When its file last changed.
    pub played: Timestamp,
    /// Its puzzle's line. A variant's rules take a hundred times as much memory as their text.
    pub(super) puzzle_line: String,
    /// The title of a published puzzle.
    pub title: String,
    /// The givens and the player's digits.
    pub grid: Grid,
    /// How many cells have no given.
    blanks: usize,
    /// The marks of each empty cell that has any.
    pub notes: Vec<(Cell, DigitSet)>,
    pub box_marks: Vec<(Cell, DigitSet)>,
    /// None for classic Sudoku.
    pub kind: Option<String>,
    pub rating: Option<Rating>,
    pub level: Option<Level>,
    pub score: Score,
    /// The board is solved as it stands.
    pub finished: bool,
    /// When it was first solved, which made its score final. Only a daily has this on record. Any
    /// other game is taken to have been played in one sitting.
    pub won_at: Option<DateTime>,
    pub daily: Option<Daily>,
    /// It was known as a daily from its start, which no game of release 1 was.
    pub(super) began_as_daily: bool,
    /// Another game of the same daily is the one that counts.
    pub(super) is_repeat: bool,
    pub is_put_away: bool,
}

impl Store {
    /// Reads every saved game. That can take long, so screens call it from a background job.
    pub fn list(&self, cancel: &Cancel) -> Result<Listing, Cancelled> {
        self.list_latest(usize::MAX, cancel)
    }

    /// Reads this many of the games that were played last.
    pub fn list_latest(&self, count: usize, cancel: &Cancel) -> Result<Listing, Cancelled> {
        let mut listing = Listing::default();
        let mut files = self.files(&Folder::ALL, "", &mut listing.problems);
        files.truncate(count);
        let zone = TimeZone::system();
        let read = |file: FoundFile| {
            cancel.check()?;
            let mut problems = Vec::new();
            let loaded = self.read(file.folder, &file.id, &mut problems);
            Ok((loaded.map(|loaded| Summary::new(&loaded, file, &zone)), problems))
        };
        let results: Result<Vec<_>, Cancelled> = files.into_par_iter().map(read).collect();
        for (summary, problems) in results? {
            listing.games.extend(summary);
            listing.problems.extend(problems);
        }
        dailies::recognize(&mut listing.games, cancel)?;
        dailies::mark_repeats(&mut listing.games);
        Ok(listing)
    }
}

impl Listing {
    /// The games that records and streaks are made of. Those that were put away are among them.
    pub(super) fn counted_games(&self) -> impl Iterator<Item = &Summary> {
        self.games.iter().filter(|game| !game.is_repeat)
    }
}

impl Summary {
    /// Titles for the columns of [`Summary::line`].
    pub const HEADING: &str = "Played            Level         Filled     Time";

    fn new(Loaded { game, journal }: &Loaded, file: FoundFile, zone: &TimeZone) -> Self {
        let started = zone.to_datetime(journal.started());
        let after_one_sitting = || started.saturating_add(game.score().time);
        let (puzzle, board) = (game.puzzle(), game.board());
        let marks = |kind| {
            let marks = board.empty_cells().iter().map(|cell| (cell, board.marks(kind, cell)));
            marks.filter(|(_, marks)| !marks.is_empty()).collect()
        };
        Self {
            started,
            played: file.played(),
            puzzle_line: puzzle.to_string(),
            title: puzzle.source().title.clone(),
            grid: board.grid(),
            blanks: puzzle.givens().empty_cells().len(),
            notes: marks(MarkKind::Note),
            box_marks: marks(MarkKind::Box),
            kind: kind_name(puzzle.rules()),
            rating: game.rating(),
            level: game.level(),
            score: game.score(),
            finished: game.is_solved(),
            won_at: game.is_won().then(|| game.won_at().unwrap_or_else(after_one_sitting)),
            daily: game.daily(),
            began_as_daily: matches!(game.log(), [first, ..] if matches!(first.event, Event::Daily(_))),
            is_repeat: false,
            is_put_away: file.folder == Folder::PutAway,
            id: file.id,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle_line.parse().expect("a puzzle's line reads back")
    }

    pub fn line(&self) -> String {
        let daily = self.daily.map(|daily| format!("  Daily {}", daily.date));
        self.line_with("%Y-%m-%d %H:%M", "  ") + daily.as_deref().unwrap_or_default()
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
            false => format!("{}/{}", self.blanks - self.grid.empty_cells().len(), self.blanks),
        };
        let columns = [
            played.strftime(date_format).to_string(),
            format!("{:<12}", level.as_deref().unwrap_or("unrated")),
            format!("{progress:>6}"),
            format!("{:>7}", clock_text(self.score.time)),
        ];
        columns.into_iter().chain(self.kind.clone()).collect::<Vec<_>>().join(gap)
    }
}
