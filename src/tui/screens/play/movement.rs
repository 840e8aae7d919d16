//! Where the keys that move the cursor lead, on a board of any shape.

use gridwise::general::{Cell, CellSet, Rules};

use crate::config::Action;

/// How far a key for the next box moves on a grid that has no boxes.
const LONG_STEP: (usize, usize) = (3, 3);

/// The cell that a key leads to from `here`. Returns `None` for an action that is no movement.
pub fn destination(action: Action, here: Cell, rules: &Rules, empty: CellSet) -> Option<Cell> {
    let (box_height, box_width) = rules.shape().box_size().unwrap_or(LONG_STEP);
    let walk = |(down, right), steps| {
        // The gaps between a samurai's grids are passed over.
        let along = std::iter::successors(Some(here), |cell| cell.offset(down, right));
        along.filter(|&cell| rules.cells().contains(cell)).take(steps + 1).last()
    };
    let (up, down, left, right) = ((-1, 0), (1, 0), (0, -1), (0, 1));
    match action {
        Action::Up | Action::SelectUp => walk(up, 1),
        Action::Down | Action::SelectDown => walk(down, 1),
        Action::Left | Action::SelectLeft => walk(left, 1),
        Action::Right | Action::SelectRight => walk(right, 1),
        Action::First => walk(left, Cell::CANVAS),
        Action::Last => walk(right, Cell::CANVAS),
        Action::BoxUp => walk(up, box_height),
        Action::BoxDown => walk(down, box_height),
        Action::BoxLeft => walk(left, box_width),
        Action::BoxRight => walk(right, box_width),
        Action::NextBox => same_place_in_another_box(here, 1, rules),
        Action::PreviousBox => same_place_in_another_box(here, -1, rules),
        Action::NextEmpty => empty.iter().find(|&cell| cell > here).or(empty.first()),
        Action::PreviousEmpty => {
            empty.iter().take_while(|&cell| cell < here).last().or(empty.iter().last())
        }
        _ => None,
    }
}

/// Where a step leads if the edges wrap around, for a key that has come up against one.
pub fn opposite_edge(action: Action, here: Cell, rules: &Rules) -> Option<Cell> {
    let cells = rules.cells().iter();
    let is_in_line = |cell: &Cell| match action {
        Action::Left | Action::Right | Action::BoxLeft | Action::BoxRight => {
            cell.row() == here.row()
        }
        _ => cell.column() == here.column(),
    };
    match action {
        Action::Right | Action::Down | Action::BoxRight | Action::BoxDown => {
            cells.filter(is_in_line).min()
        }
        Action::Left | Action::Up | Action::BoxLeft | Action::BoxUp => {
            cells.filter(is_in_line).max()
        }
        _ => None,
    }
}

/// The cell at the same place in the box, or region, that is `by` boxes further on.
fn same_place_in_another_box(here: Cell, by: isize, rules: &Rules) -> Option<Cell> {
    let own = rules.box_of(here)?;
    let boxes: Vec<_> = rules.houses().iter().filter(|house| house.kind() == own.kind()).collect();
    let index = boxes.iter().position(|&&house| house == own)?.cast_signed();
    let other = boxes[(index + by).rem_euclid(boxes.len().cast_signed()).cast_unsigned()];
    let place = rules.cells_of(own).iter().position(|cell| cell == here)?;
    rules.cells_of(*other).iter().nth(place)
}
