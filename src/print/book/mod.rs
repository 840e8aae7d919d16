//! What `gridwise book` makes: a bound book, a sheet for children, or a worksheet on a technique.

mod children;
mod display;
mod houses;
mod rules;
mod volume;
mod worksheet;

use gridwise::general::{Decoration, Ink, Kind, Puzzle, Rules};
pub use worksheet::{Exercise, Worksheet};

use super::flow::Flow;
use super::frame::Frame;
use super::layout::{self, Density};
use super::page::Pages;
use super::panel::Panel;
use super::{BookOptions, Sheet, style, wording};
use crate::drawing::{BLACK, Palette};

/// With the margin, this keeps the text of a thick paperback three quarters of an inch from its spine.
const DEFAULT_GUTTER: f32 = 18.0;
const MOST_PUZZLES_ON_A_PAGE: usize = 6;
const MOST_SOLUTIONS_ON_A_PAGE: usize = 12;

/// Puzzles are printed in the order given, each with whatever its sheet holds.
pub enum Publication {
    /// Consecutive puzzles of one level make a section. An example is a solved puzzle with one variant
    /// or none, which is shown with those rules.
    Book {
        sheets: Vec<Sheet>,
        examples: Vec<Sheet>,
    },
    ChildrensSheet(Vec<Sheet>),
    Worksheet(Box<Worksheet>),
}

impl BookOptions {
    /// Fails if the paper has no room for these options.
    pub fn check(&self, is_bound: bool) -> anyhow::Result<()> {
        self.frame(is_bound).map(drop)
    }

    fn frame(&self, is_bound: bool) -> anyhow::Result<Frame> {
        let gutter = self.gutter.unwrap_or(if is_bound { DEFAULT_GUTTER } else { 0.0 });
        Frame::new(self.paper.unwrap_or_default(), gutter, self.large_print)
    }

    fn flow(&self, is_bound: bool, digit_colors: bool) -> anyhow::Result<Flow> {
        // A press makes gray of dots, which fray the edges of small digits.
        let palette = style::palette(digit_colors && !self.is_gray);
        let palette = Palette { entry: BLACK, note: BLACK, is_mono: self.is_gray, ..palette };
        Ok(Flow::new(self.frame(is_bound)?, palette))
    }

    fn has_solutions(&self) -> bool {
        self.solutions_per_page != Some(0)
    }

    fn puzzle_density(&self) -> Density {
        Density::chosen_or_at_most(self.per_page, MOST_PUZZLES_ON_A_PAGE)
    }

    /// The title that was asked for, or else one that names the variants if all puzzles have the same.
    fn title_for(&self, sheets: &[Sheet]) -> String {
        let variants = |sheet: &Sheet| wording::variants(sheet.puzzle.rules());
        let first = variants(&sheets[0]);
        match &self.title {
            Some(title) => title.clone(),
            None if first.is_empty() || sheets.iter().any(|sheet| variants(sheet) != first) => {
                style::DEFAULT_TITLE.into()
            }
            None => format!("{first} Sudoku"),
        }
    }

    /// Returns the page that each solution is on.
    fn add_solutions(
        &self,
        flow: &mut Flow,
        sheets: &[Sheet],
        warnings: &mut Vec<String>,
        start_page: &dyn Fn(&mut Flow, &mut Vec<String>),
    ) -> anyhow::Result<Vec<usize>> {
        let answer = |(sheet, number): (_, usize)| {
            Panel::answer(&without_cages(sheet), format!("Solution {number}"))
        };
        let most = layout::places_for(sheets.len()).clamp(4, MOST_SOLUTIONS_ON_A_PAGE);
        let density = Density::chosen_or_at_most(self.solutions_per_page, most);
        let panels = sheets.iter().zip(1..).filter_map(answer);
        flow.add_pages_of_grids(panels, density, warnings, start_page)
    }
}

/// In a small grid, cages and their sums crowd the digits, which are all that an answer is read for.
fn without_cages(sheet: &Sheet) -> Sheet {
    let (shape, all) = (sheet.puzzle.shape(), sheet.puzzle.rules().list());
    let others = Vec::from_iter(all.iter().filter(|rule| rule.kind != Kind::Cage).cloned());
    let rules = match others.len() {
        count if count == all.len() => None,
        // The rules of a classic grid are shared, which saves much memory in a large book.
        0 => Some(Rules::plain(shape)),
        _ => Rules::new(shape, others).ok(),
    };
    let puzzle = rules.map(|rules| Puzzle::new(rules, *sheet.puzzle.givens()));
    Sheet { puzzle: puzzle.unwrap_or_else(|| sheet.puzzle.clone()), ..sheet.clone() }
}

impl Publication {
    pub(super) fn pages(
        &self,
        options: &BookOptions,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Pages> {
        if let Self::Book { sheets, .. } | Self::ChildrensSheet(sheets) = self {
            anyhow::ensure!(!sheets.is_empty(), "there is no puzzle to print");
            let first_in_color = sheets.iter().position(|sheet| needs_color(&sheet.puzzle));
            if let Some(index) = first_in_color.filter(|_| options.is_gray) {
                let number = index + 1;
                warnings.push(format!(
                    "the rules of puzzle {number} name a color, which --color never leaves out"
                ));
            }
        }
        match self {
            Self::Book { sheets, examples } => volume::pages(sheets, examples, options, warnings),
            Self::ChildrensSheet(sheets) => children::pages(sheets, options, warnings),
            Self::Worksheet(worksheet) => worksheet.pages(options, warnings),
        }
    }
}

/// Whether its rules or its setter's words know a line or a shade by its color.
fn needs_color(puzzle: &Puzzle) -> bool {
    let words = puzzle.rules().sentences().concat() + &puzzle.source().prose.to_lowercase();
    puzzle.rules().decorations().iter().any(|decoration| match *decoration {
        Decoration::Cage { .. } => false,
        Decoration::Line { ink, .. }
        | Decoration::Shade { ink, .. }
        | Decoration::Symbol { ink, .. } => {
            color_name(ink).is_some_and(|name| words.contains(name))
        }
    })
}

fn color_name(ink: Ink) -> Option<&'static str> {
    match ink {
        Ink::Text | Ink::Gray => None,
        Ink::Red => Some("red"),
        Ink::Orange => Some("orange"),
        Ink::Yellow => Some("yellow"),
        Ink::Green => Some("green"),
        Ink::Teal => Some("teal"),
        Ink::Blue => Some("blue"),
        Ink::Purple => Some("purple"),
    }
}
