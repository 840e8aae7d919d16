//! The cursor, the selection, and the shapes that tell tinted cells apart without their colors.

use gridwise::general::{Cell, CellSet};

use super::Scene;
use super::outline::outline;
use crate::config::{CELL_COLORS, HEAT_LEVELS};
use crate::drawing::{Change, Color, Drawing, Element, Point, Stroke};

pub(super) fn draw(scene: &Scene, drawing: &mut Drawing) {
    let Scene { board, geometry, palette, .. } = scene;
    for cell in geometry.cells {
        let heat = usize::from(board.heat[cell.index()]).min(HEAT_LEVELS);
        if heat > 0 {
            tally(scene, cell, heat, palette.heat[heat - 1], drawing);
        } else if let Some(color) = board.colors[cell.index()] {
            let index = usize::from(color) % CELL_COLORS;
            tally(scene, cell, index + 1, palette.colors[index], drawing);
        }
        if board.clashes.contains(cell) {
            corner_flag(scene, cell, drawing);
        }
    }
    match board.change {
        Some(Change::Placed(cell)) => frame(scene, cell.into(), 0.05, palette.placed, drawing),
        Some(Change::DeadEnd(cell)) if geometry.cells.contains(cell) => cross(scene, cell, drawing),
        _ => {}
    }
    frame(scene, board.selection, 0.04, palette.selection, drawing);
    frame(scene, CellSet::from_iter(board.cursor), 0.085, palette.cursor_of(board), drawing);
}

/// A line around some cells, on the grid lines. Its width is a fraction of a cell.
fn frame(scene: &Scene, cells: CellSet, width: f32, color: Color, drawing: &mut Drawing) {
    let width = scene.geometry.pixels(width).max(2.0);
    // It may not reach further out than a wall does, since the drawing can end there.
    let inset = ((width - scene.geometry.wall_width()) / 2.0).max(0.0).floor();
    let stroke = Stroke { width, color: scene.palette.strong(color) };
    drawing.crisp_lines(outline(cells, inset, scene.geometry), stroke);
}

/// A row of dots along the bottom of a cell, which count out its color or its heat.
fn tally(scene: &Scene, cell: Cell, count: usize, color: Color, drawing: &mut Drawing) {
    let geometry = scene.geometry;
    let width = geometry.pixels(0.05);
    let down = (geometry.side - geometry.wall_width() - width) / 2.0 - 0.5;
    let first = geometry.center(cell) + Point::new((1.0 - count as f32) * width, down);
    let dots = (0..count).map(|index| [first + Point::new(index as f32 * 2.0 * width, 0.0); 2]);
    let color = scene.palette.legible(color, scene.fill(cell));
    drawing.crisp_lines(dots.collect(), Stroke { width, color });
}

/// A triangle in the top right corner of a cell that breaks a rule.
fn corner_flag(scene: &Scene, cell: Cell, drawing: &mut Drawing) {
    let (side, length) = (scene.geometry.side, scene.geometry.pixels(0.28));
    let corner = scene.geometry.corner(cell) + Point::new(side - 0.5, 0.5);
    let corners = vec![corner, corner + Point::new(0.0, length), corner - Point::new(length, 0.0)];
    let fill = scene.palette.strong(scene.palette.clash);
    drawing.push(Element::Polygon { corners, fill, outline: None });
}

/// A cross in a cell that no digit fits.
fn cross(scene: &Scene, cell: Cell, drawing: &mut Drawing) {
    let (center, side) = (scene.geometry.center(cell), scene.geometry.side);
    let stroke = Stroke { width: side * 0.08, color: scene.palette.strong(scene.palette.clash) };
    let arm = Point::new(0.22, 0.22) * side;
    for arm in [arm, arm.turned()] {
        drawing.polyline([center - arm, center + arm], stroke);
    }
}
