//! Where the cells of a drawn board are, in pixels.

use gridwise::general::{self, Cell, CellSet, Decoration, Rules};

use super::Point;

/// Decorations that are more cells than this away from the grid are cut off.
const WIDEST_MARGIN: f32 = 2.0;

/// How much of a board is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// The top left cell of the only one of a samurai's grids to draw.
    pub zoom: Option<Cell>,
    /// Whether the rows and columns have their numbers beside them.
    pub is_numbered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    /// The cells that are drawn.
    pub(super) cells: CellSet,
    /// The top left cell.
    pub(super) first: Cell,
    /// How many rows are drawn, and how many columns.
    pub(super) extent: usize,
    pub(super) is_numbered: bool,
    /// The distance from one grid line to the next, which is a whole number.
    pub(super) side: f32,
    /// The space on the left and at the top, in cells.
    margin_before: Point,
    /// The space on the right and at the bottom, in cells.
    margin_after: Point,
    thinnest_wall: f32,
}

impl Geometry {
    pub fn new(rules: &Rules, view: View, cell_side: u32) -> Self {
        let shape = rules.shape();
        let (first, extent, cells) = match view.zoom {
            Some(corner) => (corner, shape.side(), shape.grid_cells(corner)),
            None => (Cell::at(0, 0), shape.extent(), rules.cells()),
        };
        let (margin_before, margin_after) = margins(&rules.decorations(), shape.extent());
        let (is_numbered, side) = (view.is_numbered, cell_side.max(1) as f32);
        Self {
            cells,
            first,
            extent,
            is_numbered,
            side,
            margin_before,
            margin_after,
            thinnest_wall: 2.0,
        }
    }

    /// The same for paper, whose pixels are too fine for a wall of two to stand out.
    pub fn for_paper(self) -> Self {
        Self { thinnest_wall: 3.0, ..self }
    }

    /// The geometry with the largest cells that fits in this many pixels.
    pub fn fit(rules: &Rules, view: View, width: u32, height: u32) -> Self {
        let mut geometry = Self::new(rules, view, 1);
        geometry.side = (width.min(height) / geometry.extent as u32).max(1) as f32;
        while geometry.side > 1.0 && (geometry.size().0 > width || geometry.size().1 > height) {
            geometry.side -= 1.0;
        }
        geometry
    }

    /// The width and height of the whole drawing.
    pub fn size(&self) -> (u32, u32) {
        let grid = self.extent as f32 * self.side + 1.0 + self.numbers_margin();
        let margins = self.in_pixels(self.margin_before) + self.in_pixels(self.margin_after);
        ((grid + margins.x) as u32, (grid + margins.y) as u32)
    }

    pub fn cell_side(&self) -> u32 {
        self.side as u32
    }

    /// The cell that this pixel is in.
    pub fn cell_at(&self, x: u32, y: u32) -> Option<Cell> {
        self.cell_under(Point::new(x as f32 + 0.5, y as f32 + 0.5))
    }

    pub(super) fn cell_under(&self, point: Point) -> Option<Cell> {
        let Point { x, y } = (point - self.corner(self.first)) * (1.0 / self.side);
        let cell = self.first.offset(y.floor() as isize, x.floor() as isize);
        cell.filter(|&cell| self.cells.contains(cell))
    }

    pub fn center(&self, cell: Cell) -> Point {
        self.corner(cell) + Point::new(self.side, self.side) * 0.5
    }

    /// Where the grid lines above a cell and on its left cross, which is in the middle of a pixel.
    pub(super) fn corner(&self, cell: Cell) -> Point {
        self.locate(general::Point::corner(cell.row(), cell.column()))
    }

    /// Where a point of a decoration is.
    pub(super) fn locate(&self, point: general::Point) -> Point {
        let first = Point::new(self.first.column() as f32, self.first.row() as f32);
        let start = self.numbers_margin() + 0.5;
        let origin = self.in_pixels(self.margin_before) + Point::new(start, start);
        origin + (in_cells(point) - first) * self.side
    }

    /// A length in hundredths of a cell, as decorations give them, in pixels.
    pub(super) fn length(&self, hundredths: u8) -> f32 {
        f32::from(hundredths) / f32::from(general::Point::CELL) * self.side
    }

    /// This fraction of a cell's side as a whole number of pixels, and at least one.
    pub(super) fn pixels(&self, fraction: f32) -> f32 {
        (self.side * fraction).round().max(1.0)
    }

    pub(super) fn wall_width(&self) -> f32 {
        self.pixels(0.07).clamp(self.thinnest_wall, 7.0)
    }

    /// The space for the numbers of the rows and columns.
    pub(super) fn numbers_margin(&self) -> f32 {
        let has_two_digits = self.first.row() + self.extent > 9;
        let least = if has_two_digits { 15.0 } else { 11.0 };
        if self.is_numbered { self.pixels(0.36).max(least) } else { 0.0 }
    }

    /// A margin in whole pixels. It has room for the outer half of the wall.
    fn in_pixels(&self, margin: Point) -> Point {
        let half_wall = (self.wall_width() / 2.0).floor();
        let pixels = |cells: f32| (cells * self.side).ceil().max(half_wall);
        Point::new(pixels(margin.x), pixels(margin.y))
    }
}

fn in_cells(point: general::Point) -> Point {
    Point::new(point.x.into(), point.y.into()) * (1.0 / f32::from(general::Point::CELL))
}

/// How many cells the decorations reach beyond the grid: to the left and up, and to the right and
/// down.
fn margins(decorations: &[Decoration], extent: usize) -> (Point, Point) {
    let (mut before, mut after) = (Point::default(), Point::default());
    let mut include = |point: general::Point, diameter: u8| {
        let Point { x, y } = in_cells(point);
        let radius = f32::from(diameter) / f32::from(general::Point::CELL) / 2.0;
        let widen = |margin: &mut f32, overhang: f32| {
            // A line that ends on the outer wall, as a diagonal does, needs no margin.
            if overhang + radius > 0.03 {
                *margin = margin.max(overhang + radius + 0.08).min(WIDEST_MARGIN);
            }
        };
        widen(&mut before.x, -x);
        widen(&mut before.y, -y);
        widen(&mut after.x, x - extent as f32);
        widen(&mut after.y, y - extent as f32);
    };
    for decoration in decorations {
        match decoration {
            Decoration::Line { points, width, .. } => {
                points.iter().for_each(|&point| include(point, *width));
            }
            Decoration::Symbol { at, size, .. } => include(*at, *size),
            Decoration::Shade { .. } | Decoration::Cage { .. } => {}
        }
    }
    (before, after)
}
