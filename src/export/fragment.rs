//! Formats puzzles, results and explanations in memory.

use std::fmt::Display;
use std::io::Write;

use gridwise::formats::{Notation, Record, Remarks};
use gridwise::general::{Grid, Picture, Position, Puzzle, Step};
use serde::Serialize;

use super::record::{self, RemarkedRecord, SheetRecord, puzzle_line};
use super::{Columns, Format, Style, diagram};
use crate::print::Sheet;

/// Consecutive records, formatted and ready to be appended to a [`Document`](super::Document).
#[derive(Clone)]
pub struct Fragment {
    style: Style,
    columns: Columns,
    text: Vec<u8>,
    /// The puzzles for a format with pages, which the document lays out when it has all of them.
    sheets: Vec<Sheet>,
    /// How many puzzles were written with a [`Notation`].
    pub(super) puzzles_in_notation: u64,
    /// Why the output can't go on, if the format could not hold one of the puzzles.
    pub(super) refusal: Option<String>,
}

impl Fragment {
    pub(super) fn new(style: Style, columns: Columns) -> Self {
        Self {
            style,
            columns,
            text: Vec::new(),
            sheets: Vec::new(),
            puzzles_in_notation: 0,
            refusal: None,
        }
    }

    /// An empty fragment in the same style.
    pub fn empty(&self) -> Self {
        Self::new(self.style, self.columns)
    }

    pub fn append(&mut self, other: Self) {
        self.text.extend(other.text);
        self.sheets.extend(other.sheets);
        self.puzzles_in_notation += other.puzzles_in_notation;
        self.refusal = self.refusal.take().or(other.refusal);
    }

    /// Makes the output fail when it gets to this fragment.
    pub fn refuse(&mut self, why: String) {
        self.refusal.get_or_insert(why);
    }

    pub(super) fn into_parts(self) -> (Vec<u8>, Vec<Sheet>) {
        (self.text, self.sheets)
    }

    pub fn format(&self) -> Format {
        self.style.format
    }

    pub fn is_ascii(&self) -> bool {
        self.style.ascii
    }

    /// Adds the header of the table that a puzzle came from, if lines are passed on as they were.
    pub fn table_header(&mut self, remarks: &Remarks) {
        if let (Some(header), Format::Line) = (&remarks.header, self.format()) {
            self.line(header);
        }
    }

    /// Adds a puzzle with its id and comments, if the format has a place for them.
    pub fn sheet_with_remarks(&mut self, sheet: &Sheet, remarks: &Remarks) {
        let Remarks { above, before, word, after, .. } = remarks;
        match self.format() {
            Format::Line => {
                above.iter().for_each(|comment| self.line(comment));
                let puzzle = if word.is_empty() { &puzzle_line(&sheet.puzzle) } else { word };
                self.line(format_args!("{before}{puzzle}{after}"));
            }
            Format::Json | Format::Csv => self.record(&RemarkedRecord::new(sheet, remarks)),
            Format::Grid | Format::Log => {
                self.sheet(sheet);
                let texts = [remarks.id(), remarks.comment()];
                texts
                    .iter()
                    .filter(|text| !text.is_empty())
                    .for_each(|text| self.line(format_args!("# {text}")));
            }
            _ => self.sheet(sheet),
        }
    }

    /// Adds a puzzle in the fragment's format.
    pub fn sheet(&mut self, sheet: &Sheet) {
        match self.format() {
            Format::Line if sheet.progress.is_none() => self.line(puzzle_line(&sheet.puzzle)),
            Format::Json | Format::Csv => self.record(&SheetRecord::from(sheet)),
            Format::Grid => {
                self.gap();
                self.diagram(sheet);
                self.line(caption(sheet));
            }
            Format::Log => self.log(sheet),
            format if format.has_pages() => self.sheets.push(sheet.clone().without_preparations()),
            _ => match &sheet.progress {
                Some(record) => self.in_notation(record, sheet.solution.as_ref()),
                None => self.in_notation(&Record::from(&sheet.puzzle), sheet.solution.as_ref()),
            },
        }
    }

    /// Adds a record in the format's notation, or else as a line. Few notations have the solution.
    pub fn in_notation(&mut self, record: &Record, solution: Option<&Grid>) {
        if let Err(refusal) = self.format().check_holds(record) {
            return self.refuse(refusal);
        }
        let notation = self.format().notation().unwrap_or(Notation::Line);
        self.text.extend_from_slice(notation.write_with_solution(record, solution).as_bytes());
        self.puzzles_in_notation += 1;
    }

    /// Adds a solution as a puzzle whose cells are all given.
    pub fn full_grid(&mut self, solution: &Grid, puzzle: &Puzzle) {
        match solution.as_classic().filter(|_| puzzle.rules().is_classic()) {
            Some(classic) => self.sheet(&Sheet::new(classic)),
            None if self.format() == Format::Line => self.line(solution),
            None => self.sheet(&Sheet::new(Puzzle::new(puzzle.rules().clone(), *solution))),
        }
    }

    /// Adds a line of JSON or a row of CSV.
    pub fn record(&mut self, record: &impl Serialize) {
        const SERIALIZABLE: &str = "every record can be written as JSON";
        if self.format() == Format::Csv {
            let fields = serde_json::to_value(record).expect(SERIALIZABLE);
            self.text.extend(record::csv_row(&fields, self.columns));
        } else {
            serde_json::to_writer(&mut self.text, record).expect(SERIALIZABLE);
            self.text.push(b'\n');
        }
    }

    /// Reserves memory for this many calls of [`Self::classic_line`].
    pub fn reserve_lines(&mut self, lines: usize) {
        self.text.reserve(lines * 82);
    }

    /// Adds a classic grid as one line of 81 characters. Large batches use this.
    #[inline]
    pub fn classic_line(&mut self, grid: &gridwise::Grid) {
        self.text.extend_from_slice(&grid.to_ascii());
        self.text.push(b'\n');
    }

    pub fn line(&mut self, text: impl Display) {
        writeln!(self.text, "{text}").expect("writing to memory can't fail");
    }

    /// Adds text, wrapped to fit a terminal.
    pub fn paragraph(&mut self, text: &str) {
        self.line(textwrap::fill(text, wrapping()));
    }

    /// Adds a blank line. The document leaves it out if it would be the first line.
    pub fn gap(&mut self) {
        self.text.push(b'\n');
    }

    /// Adds a grid with box lines. With color, the givens look different from the other digits.
    pub fn boxed(&mut self, grid: &Grid, puzzle: &Puzzle) {
        self.text.extend_from_slice(diagram::boxed(grid, puzzle, self.style).as_bytes());
    }

    /// Adds a grid of candidates. With color, those in the picture are highlighted.
    pub fn candidates(&mut self, position: &Position, picture: &Picture) {
        let diagram = diagram::candidates(position, picture, &[], self.style);
        self.text.extend_from_slice(diagram.as_bytes());
    }

    /// The same, with each named set's letter after the candidates of its cells. Unlike a plain
    /// grid of candidates, it can't be read back.
    pub fn lettered_candidates(&mut self, position: &Position, picture: &Picture) {
        let diagram = diagram::candidates(position, picture, &picture.sets, self.style);
        self.text.extend_from_slice(diagram.as_bytes());
    }

    /// Adds the puzzle in a box, or as a pencil-mark grid if it has digits or marks besides its givens.
    fn diagram(&mut self, sheet: &Sheet) {
        let puzzle = &sheet.puzzle;
        match sheet.progress.as_ref().filter(|record| record.has_progress()) {
            Some(record) => self.marks(record),
            None => self.boxed(puzzle.givens(), puzzle),
        }
        if !sheet.progress.as_ref().is_some_and(Record::is_classic) {
            diagram::rules_in_words(puzzle).iter().for_each(|text| self.paragraph(text));
        }
    }

    /// Adds a pencil-mark grid. A classic one is plain ASCII, so that it can be pasted into a post,
    /// and read back from one.
    pub fn marks(&mut self, record: &Record) {
        if Notation::Marks.holds(record) {
            self.line(Notation::Marks.write_record(record).trim_end());
        } else {
            self.candidates(&record.game_state().position(), &Picture::default());
        }
    }

    fn log(&mut self, sheet: &Sheet) {
        self.gap();
        self.line(format_args!("Puzzle: {}", caption(sheet)));
        self.diagram(sheet);
        if let Some(solution) = &sheet.solution {
            self.line("Answer:");
            self.boxed(solution, &sheet.puzzle);
        }
        for (label, value) in &sheet.report {
            self.line(format_args!("{label}: {value}"));
        }
    }

    /// Adds a line with a status and the puzzle's rating, number of clues and seed.
    pub fn caption(&mut self, sheet: &Sheet, status: impl Display) {
        self.line(format_args!("{status}, {}", caption(sheet)));
    }

    /// Adds a step's explanation, after its number if it has one, and then the lines of its proof.
    /// A side chain is set apart by a bar.
    pub fn explanation(&mut self, number: Option<usize>, step: &Step) {
        let number = number.map_or_else(String::new, |number| format!("{number}. "));
        self.paragraph(&format!("{number}{}. {}", step.title(), step.picture().text));
        let walk = step.walk();
        let width = format!("[{}]", walk.len()).len();
        for (line, number) in walk.iter().zip(1..) {
            let bars = if self.style.ascii { "| " } else { "│ " }.repeat(line.depth);
            let first = format!("  {:>width$} {bars}", format!("[{number}]"));
            let rest = format!("  {:width$} {bars}", "");
            let indented = wrapping().initial_indent(&first).subsequent_indent(&rest);
            self.line(textwrap::fill(&line.text, indented));
        }
    }
}

fn caption(sheet: &Sheet) -> String {
    let mut parts = Vec::new();
    parts.extend(match sheet.rating {
        Some(rating) => Some(format!("{} {rating}", rating.level())),
        None => sheet.level.map(|level| level.to_string()),
    });
    parts.push(format!("{} clues", sheet.puzzle.givens().filled().len()));
    if let Some(origin) = sheet.origin {
        parts.push(format!("seed {}", origin.seed));
        parts.extend((origin.index > 0).then(|| format!("index {}", origin.index)));
    }
    parts.join(", ")
}

/// Lines do not break at hyphens, so that names such as X-Wing stay in one piece.
fn wrapping() -> textwrap::Options<'static> {
    textwrap::Options::new(78).word_splitter(textwrap::WordSplitter::NoHyphenation)
}
