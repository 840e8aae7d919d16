//! Regions and cages that are given as a label for each cell.

use super::error::Cause;
use crate::general::{Cell, CellSet, Kind, Rule, Shape};

/// The cells that share each label, in the order of their first cells. `labels` is in row order.
pub(super) fn groups<T: PartialEq>(side: usize, labels: &[Option<T>]) -> Vec<CellSet> {
    let mut groups: Vec<(&T, CellSet)> = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        let Some(label) = label else { continue };
        let cell = Cell::at(index / side, index % side);
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.insert(cell),
            None => groups.push((label, cell.into())),
        }
    }
    groups.into_iter().map(|(_, cells)| cells).collect()
}

/// How many cells share an edge with another of their group. In a grid of digits, none does.
pub(super) fn count_joined(groups: &[CellSet]) -> usize {
    let joined = |&group: &CellSet| {
        group.iter().filter(|cell| cell.neighbors().any(|other| group.contains(other))).count()
    };
    groups.iter().map(joined).sum()
}

/// The shape and the rules of a grid with these regions. If they are boxes, it needs no rules.
pub(super) fn shape_with_regions(
    side: usize,
    regions: &[CellSet],
) -> Result<(Shape, Vec<Rule>), Cause> {
    if regions.is_empty() {
        return Ok((Shape::with_boxes(1, side)?, Vec::new()));
    }
    for height in (1..=side).filter(|&height| side.is_multiple_of(height)) {
        let box_of = |cell: Cell| (cell.row() / height, cell.column() / (side / height));
        let is_box = |region: &CellSet| {
            let first = region.first().map(box_of);
            region.len() == side && region.iter().all(|cell| Some(box_of(cell)) == first)
        };
        if regions.len() == side && regions.iter().all(is_box) {
            return Ok((Shape::with_boxes(height, side / height)?, Vec::new()));
        }
    }
    let rules = regions.iter().map(|&cells| Rule::new(Kind::Region, cells, []));
    Ok((Shape::new(side)?, rules.collect()))
}

/// The cages of a killer in which one cell of each holds its sum. `sums` is in row order, with 0
/// for none.
pub(super) fn cages(side: usize, groups: &[CellSet], sums: &[u32]) -> Result<Vec<Rule>, Cause> {
    let sum_at = |cell: Cell| sums[cell.row() * side + cell.column()];
    let caged = groups.iter().fold(CellSet::EMPTY, |caged, &cells| caged | cells);
    if let Some(cell) = (Shape::new(side)?.cells() - caged).iter().find(|&cell| sum_at(cell) > 0) {
        return Err(Cause::SumWithoutCage(cell));
    }
    let mut cages = Vec::new();
    for &cells in groups {
        let mut with_sum = cells.iter().filter(|&cell| sum_at(cell) > 0);
        let first = with_sum.next();
        if let (Some(first), Some(second)) = (first, with_sum.next()) {
            return Err(Cause::TwoSums(first, second));
        }
        // One cell with no sum is how these notations leave a cell out of all cages.
        if first.is_some() || cells.len() > 1 {
            cages.push(Rule::new(Kind::Cage, cells, first.map(sum_at)));
        }
    }
    Ok(cages)
}
