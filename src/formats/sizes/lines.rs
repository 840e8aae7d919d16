//! The lines ahead, read only as far as a block needs them.

use std::io::{self, BufReader, Read};
use std::mem;

use super::symbols::{Row, Symbol};
use crate::formats::clean::clean;

/// No row is this long, even with a color code for each cell.
pub(super) const LONGEST_LINE: usize = 1024;

/// No block has this many lines, even with a rule under each row.
const MOST_LINES: usize = 200;

pub(super) enum Line {
    Row(Row),
    /// Part of a frame.
    Rule,
    /// Nothing but dashes or the like, side by side. It is a row only in a grid with such blanks.
    Dashes(Row),
    Blank,
    Other,
}

impl Line {
    pub fn read(text: &str) -> Self {
        let text = clean(text);
        let has_only_signs = !text.contains(char::is_alphanumeric);
        let is_solid = text.contains(['+', '=']) || text.contains("--") || text.contains("__");
        let is_unknown = |symbol: &Symbol| matches!(symbol, Symbol::Unknown(_));
        match Row::read(&text) {
            _ if text.trim_matches(' ').is_empty() => Self::Blank,
            Some(row) if has_only_signs && row.symbols.iter().any(is_unknown) => Self::Rule,
            Some(row) if has_only_signs && is_solid => Self::Dashes(row),
            Some(row) => Self::Row(row),
            None if has_only_signs => Self::Rule,
            None => Self::Other,
        }
    }
}

/// It keeps the lines that it has read, so that another notation can try them.
pub(super) struct Lines<'a> {
    bytes: io::Bytes<BufReader<&'a mut dyn Read>>,
    bytes_read: usize,
    after_return: bool,
    has_ended: bool,
    first_number: u64,
    /// Each line, and the offset of its line end.
    read: Vec<(String, usize)>,
    /// How many of them belong to the block so far.
    taken: usize,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn Read, first_number: u64) -> Self {
        let bytes = BufReader::new(input).bytes();
        Self {
            bytes,
            bytes_read: 0,
            after_return: false,
            has_ended: false,
            first_number,
            read: Vec::new(),
            taken: 0,
        }
    }

    /// Takes the next line.
    pub fn next_text(&mut self) -> Option<&str> {
        if self.taken == self.read.len() {
            let line = (self.taken < MOST_LINES && !self.has_ended).then(|| self.read_line())??;
            self.read.push(line);
        }
        self.taken += 1;
        Some(&self.read[self.taken - 1].0)
    }

    /// Takes the next line. The end of the input is [`Line::Other`].
    pub fn next_line(&mut self) -> Line {
        self.next_text().map_or(Line::Other, Line::read)
    }

    /// Takes the next row, and the rules and single blank lines before it.
    pub fn next_row(&mut self) -> Option<Row> {
        let mut has_gap = false;
        loop {
            match self.next_line() {
                Line::Row(row) => return Some(row),
                Line::Dashes(row) if self.is_empty_row(&row) => return Some(row),
                Line::Rule | Line::Dashes(_) => has_gap = false,
                Line::Blank if !has_gap => has_gap = true,
                Line::Blank | Line::Other => return None,
            }
        }
    }

    /// Whether dashes are an empty row: the first row has such blanks, and is as long.
    fn is_empty_row(&self, dashes: &Row) -> bool {
        let (first, last) = (&self.read[0].0, &self.read[self.taken - 1].0);
        let has_such_blanks =
            Row::read(first).is_some_and(|row| row.symbols.contains(&dashes.symbols[0]));
        has_such_blanks && last.len() == first.len() && !last.contains('+')
    }

    /// How many lines are taken.
    pub fn taken(&self) -> usize {
        self.taken
    }

    /// Gives back all but this many lines.
    pub fn go_back_to(&mut self, taken: usize) {
        self.taken = taken;
    }

    /// The number in the input of the line that was taken when there were this many.
    pub fn number(&self, taken: usize) -> u64 {
        self.first_number + taken as u64 - 1
    }

    /// How many bytes the lines that are taken have, without the last line end.
    pub fn length(&self) -> usize {
        self.read[..self.taken].last().map_or(0, |&(_, end)| end)
    }

    fn read_line(&mut self) -> Option<(String, usize)> {
        let mut line = Vec::new();
        while line.len() < LONGEST_LINE {
            let byte = self.bytes.next()?.ok()?;
            self.bytes_read += 1;
            match (mem::replace(&mut self.after_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => {
                    return Some((String::from_utf8_lossy(&line).into(), self.bytes_read - 1));
                }
                _ => line.push(byte),
            }
        }
        // Nothing after the start of an overlong line can be read.
        self.has_ended = true;
        None
    }
}
