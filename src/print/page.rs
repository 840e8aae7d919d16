//! Finished pages, which PDF, SVG and PNG write alike. Lengths are in points.

use super::style::{self, MARGIN, PIXELS_PER_POINT, TITLE_HEIGHT};
use crate::drawing::{Anchor, Board, Drawing, Element, Geometry, Palette, Point, TextStyle, View};

pub(super) struct Pages {
    pub title: String,
    pub pages: Vec<Page>,
}

pub(super) struct Page {
    pub width: f32,
    pub height: f32,
    pub drawing: Drawing,
}

impl Pages {
    /// The width and height of all the pages, one below another.
    pub fn stacked_size(&self) -> (f32, f32) {
        let width = self.pages.iter().map(|page| page.width).fold(0.0, f32::max);
        (width, self.pages.iter().map(|page| page.height).sum())
    }

    /// The characters that may need another font than the embedded one.
    pub fn text_outside_ascii(&self) -> String {
        let mut characters = String::new();
        for element in self.pages.iter().flat_map(|page| &page.drawing.elements) {
            if let Element::Text { text, .. } = element {
                characters.extend(text.chars().filter(|c| !c.is_ascii()));
            }
        }
        characters
    }
}

impl Page {
    pub fn new(width: f32, height: f32) -> Self {
        Self { width, height, drawing: Drawing::default() }
    }

    /// Writes a title at the top left, and a heading at the top right. Either may be empty.
    pub fn add_title(&mut self, title: &str, title_style: TextStyle, heading: &str) {
        let baseline = MARGIN + TITLE_HEIGHT * 0.7;
        self.drawing.text(title, Point::new(MARGIN, baseline), Anchor::Start, title_style);
        let right = Point::new(self.width - MARGIN, baseline);
        self.drawing.text(heading, right, Anchor::End, style::HEADING);
    }

    pub fn add_number(&mut self, number: usize, count: usize) {
        let at = Point::new(self.width / 2.0, self.height - MARGIN + 16.0);
        self.drawing.text(format!("Page {number} of {count}"), at, Anchor::Middle, style::CAPTION);
    }

    /// Draws a board as large as fits in a square. Its outer wall is centered on the square's edge.
    pub fn add_board(&mut self, board: &Board, palette: &Palette, top_left: Point, side: f32) {
        /// The most pixels that the outer halves of the walls add to a board's width.
        const WALLS: u32 = 7;
        let room = side * PIXELS_PER_POINT;
        // The words that go with a step name its cells by row and column.
        let view = View { is_numbered: board.picture.is_some(), zoom: None };
        let geometry = Geometry::fit(&board.rules, view, room as u32 + WALLS, room as u32 + WALLS);
        let geometry = geometry.for_paper();
        let (width, height) = geometry.size();
        // The board starts on a whole pixel, so that its lines are sharp in a PNG.
        let start = |edge: f32, length: u32| {
            (edge * PIXELS_PER_POINT + (room - length as f32) / 2.0).round() / PIXELS_PER_POINT
        };
        let origin = Point::new(start(top_left.x, width), start(top_left.y, height));
        let drawing = Drawing::of_board(board, &geometry, palette);
        self.drawing.append(drawing.placed(1.0 / PIXELS_PER_POINT, origin));
    }
}
