//! The board as an image.

use ratatui::layout::Size;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::palette;
use crate::drawing::{self, Board, Change, Drawing, Palette, View};
use crate::tui::board_image::{BoardImage, Placement};
use crate::tui::canvas::Canvas;

/// A note needs this many pixels across and down to be read.
const LEGIBLE_NOTE_PIXELS: u32 = 10;

/// `character` is the size of a character in pixels. Returns whether the notes are legible.
pub fn draw(board: &Board, character: Size, canvas: &mut Canvas) -> bool {
    let view = View { zoom: board.zoom, is_numbered: true };
    let placement = Placement::fit(&board.rules, view, canvas.layout.board.area, character);
    let palette = palette::from_config(canvas.config);
    let drawing = Drawing::of_board(board, &placement.geometry, &palette);
    canvas.image = Some(BoardImage::new(placement, drawing, palette, canvas.buffer));
    if let Some(cell) = board.cursor.or(board.change.map(Change::cell)) {
        let center = placement.cell_center(cell);
        canvas.focus = Some(center).filter(|&center| placement.area.contains(center));
    }
    let notes_across = (board.rules.digits().len() as f32).sqrt().ceil() as u32;
    placement.geometry.cell_side() >= notes_across * LEGIBLE_NOTE_PIXELS
}

/// A sign for the panel's text, in the color that the image gives to lines and figures of this hue.
pub fn sample(sign: &str, hue: drawing::Color, palette: &Palette) -> Span<'static> {
    let [red, green, blue] = palette.strong(hue);
    let color = if palette.is_mono { Color::Reset } else { Color::Rgb(red, green, blue) };
    Span::styled(sign.to_owned(), Style::new().fg(color).bold())
}

/// The image shows a cell's heat by its color, and by a row of one to four dots.
pub fn heat_legend(palette: &Palette) -> Vec<Span<'static>> {
    let dots = |(count, hue)| sample(&format!(" {}", "•".repeat(count)), hue, palette);
    (1..).zip(palette.heat).map(dots).collect()
}
