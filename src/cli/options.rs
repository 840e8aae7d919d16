//! The options that commands share.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use clap::builder::{EnumValueParser, PossibleValuesParser, TypedValueParser};
use clap::{ColorChoice, ValueEnum};
use gridwise::logic::Technique;

use super::ignored_flags;
use super::outcome::complain;
use crate::config::{Config, Overrides, Paper};
use crate::export::{Columns, Destination, Document, Format, Style};
use crate::print;

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "General")]
pub struct Global {
    /// The most threads to work on [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// When to use color
    #[arg(long, global = true, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Read this configuration file instead of your own
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl Global {
    /// How many threads to work on. More than a few for each core would only use up memory.
    pub fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        match self.threads.map(NonZeroUsize::get) {
            Some(1) => 1,
            Some(threads) => threads.min(4 * cores()),
            None => cores(),
        }
    }

    pub fn config(&self) -> anyhow::Result<Config> {
        let color = match self.color {
            ColorChoice::Auto => None,
            ColorChoice::Always => Some(true),
            ColorChoice::Never => Some(false),
        };
        Config::load(Overrides { file: self.config.as_deref(), ascii: self.ascii, color })
    }

    /// The paper in the settings. A fault in the user's own file does not stop a script's printing.
    pub fn paper(&self) -> Paper {
        self.config().map(|config| config.paper).unwrap_or_else(|error| {
            let paper = Paper::default();
            complain(format_args!(
                "the paper is {paper}, since the settings have a fault: {error:#}"
            ));
            paper
        })
    }
}

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// The shape of the output [default: grid on a terminal, line elsewhere]
    #[arg(long, value_name = "F", ignore_case = true, value_parser = format_among(Format::holds_results))]
    pub format: Option<Format>,
    /// Write to this file, in the format that its extension names
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

/// The output of a command that writes puzzles, which can also go on paper.
#[derive(Clone, Debug, clap::Args)]
#[command(mut_arg("format", |format| format.value_parser(EnumValueParser::<Format>::new())))]
pub struct PuzzleOutput {
    #[command(flatten)]
    pub to: Output,
    #[command(flatten)]
    pub paper: print::Options,
}

impl PuzzleOutput {
    pub fn open(&self, global: &Global, columns: Columns) -> anyhow::Result<Document> {
        let document = self.to.open_with(global, columns, self.paper.clone())?;
        ignored_flags::warn_for_format(
            &self.paper.page_flags(),
            document.format(),
            Format::has_pages,
        );
        let bare = ("--bare", self.paper.page.bare);
        ignored_flags::warn_for_format(&[bare], document.format(), Format::has_pictures);
        Ok(document)
    }

    /// For a command that writes puzzles, and so may add their solutions.
    pub fn warn_if_solutions_do_not_fit(&self, format: Format) {
        let flag = ("--solutions", self.paper.solutions);
        ignored_flags::warn_for_format(&[flag], format, Format::shows_solution);
    }

    /// For a command whose output is solutions in any case.
    pub fn warn_if_solutions_are_requested(&self) {
        if self.paper.solutions {
            complain("--solutions is ignored, since this command always writes the solutions");
        }
    }

    /// For a command that opens a screen instead of writing its output.
    pub fn warn_of_flags_on_screen(&self) {
        ignored_flags::warn_for_screen(&self.paper.page_flags());
        ignored_flags::warn_for_screen(&[
            ("--solutions", self.paper.solutions),
            ("--bare", self.paper.page.bare),
        ]);
    }
}

/// The output of a command that explains steps, which can also be drawn.
#[derive(Clone, Debug, clap::Args)]
#[command(mut_arg("format", |format| format.value_parser(format_among(Format::holds_steps))))]
pub struct StepOutput {
    #[command(flatten)]
    pub to: Output,
    #[command(flatten, next_help_heading = "For pdf, svg and png")]
    page: print::PageOptions,
}

impl StepOutput {
    pub fn open(&self, global: &Global, columns: Columns) -> anyhow::Result<Document> {
        self.to.check_format(Format::holds_steps)?;
        let paper = print::Options { page: self.page.clone(), ..print::Options::default() };
        let document = self.to.open_with(global, columns, paper)?;
        let print::PageOptions { title, paper, gutter, bare } = &self.page;
        let flags = [
            ("--title", title.is_some()),
            ("--paper", paper.is_some()),
            ("--gutter", gutter.is_some()),
            ("--bare", *bare),
        ];
        ignored_flags::warn_for_format(&flags, document.format(), Format::has_pictures);
        Ok(document)
    }
}

/// The output of a command that only draws.
#[derive(Clone, Debug, clap::Args)]
#[command(mut_arg("format", |format| format
    .value_parser(format_among(Format::has_pictures))
    .help("The shape of the output [default: pdf]")))]
pub struct PictureOutput {
    #[command(flatten)]
    to: Output,
}

impl PictureOutput {
    pub fn open(&self, global: &Global) -> anyhow::Result<Document> {
        let mut to = self.to.clone();
        if to.file().and_then(Path::extension).is_none() {
            to.format.get_or_insert(Format::Pdf);
        }
        let usable = Format::names(Format::has_pictures);
        ensure!(to.format().is_ok_and(Format::has_pictures), "this command writes {usable}");
        Document::new(to.destination()?, to.style(global)?, &[], print::Options::default())
    }
}

impl Output {
    /// Opens a document for results that are not puzzles, and so fit only the general formats.
    pub fn open(&self, global: &Global, columns: Columns) -> anyhow::Result<Document> {
        self.check_format(Format::holds_results)?;
        self.open_with(global, columns, print::Options::default())
    }

    /// Fails unless the format is one that the command can write.
    fn check_format(&self, is_usable: fn(Format) -> bool) -> anyhow::Result<()> {
        let usable = Format::names(is_usable);
        let format = self.format().map_err(|_| {
            anyhow!("the file's extension names no format; this command writes txt, {usable}")
        })?;
        ensure!(
            is_usable(format),
            "{format} is a format for puzzles; this command writes {usable}"
        );
        Ok(())
    }

    fn open_with(
        &self,
        global: &Global,
        columns: Columns,
        mut paper: print::Options,
    ) -> anyhow::Result<Document> {
        let style = self.style(global)?;
        if style.format.has_pages() && !paper.page.bare {
            paper.page.paper.get_or_insert_with(|| global.paper());
        }
        Document::new(self.destination()?, style, columns, paper)
    }

    fn destination(&self) -> anyhow::Result<Destination> {
        self.file().map_or(Ok(Destination::Stdout), Destination::file)
    }

    fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    fn format(&self) -> anyhow::Result<Format> {
        match (self.format, self.file()) {
            (Some(format), _) => Ok(format),
            (None, Some(path)) => {
                Format::of_file(path).map_err(|error| anyhow!("{error}. Or add --format"))
            }
            (None, None) if io::stdout().is_terminal() => Ok(Format::Grid),
            (None, None) => Ok(Format::Line),
        }
    }

    fn style(&self, global: &Global) -> anyhow::Result<Style> {
        let format = self.format()?;
        let color_flag = ("--color always", global.color == ColorChoice::Always);
        ignored_flags::warn_for_format(&[color_flag], format, |format| format == Format::Grid);
        if format != Format::Grid {
            // Only drawn grids depend on the configuration, but a file asked for by name is
            // checked.
            global.config.is_some().then(|| global.config()).transpose()?;
            return Ok(Style::plain(format));
        }
        let color = match global.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                let choice = anstream::AutoStream::choice(&io::stdout());
                self.file().is_none() && choice != anstream::ColorChoice::Never
            }
        };
        Ok(Style { format, ascii: global.config()?.ascii, color })
    }
}

/// Parses any format, but lists only those that pass the test in the help and in completions. The
/// others are refused later, with the reason.
fn format_among(is_listed: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let values = Format::value_variants()
        .iter()
        .filter_map(|format| Some(format.to_possible_value()?.hide(!is_listed(*format))));
    PossibleValuesParser::new(values).try_map(|name| Format::from_str(&name, true))
}

/// Finds the value of `--color` before the arguments are parsed, because clap prints the help and
/// usage errors while it parses them.
pub fn color_argument(arguments: impl Iterator<Item = OsString>) -> ColorChoice {
    let mut flags = arguments.take_while(|argument| argument != "--");
    let mut color = ColorChoice::Auto;
    while let Some(flag) = flags.next() {
        let value = match flag.to_str() {
            Some("--color") => flags.next(),
            flag => flag.and_then(|flag| flag.strip_prefix("--color=")).map(OsString::from),
        };
        color = value.and_then(|value| value.to_str()?.parse().ok()).unwrap_or(color);
    }
    color
}

/// Finishes a document, and passes its warnings on.
pub fn finish(document: Document) -> anyhow::Result<()> {
    document.finish()?.into_iter().for_each(complain);
    Ok(())
}

/// Parses a technique's name. If it is misspelled, the error suggests the most similar one.
pub fn technique(name: &str) -> Result<Technique, String> {
    name.parse().map_err(|error| {
        let similarity = |technique: &Technique| {
            (strsim::jaro_winkler(&name.to_lowercase(), technique.name()) * 1000.0) as u32
        };
        match Technique::with_variants()
            .max_by_key(similarity)
            .filter(|nearest| similarity(nearest) > 800)
        {
            Some(nearest) => format!("{error}; did you mean {nearest}?"),
            None => format!("{error}; `gridwise techniques` lists them"),
        }
    })
}

/// Parses a time limit, of which 0 is none.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = time.ok_or("give a number of seconds, such as 5 or 0.5")?;
    Ok(if time.is_zero() { Duration::MAX } else { time })
}

/// The side of a grid, alone or as the screens write it: 6 or 6x6.
pub fn side(text: &str) -> Result<usize, &'static str> {
    let (height, width) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = height.trim().parse().ok().filter(|_| height.trim() == width.trim());
    side.ok_or("give the side of a square grid, such as 6 or 6x6")
}

/// A parser of the values' names.
pub fn named<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |text| {
        let found = values.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(&text));
        found.ok_or("no such name")
    })
}
