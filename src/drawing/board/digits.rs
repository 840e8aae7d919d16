//! Givens, entries, notes and box marks.

use gridwise::general::Cell;

use super::places::Place;
use super::{Scene, aids, badge};
use crate::drawing::color::text_on;
use crate::drawing::{Change, Color, Drawing, Element, Point, Stroke, TextStyle};

/// A note that would be fewer pixels high than this is a dot, whose place tells the digit.
const SMALLEST_NOTE: f32 = 5.0;

pub(super) fn draw(scene: &Scene, drawing: &mut Drawing) {
    let mut in_step = Vec::new();
    for cell in scene.geometry.cells {
        if scene.board.change == Some(Change::DeadEnd(cell)) {
            continue;
        }
        let note_color = scene.palette.legible(scene.palette.note, scene.fill(cell));
        for place in scene.places.in_cell(cell) {
            match place.role {
                Some(role) => in_step.push((place, role)),
                None if place.is_large => large(scene, cell, place, drawing),
                None => small(scene, cell, place, note_color, drawing),
            }
        }
    }
    for (place, role) in in_step {
        // A step must be legible even where the other notes are not.
        let place = Place { height: place.height.max(SMALLEST_NOTE + 1.0), ..*place };
        badge::draw(&place, role, scene.palette, drawing);
    }
}

/// Givens are bold, a highlighted digit is underlined, and a wrong one is struck out.
fn large(scene: &Scene, cell: Cell, place: &Place, drawing: &mut Drawing) {
    let Scene { board, geometry, palette, .. } = scene;
    let is_given = board.givens.contains(cell);
    let is_removed = matches!(board.change, Some(Change::Removed(removed)) if removed.cell == cell);
    let color = match &palette.digits {
        _ if (board.clashes | board.mistakes).contains(cell) => palette.clash,
        _ if is_removed => palette.off,
        Some(colors) => colors[place.digit.index() % colors.len()],
        None if is_given => palette.given,
        None => palette.entry,
    };
    let color = palette.legible(color, scene.fill(cell));
    let style = TextStyle::with_digit_height(place.height, is_given, color);
    drawing.centered_text(place.digit, place.center, style);

    let width = geometry.pixels(0.045);
    if is_removed || board.mistakes.contains(cell) {
        badge::strike(place, Stroke { width, color }, drawing);
    } else if scene.highlight.contains(place.digit) && board.cursor != Some(cell) {
        let middle = place.center + Point::new(0.0, place.height / 2.0 + geometry.side * 0.09);
        let half = Point::new(place.height * 0.4, 0.0);
        let stroke = Stroke { width, color: palette.strong(palette.highlight) };
        drawing.crisp_lines(vec![[middle - half, middle + half]], stroke);
    }
}

/// A box mark has a box around it, a highlighted note a disc behind it, and a colored one its
/// color's shape.
fn small(scene: &Scene, cell: Cell, place: &Place, note_color: Color, drawing: &mut Drawing) {
    let (palette, center) = (scene.palette, place.center);
    let is_box_mark = scene.board.box_marks[cell.index()].contains(place.digit);
    let is_highlighted = scene.highlight.contains(place.digit);
    let mut color = note_color;
    if is_box_mark {
        color = palette.legible(palette.box_mark, scene.fill(cell));
        let corners = badge::square(center, place.height * 0.68);
        let sides = (0..4).map(|index| [corners[index], corners[(index + 1) % 4]]);
        let color = palette.tint(scene.fill(cell), color, 0.7);
        drawing.crisp_lines(sides.collect(), Stroke { width: scene.geometry.pixels(0.015), color });
    }
    if let Some(index) = scene.board.candidate_color(cell, place.digit) {
        color = aids::color_shape(scene, place, index, drawing);
    } else if is_highlighted {
        let fill = palette.tint(palette.background, palette.highlight, 0.9);
        drawing.push(Element::Circle { center, radius: place.radius(), fill, outline: None });
        color = text_on(fill);
    }
    if place.height < SMALLEST_NOTE {
        let size = Point::new(2.0, 2.0);
        drawing.push(Element::Rectangle { top_left: center - size * 0.5, size, color });
    } else {
        let style = TextStyle::with_digit_height(place.height, is_highlighted, color);
        drawing.centered_text(place.digit, center, style);
    }
}
