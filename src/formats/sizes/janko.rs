//! The blocks of Janko's collections: a line with the numbers of rows and columns, a word for each
//! cell, and then a label for each cell. In a killer the first block has the sums.
//!
//! Without labels, the first line is only a title, and the block is read like any other.

use super::lines::Lines;
use crate::formats::clean::clean;
use crate::formats::error::Cause;
use crate::formats::record::locate;
use crate::formats::{Item, Parsed, labels, variant};
use crate::general::{CellSet, Shape};

pub(super) fn side_in_header(text: &str) -> Option<usize> {
    let (rows, columns) = text.trim().split_once([' ', '\t'])?;
    rows.parse().ok().filter(|side| rows == columns.trim() && Shape::SIDES.contains(side))
}

pub(super) fn read(lines: &mut Lines) -> Option<Item> {
    let side = side_in_header(lines.next_text()?)?;
    let mut blocks = || Some((read_block(lines, side)?, read_block(lines, side)?));
    let found = blocks().map(|(cells, labels)| (cells, labels::groups(side, &labels)));
    let are_labels = |groups: &[CellSet]| {
        let labeled: usize = groups.iter().map(|group| group.len()).sum();
        labels::count_joined(groups) * 2 > labeled
            && groups.iter().all(|group| group.len() <= side + 2)
    };
    let Some((cells, groups)) = found.filter(|(_, groups)| are_labels(groups)) else {
        lines.go_back_to(1);
        return None;
    };
    let parsed = puzzle(&cells, side, &groups).map_err(|cause| cause.in_variant(side));
    Some(locate(parsed, lines.number(1)))
}

/// The word of each cell that is not blank.
fn read_block(lines: &mut Lines, side: usize) -> Option<Vec<Option<String>>> {
    let mut words = Vec::new();
    while words.len() < side * side {
        let text = clean(lines.next_text()?).into_owned();
        let row = Vec::from_iter(text.split_whitespace());
        if row.len() != side && !(row.is_empty() && words.is_empty()) {
            return None;
        }
        words.extend(
            row.into_iter().map(|word| (!matches!(word, "-" | ".")).then(|| word.to_owned())),
        );
    }
    Some(words)
}

fn puzzle(cells: &[Option<String>], side: usize, groups: &[CellSet]) -> Parsed {
    let read = |word: &String| word.parse().map_err(|_| Cause::not_a_cell(word));
    let numbers = cells.iter().map(|cell| cell.as_ref().map_or(Ok(0), read));
    let numbers: Vec<u8> = numbers.collect::<Result<_, _>>()?;
    let is_jigsaw =
        groups.len() <= side && numbers.iter().all(|&number| usize::from(number) <= side);
    if is_jigsaw {
        let (shape, rules) = labels::shape_with_regions(side, groups)?;
        return variant::from_values(shape, &numbers, rules);
    }
    let sums = Vec::from_iter(numbers.into_iter().map(u32::from));
    let cages = labels::cages(side, groups, &sums)?;
    variant::from_values(Shape::new(side)?, &vec![0; side * side], cages)
}
