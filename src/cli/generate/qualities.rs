//! The options that say what a puzzle must be like. `generate` makes such puzzles, and `select`
//! picks them out.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use gridwise::generate::{Request, Symmetry};
use gridwise::logic::{Ladder, Level, Rating, Technique};
use gridwise::textbook::Singles;

use super::pattern;
use crate::cli::options::{self, named};
use crate::cli::outcome::complain;
use crate::spec::ranges::{parse_clues, parse_ratings};
use crate::spec::{SINGLES_METHODS, singles_name};

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct Qualities {
    /// How hard; easy has 34 to 40 clues unless you ask otherwise
    #[arg(long, ignore_case = true, value_parser = named(&Level::ALL, Level::name))]
    level: Option<Level>,
    /// At least N steps of `solve --steps` are beyond singles (medium), beyond locked candidates
    /// too (hard), or beyond subsets too (expert, extreme); for classic puzzles
    #[arg(long, value_name = "N")]
    hard_steps: Option<usize>,
    /// A rating on the Sudoku Explainer scale: 4.2, 3.0..4.4, 8.5.. or ..2.0
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_ratings)]
    rating: Option<RangeInclusive<Rating>>,
    /// A technique that the puzzle needs; `gridwise techniques` lists them
    #[arg(long, value_parser = options::technique)]
    technique: Option<Technique>,
    /// The edition of the teaching ladder for --technique and --hard-steps [default: the first that has the technique, or 1]
    #[arg(long, value_name = "N")]
    ladder: Option<Ladder>,
    /// How many clues: 26, 24..30, 30.. or ..22
    #[arg(long, value_name = "N|MIN..MAX", value_parser = parse_clues)]
    clues: Option<RangeInclusive<usize>>,
    /// A method that solves it
    #[arg(long, value_name = "METHOD", ignore_case = true, value_parser = named(SINGLES_METHODS, singles_name))]
    solvable_by: Option<Singles>,
    /// How the clues are placed [default: rot180; none with --minimal or --pattern]
    #[arg(long, ignore_case = true, value_parser = named(Symmetry::ALL, Symmetry::name))]
    symmetry: Option<Symmetry>,
    /// No single clue can go
    #[arg(long)]
    minimal: bool,
    /// Put the clues where a drawing has them: nine lines with x for a clue and . for a blank
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,
    /// Make solved grids
    #[arg(long)]
    full: bool,
}

impl Qualities {
    pub fn request(&self) -> anyhow::Result<Request> {
        let mut request = Request::default();
        request.level = self.level;
        request.rating = self.rating.clone();
        request.technique = self.technique;
        request.hard_steps = self.hard_steps.unwrap_or(0);
        if self.technique.is_some() || self.hard_steps.is_some() {
            request.ladder = self.ladder;
        } else if self.ladder.is_some() {
            complain("--ladder makes no difference without --technique or --hard-steps");
        }
        request.clues = self.clues.clone();
        request.solvable_by = self.solvable_by;
        request.symmetry = self.symmetry;
        request.minimal = self.minimal;
        request.pattern = self.pattern.as_deref().map(pattern::read).transpose()?;
        request.full = self.full;
        Ok(request)
    }
}
