//! The shapes that every drawing is made of.

use std::ops::{Add, Mul, Sub};

use super::Color;

/// The height of a digit or capital in the embedded font, in ems.
const DIGIT_HEIGHT: f32 = 0.729;

/// Opaque shapes, from back to front. Lengths are in pixels on a board, and in points on a page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub elements: Vec<Element>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Element {
    Rectangle {
        top_left: Point,
        size: Point,
        color: Color,
    },
    /// Horizontal and vertical lines. Each extends half its width past its ends, so that corners
    /// have no gap.
    Lines {
        lines: Vec<[Point; 2]>,
        width: f32,
        color: Color,
    },
    /// A line through some points, with round ends and bends.
    Polyline {
        points: Vec<Point>,
        stroke: Stroke,
        /// The length of each dash and of each gap, before the round ends are added.
        dashes: Option<[f32; 2]>,
    },
    Polygon {
        corners: Vec<Point>,
        fill: Color,
        outline: Option<Stroke>,
    },
    Circle {
        center: Point,
        radius: f32,
        fill: Color,
        outline: Option<Stroke>,
    },
    /// One line of text, with its baseline through the point.
    Text {
        text: String,
        at: Point,
        anchor: Anchor,
        style: TextStyle,
    },
}

/// A place, measured to the right and down, or the distance between two places.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub width: f32,
    pub color: Color,
}

/// Which part of a text is placed at the given point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    /// The length of an em.
    pub size: f32,
    pub bold: bool,
    pub color: Color,
}

impl Drawing {
    pub fn push(&mut self, element: Element) {
        self.elements.push(element);
    }

    /// Draws another drawing over this one.
    pub fn append(&mut self, other: Self) {
        self.elements.extend(other.elements);
    }

    /// Adds the text, unless it is empty.
    pub fn text(&mut self, text: impl ToString, at: Point, anchor: Anchor, style: TextStyle) {
        let text = text.to_string();
        if !text.is_empty() {
            self.push(Element::Text { text, at, anchor, style });
        }
    }

    /// Adds text whose digits and capitals are centered on the point.
    pub(super) fn centered_text(&mut self, text: impl ToString, center: Point, style: TextStyle) {
        let baseline = (center.y + style.size * DIGIT_HEIGHT / 2.0).round();
        self.text(text, Point::new(center.x, baseline), Anchor::Middle, style);
    }

    /// Adds horizontal and vertical lines, moved so that they cover whole pixels.
    pub(super) fn crisp_lines(
        &mut self,
        mut lines: Vec<[Point; 2]>,
        Stroke { width, color }: Stroke,
    ) {
        let snap = |middle: f32| (middle - width / 2.0).round() + width / 2.0;
        for end in lines.as_flattened_mut() {
            *end = Point::new(snap(end.x), snap(end.y));
        }
        if !lines.is_empty() {
            self.push(Element::Lines { lines, width, color });
        }
    }

    pub(super) fn polyline(&mut self, points: impl Into<Vec<Point>>, stroke: Stroke) {
        self.push(Element::Polyline { points: points.into(), stroke, dashes: None });
    }

    /// The drawing with every length multiplied by `scale`, and its top left corner at `origin`.
    pub fn placed(mut self, scale: f32, origin: Point) -> Self {
        self.elements.iter_mut().for_each(|element| element.place(scale, origin));
        self
    }
}

impl Element {
    fn place(&mut self, scale: f32, origin: Point) {
        let place = |point: &mut Point| *point = origin + *point * scale;
        match self {
            Self::Rectangle { top_left, size, .. } => {
                place(top_left);
                *size = *size * scale;
            }
            Self::Lines { lines, width, .. } => {
                lines.as_flattened_mut().iter_mut().for_each(place);
                *width *= scale;
            }
            Self::Polyline { points, stroke, dashes } => {
                points.iter_mut().for_each(place);
                stroke.width *= scale;
                dashes.iter_mut().flatten().for_each(|length| *length *= scale);
            }
            Self::Polygon { corners, outline, .. } => {
                corners.iter_mut().for_each(place);
                outline.iter_mut().for_each(|stroke| stroke.width *= scale);
            }
            Self::Circle { center, radius, outline, .. } => {
                place(center);
                *radius *= scale;
                outline.iter_mut().for_each(|stroke| stroke.width *= scale);
            }
            Self::Text { at, style, .. } => {
                place(at);
                style.size *= scale;
            }
        }
    }
}

impl Anchor {
    /// How far to the left of its point a text of this width starts.
    pub fn offset(self, width: f32) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => width / 2.0,
            Self::End => width,
        }
    }
}

impl TextStyle {
    /// The style whose digits are a whole number of pixels high, and so have sharp tops and bottoms.
    pub(super) fn with_digit_height(height: f32, bold: bool, color: Color) -> Self {
        Self { size: height.round() / DIGIT_HEIGHT, bold, color }
    }
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(super) fn distance(self, other: Self) -> f32 {
        let Self { x, y } = other - self;
        (x * x + y * y).sqrt()
    }

    /// A step of length 1 towards another point.
    pub(super) fn direction_to(self, other: Self) -> Self {
        (other - self) * (1.0 / self.distance(other).max(f32::EPSILON))
    }

    /// The same step, turned a quarter clockwise.
    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
