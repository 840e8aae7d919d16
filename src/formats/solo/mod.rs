//! Simon Tatham's Solo: its game IDs and its saves.
//!
//! An ID is parameters such as `3x3`, a colon, and the cells, where `a` to `z` are 1 to 26 blanks
//! and `_` parts two numbers. Commas then add a jigsaw's `walls`, and a killer's walls and sums.

mod save;
mod walls;

use std::iter;

pub(super) use save::{read_save, starts_save};

use super::entry::{Entry, is_cell};
use super::error::{Cause, OTHER_SIZES};
use super::{Parsed, Record, labels, variant};
use crate::general::Shape;

/// No ID is this long, and each letter of one would make up to 26 cells.
const LONGEST_ID: usize = 4096;

/// What comes before the colon.
#[derive(Clone, Copy)]
struct Parameters {
    side: usize,
    box_height: usize,
    has_diagonals: bool,
    is_jigsaw: bool,
    is_killer: bool,
}

impl Parameters {
    /// Reads `3x3`, its short form `3` or a jigsaw's `9j`, and the flags after it.
    fn read(text: &str) -> Option<Self> {
        fn number(text: &str) -> Option<(usize, &str)> {
            let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
            Some((digits.parse::<u8>().ok()?.into(), rest))
        }
        let (box_height, rest) = number(text)?;
        let (side, flags) = match rest.strip_prefix('x').and_then(number) {
            Some((box_width, flags)) => (box_height * box_width, flags),
            None if rest.contains('j') => (box_height, rest),
            None => (box_height * box_height, rest),
        };
        // `9x9:` is someone's label, not a puzzle 81 cells wide.
        let is_size =
            side == 9 || OTHER_SIZES.contains(&side) || rest.len() > flags.len() && side <= 25;
        let are_flags = flags.bytes().all(|byte| b"xjkarmdtbieu248".contains(&byte));
        let [has_diagonals, is_jigsaw, is_killer] =
            ['x', 'j', 'k'].map(|flag| flags.contains(flag));
        let parameters = Self { side, box_height, has_diagonals, is_jigsaw, is_killer };
        ((is_size || is_jigsaw) && are_flags).then_some(parameters)
    }

    /// How many parts a description has, with commas between them.
    fn part_count(self) -> usize {
        1 + usize::from(self.is_jigsaw) + 2 * usize::from(self.is_killer)
    }
}

/// Reads a line with an ID that has commas of its own, and so is not one word.
pub(super) fn read_id_with_commas(text: &str) -> Option<Parsed> {
    let is_in_id = |c: char| c.is_ascii_alphanumeric() || "_:,".contains(c);
    let id_in = |stretch: &str| {
        let colon = stretch.find(':')?;
        let start = stretch[..colon].rfind(',').map_or(0, |comma| comma + 1);
        let parts = Parameters::read(&stretch[start..colon])?.part_count();
        let id = Vec::from_iter(stretch[start..].split(',').take(parts)).join(",");
        (parts > 1).then(|| read_id(&id))?
    };
    text.split(|c| !is_in_id(c)).find_map(id_in)
}

pub(super) fn read_id(word: &str) -> Option<Parsed> {
    let (head, rest) = word.split_at(word.find([':', '#'])?);
    let parameters = Parameters::read(head).filter(|_| word.len() < LONGEST_ID)?;
    let (separator, description) = rest.split_at(1);
    // A number and a colon start many other things than an ID, such as a time or a numbered row.
    let is_description = description.len() >= 16
        && description.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
        && !description.chars().all(is_cell);
    if description.is_empty() || !head.contains(['x', 'j']) && !is_description {
        return None;
    }
    let is_classic = parameters.side == 9
        && parameters.part_count() == 1
        && !parameters.has_diagonals
        && !description.contains(',');
    Some(if separator == "#" {
        Err(Cause::Seed)
    } else if is_classic {
        read_classic(description)
    } else {
        read_variant(parameters, description).map_err(|cause| cause.in_variant(parameters.side))
    })
}

/// Here every character is a cell, so the digits need nothing between them.
fn read_classic(cells: &str) -> Parsed {
    let mut entries = Vec::new();
    for c in cells.chars().filter(|&c| c != '_') {
        match c {
            'a'..='z' => entries.extend(iter::repeat_n(Entry::EMPTY, blank_count(c))),
            _ => {
                entries.push(Entry::from_char(c).ok_or_else(|| Cause::not_a_cell(&c.to_string()))?)
            }
        }
    }
    Record::from_entries(&entries)
}

fn blank_count(letter: char) -> usize {
    letter as usize - 'a' as usize + 1
}

fn read_variant(parameters: Parameters, description: &str) -> Parsed {
    let side = parameters.side;
    Shape::new(side)?;
    let parts: Vec<&str> = description.split(',').collect();
    if parts.len() != parameters.part_count() {
        return Err(Cause::SoloParts { found: parts.len(), wanted: parameters.part_count() });
    }
    let (shape, mut rules) = if parameters.is_jigsaw {
        labels::shape_with_regions(side, &walls::areas(parts[1], side)?)?
    } else {
        (Shape::with_boxes(parameters.box_height, side / parameters.box_height)?, Vec::new())
    };
    if let (true, &[.., cage_walls, sums]) = (parameters.is_killer, &parts[..]) {
        let sums = Vec::from_iter(read_numbers(sums, side)?.into_iter().map(u32::from));
        rules.extend(labels::cages(side, &walls::areas(cage_walls, side)?, &sums)?);
    }
    rules.extend(variant::diagonals().filter(|_| parameters.has_diagonals));
    variant::from_values(shape, &read_numbers(parts[0], side)?, rules)
}

/// A number for each cell, with 0 for a blank.
fn read_numbers(mut text: &str, side: usize) -> Result<Vec<u8>, Cause> {
    let mut numbers = Vec::new();
    while let Some(first) = text.chars().next() {
        let digit_count = text.bytes().take_while(u8::is_ascii_digit).count();
        let (token, rest) = text.split_at(digit_count.max(first.len_utf8()));
        match first {
            '_' => {}
            'a'..='z' => numbers.extend(iter::repeat_n(0, blank_count(first))),
            _ => numbers.push(token.parse().map_err(|_| Cause::not_a_cell(token))?),
        }
        text = rest;
    }
    if numbers.len() != side * side {
        return Err(Cause::CellsOfShape { found: numbers.len(), wanted: side * side });
    }
    Ok(numbers)
}
