//! The sizes that a board comes in.

use ratatui::layout::Size;

use super::view::BoardView;

/// The size of a cell in characters, and which lines get a row or column of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub cell: Size,
    pub lines: Lines,
}

/// Each has the lines of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lines {
    None,
    AroundBoxes,
    BetweenColumns,
    All,
}

/// Every scale, the most wanted first.
const SCALES: [Scale; 15] = [
    Scale::new(9, 4, Lines::All),
    Scale::new(7, 3, Lines::All),
    Scale::new(7, 3, Lines::BetweenColumns),
    Scale::new(7, 2, Lines::All),
    Scale::new(6, 2, Lines::All),
    Scale::new(5, 2, Lines::All),
    Scale::new(5, 2, Lines::BetweenColumns),
    Scale::new(5, 1, Lines::All),
    Scale::new(4, 2, Lines::BetweenColumns),
    Scale::new(4, 1, Lines::All),
    Scale::new(3, 1, Lines::All),
    Scale::new(3, 1, Lines::BetweenColumns),
    Scale::new(3, 1, Lines::AroundBoxes),
    Scale::new(2, 1, Lines::AroundBoxes),
    Scale::new(2, 1, Lines::None),
];

impl Scale {
    const fn new(width: u16, height: u16, lines: Lines) -> Self {
        Self { cell: Size::new(width, height), lines }
    }

    /// The scales that can show this board, the most wanted first.
    pub(super) fn all_for(view: BoardView) -> impl Iterator<Item = Self> {
        let fewest_lines = if view.needs_all_lines {
            Lines::All
        } else if view.shape.is_samurai() && view.zoom.is_none() {
            // Its 21 rows leave no row for a line on a terminal of 24.
            Lines::None
        } else {
            Lines::AroundBoxes
        };
        SCALES.into_iter().filter(move |scale| scale.lines >= fewest_lines)
    }

    /// Whether a cell has space only for a digit and a sign or two.
    pub fn is_narrow(self) -> bool {
        self.cell.width < 4
    }

    /// The columns and rows that a cell's marks take if each of `digits` has a place of its own, or
    /// `None` if the cell is too small for that.
    pub fn mark_grid(self, digits: usize) -> Option<Size> {
        let digits = digits as u16;
        let rows = self.cell.height.min(digits.isqrt());
        let columns = digits.div_ceil(rows);
        (columns <= self.cell.width).then_some(Size::new(columns, rows))
    }
}
