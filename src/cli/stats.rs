//! `gridwise stats`.

use gridwise::Cancel;
use serde::Serialize;

use super::options::{self, Global, Output};
use super::outcome::{Outcome, complain};
use crate::export::{Columns, Format};
use crate::store::{LevelRecord, Row, Statistics, Store, TechniqueCost};

/// Show your streak, your times at each level, and the techniques that cost you most
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise stats
  gridwise stats --format json
  gridwise stats -o levels.csv")]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

/// CSV has a row for each kind and level.
const COLUMNS: Columns = &[
    "kind",
    "level",
    "games",
    "won",
    "unaided",
    "clean",
    "best_seconds",
    "median_seconds",
    "trend_percent",
];

#[derive(Serialize)]
struct StatisticsRecord {
    streak: usize,
    longest_streak: usize,
    dailies: usize,
    games: usize,
    won: usize,
    unaided: usize,
    clean: usize,
    levels: Vec<LevelFields>,
    techniques: Vec<TechniqueFields>,
}

#[derive(Serialize)]
struct LevelFields {
    kind: String,
    level: Option<&'static str>,
    games: usize,
    won: usize,
    unaided: usize,
    clean: usize,
    best_seconds: Option<u64>,
    median_seconds: Option<u64>,
    trend_percent: Option<i64>,
}

#[derive(Serialize)]
struct TechniqueFields {
    technique: &'static str,
    seconds: u64,
    games: usize,
}

impl From<&Statistics> for StatisticsRecord {
    fn from(statistics: &Statistics) -> Self {
        Self {
            streak: statistics.streak,
            longest_streak: statistics.longest_streak,
            dailies: statistics.dailies_solved,
            games: statistics.total(|record| record.games),
            won: statistics.total(|record| record.won),
            unaided: statistics.total(|record| record.times.len()),
            clean: statistics.total(|record| record.clean),
            levels: statistics.records.iter().map(LevelFields::from).collect(),
            techniques: statistics.costs.iter().map(TechniqueFields::from).collect(),
        }
    }
}

impl From<&LevelRecord> for LevelFields {
    fn from(record: &LevelRecord) -> Self {
        Self {
            kind: record.kind.as_deref().unwrap_or("classic").to_lowercase(),
            level: record.level.map(|level| level.name()),
            games: record.games,
            won: record.won,
            unaided: record.times.len(),
            clean: record.clean,
            best_seconds: record.best().map(|time| time.as_secs()),
            median_seconds: record.median().map(|time| time.as_secs()),
            trend_percent: record.trend(),
        }
    }
}

impl From<&TechniqueCost> for TechniqueFields {
    fn from(cost: &TechniqueCost) -> Self {
        Self { technique: cost.technique.name(), seconds: cost.time.as_secs(), games: cost.games }
    }
}

pub fn run(args: Args, global: &Global) -> anyhow::Result<Outcome> {
    let mut document = args.output.open(global, COLUMNS)?;
    let threads = rayon::ThreadPoolBuilder::new().num_threads(global.threads()).build()?;
    let statistics =
        threads.install(|| Statistics::read(&Store::open_default(), &Cancel::new()))?;
    statistics.problems.iter().for_each(complain);
    let mut out = document.fragment();
    match out.format() {
        Format::Json => out.record(&StatisticsRecord::from(&statistics)),
        Format::Csv => statistics.records.iter().for_each(|r| out.record(&LevelFields::from(r))),
        _ => {
            let width = if out.is_ascii() { Statistics::PLAIN_WIDTH } else { usize::MAX };
            for row in statistics.rows(width) {
                match row {
                    Row::Heading(text) | Row::Text(text) => out.line(text),
                    Row::Note(text) => out.line(text),
                    Row::Gap => out.line(""),
                }
            }
        }
    }
    document.append(out)?;
    options::finish(document).map(|()| Outcome::Success)
}
