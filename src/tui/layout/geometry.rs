//! Where each cell, line and margin of the board is on the terminal.

use std::ops::{Range, RangeInclusive};

use gridwise::general::{Cell, CellSet};
use ratatui::layout::{Position, Rect, Size};

use super::scale::{Lines, Scale};
use super::spot::Spot;
use super::view::BoardView;

/// A margin at the side holds a clue of three characters and a space.
const MARGIN_SIZE: Size = Size::new(4, 1);

/// The scale of the board, the part of it that is on show, and its place on the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardGeometry {
    pub scale: Scale,
    /// The area that the board covers, with its outer border and margins.
    pub area: Rect,
    /// The cells on show.
    pub cells: CellSet,
    rows: Axis,
    columns: Axis,
}

/// The rows or the columns on show, and how many characters each part of them takes. Its indexes
/// count half cells, as those of a [`Spot`] do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Axis {
    first: usize,
    count: usize,
    cells_per_box: usize,
    cell: u16,
    line: u16,
    wall: u16,
    /// The space after the last cell of a box.
    padding: u16,
    margin_before: u16,
    margin_after: u16,
}

impl Axis {
    fn range(self) -> Range<usize> {
        self.first..self.first + self.count
    }

    /// From the first line to the last.
    fn indexes(self) -> RangeInclusive<i32> {
        2 * self.first as i32..=2 * self.range().end as i32
    }

    fn length_of(self, index: i32) -> u16 {
        let (first, last) = self.indexes().into_inner();
        let is_wall = |line: i32| {
            line == first || line == last || line % (2 * self.cells_per_box as i32) == 0
        };
        match index {
            _ if index == first - 1 => self.margin_before,
            _ if index == last + 1 => self.margin_after,
            _ if index < first || index > last => 0,
            _ if index % 2 == 1 && is_wall(index + 1) => self.cell + self.padding,
            _ if index % 2 == 1 => self.cell,
            _ if is_wall(index) => self.wall,
            _ => self.line,
        }
    }

    /// How many characters come before this index.
    fn offset_of(self, index: i32) -> u16 {
        (self.indexes().start() - 1..index).map(|earlier| self.length_of(earlier)).sum()
    }

    fn length(self) -> u16 {
        self.offset_of(self.indexes().end() + 2)
    }

    /// As many cells as fit in `length`, with `focus` among them. They change a page at a time, so
    /// that most moves of the cursor leave the board where it is.
    fn cut_to(self, length: u16, focus: usize) -> Self {
        let page = |count: usize, focus: usize| {
            let skipped = focus.saturating_sub(self.first) / count * count;
            Self { first: self.first + skipped.min(self.count - count), count, ..self }
        };
        let fits = |&count: &usize| self.range().all(|cell| page(count, cell).length() <= length);
        page((1..=self.count).rfind(fits).unwrap_or(1), focus)
    }
}

impl BoardGeometry {
    /// The whole board, at the top left of the terminal.
    pub(super) fn new(view: BoardView, scale: Scale) -> Self {
        let side = view.shape.side();
        let (box_height, box_width) = view.shape.box_size().unwrap_or((side, side));
        let has = |lines: Lines| u16::from(scale.lines >= lines);
        let rows = Axis {
            first: view.rows().start,
            count: view.rows().len(),
            cells_per_box: box_height,
            cell: scale.cell.height,
            line: has(Lines::All),
            wall: has(Lines::AroundBoxes),
            padding: 0,
            // A board with no border to hold the numbers of its columns has them in the margin.
            margin_before: MARGIN_SIZE.height
                * u16::from(view.margins.top || scale.lines == Lines::None),
            margin_after: MARGIN_SIZE.height * u16::from(view.margins.bottom),
        };
        let columns = Axis {
            first: view.columns().start,
            count: view.columns().len(),
            cells_per_box: box_width,
            cell: scale.cell.width,
            line: has(Lines::BetweenColumns),
            wall: has(Lines::AroundBoxes),
            // The digit is at the right of a cell that is two wide, and would touch the wall.
            padding: u16::from(scale.cell.width == 2),
            margin_before: MARGIN_SIZE.width * u16::from(view.margins.left),
            margin_after: MARGIN_SIZE.width * u16::from(view.margins.right),
        };
        let area = Rect::new(0, 0, columns.length(), rows.length());
        Self { scale, area, cells: view.cells(), rows, columns }
    }

    /// The part of the board around `focus` that fits in `size`.
    pub(super) fn cut_to(self, size: Size, focus: Cell) -> Self {
        let rows = self.rows.cut_to(size.height, focus.row());
        let columns = self.columns.cut_to(size.width, focus.column());
        let is_shown = |cell: &Cell| {
            rows.range().contains(&cell.row()) && columns.range().contains(&cell.column())
        };
        let cells = self.cells.iter().filter(is_shown).collect();
        let area = Rect { width: columns.length(), height: rows.length(), ..self.area };
        Self { area, cells, rows, columns, ..self }
    }

    /// The rows on show.
    pub fn rows(&self) -> Range<usize> {
        self.rows.range()
    }

    /// The columns on show.
    pub fn columns(&self) -> Range<usize> {
        self.columns.range()
    }

    /// The top left corner of what is on show, and the bottom right one.
    pub fn corners(&self) -> (Spot, Spot) {
        let (top, bottom) = self.rows.indexes().into_inner();
        let (left, right) = self.columns.indexes().into_inner();
        (Spot { row: top, column: left }, Spot { row: bottom, column: right })
    }

    /// The edges and corners on show.
    pub fn line_spots(&self) -> impl Iterator<Item = Spot> {
        let row_spots = |row| self.columns.indexes().map(move |column| Spot { row, column });
        self.rows.indexes().flat_map(row_spots).filter(|spot| spot.is_on_a_line())
    }

    /// The characters that a spot takes. There are none if it is not on show, or if it is on a line
    /// that the scale leaves out.
    pub fn spot_area(&self, spot: Spot) -> Rect {
        Rect {
            x: self.area.x + self.columns.offset_of(spot.column),
            y: self.area.y + self.rows.offset_of(spot.row),
            width: self.columns.length_of(spot.column),
            height: self.rows.length_of(spot.row),
        }
    }

    /// The middle of a spot. In a cell, that is where its digit goes.
    pub fn spot_center(&self, spot: Spot) -> Position {
        let area = self.spot_area(spot);
        Position::new(area.x + area.width / 2, area.y + area.height.saturating_sub(1) / 2)
    }

    /// The characters of a cell on show, without any padding after it.
    pub fn cell_area(&self, cell: Cell) -> Rect {
        Rect { width: self.scale.cell.width, ..self.spot_area(cell.into()) }
    }

    pub fn cell_at(&self, point: Position) -> Option<Cell> {
        self.cells.iter().find(|&cell| self.spot_area(cell.into()).contains(point))
    }
}
