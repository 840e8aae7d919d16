//! The command-line options for printed pages.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::frame::Frame;
use crate::config::{Paper, parse_length};

#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "paper-options")]
#[command(next_help_heading = "For pdf, svg, png and rtf")]
pub struct Options {
    /// Puzzles on each page [default: as many as leave room to write, such as 4 classic ones on a4]
    #[arg(long, value_name = "N", conflicts_with = "bare", value_parser = one_of(&["1", "2", "4", "6"]))]
    pub per_page: Option<usize>,
    /// Add the solutions at the back; json, csv and log can have them too
    #[arg(long)]
    pub solutions: bool,
    #[command(flatten)]
    pub page: PageOptions,
    /// Give each digit a color of its own
    #[arg(long)]
    pub digit_colors: bool,
}

/// The options that apply to pictures of steps too.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct PageOptions {
    /// A title for the pages
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// a4, a5, letter, legal, or a trim size such as 6x9 or 170x240mm [default: a4, or your setting]
    #[arg(long, value_name = "SIZE")]
    pub paper: Option<Paper>,
    /// More margin on the side that is bound, such as 0.25in or 6mm, for printing on both sides
    #[arg(long, value_name = "LENGTH", value_parser = parse_length)]
    pub gutter: Option<f32>,
    /// Draw each grid alone, with no page or words around it
    #[arg(long, conflicts_with_all = ["title", "paper", "gutter"])]
    pub bare: bool,
}

impl Options {
    /// The flags that affect only the pages, each with whether it was given.
    pub fn page_flags(&self) -> [(&'static str, bool); 5] {
        [
            ("--per-page", self.per_page.is_some()),
            ("--title", self.page.title.is_some()),
            ("--paper", self.page.paper.is_some()),
            ("--gutter", self.page.gutter.is_some()),
            ("--digit-colors", self.digit_colors),
        ]
    }
}

impl PageOptions {
    pub(super) fn frame(&self) -> anyhow::Result<Frame> {
        Frame::new(self.paper.unwrap_or_default(), self.gutter.unwrap_or(0.0), false)
    }
}

/// The options of a book, a children's sheet or a worksheet.
#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "The pages")]
pub struct BookOptions {
    /// The title [default: Sudoku, with the name of any variant or technique]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// The line below a book's title [default: how many puzzles it has, and how hard they are]
    #[arg(long, value_name = "TEXT")]
    pub subtitle: Option<String>,
    /// The name on a book's title page
    #[arg(long, value_name = "TEXT")]
    pub author: Option<String>,
    /// a4, a5, letter, legal, or a trim size such as 6x9 or 170x240mm [default: a4, or your setting]
    #[arg(long, value_name = "SIZE")]
    pub paper: Option<Paper>,
    /// More margin on the side that is bound, such as 6mm [default: 0.25in in a book, 0 on a sheet]
    #[arg(long, value_name = "LENGTH", value_parser = parse_length)]
    pub gutter: Option<f32>,
    /// Puzzles on each page [default: as many as leave room to write]
    #[arg(long, value_name = "N", value_parser = one_of(&["1", "2", "4", "6"]))]
    pub per_page: Option<usize>,
    /// Solutions on each page; 0 leaves them out [default: as many as are legible]
    #[arg(long, value_name = "N", value_parser = one_of(&["0", "1", "2", "4", "6", "9", "12"]))]
    pub solutions_per_page: Option<usize>,
    /// Other commands need this for the solutions, which a book has anyway.
    #[arg(long = "solutions", hide = true)]
    _solutions: bool,
    /// Enlarge the puzzles, the words and the solutions, for readers with low vision
    #[arg(long)]
    pub large_print: bool,
    /// Give each digit a color of its own
    #[arg(long)]
    pub digit_colors: bool,
    /// Whether to print nothing but black and grays.
    #[arg(skip)]
    pub is_gray: bool,
}

fn one_of(numbers: &'static [&str]) -> impl TypedValueParser<Value = usize> {
    PossibleValuesParser::new(numbers).try_map(|number| number.parse::<usize>())
}
