//! The sizes and colors that every medium shares. Lengths are in points.

use gridwise::general::Digit;

/// Red, green and blue.
pub(super) type Color = [u8; 3];

pub(super) const BLACK: Color = [0, 0, 0];
pub(super) const GRAY: Color = [85, 85, 85];
pub(super) const WHITE: Color = [255, 255, 255];

/// One color for each digit. They are pale, so that black digits stay legible on them, also on a
/// printer without color.
pub(super) const DIGIT_BACKGROUNDS: [Color; 9] = [
    [255, 173, 173],
    [255, 206, 150],
    [253, 243, 150],
    [190, 235, 160],
    [150, 226, 212],
    [165, 208, 255],
    [196, 180, 250],
    [252, 190, 235],
    [214, 206, 194],
];

pub(super) const MARGIN: f32 = 45.0;
/// The height of the line with the title.
pub(super) const TITLE_HEIGHT: f32 = 28.0;
/// The height of the line above a grid.
pub(super) const LABEL_HEIGHT: f32 = 17.0;
/// The height of each line below a grid.
pub(super) const NOTE_HEIGHT: f32 = 13.0;

/// The width of the thin lines between cells.
pub(super) const CELL_LINE_WIDTH: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TextStyle {
    pub size: f32,
    pub bold: bool,
    pub color: Color,
}

pub(super) const TITLE: TextStyle = TextStyle { size: 18.0, bold: true, color: BLACK };
pub(super) const HEADING: TextStyle = TextStyle { size: 13.0, bold: false, color: GRAY };
pub(super) const LABEL: TextStyle = TextStyle { size: 10.0, bold: true, color: BLACK };
pub(super) const CAPTION: TextStyle = TextStyle { size: 9.0, bold: false, color: GRAY };
pub(super) const NOTE: TextStyle = TextStyle { size: 9.0, bold: false, color: BLACK };
pub(super) const SMALL_PRINT: TextStyle = TextStyle { size: 7.5, bold: false, color: GRAY };

/// The style of a digit in a grid of this size.
pub(super) fn digit(grid_side: f32, is_given: bool) -> TextStyle {
    TextStyle {
        size: (grid_side / 9.0 * 0.58).round(),
        bold: is_given,
        color: if is_given { BLACK } else { GRAY },
    }
}

/// The style of a pencil mark, of which three by three fit in a cell.
pub(super) fn pencil_mark(grid_side: f32) -> TextStyle {
    TextStyle { size: (grid_side / 9.0 * 0.25).round(), bold: false, color: BLACK }
}

/// The width of the thick lines around the boxes, in a grid of this size.
pub(super) fn box_line_width(grid_side: f32) -> f32 {
    (grid_side / 100.0).clamp(1.5, 3.5)
}

pub(super) fn digit_background(digit: Digit) -> Color {
    DIGIT_BACKGROUNDS[digit.index()]
}
