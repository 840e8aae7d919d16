//! The output formats, and what each can hold.

use std::fmt;
use std::path::Path;

use anyhow::Context;
use clap::ValueEnum;
use gridwise::formats::{Notation, Record};
use gridwise::general::Puzzle;

use crate::print::Medium;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// A boxed grid with a caption
    Grid,
    /// One line for each puzzle
    Line,
    /// One JSON object a line
    Json,
    /// A header, then the fields of json
    Csv,
    /// A plain report
    Log,
    /// SadMan Sudoku: nine lines of nine
    Sdk,
    /// SadMan collection: one line for each puzzle
    Sdm,
    /// Simple Sudoku
    Ss,
    /// OpenSudoku XML
    Opensudoku,
    /// A pencil-mark grid
    Marks,
    /// A Sudoku Exchange link, or a SudokuPad link for a variant
    Url,
    /// One f-puzzles object a line
    Fpuzzles,
    /// A booklet to print
    Pdf,
    /// A picture made of shapes
    Svg,
    /// A picture made of pixels
    Png,
    /// A word-processor document
    Rtf,
}

impl Format {
    /// The format that a file's extension names. With no extension it is `line`.
    pub fn of_file(path: &Path) -> anyhow::Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let format = match extension.as_str() {
            "" | "txt" | "out" => Some(Self::Line),
            "jsonl" | "ndjson" => Some(Self::Json),
            "xml" => Some(Self::Opensudoku),
            name => Self::from_str(name, false).ok(),
        };
        format.with_context(|| {
            format!("no format goes by .{extension}; there are txt, {}", Self::names(|_| true))
        })
    }

    /// Lists the formats that pass a test, for a message.
    pub fn names(test: impl Fn(Self) -> bool) -> String {
        let formats = Self::value_variants().iter().filter(|&&format| test(format));
        formats.map(Self::to_string).collect::<Vec<_>>().join(", ")
    }

    /// The notation, if this is the format of another Sudoku program.
    pub fn notation(self) -> Option<Notation> {
        match self {
            Self::Sdk => Some(Notation::Sdk),
            Self::Sdm => Some(Notation::Sdm),
            Self::Ss => Some(Notation::Ss),
            Self::Opensudoku => Some(Notation::OpenSudoku),
            Self::Marks => Some(Notation::Marks),
            Self::Url => Some(Notation::Url),
            Self::Fpuzzles => Some(Notation::FPuzzles),
            _ => None,
        }
    }

    /// The medium, if this format has pages.
    pub fn medium(self) -> Option<Medium> {
        match self {
            Self::Pdf => Some(Medium::Pdf),
            Self::Svg => Some(Medium::Svg),
            Self::Png => Some(Medium::Png),
            Self::Rtf => Some(Medium::Rtf),
            _ => None,
        }
    }

    pub fn has_pages(self) -> bool {
        self.medium().is_some()
    }

    /// Whether it can show any drawing of a board, such as that of a step.
    pub fn has_pictures(self) -> bool {
        matches!(self, Self::Pdf | Self::Svg | Self::Png)
    }

    /// Whether it can explain steps, in words or in pictures.
    pub fn holds_steps(self) -> bool {
        self.holds_results() || self.has_pictures()
    }

    /// Whether it can show a solution together with its puzzle.
    pub fn shows_solution(self) -> bool {
        matches!(self, Self::Json | Self::Csv | Self::Log | Self::Fpuzzles) || self.has_pages()
    }

    /// Whether it holds the puzzle's solution even if that was not asked for. The sites that play a
    /// variant know only some rules, and check the player's digits against the solution.
    pub fn always_holds_solution(self, puzzle: &Puzzle) -> bool {
        self == Self::Fpuzzles || self == Self::Url && puzzle.as_classic().is_none()
    }

    /// Fails if it can't hold the record's shape and rules.
    pub fn check_holds(self, record: &Record) -> Result<(), String> {
        let holds = |format: Self| format.notation().is_none_or(|notation| notation.holds(record));
        holds(self).then_some(()).ok_or_else(|| {
            let others = Self::names(holds);
            format!(
                "the {self} format can't hold this puzzle's size and rules; these can: {others}"
            )
        })
    }

    /// Fails if it has pages, which are laid out in memory, and these are too many puzzles for that.
    pub fn check_room(self, count: super::PuzzleCount) -> Result<(), String> {
        match count.passed_limit().filter(|_| self.has_pages()) {
            Some(limit) => Err(format!("one {self} holds at most {limit}")),
            None => Ok(()),
        }
    }

    /// Whether the programs that use it expect only one puzzle in a file.
    pub fn holds_one_puzzle(self) -> bool {
        matches!(self, Self::Sdk | Self::Ss)
    }

    /// Whether it can hold the results of any command. The other formats hold only puzzles.
    pub fn holds_results(self) -> bool {
        self.notation().is_none() && !self.has_pages()
    }

    /// Whether it shows a puzzle's rating. Rating is slow, so it is skipped for the other formats.
    pub fn shows_rating(self) -> bool {
        self != Self::Line && self.notation().is_none()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

/// The format, and how grids are drawn in it.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub format: Format,
    pub ascii: bool,
    pub color: bool,
}

impl Style {
    /// ASCII without color, which any program that opens the file can show.
    pub fn plain(format: Format) -> Self {
        Self { format, ascii: true, color: false }
    }
}
