//! Joins formatted records into one output, with the header and footer that its format needs.

use anyhow::{Context, bail, ensure};

use super::{Columns, Destination, Format, Fragment, PuzzleCount, Style};
use crate::print::{self, BookOptions, Publication, Sheet};

/// Pages are laid out in memory, so they need a limit. The other formats have none.
const MAX_DRAWN_STEPS: usize = 2_000;

/// The whole output of one command.
pub struct Document {
    destination: Destination,
    style: Style,
    columns: Columns,
    paper: print::Options,
    /// The puzzles of a format with pages, which is written only when all of them are known.
    sheets: Vec<Sheet>,
    held: PuzzleCount,
    drawn_steps: usize,
    puzzles_in_notation: u64,
    header_written: bool,
}

impl Document {
    pub fn new(
        destination: Destination,
        style: Style,
        columns: Columns,
        paper: print::Options,
    ) -> anyhow::Result<Self> {
        ensure!(
            !matches!(style.format, Format::Pdf | Format::Png) || !destination.is_terminal(),
            "a {} would garble the terminal; name a file with -o",
            style.format.to_string().to_uppercase()
        );
        Ok(Self {
            destination,
            style,
            columns,
            paper,
            sheets: Vec::new(),
            held: PuzzleCount::default(),
            drawn_steps: 0,
            puzzles_in_notation: 0,
            header_written: false,
        })
    }

    pub fn format(&self) -> Format {
        self.style.format
    }

    pub fn destination(&self) -> &Destination {
        &self.destination
    }

    /// An empty fragment in this document's style.
    pub fn fragment(&self) -> Fragment {
        Fragment::new(self.style, self.columns)
    }

    /// Fails if the format can't hold this many puzzles.
    pub fn check_room(&self, count: PuzzleCount) -> anyhow::Result<()> {
        self.format().check_room(count).map_err(anyhow::Error::msg)
    }

    pub fn push(&mut self, sheet: &Sheet) -> anyhow::Result<()> {
        let mut fragment = self.fragment();
        fragment.sheet(sheet);
        self.append(fragment)
    }

    pub fn append(&mut self, fragment: Fragment) -> anyhow::Result<()> {
        if let Some(refusal) = fragment.refusal {
            bail!(refusal);
        }
        self.puzzles_in_notation += fragment.puzzles_in_notation;
        let (text, sheets) = fragment.into_parts();
        self.drawn_steps += sheets.iter().map(|sheet| sheet.illustrations.len()).sum::<usize>();
        ensure!(
            self.drawn_steps <= MAX_DRAWN_STEPS,
            "one {} holds at most {MAX_DRAWN_STEPS} steps",
            self.format()
        );
        sheets.iter().for_each(|sheet| self.held.add(sheet.puzzle.rules().is_classic()));
        self.check_room(self.held)?;
        self.sheets.extend(sheets);
        if text.is_empty() {
            return Ok(());
        }
        if self.header_written {
            return self.destination.write(&text);
        }
        self.write_header()?;
        // A record of several lines starts with a blank line, which the first record does not need.
        self.destination.write(text.strip_prefix(b"\n").unwrap_or(&text))
    }

    /// Writes the rest of the output and, if it is a file, gives it its name. Returns any warnings.
    pub fn finish(mut self) -> anyhow::Result<Vec<String>> {
        if !self.header_written {
            self.write_header()?;
        }
        let mut warnings = Vec::new();
        if let Some(notation) = self.format().notation() {
            self.destination.write(notation.footer().as_bytes())?;
            let (format, count) = (self.format(), self.puzzles_in_notation);
            if format.holds_one_puzzle() && count > 1 {
                warnings.push(format!(
                    "the {format} format is for one puzzle, so other programs may read only the \
                     first of these {count}; sdm holds a collection"
                ));
            }
        } else if let Some(medium) = self.format().medium() {
            let printed = print::render(medium, &self.sheets, &self.paper)?;
            self.destination.write(&printed.bytes)?;
            warnings = printed.warnings;
        }
        self.destination.finish().map(|()| warnings)
    }

    /// Writes a publication as the whole output. Returns any warnings.
    pub fn publish(
        mut self,
        publication: &Publication,
        options: &BookOptions,
    ) -> anyhow::Result<Vec<String>> {
        let medium = self.format().medium().context("a publication needs pages")?;
        let printed = print::publish(medium, publication, options)?;
        self.destination.write(&printed.bytes)?;
        self.destination.finish().map(|()| printed.warnings)
    }

    fn write_header(&mut self) -> anyhow::Result<()> {
        self.header_written = true;
        match self.format().notation() {
            Some(notation) => self.destination.write(notation.header().as_bytes()),
            None if self.format() == Format::Csv => {
                self.destination.write(&super::record::csv_header(self.columns))
            }
            None => Ok(()),
        }
    }
}
