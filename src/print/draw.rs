//! Draws a page as squares, lines and text. PDF and SVG share this; RTF uses tables instead.

use gridwise::general::{Cell, Digit};

use super::layout::{Booklet, Page, Panel};
use super::style::{self, Color, LABEL_HEIGHT, MARGIN, NOTE_HEIGHT, TITLE_HEIGHT, TextStyle};

/// The distance from the left edge of the page and from its top edge, in points.
pub(super) type Point = (f32, f32);

/// Which part of a text is placed at the given point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// The drawing operations that a file format must provide.
pub(super) trait Canvas {
    /// Fills a square.
    fn square(&mut self, top_left: Point, side: f32, color: Color);
    /// Draws straight lines. Each extends half its width past its ends, so that corners have no gap.
    fn lines(&mut self, lines: &[[Point; 2]], width: f32, color: Color);
    /// Draws one line of text, with its baseline through the point.
    fn text(&mut self, text: &str, at: Point, anchor: Anchor, style: TextStyle);
}

/// Draws the page of the booklet that has this index.
pub(super) fn page(canvas: &mut impl Canvas, booklet: &Booklet, index: usize) {
    let page = &booklet.pages[index];
    let baseline = MARGIN + TITLE_HEIGHT * 0.7;
    let right = booklet.width - MARGIN;
    text_if_any(canvas, &booklet.title, (MARGIN, baseline), Anchor::Start, booklet.title_style);
    text_if_any(canvas, page.heading, (right, baseline), Anchor::End, style::HEADING);

    let mut top = MARGIN + TITLE_HEIGHT;
    for row in &page.rows {
        top += page.space_above_row;
        for (left, panel) in &row.panels {
            let grid_corner = (*left, top + LABEL_HEIGHT);
            label_and_caption(canvas, panel, grid_corner, page.grid_side);
            grid(canvas, panel, grid_corner, page.grid_side, booklet.digit_colors);
            notes(canvas, panel, grid_corner, page);
        }
        top += row.height(page.grid_side);
    }

    let footer = (booklet.width / 2.0, booklet.height - MARGIN + 16.0);
    let page_number = format!("Page {} of {}", index + 1, booklet.pages.len());
    canvas.text(&page_number, footer, Anchor::Middle, style::CAPTION);
}

fn text_if_any(canvas: &mut impl Canvas, text: &str, at: Point, anchor: Anchor, style: TextStyle) {
    if !text.is_empty() {
        canvas.text(text, at, anchor, style);
    }
}

fn label_and_caption(canvas: &mut impl Canvas, panel: &Panel, (left, top): Point, side: f32) {
    let baseline = top - 6.0;
    text_if_any(canvas, &panel.label, (left, baseline), Anchor::Start, style::LABEL);
    text_if_any(canvas, &panel.caption, (left + side, baseline), Anchor::End, style::CAPTION);
}

fn notes(canvas: &mut impl Canvas, panel: &Panel, (left, top): Point, page: &Page) {
    for (note, line) in panel.notes.iter().zip(1u8..) {
        let baseline = top + page.grid_side + f32::from(line) * NOTE_HEIGHT;
        text_if_any(canvas, note, (left, baseline), Anchor::Start, page.note_style);
    }
}

fn grid(
    canvas: &mut impl Canvas,
    panel: &Panel,
    (left, top): Point,
    side: f32,
    digit_colors: bool,
) {
    const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
    /// A digit is centered when its baseline is this many ems below the middle of its cell.
    const HALF_DIGIT_HEIGHT: f32 = 0.365;

    let cell_side = side / 9.0;
    let top_left =
        |cell: Cell| (left + cell.column() as f32 * cell_side, top + cell.row() as f32 * cell_side);
    if digit_colors {
        for (cell, digit) in panel.grid.digits() {
            canvas.square(top_left(cell), cell_side, style::digit_background(digit));
        }
    }

    // A vertical and a horizontal line at each of these distances from the corner, in cells.
    let lines_at = |distances: &[f32]| -> Vec<[Point; 2]> {
        let points =
            distances.iter().map(|cells| (left + cells * cell_side, top + cells * cell_side));
        let lines_through = |(x, y)| [[(x, top), (x, top + side)], [(left, y), (left + side, y)]];
        points.flat_map(lines_through).collect()
    };
    canvas.lines(&lines_at(&[1.0, 2.0, 4.0, 5.0, 7.0, 8.0]), style::CELL_LINE_WIDTH, style::GRAY);
    canvas.lines(&lines_at(&[0.0, 3.0, 6.0, 9.0]), style::box_line_width(side), style::BLACK);

    // The digit's center is this fraction of the way across its cell and down it.
    let mut write = |cell: Cell, digit: Digit, (across, down): Point, style: TextStyle| {
        let (x, y) = top_left(cell);
        let at = (x + cell_side * across, y + cell_side * down + style.size * HALF_DIGIT_HEIGHT);
        canvas.text(DIGITS[digit.index()], at, Anchor::Middle, style);
    };
    for (cell, digit) in panel.grid.digits() {
        write(cell, digit, (0.5, 0.5), style::digit(side, panel.givens.contains(cell)));
    }
    const MARK_PLACES: [f32; 3] = [0.22, 0.5, 0.78];
    for &(cell, marks) in &panel.marks {
        for digit in marks {
            let place = (MARK_PLACES[digit.index() % 3], MARK_PLACES[digit.index() / 3]);
            write(cell, digit, place, style::pencil_mark(side));
        }
    }
}
