//! The outlines of a step's houses and named sets, and the names of the sets.

use gridwise::general::{Cell, CellSet};

use super::Scene;
use super::outline::outline;
use crate::drawing::{Drawing, Element, Point, Stroke, TextStyle};

/// The houses that a step starts from have an outline, and those that it acts on have none.
pub(super) fn draw_outlines(scene: &Scene, drawing: &mut Drawing) {
    let Scene { board, geometry, palette, .. } = scene;
    let Some(picture) = board.picture else { return };
    let width = geometry.pixels(0.03);
    let inset = ((geometry.wall_width() + width) / 2.0).floor();
    for house in picture.houses {
        let lines = outline(board.rules.cells_of(house), inset, geometry);
        drawing.crisp_lines(lines, Stroke { width, color: palette.strong(palette.house) });
    }
    let width = geometry.pixels(0.035).max(2.0);
    let mut earlier = CellSet::EMPTY;
    for set in &picture.sets {
        // A set that overlaps another goes further in, so that both can be followed.
        let inset = if set.cells.intersects(earlier) { inset + width } else { inset };
        let stroke = Stroke { width, color: palette.strong(palette.set(set)) };
        drawing.crisp_lines(outline(set.cells, inset, geometry), stroke);
        earlier |= set.cells;
    }
}

/// Each connected part of a set has the set's letter on one of its corners.
pub(super) fn draw_names(scene: &Scene, drawing: &mut Drawing) {
    let Scene { board, geometry, palette, .. } = scene;
    let Some(picture) = board.picture else { return };
    let height = geometry.pixels(0.17).max(7.0);
    let radius = height * 0.8;
    let mut names = Vec::new();
    for set in &picture.sets {
        let fill = palette.legible(palette.set(set), palette.background);
        for part in connected_parts(set.cells & geometry.cells) {
            let center = place_for_name(scene, part, radius, &names);
            names.push(center);
            drawing.push(Element::Circle { center, radius, fill, outline: None });
            let style = TextStyle::with_digit_height(height, true, palette.background);
            drawing.centered_text(set.name, center, style);
        }
    }
}

/// The corner of one of the cells at which a name covers least.
fn place_for_name(scene: &Scene, cells: CellSet, radius: f32, names: &[Point]) -> Point {
    let geometry = scene.geometry;
    let (width, height) = geometry.size();
    let mut best = (f32::MAX, Point::default());
    for cell in cells {
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            // It is a little inside the cell, which shows whose name it is.
            let corner = Point::new(x, y) * (geometry.side / 2.0 - radius * 0.3);
            let Point { x, y } = geometry.center(cell) + corner;
            let x = x.min(width as f32 - radius).max(radius);
            let center = Point::new(x, y.min(height as f32 - radius).max(radius));
            let cost = cost_of_covering(scene, cell, center, radius, names);
            if cost < best.0 {
                best = (cost, center);
            }
        }
    }
    best.1
}

fn cost_of_covering(scene: &Scene, cell: Cell, center: Point, radius: f32, names: &[Point]) -> f32 {
    let overlap = |other: Point, reach: f32| (radius + reach - center.distance(other)).max(0.0);
    let mut cost: f32 = names.iter().map(|&name| overlap(name, radius) * 10.0).sum();
    for nearby in cell.neighbors().chain([cell]) {
        for place in scene.places.in_cell(nearby) {
            let importance = if place.role.is_some() { 4.0 } else { 1.0 };
            cost += overlap(place.center, place.radius()) * importance;
        }
    }
    cost
}

fn connected_parts(mut cells: CellSet) -> Vec<CellSet> {
    let mut parts = Vec::new();
    while let Some(first) = cells.first() {
        let (mut part, mut added) = (CellSet::EMPTY, CellSet::from(first));
        while !added.is_empty() {
            part |= added;
            cells -= added;
            added = cells & added.iter().flat_map(Cell::neighbors).collect();
        }
        parts.push(part);
    }
    parts
}
