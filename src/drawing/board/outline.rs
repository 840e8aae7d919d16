//! The outline of a set of cells.

use gridwise::general::{Cell, CellSet};

use crate::drawing::{Geometry, Point};

/// The steps, down and to the right, to the cells above, on the right, below and on the left.
const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Lines that run `inset` pixels inside the cells, one for each edge that has no other of them
/// beyond it. Each goes to the right or down.
pub(super) fn outline(cells: CellSet, inset: f32, geometry: &Geometry) -> Vec<[Point; 2]> {
    let cells = cells & geometry.cells;
    cells.iter().flat_map(|cell| edges(cell, cells, inset, geometry)).collect()
}

/// The part of the outline of `cells` that is in one of them.
pub(super) fn edges(
    cell: Cell,
    cells: CellSet,
    inset: f32,
    geometry: &Geometry,
) -> Vec<[Point; 2]> {
    let has = |down, right| cell.offset(down, right).is_some_and(|other| cells.contains(other));
    let step = |down: isize, right: isize| Point::new(right as f32, down as f32);
    let half = geometry.side / 2.0;
    let mut lines = Vec::new();
    for (down, right) in DIRECTIONS {
        if has(down, right) {
            continue;
        }
        let middle = geometry.center(cell) + step(down, right) * (half - inset);
        lines.push([-1, 1].map(|sign| {
            let (along_down, along_right) = (sign * right.abs(), sign * down.abs());
            let length = if !has(along_down, along_right) {
                half - inset // The outline turns towards the cell.
            } else if has(down + along_down, right + along_right) {
                half + inset // It turns away from the cell.
            } else {
                half
            };
            middle + step(along_down, along_right) * length
        }));
    }
    lines
}

/// Cuts each line into dashes about `period` apart. It starts and ends with half a dash, so that
/// every corner is drawn.
pub(super) fn dashed(lines: &[[Point; 2]], period: f32, width: f32) -> Vec<[Point; 2]> {
    let mut dashes = Vec::new();
    for &[from, to] in lines {
        let (length, direction) = (from.distance(to), from.direction_to(to));
        let gaps = (length / period).round().max(1.0);
        // Each dash grows by the line's width when it is drawn.
        let dash = (period * 0.6 - width).round();
        for index in 0..=gaps as usize {
            let start = (index as f32 * length / gaps - dash / 2.0).round();
            let ends = [start, start + dash].map(|distance| distance.clamp(0.0, length));
            dashes.push(ends.map(|distance| from + direction * distance));
        }
    }
    dashes
}
