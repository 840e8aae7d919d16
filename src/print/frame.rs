//! The part of a page that is printed on.

use anyhow::ensure;

use crate::config::Paper;
use crate::drawing::Point;

/// Large print enlarges everything by this much, which makes 9-point text a little over 16.
const LARGE_PRINT_SCALE: f32 = 1.8;
/// No layout fits in a frame that is narrower or lower than this.
const SMALLEST_SIDE: f32 = 140.0;

/// A page's size and margins, in points. Whatever goes on the page is measured from the frame's top
/// left corner, and in points of ordinary print. So no layout needs to know which side of the leaf
/// it is on, or whether the print is large.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub paper: Paper,
    pub margin: f32,
    /// What is added to the margin on the side that is bound.
    pub gutter: f32,
    pub scale: f32,
}

impl Frame {
    pub fn new(paper: Paper, gutter: f32, is_large_print: bool) -> anyhow::Result<Self> {
        let margin = match paper.width.min(paper.height) {
            ..360.0 => 27.0,
            ..540.0 => 36.0,
            _ => 45.0,
        };
        let has_room = |frame: Self| frame.width().min(frame.height()) >= SMALLEST_SIDE;
        let mut frame = Self { paper, margin, gutter, scale: 1.0 };
        ensure!(
            has_room(frame),
            "the gutter leaves too little of {paper} paper; give it with its unit, such as 6mm"
        );
        if is_large_print {
            frame.scale = LARGE_PRINT_SCALE;
            ensure!(has_room(frame), "{paper} paper is too small for large print");
        }
        Ok(frame)
    }

    /// A frame of this size, on a page that is just large enough for it and the margin.
    pub fn around(width: f32, height: f32, margin: f32) -> Self {
        let paper = Paper { width: width + 2.0 * margin, height: height + 2.0 * margin };
        Self { paper, margin, gutter: 0.0, scale: 1.0 }
    }

    pub fn width(self) -> f32 {
        (self.paper.width - 2.0 * self.margin - self.gutter) / self.scale
    }

    pub fn height(self) -> f32 {
        (self.paper.height - 2.0 * self.margin) / self.scale
    }

    /// Where the frame starts on the page with this number.
    pub fn origin(self, number: usize) -> Point {
        let gutter = if is_right_hand(number) { self.gutter } else { 0.0 };
        Point::new(self.margin + gutter, self.margin)
    }
}

/// Pages count from 1, and a right-hand page is bound on its left.
pub(super) fn is_right_hand(number: usize) -> bool {
    number % 2 == 1
}
