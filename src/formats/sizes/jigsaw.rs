//! A label for each cell that says which region it is in, after the cells of the puzzle.

use super::lines::Lines;
use super::symbols::{self, Row, Symbol};
use crate::formats::error::Cause;
use crate::formats::{Parsed, Record, labels, line, variant};
use crate::general::{CellSet, Grid, Puzzle, Rules, Shape};

/// Whether a row may be the labels of a grid with this side. A row of digits has no neighbors that
/// are the same.
pub(super) fn may_start(row: &Row, side: usize) -> bool {
    row.width() == side
        && row.symbols.iter().all(is_label)
        && row.symbols.windows(2).any(|pair| pair[0] == pair[1])
}

fn is_label(symbol: &Symbol) -> bool {
    matches!(symbol, Symbol::Number(_) | Symbol::Letter(_))
}

/// Reads a block of labels.
pub(super) fn read(lines: &mut Lines, side: usize) -> Option<Vec<CellSet>> {
    let mut labels = Vec::new();
    for _ in 0..side {
        labels.extend(lines.next_row().filter(|row| row.width() == side)?.symbols);
    }
    regions(&labels, side)
}

/// The regions, if the symbols look like labels. They may still be of the wrong sizes.
fn regions(symbols: &[Symbol], side: usize) -> Option<Vec<CellSet>> {
    let labels = Vec::from_iter(symbols.iter().map(Some));
    let regions = symbols.iter().all(is_label).then(|| labels::groups(side, &labels))?;
    let are_about_equal = regions.iter().all(|region| region.len() <= side + 2);
    let are_joined = labels::count_joined(&regions) * 5 >= symbols.len() * 4;
    (are_about_equal && are_joined).then_some(regions)
}

/// Reads a line with the cells and then the labels, in one field or in two.
pub(in crate::formats) fn read_line(text: &str) -> Option<Parsed> {
    let fields = Vec::from_iter(line::fields(text).filter(|field| field.len() >= 16));
    // Beside a longer field, these are an id or a hash.
    let longest = fields.iter().map(|field| field.len()).max()?;
    let joined =
        fields.windows(2).filter(|pair| pair[0].len() == pair[1].len()).map(|pair| pair.concat());
    fields
        .iter()
        .map(|&field| field.to_owned())
        .chain(joined)
        .filter(|field| field.len() >= longest)
        .find_map(|field| {
            let side = (field.len() / 2).isqrt();
            if !Shape::SIDES.contains(&side) || 2 * side * side != field.len() || !field.is_ascii()
            {
                return None;
            }
            let symbols: Vec<Symbol> =
                field.chars().map(symbols::read_character).collect::<Option<_>>()?;
            let (cells, labels) = symbols.split_at(side * side);
            let values = symbols::values(cells, side).ok()?;
            let regions = regions(labels, side)?;
            Some(puzzle(&values, side, &regions).map_err(|cause| cause.in_variant(side)))
        })
}

fn puzzle(values: &[u8], side: usize, regions: &[CellSet]) -> Parsed {
    let (shape, rules) = labels::shape_with_regions(side, regions)?;
    variant::from_values(shape, values, rules)
}

/// The same puzzle with regions in place of its boxes.
pub(in crate::formats) fn with_regions(
    record: &Record,
    regions: &[CellSet],
) -> Result<Record, Cause> {
    let puzzle = record.puzzle();
    let (shape, mut rules) = labels::shape_with_regions(puzzle.shape().side(), regions)?;
    rules.extend(puzzle.rules().list().iter().cloned());
    let givens = Grid::parse(shape, &puzzle.givens().to_string())?;
    Ok(Record::from(&Puzzle::new(Rules::new(shape, rules)?, givens)))
}
