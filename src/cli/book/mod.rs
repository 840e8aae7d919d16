//! `gridwise book`.

mod exercises;
mod new_puzzles;
mod own_puzzles;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::ColorChoice;
use gridwise::logic::{Level, Technique};

use super::options::{self, Global, PictureOutput, named};
use super::outcome::{Outcome, complain};
use crate::print::{BookOptions, Publication, Sheet};
use crate::spec::Seed;

/// Make a book to print, a sheet for children, or a worksheet on a technique
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridwise book --level easy,medium,hard --count 30 --paper 6x9 --title 'Rainy Days' -o book.pdf
  gridwise book --level easy --count 50 --large-print --paper letter -o large.pdf
  gridwise book --variant killer -o killers.pdf
  gridwise book mine.txt more.txt --author 'The Tuesday Club' -o club.pdf
  gridwise book --children -o sheet.pdf
  gridwise book --technique x-wing -o worksheet.pdf")]
pub struct Args {
    /// Files of your own puzzles, or - for standard input [default: new puzzles]
    #[arg(value_name = "INPUT", conflicts_with_all = ["sizes", "seed", "technique"])]
    inputs: Vec<OsString>,
    /// The levels, each of which gets a section [default: easy,medium,hard; all of a file's]
    #[arg(long = "level", value_name = "A,B", value_delimiter = ',', ignore_case = true, value_parser = named(&Level::ALL, Level::name))]
    levels: Vec<Level>,
    /// How many puzzles of each level and size [default: 20; all of a file's; a page for children; 6 exercises]
    #[arg(short = 'n', long, value_name = "N")]
    count: Option<NonZeroUsize>,
    /// The sides of the grids: 4, 6, 8, 9, 12 or 16 [default: 9; 4,6 for children]
    #[arg(long = "size", value_name = "A,B", value_delimiter = ',', value_parser = options::side)]
    sizes: Vec<usize>,
    /// Rules that every puzzle has, such as killer, samurai or x,thermo
    #[arg(long = "variant", value_name = "A,B", value_delimiter = ',')]
    variants: Vec<String>,
    /// Make a sheet of small, easy puzzles for children
    #[arg(long, alias = "kids", conflicts_with_all = ["subtitle", "author"])]
    children: bool,
    /// Make a worksheet on this technique: its lesson, exercises and a key
    #[arg(long, value_parser = options::technique, conflicts_with_all = [
        "levels", "sizes", "variants", "children", "subtitle", "author", "show_ratings", "show_seeds",
    ])]
    technique: Option<Technique>,
    /// The same seed and options give the same puzzles [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Give up when one puzzle takes this long; 0 for never
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = options::seconds)]
    timeout: Duration,
    #[command(flatten)]
    pages: BookOptions,
    /// Print each classic puzzle's rating
    #[arg(long)]
    show_ratings: bool,
    /// Print each puzzle's seed and index, from which `generate` makes it again
    #[arg(long)]
    show_seeds: bool,
    #[command(flatten)]
    output: PictureOutput,
}

/// What to print, if anything, and how well getting it went. Whatever went wrong has been reported.
type Made<T> = anyhow::Result<(Option<T>, Outcome)>;

pub fn run(mut args: Args, global: &Global) -> anyhow::Result<Outcome> {
    args.levels.sort_unstable();
    args.levels.dedup();
    args.variants.iter_mut().for_each(|name| *name = name.trim().to_lowercase());
    args.pages.is_gray = global.color == ColorChoice::Never;
    args.pages.paper.get_or_insert_with(|| global.paper());
    let document = args.output.open(global)?;
    args.pages.check(!args.children && args.technique.is_none())?;

    let (publication, outcome) = args.publication(global.threads())?;
    if let Some(publication) = publication {
        document.publish(&publication, &args.pages)?.into_iter().for_each(complain);
    }
    Ok(outcome)
}

impl Args {
    fn publication(&self, threads: usize) -> Made<Publication> {
        if let Some(technique) = self.technique {
            let (worksheet, outcome) = exercises::worksheet(technique, self)?;
            return Ok((worksheet.map(|it| Publication::Worksheet(Box::new(it))), outcome));
        }
        let (sheets, outcome) = if self.has_own_puzzles() {
            own_puzzles::read(self, threads)?
        } else {
            new_puzzles::generate(self, threads)?
        };
        let Some(mut sheets) = sheets else { return Ok((None, outcome)) };
        sheets.iter_mut().for_each(|sheet| self.hide_what_is_not_asked_for(sheet));
        let publication = if self.children {
            sheets.sort_by_key(|sheet| sheet.puzzle.shape().extent());
            Publication::ChildrensSheet(sheets)
        } else {
            let examples = new_puzzles::examples(&sheets, self.timeout);
            Publication::Book { sheets, examples }
        };
        Ok((Some(publication), outcome))
    }

    /// A pipe is read without a `-` only if no option asks for new puzzles.
    fn has_own_puzzles(&self) -> bool {
        let asks_for_new = self.children
            || self.count.is_some()
            || self.seed.is_some()
            || !(self.levels.is_empty() && self.sizes.is_empty() && self.variants.is_empty());
        !self.inputs.is_empty() || !(asks_for_new || io::stdin().is_terminal())
    }

    /// The seed that was asked for, or else a new one, which is reported since the pages lack it.
    fn resolve_seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = Seed::draw();
            complain(format_args!("seed {seed}"));
            seed
        })
    }

    fn hide_what_is_not_asked_for(&self, sheet: &mut Sheet) {
        sheet.level = sheet.level();
        sheet.rating = sheet.rating.filter(|_| self.show_ratings);
        sheet.origin = sheet.origin.filter(|_| self.show_seeds);
    }
}
