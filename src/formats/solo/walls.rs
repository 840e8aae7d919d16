//! The walls of a jigsaw's regions or a killer's cages.
//!
//! They describe the inner edges: first those between left and right neighbors, row by row, then
//! those between upper and lower neighbors, column by column, and then one imaginary wall. `_` is a
//! wall, and `a` to `y` are 1 to 25 open edges and a wall. `z` is open edges with no wall.

use std::iter;

use super::blank_count;
use crate::formats::error::Cause;
use crate::formats::labels;
use crate::general::CellSet;

/// The sets of cells that open edges join.
pub(super) fn areas(walls: &str, side: usize) -> Result<Vec<CellSet>, Cause> {
    let across = (0..side).flat_map(|row| (1..side).map(move |column| row * side + column));
    let down = (0..side).flat_map(|column| (1..side).map(move |row| row * side + column));
    let edges =
        across.map(|right| (right - 1, right)).chain(down.map(|lower| (lower - side, lower)));
    let edge_count = 2 * side * (side - 1) + 1;
    // Solo writes `z` for 25 edges, and some of its versions read 26.
    let mut readings = [25, 26].into_iter().filter_map(|z_length| open_edges(walls, z_length));
    let is_open = readings.find(|edges| edges.len() == edge_count).ok_or(Cause::SoloWalls)?;

    let mut area_of: Vec<Option<usize>> = (0..side * side).map(Some).collect();
    for ((one, other), _) in edges.zip(is_open).filter(|&(_, is_open)| is_open) {
        let (kept, merged) = (area_of[one], area_of[other]);
        area_of.iter_mut().filter(|area| **area == merged).for_each(|area| *area = kept);
    }
    Ok(labels::groups(side, &area_of))
}

/// Whether each edge is open.
fn open_edges(walls: &str, z_length: usize) -> Option<Vec<bool>> {
    let mut edges = Vec::new();
    for letter in walls.chars() {
        match letter {
            '_' => edges.push(false),
            'z' => edges.extend(iter::repeat_n(true, z_length)),
            'a'..='y' => edges.extend(iter::repeat_n(true, blank_count(letter)).chain([false])),
            _ => return None,
        }
    }
    Some(edges)
}
