//! The options that say which puzzle to make. `play` takes them too.

use std::time::Duration;

use anyhow::{Context, ensure};
use gridwise::formats::AddedRules;
use gridwise::general::generate::{EDITION, Variety};
use gridwise::generate::Request;
use jiff::civil::Date;

use super::batch::Batch;
use super::qualities::Qualities;
use crate::cli::options;
use crate::cli::outcome::complain;
use crate::game::Daily;
use crate::print::Sheet;
use crate::spec::{DAILY_LEVEL, GeneratedPuzzle, PuzzleSpec, Seed};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Which puzzle")]
pub struct Targets {
    /// The side of the grid: 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = options::side)]
    size: Option<usize>,
    #[arg(long = "variant", value_name = "A,B", value_delimiter = ',', help = variants_help())]
    variants: Vec<String>,
    /// The same seed and options always give the same puzzles [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Begin at puzzle K of the seed, counting from 0
    #[arg(long, value_name = "K")]
    start: Option<u64>,
    /// The puzzle of today, or of a date such as 2027-03-14; medium unless you name a level
    #[arg(long, value_name = "DATE", conflicts_with = "seed", value_parser = date)]
    daily: Option<Option<Date>>,
    #[command(flatten)]
    qualities: Qualities,
    /// The edition of the generator for other sizes and variants [default: 1]
    #[arg(long, value_name = "N", value_parser = edition)]
    edition: Option<u8>,
    /// Give up when one puzzle takes this long; 0 for never [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    timeout: Option<Duration>,
}

impl Targets {
    /// Whether the user gave none of these options.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The rules to add to a puzzle that is read, unless another option asks for a new puzzle.
    pub fn added_rules(&self) -> anyhow::Result<AddedRules> {
        let others = Self { variants: Vec::new(), ..self.clone() };
        ensure!(others.is_empty(), "give a puzzle or options for a new one, not both");
        Ok(if self.is_empty() { AddedRules::default() } else { self.variants.join(",").parse()? })
    }

    /// Makes one puzzle, unrated, and says which daily it is, if any. If time runs out, it says so
    /// on standard error and gives `None`.
    pub fn make_one(&self) -> anyhow::Result<Option<(Sheet, Option<Daily>)>> {
        let (spec, mut made) = (self.spec()?, None);
        let daily = spec.daily();
        let timed_out = self.batch_of(spec, 1)?.run(1, |puzzles| {
            made = puzzles.first().map(GeneratedPuzzle::sheet).or(made.take());
            Ok(())
        })?;
        timed_out.into_iter().for_each(complain);
        Ok(made.map(|sheet| (sheet, daily)))
    }

    pub(super) fn batch(&self, count: u64) -> anyhow::Result<Batch> {
        self.batch_of(self.spec()?, count)
    }

    fn batch_of(&self, mut spec: PuzzleSpec, count: u64) -> anyhow::Result<Batch> {
        spec.index.checked_add(count.saturating_sub(1)).context("a seed has only 2^64 puzzles")?;
        Ok(Batch {
            generator: spec.generator()?,
            seed: spec.resolve_seed(),
            start: spec.index,
            count,
            timeout: self.timeout.unwrap_or(DEFAULT_TIMEOUT),
            rated: false,
        })
    }

    pub(super) fn has_timeout(&self) -> bool {
        self.timeout.is_some()
    }

    pub(super) fn picks_new_seed(&self) -> bool {
        self.seed.is_none() && self.daily.is_none()
    }

    pub(super) fn spec(&self) -> anyhow::Result<PuzzleSpec> {
        let seed = match (self.daily, self.seed) {
            (Some(date), _) => date.map_or_else(Seed::today, Seed::Daily),
            (None, seed) => seed.map_or(Seed::Random, Seed::Number),
        };
        let (variety, request) = (self.variety()?, self.request()?);
        if variety.is_classic() && self.edition.is_some() {
            complain("--edition makes no difference without --size or --variant");
        }
        Ok(PuzzleSpec { variety, request, seed, index: self.start.unwrap_or(0) })
    }

    fn variety(&self) -> anyhow::Result<Variety> {
        let names = Vec::from_iter(self.variants.iter().map(|name| name.trim().to_lowercase()));
        let names = Vec::from_iter(names.iter().map(String::as_str));
        Ok(Variety::new(self.size.unwrap_or(Variety::default().size()), &names)?)
    }

    fn request(&self) -> anyhow::Result<Request> {
        let mut request = self.qualities.request()?;
        // A count of hard steps alone does not say how hard the puzzle is to be.
        let mut without_level = Request::default();
        (without_level.hard_steps, without_level.ladder) = (request.hard_steps, request.ladder);
        if self.daily.is_some() && request == without_level {
            request.level = Some(DAILY_LEVEL);
        }
        Ok(request)
    }
}

fn date(text: &str) -> Result<Date, String> {
    let date = Date::strptime("%Y-%m-%d", text).ok().filter(|date| date.year() >= 1000);
    date.ok_or_else(|| "give a day of the calendar, such as 2027-03-14".into())
}

fn variants_help() -> String {
    format!("Rules to make, alone or mixed: {}", Variety::all_variants().join(", "))
}

fn edition(text: &str) -> Result<u8, String> {
    let edition = text.parse().ok().filter(|&edition| edition == EDITION);
    edition.ok_or_else(|| format!("this release has only edition {EDITION}"))
}
