//! Draws the pages of a booklet. RTF uses tables instead.

use super::layout::{Booklet, PageLayout};
use super::page::{Page, Pages};
use super::panel::Panel;
use super::style::{self, LABEL_HEIGHT, MARGIN, NOTE_HEIGHT, TITLE_HEIGHT};
use crate::drawing::{Anchor, Board, Palette, Point};

pub(super) fn pages(booklet: &Booklet) -> Pages {
    let mut pages = Vec::new();
    for (layout, number) in booklet.pages.iter().zip(1..) {
        let mut page = page(booklet, layout);
        page.add_number(number, booklet.pages.len());
        pages.push(page);
    }
    Pages { title: booklet.title.clone(), pages }
}

fn page(booklet: &Booklet, layout: &PageLayout) -> Page {
    let palette = style::palette(booklet.digit_colors);
    let mut page = Page::new(booklet.width, booklet.height);
    page.add_title(&booklet.title, booklet.title_style, layout.heading);
    let mut top = MARGIN + TITLE_HEIGHT;
    for row in &layout.rows {
        top += layout.space_above_row;
        for (left, panel) in &row.panels {
            let grid_corner = Point::new(*left, top + LABEL_HEIGHT);
            add_panel(&mut page, panel, &palette, grid_corner, layout);
        }
        top += row.height(layout.grid_side);
    }
    page
}

fn add_panel(
    page: &mut Page,
    panel: &Panel,
    palette: &Palette,
    grid_corner: Point,
    layout: &PageLayout,
) {
    let side = layout.grid_side;
    let above = grid_corner - Point::new(0.0, 6.0);
    page.drawing.text(&panel.label, above, Anchor::Start, style::LABEL);
    page.drawing.text(&panel.caption, above + Point::new(side, 0.0), Anchor::End, style::CAPTION);
    page.add_board(&Board::from_state(&panel.state), palette, grid_corner, side);
    for (note, line) in panel.notes.iter().zip(1u8..) {
        let at =
            grid_corner + Point::new(-layout.notes_overhang, side + f32::from(line) * NOTE_HEIGHT);
        page.drawing.text(&note.text, at, Anchor::Start, note.style);
    }
}
