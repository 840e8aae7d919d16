//! Three small grids that show what a row, a column and a box are.

use std::sync::Arc;

use gridwise::general::{Cell, CellSet, Digit, GameState, Grid, Kind, Puzzle, Rules, Shape};

use crate::drawing::{Anchor, Point};
use crate::print::figure::Figure;
use crate::print::flow::Flow;
use crate::print::{style, wording};

/// The height of the line below each grid.
pub(super) const CAPTION_HEIGHT: f32 = 14.0;
/// In smaller cells than this, the house is shaded but has no digits.
const SMALLEST_CELL_WITH_DIGITS: f32 = 9.0;
/// The order of the digits in a house. It is mixed, lest they be thought to go in order.
const DIGITS: [u8; 16] = [3, 11, 7, 1, 14, 5, 9, 16, 4, 12, 8, 2, 15, 10, 6, 13];

/// The rules of a single grid that has a puzzle's boxes or regions, and nothing else.
pub(super) fn walls_of(puzzle: &Puzzle) -> Arc<Rules> {
    let shape = if puzzle.shape().is_samurai() { Shape::CLASSIC } else { puzzle.shape() };
    let regions = puzzle.rules().of_kind(Kind::Region).cloned().collect();
    Rules::new(shape, regions).unwrap_or_else(|_| Rules::plain(shape))
}

/// Draws the grids side by side. `pitch` is the distance from each to the next.
pub(super) fn draw(flow: &mut Flow, walls: &Arc<Rules>, top_left: Point, side: f32, pitch: f32) {
    let last = walls.shape().side() - 1;
    let line = |cell: &dyn Fn(usize) -> Cell| CellSet::from_iter((0..=last).map(cell));
    let walled = walls.box_of(Cell::at(last, last)).map(|house| walls.cells_of(house));
    let houses = [
        ("A row", Some(line(&|column| Cell::at(1, column)))),
        ("A column", Some(line(&|row| Cell::at(row, 1)))),
        (if wording::has_boxes(walls) { "A box" } else { "A region" }, walled),
    ];
    for ((name, cells), index) in houses.into_iter().zip(0_u8..) {
        let Some(cells) = cells else { continue };
        let mut givens = Grid::empty(walls.shape());
        if side / cells.len() as f32 >= SMALLEST_CELL_WITH_DIGITS {
            let digits = DIGITS.into_iter().filter(|&digit| usize::from(digit) <= cells.len());
            for (cell, digit) in cells.iter().zip(digits.cycle().skip(index.into())) {
                givens.set(cell, Digit::new(digit));
            }
        }
        let state = GameState::new(Puzzle::new(walls.clone(), givens));
        let figure = Figure { shaded: cells, ..state.into() };
        let corner = top_left + Point::new(pitch * f32::from(index), 0.0);
        flow.add_figure(figure, corner, side);
        let below = corner + Point::new(side / 2.0, side + CAPTION_HEIGHT - 2.0);
        flow.drawing().text(name, below, Anchor::Middle, style::NOTE);
    }
}
