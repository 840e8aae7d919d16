//! What a player has asked to see: two-candidate cells, colored candidates, and the cursor's mode.

use std::f32::consts::TAU;

use super::Scene;
use super::outline::edges;
use super::places::Place;
use crate::config::CELL_COLORS;
use crate::drawing::color::text_on;
use crate::drawing::{Color, Drawing, Element, Point, Stroke, TextStyle};

/// The shape of each color: its corners, and what part of a turn the first is from the top. The last
/// is as good as round.
const COLOR_SHAPES: [(u8, f32); CELL_COLORS] =
    [(4, 0.125), (4, 0.0), (3, 0.0), (3, 0.5), (5, 0.0), (16, 0.0)];

/// Each two-candidate cell has a frame inside it.
pub(super) fn draw_two_candidate_cells(scene: &Scene, drawing: &mut Drawing) {
    let Scene { board, geometry, palette, .. } = scene;
    let cells = board.two_candidate_cells & geometry.cells;
    let inset = geometry.pixels(0.05).max(2.0);
    let lines = cells.iter().flat_map(|cell| edges(cell, cell.into(), inset, geometry));
    let stroke = Stroke { width: geometry.pixels(0.02), color: palette.strong(palette.on) };
    drawing.crisp_lines(lines.collect(), stroke);
}

/// Draws the shape behind a colored candidate. Returns the color for the digit on it.
pub(super) fn color_shape(scene: &Scene, place: &Place, color: u8, drawing: &mut Drawing) -> Color {
    let (palette, index) = (scene.palette, usize::from(color) % CELL_COLORS);
    let (count, first) = COLOR_SHAPES[index];
    // The fewer its corners, the further they must be for the digit to fit.
    let radius = place.radius() * (0.95 + 4.0 / f32::from(count).powi(2));
    let corner = |index: u8| {
        let (sine, cosine) = ((first + f32::from(index) / f32::from(count)) * TAU).sin_cos();
        place.center + Point::new(sine, -cosine) * radius
    };
    let fill = palette.tint(palette.background, palette.colors[index], 0.6);
    let outline = Some(Stroke { width: 1.0, color: palette.strong(palette.colors[index]) });
    drawing.push(Element::Polygon { corners: (0..count).map(corner).collect(), fill, outline });
    text_on(fill)
}

/// The cursor's word stands on a tab of its frame.
pub(super) fn draw_cursor_word(scene: &Scene, drawing: &mut Drawing) {
    let Scene { board, geometry, palette, .. } = scene;
    let cursor = board.cursor.filter(|&cell| geometry.cells.contains(cell));
    let (Some(cell), Some(word)) = (cursor, board.cursor_word) else { return };
    let height = geometry.pixels(0.13).max(7.0);
    let size = Point::new((height * 0.9 * word.len() as f32).round(), height + 3.0);
    // It is mostly outside the cell, so that it covers none of the marks that are being written.
    let center = geometry.corner(cell) + Point::new(geometry.side / 2.0, 2.0 - size.y / 2.0);
    let color = palette.strong(palette.marking_cursor);
    drawing.push(Element::Rectangle { top_left: center - size * 0.5, size, color });
    drawing.centered_text(word, center, TextStyle::with_digit_height(height, true, text_on(color)));
}
