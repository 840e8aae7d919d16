//! All that the saved games say about the player, and that as a page of text.

use std::time::Duration;

use gridwise::{Cancel, Cancelled};
use jiff::ZonedDateTime;

use super::Store;
use super::costs::TechniqueCost;
use super::dailies::Dailies;
use super::records::LevelRecord;
use crate::game::clock_text;

const MOST_TECHNIQUES: usize = 5;
/// The chart beside a level has a bar for each of this many latest times.
const CHART_WINS: usize = 12;
const WIDTH_FOR_TRENDS: usize = 41;
const WIDTH_FOR_CHARTS: usize = 55;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub struct Statistics {
    pub streak: usize,
    pub longest_streak: usize,
    pub dailies_solved: usize,
    pub records: Vec<LevelRecord>,
    /// The costliest first.
    pub costs: Vec<TechniqueCost>,
    /// A sentence for each file that could not be used as it was.
    pub problems: Vec<String>,
}

/// One row of the page.
pub enum Row {
    Heading(String),
    Text(String),
    /// A sentence that explains the figures above it.
    Note(&'static str),
    Gap,
}

impl Statistics {
    pub fn read(store: &Store, cancel: &Cancel) -> Result<Self, Cancelled> {
        let listing = store.list(cancel)?;
        let dailies = Dailies::of(&listing);
        let mut costs = store.costly_techniques(cancel)?;
        costs.truncate(MOST_TECHNIQUES);
        Ok(Self {
            streak: dailies.streak(ZonedDateTime::now().datetime()),
            longest_streak: dailies.longest_streak(),
            dailies_solved: dailies.solved(),
            records: LevelRecord::all(&listing),
            costs,
            problems: listing.problems,
        })
    }

    /// One of the records' counts, added up over all kinds and levels.
    pub fn total(&self, count: fn(&LevelRecord) -> usize) -> usize {
        self.records.iter().map(count).sum()
    }

    /// The widest that the page gets while it has nothing but ASCII.
    pub const PLAIN_WIDTH: usize = WIDTH_FOR_TRENDS;

    /// The page, for 36 columns or more. With more it has the trends, and then the charts.
    pub fn rows(&self, width: usize) -> Vec<Row> {
        let figures = [
            [("Games", self.total(|record| record.games)), ("Dailies solved", self.dailies_solved)],
            [("Won", self.total(|record| record.won)), ("Streak", self.streak)],
            [("Clean wins", self.total(|r| r.clean)), ("Longest streak", self.longest_streak)],
        ];
        let has_trends = width >= WIDTH_FOR_TRENDS;
        let (gap, name_width) = if has_trends { (6, 26) } else { (2, 22) };
        let pair = |[(left, first), (right, second)]: [(&str, usize); 2]| {
            Row::Text(format!("{left:<10} {first:>5}{:gap$}{right:<14}{second:>4}", ""))
        };
        let mut rows: Vec<_> = figures.into_iter().map(pair).collect();
        for records in self.records.chunk_by(|one, next| one.kind == next.kind) {
            let kind = records[0].kind.as_deref().unwrap_or("Classic");
            rows.extend([Row::Gap, kind_heading(kind, has_trends)]);
            rows.extend(records.iter().map(|record| record_row(record, width)));
        }
        if !self.costs.is_empty() {
            let title =
                if has_trends { "Techniques that cost most" } else { "Costliest techniques" };
            let heading = format!("{title:<name_width$} {:>7} {:>5}", "Time", "Games");
            rows.extend([Row::Gap, Row::Heading(heading)]);
            rows.extend(self.costs.iter().map(|cost| cost_row(cost, name_width)));
        }
        if self.total(|record| record.won) > 0 {
            rows.extend([
                Row::Gap,
                Row::Note("Times are of wins without help."),
                Row::Note("A clean win has no mistake either."),
            ]);
            rows.extend(has_trends.then_some(Row::Note("A trend below zero means faster lately.")));
        }
        rows
    }
}

/// A long name takes the place of the columns' titles, which the first kind has shown.
fn kind_heading(kind: &str, has_trends: bool) -> Row {
    let trend = if has_trends { " Trend" } else { "" };
    Row::Heading(match kind.len() {
        ..=8 => format!("{kind:<8}  Won Clean    Best  Median{trend}"),
        _ => kind.to_owned(),
    })
}

fn record_row(record: &LevelRecord, width: usize) -> Row {
    let LevelRecord { won, clean, times, .. } = record;
    let (level, columns) = (record.level_name(), record.time_columns());
    let mut row = format!("{level:<7} {won:>5} {clean:>5} {columns}");
    if width >= WIDTH_FOR_TRENDS {
        let trend = record.trend().map_or("-".to_owned(), |percent| format!("{percent:+}%"));
        row += &format!(" {trend:>5}");
    }
    if width >= WIDTH_FOR_CHARTS && times.len() > 1 {
        row += &format!("  {}", chart(&times[times.len().saturating_sub(CHART_WINS)..]));
    }
    Row::Text(row)
}

/// A bar for each time, the tallest for the longest.
fn chart(times: &[Duration]) -> String {
    let longest = times.iter().max().map_or(0, Duration::as_millis).max(1);
    let bar = |time: &Duration| (time.as_millis() * BARS.len() as u128).div_ceil(longest) as usize;
    times.iter().map(|time| BARS[bar(time).saturating_sub(1)]).collect()
}

fn cost_row(
    TechniqueCost { technique, time, games, .. }: &TechniqueCost,
    name_width: usize,
) -> Row {
    let (name, time) = (technique.title(), clock_text(*time));
    Row::Text(format!("{name:<name_width$.name_width$} {time:>7} {games:>5}"))
}
