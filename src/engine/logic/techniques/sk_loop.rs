//! SK Loop.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, Occurs, Scope};
use crate::logic::families::multi_sector::{FEWEST_CELLS, Layout, Reporter};
use crate::logic::queries::pairs;
use crate::logic::wording::multi_sector::LEGEND;
use crate::logic::{Context, OnStep, Rating, Technique};
use crate::{Cell, CellSet, House, HouseSet};

pub(super) const DEFINITION: Definition = Definition {
    name: "sk-loop",
    title: "SK Loop",
    summary: "Eight pairs of cells around a rectangle of filled cells",
    difficulty: Rating::from_tenths(80),
    chapter: Some(Chapter::RarePatterns),
    search: Scope::Classic(search),
    legend: LEGEND,
    occurs: Occurs::ByDesign,
    lesson: Lesson {
        idea: "Four filled cells form a rectangle in four boxes. In each box, take the two other \
               cells of the corner's row and the two of its column. These pairs form a loop \
               through two rows, two columns and four boxes. For each digit, count how many of \
               those houses it takes to hold its candidates in the loop. A house has a digit only \
               once, so if the counts add up to the number of empty cells, each counted house has \
               its digit in the loop, and nowhere else.",
        spotting: "Look for a rectangle of givens whose rows and columns are otherwise empty within \
                   its four boxes, as when each box's givens lie on a diagonal. Each pair of cells \
                   then tends to share some candidates with the next pair along its line, and the \
                   rest with the other pair in its box.",
    },
    example: ".7...65..6...9...12.15...6.9.2.....4.1..7.8.........96.5..3..47...4...........3..",
    practice_puzzles: &[
        "6.......7..7...38......4....52.3..16..925....3....6...8....7.6..31....5....59....",
        ".7...65..6...9...12.15...6.9.2.....4.1..7.8.........96.5..3..47...4...........3..",
        ".4.2....11..7.....3.....72.......8.9...3...7.78..69..4..1.4.5.....6...1......54.6",
        ".1....9....8....1729..1.3......8..3.1....46.5...6....4...7.6........54.93...4..2.",
        ".371.5.....64.........3.....5...789...2..6..78.....2....1.....4.9....35.3.....9..",
    ],
    ..Definition::DEFAULTS
};

fn search(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let empty = context.position.empty_cells();
    let mut reporter = Reporter::new(Technique::SkLoop, context.position, on_step);
    for (top_left, bottom_right) in pairs(!empty) {
        let is_in_four_boxes = top_left.row() / 3 < bottom_right.row() / 3
            && top_left.column() / 3 < bottom_right.column() / 3;
        let top_right = Cell::at(top_left.row(), bottom_right.column());
        let bottom_left = Cell::at(bottom_right.row(), top_left.column());
        let corners = CellSet::from_iter([top_left, top_right, bottom_left, bottom_right]);
        if !is_in_four_boxes || corners.intersects(empty) {
            continue;
        }
        let cells = corners.iter().flat_map(in_line_within_box).collect::<CellSet>() & empty;
        if cells.len() >= FEWEST_CELLS {
            let houses: HouseSet = corners.iter().flat_map(Cell::houses).collect();
            reporter.offer(Layout::Loop { corners }, cells, houses)?;
        }
    }
    ControlFlow::Continue(())
}

/// The cells of a corner's box that are in its row or its column.
fn in_line_within_box(corner: Cell) -> CellSet {
    let lines = House::row(corner.row()).cells() | House::column(corner.column()).cells();
    lines & House::block(corner.block()).cells()
}
