//! Finds what each line holds: whole puzzles, a row of a grid, or neither.

use super::clean::clean;
use super::error::Cause;
use super::record::locate;
use super::rows::{self, Block, Following, Header, Line, Outcome, RepeatedWords, Row};
use super::sdk::{self, Section};
use super::sequence::{Layout, Sequence};
use super::table::Table;
use super::titles::Titles;
use super::{Item, Parsed, ReadError, Record, json, line, one_line, simple_sudoku, sizes};
use crate::Grid;

#[derive(Debug, Default)]
pub(super) struct Parser {
    sequence: Sequence,
    block: Block,
    repeated_words: RepeatedWords,
    titles: Titles,
    /// The `.sdk` section whose rows come next, with how many have been read.
    section: Option<(Section, usize)>,
    /// What the last CSV header said of the lines under it.
    table: Option<Table>,
    header: Option<Header>,
    /// The last line was a plain puzzle, and nothing waits for the next.
    is_idle: bool,
    /// How many levels of JSON are around this text, if it is a JSON string.
    json_depth: usize,
}

impl Parser {
    /// Reads the text of a JSON string.
    pub fn read_embedded(text: &str, json_depth: usize) -> Vec<Parsed> {
        let mut parser = Self { json_depth, ..Self::default() };
        for (line, number) in text.lines().zip(1..) {
            parser.raw_text(number, line);
        }
        parser.finish();
        parser.ready().drain(..).map(|item| item.map_err(|error| error.into_cause())).collect()
    }

    pub fn keep_answers(&mut self) {
        self.sequence.keeps_answers = true;
    }

    /// The items that no further input can change.
    #[inline]
    pub fn ready(&mut self) -> &mut Vec<Item> {
        &mut self.sequence.ready
    }

    /// A line of 81 cells. Large files are millions of these, so the usual case does little.
    #[inline]
    pub fn plain_line(&mut self, number: u64, grid: Grid) {
        if self.is_idle {
            self.sequence.push_plain(Record::new(grid, number));
        } else {
            self.one_line_puzzle(number, Ok(Record::new(grid, number)));
            self.is_idle = self.sequence.is_idle();
        }
    }

    /// Takes a line of a large collection, with an id or a solution beside its 81 cells.
    pub fn take_quickly(&mut self, number: u64, bytes: &[u8]) -> bool {
        let is_whole = |&(column, _): &(usize, Grid)| {
            self.table.as_ref().is_none_or(|table| table.needs_only(column))
        };
        let Some((_, grid)) = line::read_quickly(bytes).filter(is_whole) else { return false };
        self.plain_line(number, grid);
        true
    }

    /// How a block of another size would start on this line, unless it is amid a classic grid.
    pub fn block_start(&self, number: u64, bytes: &[u8]) -> Option<sizes::Start> {
        if self.block.lacks_rows() || self.section.is_some() {
            return None;
        }
        let last_side =
            if self.block.has_nine_rows() { Some(9) } else { self.sequence.held_side() };
        sizes::Start::at(number, bytes, last_side)
    }

    pub fn add_block(&mut self, content: sizes::Content) {
        match content {
            sizes::Content::Puzzle(item) => self.document([item].into_iter()),
            sizes::Content::Regions(regions) => {
                self.end_rows_and_titles();
                self.sequence.replace_held(|record| sizes::jigsaw::with_regions(record, &regions));
            }
        }
    }

    /// Any other line. It fails if the input is not text at all.
    pub fn line(&mut self, number: u64, bytes: &[u8]) -> Result<(), Cause> {
        if !self.sequence.has_read_a_puzzle() {
            check_is_text(bytes)?;
        }
        self.raw_text(number, &String::from_utf8_lossy(bytes));
        Ok(())
    }

    pub fn document(&mut self, items: impl ExactSizeIterator<Item = Item>) {
        self.end_rows_and_titles();
        self.titles.note_grid();
        (self.table, self.is_idle) = (None, false);
        // A document with one grid may be an array in source code, with its solution in the next.
        let layout = if items.len() == 1 { Layout::Rows } else { Layout::OneLine };
        items.for_each(|item| self.sequence.push(item, layout));
    }

    /// The lines up to this fault could not be read as a document, and come as lines instead.
    pub fn note_bad_document(&mut self, fault: ReadError) {
        self.titles.note_bad_document(fault);
    }

    /// The input has paused at the end of a line, and its writer may be waiting for an answer.
    pub fn pause(&mut self) {
        self.take_grids(Following::Pause);
        self.sequence.pause();
    }

    pub fn finish(&mut self) {
        self.end_rows_and_titles();
        if self.sequence.is_empty() {
            self.sequence.ready.extend(self.titles.take_explanation().map(Err));
        }
        self.sequence.release();
    }

    /// Cleaning would change a published puzzle's prose, and its curly quotes would end the strings.
    fn raw_text(&mut self, number: u64, text: &str) {
        let published = json::read_published(text, self.json_depth);
        if published.is_empty() {
            return self.text(number, &clean(text));
        }
        self.is_idle = false;
        published.into_iter().for_each(|parsed| self.one_line_puzzle(number, parsed));
    }

    fn text(&mut self, number: u64, text: &str) {
        self.is_idle = false;
        let is_blank = text.trim().is_empty() && text.matches('\t').count() < 8;
        if is_blank || is_comment(text) {
            self.block.add_gap();
            self.take_grids(Following::Line);
            self.sequence.push_errors(self.titles.take_grid_at_gap());
        } else if let Some(section) = Section::from_heading(text) {
            self.end_rows_and_titles();
            self.sequence.note_section(section);
            self.section = section.has_own_rows().then_some((section, 0));
        } else if let Some(played) = simple_sudoku::Move::read(text) {
            self.end_rows_and_titles();
            self.sequence.add_move(played);
        } else if !self.take_puzzles(number, text)
            && !self.take_section_row(number, text)
            && !self.take_header(text)
        {
            self.row_or_title(number, text);
        }
    }

    fn take_puzzles(&mut self, number: u64, text: &str) -> bool {
        let mut puzzles = json::read_line(text, self.json_depth);
        if puzzles.is_empty() {
            puzzles.extend(self.table.as_ref().and_then(|table| table.read(text)));
        }
        if puzzles.is_empty() {
            puzzles = one_line::read(text);
            // Amid a grid, 16 cells are a ruined row.
            let is_4x4 = |record: &Record| record.puzzle().shape().side() == 4;
            puzzles
                .retain(|parsed| !(self.block.lacks_rows() && parsed.as_ref().is_ok_and(is_4x4)));
            if !puzzles.is_empty() {
                // The line's label is for these puzzles, and not for rows that still wait.
                self.end_rows_and_titles();
                self.sequence.note_label(text);
            }
        }
        let has_puzzles = !puzzles.is_empty();
        puzzles.into_iter().for_each(|parsed| self.one_line_puzzle(number, parsed));
        has_puzzles
    }

    fn take_section_row(&mut self, number: u64, text: &str) -> bool {
        let Some((section, row)) = self.section.take() else { return false };
        if section == Section::PencilMarks {
            match sdk::read_marks(row, text) {
                Ok(marks) => self.sequence.amend(|record| sdk::add_marks(record, &marks)),
                // Without a comma it is whatever follows a section that was cut short.
                Err(_) if !text.contains(',') => return false,
                Err(cause) => self.sequence.fail_section(cause.at(number)),
            }
        }
        self.section = (row < 8).then_some((section, row + 1));
        true
    }

    fn take_header(&mut self, text: &str) -> bool {
        let (header, table) = match Header::read(text) {
            Some(header) => (Some(header), None),
            None if let Some(table) = Table::from_header(text) => (None, Some(table)),
            None => return false,
        };
        self.end_rows_and_titles();
        self.titles.note_grid();
        if header.is_some() {
            self.block.expect_first_row();
        }
        (self.header, self.table) = (header, table);
        true
    }

    fn row_or_title(&mut self, number: u64, text: &str) {
        if simple_sudoku::is_frame(text) {
            self.sequence.note_simple_sudoku_frame(number);
        }
        match rows::read_line(number, text, self.header.as_ref()) {
            Line::Rule => self.block.add_rule(),
            Line::Puzzle(parsed) => self.one_line_puzzle(number, parsed),
            Line::Row(row) if row.is_words => self.title(row, text),
            Line::Row(row) => {
                self.repeated_words.clear();
                self.row(row);
            }
            Line::AmongWords(row) => {
                let rows = self.repeated_words.confirm(&row, text);
                if rows.is_empty() {
                    self.title(row, text);
                }
                rows.into_iter().for_each(|row| self.row(row));
                self.sequence.note_mention(text);
            }
        }
    }

    fn row(&mut self, row: Row) {
        if row.is_certain() {
            self.sequence.push_errors(self.titles.take_grid());
        }
        // What looked like a table's header was a title.
        self.table.take_if(|_| row.is_good());
        self.block.push(row);
        self.take_grids(Following::Line);
    }

    fn title(&mut self, row: Row, text: &str) {
        let number = row.line;
        if let Some(cause) = Titles::puzzle_in_line(text) {
            return self.one_line_puzzle(number, Err(cause));
        }
        // In the middle of a grid, it may be a row that was ruined.
        if self.block.lacks_rows() {
            self.block.push(row);
        } else {
            self.take_grids(Following::End);
        }
        self.sequence.push_errors(self.titles.add(number, text));
        self.sequence.note_title(text);
    }

    fn one_line_puzzle(&mut self, number: u64, parsed: Parsed) {
        self.end_rows_and_titles();
        self.sequence.push_errors(self.titles.note_one_line_puzzle());
        self.sequence.push(locate(parsed, number), Layout::OneLine);
    }

    /// Something else has begun, so whatever came before it is complete.
    fn end_rows_and_titles(&mut self) {
        self.take_grids(Following::End);
        self.sequence.push_errors(self.titles.take_grid());
        self.repeated_words.clear();
        self.section = None;
    }

    fn take_grids(&mut self, following: Following) {
        while let Some(outcome) = self.block.take(following) {
            match outcome {
                Outcome::Grid(item) => {
                    if item.is_ok() {
                        self.titles.note_grid()
                    } else {
                        self.titles.note_bad_grid()
                    }
                    self.sequence.push(item, Layout::Rows);
                }
                Outcome::Number(row) => self.titles.add_number(row.line, &row.cells),
                Outcome::Nothing => {}
            }
        }
    }
}

fn check_is_text(line: &[u8]) -> Result<(), Cause> {
    // An `.xlsx` or `.ods` file is a ZIP archive, and an `.xls` file is an OLE container.
    if line.starts_with(b"PK\x03\x04") || line.starts_with(b"\xd0\xcf\x11\xe0") {
        Err(Cause::Workbook)
    } else if memchr::memchr_iter(0, line).nth(1).is_some() || line.starts_with(b"%PDF-") {
        Err(Cause::Binary)
    } else {
        Ok(())
    }
}

pub(super) fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    let Some(rest) = text.strip_prefix('#') else {
        return text.starts_with('%') || text.starts_with("//");
    };
    let first_word = rest.split([' ', '\t', ',', ';']).next().unwrap_or(rest);
    let is_number = first_word.trim_end_matches([':', '.', ')']).parse::<u64>().is_ok();
    // `#12` may number the puzzle after it. `#167` may be a flagged cell that starts a row, and
    // `#REF!` a spreadsheet's error in one.
    let numbers_a_puzzle = is_number && rest.len() > 81;
    let may_be_cell = first_word.ends_with(|c: char| c.is_ascii_digit() || "!?".contains(c));
    let starts_row = || (may_be_cell || first_word == "N/A") && rows::has_nine_fields(text);
    !numbers_a_puzzle && !starts_row() && !rows::is_drawn_with_hashes(text)
}
