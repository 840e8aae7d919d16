//! `gridwise games`.

use gridwise::Cancel;
use serde::Serialize;

use super::options::{self, Global, Output};
use super::outcome::{Outcome, complain};
use crate::export::{
    Columns, Format, Fragment, MarksField, PuzzleFields, decimal, marks_field, puzzle_line,
};
use crate::store::{LevelRecord, Listing, Store, Summary};

/// List your saved games, with your best and median times
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise games
  gridwise games --format json
  gridwise games -o results.csv")]
pub struct Args {
    /// List the games that you have put away too
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    output: Output,
}

const COLUMNS: Columns = &[
    "puzzle", "grid", "marks", "seconds", "finished", "rating", "level", "hints", "mistakes",
    "played", "size", "variant", "checks", "unaided", "daily", "put_away",
];

#[derive(Serialize)]
struct GameRecord {
    #[serde(flatten)]
    puzzle: PuzzleFields,
    grid: String,
    marks: MarksField,
    seconds: u64,
    finished: bool,
    rating: Option<f64>,
    level: Option<&'static str>,
    hints: u32,
    mistakes: u32,
    played: String,
    box_marks: MarksField,
    checks: u32,
    unaided: bool,
    daily: Option<String>,
    put_away: bool,
}

impl From<&Summary> for GameRecord {
    fn from(game: &Summary) -> Self {
        Self {
            puzzle: (&game.puzzle()).into(),
            grid: game.grid.to_string(),
            marks: marks_field(game.notes.iter().copied()),
            seconds: game.score.time.as_secs(),
            finished: game.finished,
            rating: game.rating.map(decimal),
            level: game.level.map(|level| level.name()),
            hints: game.score.hints,
            mistakes: game.score.mistakes,
            played: format!("{:.0}", game.played),
            box_marks: marks_field(game.box_marks.iter().copied()),
            checks: game.score.checks,
            unaided: game.score.is_unaided(),
            daily: game.daily.map(|daily| daily.date.to_string()),
            put_away: game.is_put_away,
        }
    }
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    let mut document = args.output.open(global, COLUMNS)?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(global.threads()).build()?;
    let mut listing = threads.install(|| Store::open_default().list(&Cancel::new()))?;
    listing.problems.iter().for_each(complain);
    let records = LevelRecord::all(&listing);
    listing.games.retain(|game| args.all || !game.is_put_away);
    let mut out = document.fragment();
    match out.format() {
        Format::Json | Format::Csv => {
            listing.games.iter().for_each(|game| out.record(&GameRecord::from(game)));
        }
        _ if records.is_empty() => complain("no games yet; `gridwise` starts one"),
        _ => tables(&listing, &records, &mut out),
    }
    document.append(out)?;
    options::finish(document).map(|()| Outcome::Success)
}

/// The latest game and the records come last, where a terminal leaves them in view.
fn tables(listing: &Listing, records: &[LevelRecord], out: &mut Fragment) {
    let games = listing.games.iter().rev();
    if out.format() == Format::Line {
        games.for_each(|game| {
            out.line(format_args!("{} {}", puzzle_line(&game.puzzle()), game.line()))
        });
    } else {
        out.line(Summary::HEADING);
        games.for_each(|game| out.line(game.line()));
    }
    out.gap();
    out.line(LevelRecord::HEADING);
    records.iter().for_each(|record| out.line(record.line()));
}
