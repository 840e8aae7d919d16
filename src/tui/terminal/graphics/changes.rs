//! Finding the pixels that have to be sent again.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};

use super::quantize::distance;
use crate::drawing::Color;

/// A pixel of a smoothed edge is left as it is if it changes by no more than this, out of 255. So
/// shading a cell sends its background, and not its digits.
const UNNOTICED_CHANGE: u8 = 56;

/// Which pixels of an image, numbered row by row, are in which characters of the screen.
#[derive(Clone, Copy)]
pub struct PixelMap {
    /// The characters that the image fills.
    pub area: Rect,
    pub character: Size,
}

impl PixelMap {
    /// The width of some characters, in pixels.
    pub fn width_of(self, part: Rect) -> usize {
        usize::from(part.width) * usize::from(self.character.width)
    }

    /// The pixels of some characters, as a range for each row.
    pub fn rows_of(self, part: Rect) -> impl Iterator<Item = Range<usize>> {
        let down = |y: u16| usize::from(y - self.area.y) * usize::from(self.character.height);
        let left = usize::from(part.x - self.area.x) * usize::from(self.character.width);
        (down(part.y)..down(part.bottom())).map(move |y| {
            let start = y * self.width_of(self.area) + left;
            start..start + self.width_of(part)
        })
    }

    pub fn rows_at(self, position: Position) -> impl Iterator<Item = Range<usize>> {
        self.rows_of(Rect::new(position.x, position.y, 1, 1))
    }
}

/// The new color of each pixel that has to be sent, which is all of them if none has been.
/// Only the `visible` characters count.
pub fn find(
    sent: Option<&[Color]>,
    new: &[Color],
    exact_colors: &[Color],
    map: PixelMap,
    visible: &[Position],
) -> Vec<Option<Color>> {
    let is_noticed = |old: Color, new: Color| match distance(old, new) {
        0 => false,
        change => change > UNNOTICED_CHANGE || exact_colors.contains(&new),
    };
    let mut changes = vec![None; new.len()];
    for row in visible.iter().flat_map(|&position| map.rows_at(position)) {
        if sent.is_some_and(|sent| sent[row.clone()] == new[row.clone()]) {
            continue;
        }
        for index in row {
            if sent.is_none_or(|sent| is_noticed(sent[index], new[index])) {
                changes[index] = Some(new[index]);
            }
        }
    }
    changes
}
