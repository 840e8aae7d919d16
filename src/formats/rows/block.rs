//! Rows that wait for the rest of their grid.
//!
//! Nine good rows, evenly spaced, are a grid without waiting for more input. Anything else waits
//! for the rows after it.

use std::mem;

use super::bounds::{self, Outcome};
use super::row::Row;
use crate::formats::entry::Entry;
use crate::formats::error::Cause;

/// Enough rows to see past the largest grid.
const LOOKAHEAD: usize = 40;

#[derive(Debug, Default)]
pub(in crate::formats) struct Block {
    rows: Vec<Row>,
    /// How many blank lines have come since the last row.
    gap: usize,
    after_rule: bool,
    /// How many empty rows to expect before a grid, if the file has shown that: none under a header,
    /// and otherwise as many as between the last two.
    spacers: Option<usize>,
    after_grid: bool,
}

/// What may come after the rows so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) enum Following {
    /// A line that is already here.
    Line,
    /// A wait for input, which its writer may not send until it has an answer.
    Pause,
    /// No more rows.
    End,
}

impl Block {
    /// Whether a grid has begun and lacks rows.
    pub fn lacks_rows(&self) -> bool {
        let is_row = |row: &Row| row.filler().is_none() && !row.may_be_title();
        self.rows.len() < 9
            && self.rows.iter().any(is_row)
            && self.rows.last().is_some_and(|row| !row.is_words)
    }

    pub fn has_nine_rows(&self) -> bool {
        self.rows.len() >= 9
    }

    /// A header has been read, so the next row is a grid's first, even if it is empty.
    pub fn expect_first_row(&mut self) {
        self.spacers = Some(0);
    }

    pub fn add_gap(&mut self) {
        self.gap += 1;
    }

    /// One rule stands between two bands. Two in a row end one frame and start the next.
    pub fn add_rule(&mut self) {
        self.gap += usize::from(self.after_rule);
        self.after_rule = true;
    }

    pub fn push(&mut self, mut row: Row) {
        // Where rows have walls, `1 2 3 4 5 6 7 8 9` without any is the columns' numbers.
        let is_numbers = |row: &Row| row.fits_grid() && row.may_be_title() && !row.has_walls;
        if is_numbers(&row) && self.rows.last().is_some_and(|last| last.has_walls) {
            return self.add_gap();
        }
        if let Some(numbers) = self.rows.pop_if(|last| row.has_walls && is_numbers(last)) {
            self.gap += numbers.gap;
        }
        let after_words = self.rows.last().is_some_and(|last| last.is_words);
        row.gap = mem::take(&mut self.gap) + usize::from(row.is_words || after_words);
        self.after_rule = false;
        // After a pause, a whole grid would have been taken already. To read the same either way,
        // its blanks must not decide whether this row is a rule.
        let follows_grid = row.filler().is_some()
            && self.rows.len() == 9
            && bounds::plain_grid(&self.rows).is_some();
        self.rows.push(row);
        if !follows_grid {
            self.drop_rules();
        }
    }

    /// Drops filler that is a rule or a spacer. Dashes alone are an empty row only among rows whose
    /// blanks are dashes, and so for the other fillers.
    fn drop_rules(&mut self) {
        if self.rows.iter().all(|row| row.filler().is_none()) {
            return;
        }
        let good = self.rows.iter().filter(|row| row.is_good() && !row.may_be_title());
        let blanks: Vec<Entry> =
            good.flat_map(|row| &row.cells).copied().filter(|c| c.is_blank()).collect();
        let mut gap = 0;
        self.rows.retain_mut(|row| {
            let blank = row.filler().filter(|blank| !blanks.is_empty() && !blanks.contains(blank));
            row.gap += mem::take(&mut gap);
            gap = blank.map_or(0, |blank| row.gap + usize::from(blank == Entry::EMPTY));
            blank.is_none()
        });
        self.gap += gap;
    }

    /// Takes the first grid or fault off the block, if that can be told yet.
    pub fn take(&mut self, following: Following) -> Option<Outcome> {
        let is_last = following == Following::End;
        if self.rows.is_empty() && is_last {
            (self.spacers, self.after_grid) = (None, false);
        }
        let first_line = self.rows.first()?.line;
        let (count, outcome) = match bounds::plain_grid(&self.rows) {
            Some(item) => match 9 + self.extra_rows(following)? {
                9 => (9, Outcome::Grid(item)),
                count => (count, Outcome::Grid(Err(Cause::Rows(count).at(first_line)))),
            },
            None if is_last || self.rows.len() >= LOOKAHEAD => {
                bounds::resolve(&self.rows, is_last, self.spacers)
            }
            None => return None,
        };
        self.rows.drain(..count);
        if let Outcome::Grid(_) = outcome {
            self.spacers = count.checked_sub(9).filter(|_| self.after_grid);
            self.after_grid = true;
        }
        Some(outcome)
    }

    /// How many rows after the ninth are too many, rather than the start of the next grid.
    fn extra_rows(&self, following: Following) -> Option<usize> {
        let after = &self.rows[9..];
        let adjoining = after.iter().take_while(|row| row.gap == 0 && !row.is_words).count();
        if !after[..adjoining].iter().all(|row| row.is_good() && row.is_certain()) {
            return Some(0);
        }
        let may_grow = adjoining == after.len() && self.gap == 0;
        match (adjoining, following) {
            (3.., _) | (0, Following::Pause) => Some(0),
            (_, Following::Line | Following::Pause) if may_grow => None,
            _ => Some(adjoining),
        }
    }
}
