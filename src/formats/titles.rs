//! Lines that no notation has read. They are skipped as titles and remarks, under one rule: text
//! that looks like a grid is reported, and keeps its place in the batch.
//!
//! A grid has many digits and few different words, whatever notation it is in. Prose has it the
//! other way round.

use std::mem;

use super::entry::{self, Entry, is_cell};
use super::error::Cause;
use super::record::FEWEST_GIVENS;
use super::sequence::starts_with_answer_word;
use super::{ReadError, line, link};

/// Enough for markup such as `<tr><td class="given">`, and too few for the steps of a solution.
const MOST_WORDS: usize = 5;

/// Fewer lines of numbers may be a heading with a date, a time and a seed.
const FEWEST_LINES: usize = 6;

#[derive(Debug, Default)]
pub(super) struct Titles {
    passage: Passage,
    list: List,
    /// The line of a link, if no other line has been skipped.
    lone_link: Option<u64>,
    has_skipped: bool,
    /// The fault of a document that is being read as lines.
    bad_document: Option<ReadError>,
}

/// Skipped lines that follow one another, and have few different words between them.
#[derive(Debug, Default)]
struct Passage {
    first_line: u64,
    /// How many of its lines have digits that could be cells, and how many such digits.
    lines: usize,
    digits: usize,
    words: Vec<String>,
    /// How many placements such as `r1c3=4` it has on lines with nothing else, and the first such line.
    placements: usize,
    first_placement_line: u64,
}

/// Whether the input has been nothing but one-line puzzles. In such a list, a lone line of words
/// between two puzzles is more likely a ruined puzzle than a title.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum List {
    #[default]
    Empty,
    OnlyPuzzles,
    /// Only puzzles, and then this line.
    InterruptedAt(u64),
    Mixed,
}

impl Titles {
    /// The fault of a line that looks like a whole puzzle, such as `4x4 1..4..2..3..4..1`.
    pub fn puzzle_in_line(text: &str) -> Option<Cause> {
        let cells: String = line::fields(text).filter(|field| field.chars().all(is_cell)).collect();
        let is_mostly_cells = cells.len() * 2 > line::fields(text).map(str::len).sum();
        let has_digits = cells.bytes().filter(u8::is_ascii_digit).count() >= 4;
        let is_long = cells.len() >= 60 || cells.len() >= 16 && cells.contains("..");
        if is_mostly_cells && has_digits && is_long {
            // Groups of unequal length that happen to make 81 cells are not to be trusted.
            return Some(entry::puzzle(&cells).err().unwrap_or(Cause::UnevenGroups));
        }
        if placement_count(text) >= FEWEST_GIVENS {
            return Some(Cause::Placements);
        }
        let is_grid = has_a_puzzles_digits(text) && Passage::default().add(0, text);
        is_grid.then_some(Cause::UnknownGrid)
    }

    /// Skips a line. If that ends a passage that looks like a grid, it returns the error for it.
    pub fn add(&mut self, line: u64, text: &str) -> Option<ReadError> {
        let is_first = !mem::replace(&mut self.has_skipped, true);
        self.lone_link = (is_first && text.split_whitespace().any(link::is_link)).then_some(line);
        let is_remark = starts_with_answer_word(text)
            || text.contains(": ")
            || text.trim_end().ends_with(['.', ':']);
        self.note_title(line, is_remark);
        if self.passage.add(line, text) {
            return None;
        }
        let error = self.take_grid();
        self.passage.add(line, text);
        error
    }

    /// Skips a line that has only a short number.
    pub fn add_number(&mut self, line: u64, cells: &[Entry]) {
        self.note_title(line, false);
        self.passage.add_digits(line, cells.iter().filter(|cell| !cell.is_blank()).count());
    }

    fn note_title(&mut self, line: u64, is_remark: bool) {
        self.list = match self.list {
            List::OnlyPuzzles if !is_remark => List::InterruptedAt(line),
            _ => List::Mixed,
        };
    }

    /// Ends the passage, and returns an error if it looks like a grid.
    pub fn take_grid(&mut self) -> Option<ReadError> {
        let passage = mem::take(&mut self.passage);
        if passage.placements >= FEWEST_GIVENS {
            return Some(Cause::Placements.at(passage.first_placement_line));
        }
        passage.looks_like_grid().then(|| {
            let fault = self.bad_document.take().filter(|fault| fault.line() >= passage.first_line);
            fault.unwrap_or(Cause::UnknownGrid.at(passage.first_line))
        })
    }

    /// The same at a blank line, unless that may only part two bands.
    pub fn take_grid_at_gap(&mut self) -> Option<ReadError> {
        let is_whole = self.passage.lines >= 9 && self.passage.looks_like_grid();
        is_whole.then(|| self.take_grid())?
    }

    /// Why an input that has had no item at all has none, if that is known.
    pub fn take_explanation(&mut self) -> Option<ReadError> {
        let link = self.lone_link.take().map(|line| Cause::LinkWithoutPuzzle.at(line));
        self.bad_document.take().or(link)
    }

    pub fn note_bad_document(&mut self, fault: ReadError) {
        self.bad_document = Some(fault);
    }

    /// Returns an error if a lone line of words stood between this puzzle and the last.
    pub fn note_one_line_puzzle(&mut self) -> Option<ReadError> {
        let list = self.list;
        if list != List::Mixed {
            self.list = List::OnlyPuzzles;
        }
        let List::InterruptedAt(line) = list else { return None };
        Some(Cause::NoPuzzleOnLine.at(line))
    }

    /// The input has a grid, a document or a header, so it is more than a list of lines.
    pub fn note_grid(&mut self) {
        self.passage = Passage::default();
        self.list = List::Mixed;
    }

    /// Rows that make no grid have been reported. A line of words among them needs no other error.
    pub fn note_bad_grid(&mut self) {
        self.passage = Passage::default();
        if let List::InterruptedAt(_) = self.list {
            self.list = List::OnlyPuzzles;
        }
    }
}

impl Passage {
    /// Returns false, and adds nothing, if the line would make too many different words.
    fn add(&mut self, line: u64, text: &str) -> bool {
        if let count @ 1.. = placement_count(text) {
            if self.placements == 0 {
                self.first_placement_line = line;
            }
            self.placements += count;
            return true;
        }
        let known = self.words.len();
        for word in tokens(text).filter(|token| !token.chars().all(is_cell)) {
            if !self.words.iter().any(|known| known == word) {
                self.words.push(word.to_owned());
            }
            if self.words.len() > MOST_WORDS {
                self.words.truncate(known);
                return false;
            }
        }
        // Among words, a number of a few digits is a count or a year.
        let has_words = text.contains(char::is_alphabetic);
        let may_be_cells = |token: &&str| {
            token.chars().all(is_cell) && (!has_words || matches!(token.len(), 1 | 8..))
        };
        let digits =
            tokens(text).filter(may_be_cells).flat_map(str::chars).filter_map(entry::digit);
        self.add_digits(line, digits.count());
        true
    }

    fn add_digits(&mut self, line: u64, digits: usize) {
        if self.digits == 0 {
            self.first_line = line;
        }
        self.lines += usize::from(digits > 0);
        self.digits += digits;
    }

    fn looks_like_grid(&self) -> bool {
        self.lines >= FEWEST_LINES && self.digits >= FEWEST_GIVENS
    }
}

/// Whether as many digits stand alone in the text as a puzzle needs givens.
pub(super) fn has_a_puzzles_digits(text: &str) -> bool {
    let mut digits = tokens(text).filter(|token| matches!(token.as_bytes(), [b'1'..=b'9']));
    digits.nth(FEWEST_GIVENS - 1).is_some()
}

/// How many placements such as `r1c3=4` or `R1C3: 4` the text is made of. It is 0 if it has any
/// other word, as the steps of a solution do.
fn placement_count(text: &str) -> usize {
    let is_placement = |pair: &[&str]| match pair {
        [cell, digit] => {
            matches!(cell.as_bytes(), [b'r' | b'R', b'1'..=b'9', b'c' | b'C', b'1'..=b'9'])
                && matches!(digit.as_bytes(), [b'1'..=b'9'])
        }
        _ => false,
    };
    // An elimination, such as `r1c3<>4`, has the same words.
    if !text.contains(['=', ':']) || text.contains(['<', '!']) {
        return 0;
    }
    let words = Vec::from_iter(tokens(text));
    if words.chunks(2).all(is_placement) { words.len() / 2 } else { 0 }
}

/// Words and numbers. A decimal point is part of its number.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let tokens = text.split(|c: char| !c.is_alphanumeric() && c != '.');
    tokens.map(|token| token.strip_suffix('.').unwrap_or(token)).filter(|token| !token.is_empty())
}
