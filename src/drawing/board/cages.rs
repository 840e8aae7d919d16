//! Dashed cages, with their sums.

use gridwise::general::{Cell, CellSet, Decoration};

use super::Scene;
use super::decorations::shortened;
use super::outline::{dashed, edges};
use crate::drawing::{Anchor, Drawing, Geometry, Point, Stroke, TextStyle};

/// The width of a bold digit in the embedded font, in ems.
const DIGIT_WIDTH: f32 = 0.696;

/// How far inside its cells a cage's outline is.
pub(super) fn inset(geometry: &Geometry) -> f32 {
    geometry.pixels(0.08).max(geometry.wall_width() / 2.0 + 1.5).round()
}

fn label_height(geometry: &Geometry) -> f32 {
    geometry.pixels(0.18).max(7.0).min(geometry.pixels(0.3))
}

/// How far the label starts from the top of its cell, and from the left.
fn label_inset(geometry: &Geometry) -> f32 {
    (geometry.wall_width() / 2.0).floor() + geometry.pixels(0.025) + 0.5
}

/// How far below the top of its cell a cage's label ends.
pub(super) fn label_bottom(geometry: &Geometry) -> f32 {
    label_inset(geometry) + label_height(geometry)
}

pub(super) fn draw(scene: &Scene, drawing: &mut Drawing) {
    let Scene { geometry, palette, .. } = scene;
    let width = geometry.pixels(0.017);
    let mut lines = Vec::new();
    let mut earlier = CellSet::EMPTY;
    // How far from the left of each cell the labels in it end, by `Cell::index`.
    let mut label_ends = [0.0_f32; Cell::COUNT];
    for decoration in &scene.decorations {
        let Decoration::Cage { cells, label } = decoration else { continue };
        let cells = *cells & geometry.cells;
        let Some(first) = cells.first() else { continue };
        if !label.is_empty() {
            let label_end = &mut label_ends[first.index()];
            *label_end = draw_label(scene, label, first, *label_end, drawing);
        }
        // A cage that overlaps another goes further in, so that both can be followed.
        let inset = inset(geometry) + if cells.intersects(earlier) { 2.5 * width } else { 0.0 };
        earlier |= cells;
        for cell in cells {
            let edges = edges(cell, cells, inset.round(), geometry).into_iter();
            let label_end = label_ends[cell.index()];
            lines.extend(edges.filter_map(|line| clear_of_label(line, cell, label_end, geometry)));
        }
    }
    let color = palette.tint(palette.background, palette.given, 0.6);
    let period = geometry.pixels(0.125).max(5.0);
    drawing.crisp_lines(dashed(&lines, period, width), Stroke { width, color });
}

/// Writes a label after any that the cell has already. Returns how far from the left it ends.
fn draw_label(scene: &Scene, label: &str, cell: Cell, after: f32, drawing: &mut Drawing) -> f32 {
    let (geometry, label) = (scene.geometry, shortened(label));
    let color = scene.palette.legible(scene.palette.given, scene.fill(cell));
    let style = TextStyle::with_digit_height(label_height(geometry), true, color);
    let left = if after > 0.0 { after + style.size / 3.0 } else { label_inset(geometry) };
    let at = geometry.corner(cell) + Point::new(left, label_bottom(geometry));
    drawing.text(&label, at, Anchor::Start, style);
    left + label.chars().count() as f32 * style.size * DIGIT_WIDTH
}

/// The part of a line that does not run through the label in the corner of its cell.
fn clear_of_label(
    [from, to]: [Point; 2],
    cell: Cell,
    label_end: f32,
    geometry: &Geometry,
) -> Option<[Point; 2]> {
    let gap = geometry.pixels(0.04) + 0.5;
    let label = geometry.corner(cell) + Point::new(label_end + gap, label_bottom(geometry) + gap);
    if label_end == 0.0 || from.x > label.x || from.y > label.y {
        Some([from, to])
    } else if from.y == to.y {
        (label.x < to.x).then_some([Point::new(label.x, from.y), to])
    } else {
        (label.y < to.y).then_some([Point::new(from.x, label.y), to])
    }
}
