//! The shape behind a candidate that shows its role in a step.

use gridwise::general::Digit;
use gridwise::logic::Role;

use super::places::Place;
use crate::drawing::color::{self, WHITE};
use crate::drawing::{Drawing, Element, Palette, Point, Stroke, TextStyle};

impl Drawing {
    /// A candidate with this role, as a key shows it, centered on the origin.
    pub fn of_role(role: Role, digit: Digit, palette: &Palette) -> Self {
        let place =
            Place { digit, center: Point::default(), height: 12.0, is_large: false, role: None };
        let mut drawing = Self::default();
        draw(&place, role, palette, &mut drawing);
        drawing
    }
}

/// Draws the digit on its badge. A badge is solid where the digit is true or part of the pattern,
/// and hollow where it is false.
pub(super) fn draw(place: &Place, role: Role, palette: &Palette, drawing: &mut Drawing) {
    let (center, radius, hue) = (place.center, place.radius(), palette.role(role));
    let stroke = Stroke { width: (place.height * 0.1).max(1.0), color: palette.strong(hue) };
    let is_hollow = place.is_large || matches!(role, Role::Off | Role::Eliminated);
    let (fill, outline, text) = if is_hollow {
        let fill =
            palette.tint(palette.background, hue, if role == Role::Eliminated { 0.3 } else { 0.2 });
        (fill, Some(stroke), palette.given)
    } else if color::is_dark(palette.background) {
        (color::with_contrast(stroke.color, palette.background, 7.0), None, palette.background)
    } else {
        (palette.legible(hue, WHITE), None, WHITE)
    };
    if role == Role::Placed && !is_hollow {
        let (radius, fill) = (radius + stroke.width * 1.7, palette.background);
        drawing.push(Element::Circle { center, radius, fill, outline: Some(stroke) });
    }
    drawing.push(match role {
        Role::Fin => Element::Polygon { corners: diamond(center, radius * 1.3), fill, outline },
        Role::On => Element::Polygon { corners: square(center, radius * 0.9), fill, outline },
        Role::Off => Element::Polygon { corners: square(center, radius * 0.86), fill, outline },
        _ => Element::Circle { center, radius, fill, outline },
    });
    if role == Role::Eliminated {
        strike(place, Stroke { width: stroke.width * 1.25, ..stroke }, drawing);
    }
    let is_bold = !is_hollow || role == Role::Placed;
    let style = TextStyle::with_digit_height(place.height, is_bold, text);
    drawing.centered_text(place.digit, center, style);
}

/// Strikes a digit out.
pub(super) fn strike(place: &Place, stroke: Stroke, drawing: &mut Drawing) {
    let half = Point::new(0.9, 0.9) * place.radius();
    drawing.polyline([place.center - half, place.center + half], stroke);
}

/// The corners of a square, whose sides are `radius` from its center.
pub(super) fn square(center: Point, radius: f32) -> Vec<Point> {
    corners_from(center, Point::new(radius, radius))
}

/// The corners of a square that stands on one of them. They are `radius` from its center.
pub(super) fn diamond(center: Point, radius: f32) -> Vec<Point> {
    corners_from(center, Point::new(radius, 0.0))
}

fn corners_from(center: Point, first: Point) -> Vec<Point> {
    vec![center + first, center + first.turned(), center - first, center - first.turned()]
}
