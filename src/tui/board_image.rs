//! The board as an image: where it is on the screen, and what it shows.

use gridwise::general::{Cell, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use crate::drawing::{Drawing, Geometry, Palette, Point, View};

/// Stands in the frame's text wherever the image shows, so that a dialog or a message covers the
/// image just as it covers text. No text has it, since control characters are left out of all text.
const IMAGE_MARK: &str = "\0";

/// What the screens need to know of a terminal that shows images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelScreen {
    /// The size of a character, in pixels.
    pub character: Size,
    /// Whether a mouse event's column and row count pixels.
    pub has_pixel_mouse: bool,
}

#[derive(PartialEq)]
pub struct BoardImage {
    pub placement: Placement,
    pub drawing: Drawing,
    pub palette: Palette,
    /// Whether it is behind a dialog.
    pub is_faded: bool,
    /// The characters that show the image, in reading order.
    pub visible: Vec<Position>,
}

/// Where a board's cells are on the screen.
#[derive(Clone, Copy, PartialEq)]
pub struct Placement {
    /// The characters that the image fills. The board is in the middle of them.
    pub area: Rect,
    pub geometry: Geometry,
    character: Size,
}

impl PixelScreen {
    /// The character and the pixel that a mouse event is at. If the terminal tells only the
    /// character, the pixel is the one in its middle.
    pub fn locate(self, column: u16, row: u16) -> (Position, (u32, u32)) {
        let Size { width, height } = self.character;
        if self.has_pixel_mouse {
            return (Position::new(column / width, row / height), (column.into(), row.into()));
        }
        let middle =
            |index: u16, length: u16| u32::from(index) * u32::from(length) + u32::from(length / 2);
        (Position::new(column, row), (middle(column, width), middle(row, height)))
    }
}

impl BoardImage {
    /// An image that shows wherever nothing is drawn over it in `buffer` afterwards.
    pub fn new(
        placement: Placement,
        drawing: Drawing,
        palette: Palette,
        buffer: &mut Buffer,
    ) -> Self {
        for position in placement.area.positions() {
            buffer[position].set_symbol(IMAGE_MARK);
        }
        let (left, top) = placement.margin();
        let drawing = drawing.placed(1.0, Point::new(left as f32, top as f32));
        Self { placement, drawing, palette, is_faded: false, visible: Vec::new() }
    }

    /// Notes where the image still shows in the finished `buffer`, and makes the text blank there.
    pub fn finish(&mut self, buffer: &mut Buffer) {
        for position in self.placement.area.positions() {
            if buffer[position].symbol() == IMAGE_MARK {
                buffer[position].reset();
                self.visible.push(position);
            }
        }
    }
}

impl Placement {
    /// The largest board that fits in `area`.
    pub fn fit(rules: &Rules, view: View, area: Rect, character: Size) -> Self {
        let (width, height) = in_pixels(area.width, area.height, character);
        Self { area, geometry: Geometry::fit(rules, view, width, height), character }
    }

    /// The size of the image, in pixels.
    pub fn size(&self) -> (u32, u32) {
        in_pixels(self.area.width, self.area.height, self.character)
    }

    /// The cell at a pixel of the window.
    pub fn cell_at(&self, (x, y): (u32, u32)) -> Option<Cell> {
        let (left, top) = self.origin();
        self.geometry.cell_at(x.checked_sub(left)?, y.checked_sub(top)?)
    }

    /// The character in the middle of a cell.
    pub fn cell_center(&self, cell: Cell) -> Position {
        let ((left, top), center) = (self.origin(), self.geometry.center(cell));
        let column = (left + center.x as u32) / u32::from(self.character.width);
        let row = (top + center.y as u32) / u32::from(self.character.height);
        Position::new(column as u16, row as u16)
    }

    /// The pixels between the image's top left corner and the board's.
    fn margin(&self) -> (u32, u32) {
        let (image, board) = (self.size(), self.geometry.size());
        (image.0.saturating_sub(board.0) / 2, image.1.saturating_sub(board.1) / 2)
    }

    /// The pixel of the window at the board's top left corner.
    fn origin(&self) -> (u32, u32) {
        let (corner, margin) = (in_pixels(self.area.x, self.area.y, self.character), self.margin());
        (corner.0 + margin.0, corner.1 + margin.1)
    }
}

fn in_pixels(columns: u16, rows: u16, character: Size) -> (u32, u32) {
    (u32::from(columns) * u32::from(character.width), u32::from(rows) * u32::from(character.height))
}
