//! The lines between cells, the walls around boxes, and the numbers of the rows and columns.

use gridwise::general::{self, Cell};

use super::Scene;
use super::outline::outline;
use crate::drawing::{Drawing, Geometry, Palette, Point, Stroke, TextStyle};

#[derive(Clone, Copy, PartialEq)]
enum Edge {
    None,
    Thin,
    Wall,
}

pub(super) fn draw(scene: &Scene, drawing: &mut Drawing) {
    let Scene { geometry, palette, .. } = scene;
    let thin = Stroke { width: geometry.pixels(0.01), color: palette.cell_line };
    let (thin_lines, walls) = lines(scene);
    drawing.crisp_lines(thin_lines, thin);
    drawing.crisp_lines(walls, wall(geometry, palette));
    if geometry.is_numbered {
        numbers(geometry, palette, drawing);
    }
}

/// Draws only the outer wall, with these words in it.
pub(super) fn placeholder(
    words: &str,
    geometry: &Geometry,
    palette: &Palette,
    drawing: &mut Drawing,
) {
    drawing.crisp_lines(outline(geometry.cells, 0.0, geometry), wall(geometry, palette));
    let width = geometry.side * geometry.extent as f32;
    let center = geometry.corner(geometry.first) + Point::new(width, width) * 0.5;
    let height = width / words.chars().count().max(24) as f32;
    drawing.centered_text(words, center, TextStyle::with_digit_height(height, false, palette.note));
}

fn wall(geometry: &Geometry, palette: &Palette) -> Stroke {
    Stroke { width: geometry.wall_width(), color: palette.wall }
}

/// The thin lines and the walls. Edges that continue each other are joined into one line.
fn lines(scene: &Scene) -> (Vec<[Point; 2]>, Vec<[Point; 2]>) {
    let Geometry { first, extent, side, .. } = *scene.geometry;
    let origin = scene.geometry.corner(first);
    let (mut thin_lines, mut walls) = (Vec::new(), Vec::new());
    for across in 0..=extent as isize {
        for is_vertical in [true, false] {
            let down_and_right =
                |across, along| if is_vertical { (along, across) } else { (across, along) };
            let cell = |across, along| {
                let (down, right) = down_and_right(across, along);
                first.offset(down, right).filter(|&cell| scene.geometry.cells.contains(cell))
            };
            let point = |along| {
                let (down, right) = down_and_right(across, along);
                origin + Point::new(right as f32, down as f32) * side
            };
            let (mut start, mut current) = (0, Edge::None);
            for along in 0..=extent as isize {
                let edge = edge_between(scene, cell(across - 1, along), cell(across, along));
                match current {
                    _ if edge == current => continue,
                    Edge::Thin => thin_lines.push([point(start), point(along)]),
                    Edge::Wall => walls.push([point(start), point(along)]),
                    Edge::None => {}
                }
                (start, current) = (along, edge);
            }
        }
    }
    (thin_lines, walls)
}

fn edge_between(scene: &Scene, one: Option<Cell>, other: Option<Cell>) -> Edge {
    let rules = &scene.board.rules;
    match (one, other) {
        (None, None) => Edge::None,
        (Some(one), Some(other)) if rules.box_of(one) == rules.box_of(other) => Edge::Thin,
        _ => Edge::Wall,
    }
}

/// The numbers go along the top and left of the drawing, beyond any clues in the margin.
fn numbers(geometry: &Geometry, palette: &Palette, drawing: &mut Drawing) {
    let color = palette.legible(palette.cell_line, palette.background);
    let style = TextStyle::with_digit_height(geometry.pixels(0.17).max(7.0), false, color);
    let from_edge = (geometry.numbers_margin() - 2.0) / 2.0;
    for index in 0..geometry.extent {
        let (row, column) = (geometry.first.row() + index, geometry.first.column() + index);
        let Point { x, y } = geometry.locate(general::Point::center(Cell::at(row, column)));
        drawing.centered_text(column + 1, Point::new(x, from_edge), style);
        drawing.centered_text(row + 1, Point::new(from_edge, y), style);
    }
}
