//! The command-line options for printed pages.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::config::Paper;

#[derive(Clone, Debug, Default, clap::Args)]
#[group(id = "paper-options")]
#[command(next_help_heading = "For pdf, svg, png and rtf")]
pub struct Options {
    /// Puzzles on each page [default: up to 4 classic ones, and as many of another kind as are legible]
    #[arg(long, value_name = "N", conflicts_with = "bare", value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|n| n.parse::<usize>()))]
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
    /// Draw each grid alone, with no page or words around it
    #[arg(long, conflicts_with_all = ["title", "paper"])]
    pub bare: bool,
}

impl Options {
    /// The flags that affect only the pages, each with whether it was given.
    pub fn page_flags(&self) -> [(&'static str, bool); 4] {
        [
            ("--per-page", self.per_page.is_some()),
            ("--title", self.page.title.is_some()),
            ("--paper", self.page.paper.is_some()),
            ("--digit-colors", self.digit_colors),
        ]
    }
}
