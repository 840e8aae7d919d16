//! Plain text for the other sizes, for samurai, and for jigsaws and killers that label their cells.
//!
//! Such a puzzle is on `one_line`, or is a block of `lines`: a `square`, a `samurai`, `janko`'s
//! blocks, or the regions of a `jigsaw`. Nothing but its shape tells it from a classic grid that is
//! broken, so a block is read ahead, and is left to the reader of classic rows if there is doubt.

mod janko;
pub(super) mod jigsaw;
mod lines;
pub(super) mod one_line;
pub(super) mod samurai;
mod square;
mod symbols;

use std::io::Read;

use super::error::ReadError;
use super::{Item, Parsed};
use crate::general::CellSet;
use lines::{LONGEST_LINE, Line, Lines};

/// What the next lines of the input are.
pub(super) struct Block {
    /// How many bytes it has. If it has no content, no other block starts within these.
    pub length: usize,
    pub content: Option<Content>,
}

pub(super) enum Content {
    Puzzle(Item),
    /// The regions of the grid before it.
    Regions(Vec<CellSet>),
}

/// How a block starts, as far as its first line tells.
#[derive(Clone, Copy)]
pub(super) struct Start {
    line: u64,
    /// The side of the grid just before, if the line may be the first of that grid's regions.
    regions_side: Option<usize>,
    is_janko: bool,
    width: usize,
}

impl Start {
    /// `last_side` gives the side of the grid just before this line, if there is one.
    pub fn at(line: u64, text: &[u8], last_side: Option<usize>) -> Option<Self> {
        let text = String::from_utf8_lossy(Some(text).filter(|text| text.len() < LONGEST_LINE)?);
        let is_janko = janko::side_in_header(&text).is_some();
        let (width, regions_side) = match Line::read(&text) {
            Line::Row(row) => {
                (row.width(), last_side.filter(|&side| jigsaw::may_start(&row, side)))
            }
            _ => (0, None),
        };
        let may_start = is_janko || regions_side.is_some() || square::may_have_width(width);
        may_start.then_some(Self { line, regions_side, is_janko, width })
    }

    pub fn read(self, input: &mut dyn Read) -> Block {
        let mut lines = Lines::new(input, self.line);
        if let Some(regions) = self.regions_side.and_then(|side| jigsaw::read(&mut lines, side)) {
            return Block { length: lines.length(), content: Some(Content::Regions(regions)) };
        }
        lines.go_back_to(0);
        let item = if self.is_janko {
            janko::read(&mut lines)
        } else if samurai::FIRST_WIDTHS.contains(&self.width) {
            samurai::read(&mut lines)
        } else if square::may_have_width(self.width) {
            square::read(&mut lines)
        } else {
            None
        };
        Block { length: lines.length(), content: item.map(Content::Puzzle) }
    }
}

/// Reads text that is one block and nothing else, as a JSON string may be.
pub(super) fn read_text(text: &str) -> Option<Parsed> {
    let text = format!("{}\n", text.trim());
    let first_line = text.lines().next().filter(|line| line.len() + 1 < text.len())?;
    let block = Start::at(1, first_line.as_bytes(), None)?.read(&mut text.as_bytes());
    match block.content.filter(|_| block.length + 1 == text.len())? {
        Content::Puzzle(item) => Some(item.map_err(ReadError::into_cause)),
        Content::Regions(_) => None,
    }
}
