//! Grids with nothing around them, each on a page of its own size.

use gridwise::general::GameState;

use super::frame::Frame;
use super::page::{Page, Pages};
use super::style::{self, PIXELS_PER_POINT};
use super::{Options, Sheet};
use crate::drawing::{Board, Drawing, Geometry, Palette, Point, View};

/// The white space around a grid, in points.
const BORDER: f32 = 6.0;

pub(super) fn pages(sheets: &[Sheet], options: &Options) -> Pages {
    let palette = style::palette(options.digit_colors);
    let page_of = |state: &GameState| page(&Board::from_state(state), &palette);
    let (mut pages, mut solutions) = (Vec::new(), Vec::new());
    for sheet in sheets {
        if !sheet.illustrations.is_empty() {
            pages.extend(
                sheet.illustrations.iter().map(|step| page(&step.figure().board(), &palette)),
            );
        } else if !sheet.report.is_empty() {
            pages.push(page_of(&sheet.answer().unwrap_or_else(|| sheet.state())));
        } else {
            pages.push(page_of(&sheet.state()));
            solutions.extend(sheet.answer().filter(|_| options.solutions).as_ref().map(page_of));
        }
    }
    pages.append(&mut solutions);
    let title = style::DEFAULT_TITLE.into();
    Pages { title, author: None, palette, pages, bookmarks: Vec::new() }
}

fn page(board: &Board, palette: &Palette) -> Page {
    let cell_side = if board.rules.shape().extent() > 12 { 64 } else { 80 };
    let geometry = Geometry::new(&board.rules, View::default(), cell_side);
    let (width, height) = geometry.size();
    let in_points = |pixels: u32| pixels as f32 / PIXELS_PER_POINT;
    let drawing = Drawing::of_board(board, &geometry, palette);
    let mut page = Page::new(Frame::around(in_points(width), in_points(height), BORDER));
    page.drawing = drawing.placed(1.0 / PIXELS_PER_POINT, Point::default());
    page
}
