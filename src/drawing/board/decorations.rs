//! The lines and symbols of the rules.

use std::cmp::Reverse;

use gridwise::general::{self, Decoration, Figure, Ink};

use super::Scene;
use super::badge::{diamond, square};
use crate::drawing::color::text_on;
use crate::drawing::{Color, Drawing, Element, Point, Stroke, TextStyle};

/// The width of a digit in the embedded font, in ems.
const DIGIT_WIDTH: f32 = 0.636;
/// A line at least this wide, in hundredths of a cell, is pale so that digits can be read on it.
const BAND_WIDTH: u8 = 8;

/// Lines, and the symbols in the middle of cells.
pub(super) fn draw_behind_grid(scene: &Scene, drawing: &mut Drawing) {
    let mut decorations = Vec::from_iter(scene.decorations.iter().filter(|it| !is_over_grid(it)));
    // Narrow shapes go over wide ones, so that all can be seen. Outlined figures hide line ends.
    decorations.sort_by_key(|decoration| match decoration {
        Decoration::Symbol { figure: Figure::Disc | Figure::Square, size, .. } => Reverse(*size),
        Decoration::Line { width, .. } => Reverse(*width),
        _ => Reverse(0),
    });
    decorations.into_iter().for_each(|decoration| draw(scene, decoration, drawing));
}

/// The symbols on edges and corners.
pub(super) fn draw_over_grid(scene: &Scene, drawing: &mut Drawing) {
    for decoration in scene.decorations.iter().filter(|decoration| is_over_grid(decoration)) {
        draw(scene, decoration, drawing);
    }
}

fn is_over_grid(decoration: &Decoration) -> bool {
    matches!(decoration, Decoration::Symbol { at, .. } if is_on_grid_line(*at))
}

pub(super) fn is_on_grid_line(point: general::Point) -> bool {
    point.x % general::Point::CELL == 0 || point.y % general::Point::CELL == 0
}

/// The start of a text that may be too long for a board, since a puzzle's file can hold any.
pub(super) fn shortened(text: &str) -> String {
    const MOST_CHARACTERS: usize = 24;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

fn draw(scene: &Scene, decoration: &Decoration, drawing: &mut Drawing) {
    let geometry = scene.geometry;
    match *decoration {
        Decoration::Line { ref points, width, ink, has_arrowhead } => {
            let points = Vec::from_iter(points.iter().map(|&point| geometry.locate(point)));
            let color = if width >= BAND_WIDTH { pale(scene, ink) } else { medium(scene, ink) };
            let stroke = Stroke { width: geometry.length(width).max(1.2), color };
            if has_arrowhead && let [.., before, tip] = points[..] {
                let length = (geometry.side * 0.15).min(before.distance(tip) * 0.4);
                let back = tip.direction_to(before) * length;
                let spread = back.turned() * 0.8;
                drawing.polyline([tip + back + spread, tip, tip + back - spread], stroke);
            }
            drawing.polyline(points, stroke);
        }
        Decoration::Symbol { at, figure, size, ink, ref text } => {
            let (center, size) = (geometry.locate(at), geometry.length(size));
            let symbol = Symbol { center, figure, size, ink, is_on_line: is_on_grid_line(at) };
            if let Some(direction) = symbol.inequality_direction(text) {
                return symbol.draw_inequality(scene, direction, drawing);
            }
            let background = symbol.draw_figure(scene, drawing);
            symbol.draw_text(scene, &shortened(text), background, drawing);
        }
        Decoration::Shade { .. } | Decoration::Cage { .. } => {}
    }
}

/// The color of a wide shape that has digits on it.
fn pale(scene: &Scene, ink: Ink) -> Color {
    let palette = scene.palette;
    palette.tint(palette.background, palette.ink(ink), if ink == Ink::Text { 0.3 } else { 0.46 })
}

/// The color of a thin line, which must not be taken for part of a digit.
fn medium(scene: &Scene, ink: Ink) -> Color {
    scene.palette.tint(scene.palette.background, scene.palette.ink(ink), 0.8)
}

struct Symbol {
    center: Point,
    figure: Figure,
    size: f32,
    ink: Ink,
    is_on_line: bool,
}

impl Symbol {
    /// Which way the symbol points, if it is an inequality sign on an edge.
    fn inequality_direction(&self, text: &str) -> Option<Point> {
        let direction = match text {
            "<" => Point::new(-1.0, 0.0),
            ">" => Point::new(1.0, 0.0),
            "^" => Point::new(0.0, -1.0),
            "v" => Point::new(0.0, 1.0),
            _ => return None,
        };
        (self.is_on_line && self.figure == Figure::None).then_some(direction)
    }

    /// The font's four signs don't match each other, and one looks like the V of XV.
    fn draw_inequality(&self, scene: &Scene, direction: Point, drawing: &mut Drawing) {
        let (depth, spread) =
            (direction * (self.size * 0.22), direction.turned() * (self.size * 0.4));
        let (tip, back) = (self.center + depth, self.center - depth);
        let color = scene.palette.strong(scene.palette.ink(self.ink));
        let stroke = Stroke { width: (self.size * 0.1).max(1.2), color };
        drawing.polyline([back + spread, tip, back - spread], stroke);
    }

    /// Returns the color that the symbol's text will be on.
    fn draw_figure(&self, scene: &Scene, drawing: &mut Drawing) -> Color {
        let Scene { geometry, palette, .. } = scene;
        let (center, radius) = (self.center, self.size / 2.0);
        let cell = geometry.cell_under(center).filter(|_| !self.is_on_line);
        let strong = palette.strong(palette.ink(self.ink));
        let (fill, outline) = match (self.figure, cell) {
            (Figure::Disc | Figure::Square, _) if self.is_on_line => (strong, None),
            (Figure::Disc | Figure::Square, _) => (pale(scene, self.ink), None),
            (_, Some(cell)) => {
                let stroke =
                    Stroke { width: geometry.side * 0.045, color: medium(scene, self.ink) };
                (scene.fill(cell), Some(stroke))
            }
            (_, None) => {
                let stroke = Stroke { width: (geometry.side * 0.025).max(1.2), color: strong };
                (palette.background, Some(stroke))
            }
        };
        let radius = radius - outline.map_or(0.0, |stroke| stroke.width / 2.0);
        drawing.push(match self.figure {
            Figure::Disc | Figure::Ring => Element::Circle { center, radius, fill, outline },
            Figure::Square => Element::Polygon { corners: square(center, radius), fill, outline },
            Figure::Diamond => Element::Polygon { corners: diamond(center, radius), fill, outline },
            // The grid line is broken, so that it doesn't run through the text.
            Figure::None if self.is_on_line => {
                Element::Circle { center, radius, fill, outline: None }
            }
            Figure::None => return fill,
        });
        fill
    }

    fn draw_text(&self, scene: &Scene, text: &str, background: Color, drawing: &mut Drawing) {
        let palette = scene.palette;
        let color = match self.figure {
            Figure::None => palette.legible(palette.ink(self.ink), background),
            _ => text_on(background),
        };
        if self.figure == Figure::None {
            let style = TextStyle { size: self.size, bold: self.is_on_line, color };
            return drawing.centered_text(text, self.center, style);
        }
        let words = Vec::from_iter(text.split_whitespace());
        let lines = match words.len() {
            0..=2 => vec![words.join(" ")],
            count => words.chunks(count.div_ceil(2)).map(|line| line.join(" ")).collect(),
        };
        // The text fits in the square inside a circle.
        let longest = lines.iter().map(|line| line.chars().count()).max().unwrap_or(1);
        let size = self.size * 0.9 / (longest as f32 * DIGIT_WIDTH);
        let size = size.min(self.size * 0.8 / lines.len() as f32);
        let top = (1.0 - lines.len() as f32) / 2.0;
        for (line, index) in lines.iter().zip(0_u8..) {
            let center = self.center + Point::new(0.0, (top + f32::from(index)) * size * 0.9);
            drawing.centered_text(line, center, TextStyle { size, bold: false, color });
        }
    }
}
