//! The sizes and colors that every medium shares. Lengths are in points.

use gridwise::general::Digit;

use crate::drawing::{BLACK, Color, Palette, TextStyle, WHITE};

pub(super) const DEFAULT_TITLE: &str = "Sudoku";

/// Boards are drawn in pixels of half a point, which are also those of a PNG.
pub(super) const PIXELS_PER_POINT: f32 = 2.0;

pub(super) const GRAY: Color = [85, 85, 85];
pub(super) const PALE_GRAY: Color = [220, 220, 220];

/// One color for each digit. They are pale, so that black digits stay legible on them, also on a
/// printer without color.
pub(super) const DIGIT_BACKGROUNDS: [Color; Digit::COUNT] = [
    [255, 173, 173],
    [255, 206, 150],
    [253, 243, 150],
    [190, 235, 160],
    [150, 226, 212],
    [165, 208, 255],
    [196, 180, 250],
    [252, 190, 235],
    [214, 206, 194],
    [255, 222, 222],
    [226, 190, 140],
    [212, 216, 120],
    [140, 208, 150],
    [208, 245, 248],
    [160, 180, 226],
    [228, 228, 228],
];

/// The height of the line with the title.
pub(super) const TITLE_HEIGHT: f32 = 28.0;
/// The height of the line above a grid.
pub(super) const LABEL_HEIGHT: f32 = 17.0;
/// The height of each line below a grid.
pub(super) const NOTE_HEIGHT: f32 = 13.0;

pub(super) const TITLE: TextStyle = TextStyle { size: 18.0, bold: true, color: BLACK };
pub(super) const CHAPTER: TextStyle = TextStyle { size: 22.0, bold: true, color: BLACK };
pub(super) const SUBHEADING: TextStyle = TextStyle { size: 12.0, bold: true, color: BLACK };
pub(super) const PAGE_NUMBER: TextStyle = TextStyle { size: 9.0, bold: true, color: BLACK };
pub(super) const HEADING: TextStyle = TextStyle { size: 13.0, bold: false, color: GRAY };
pub(super) const LABEL: TextStyle = TextStyle { size: 10.0, bold: true, color: BLACK };
pub(super) const CAPTION: TextStyle = TextStyle { size: 9.0, bold: false, color: GRAY };
pub(super) const NOTE: TextStyle = TextStyle { size: 9.0, bold: false, color: BLACK };
pub(super) const RULES: TextStyle = TextStyle { size: 8.0, bold: false, color: BLACK };
pub(super) const STEP_TITLE: TextStyle = TextStyle { size: 10.5, bold: true, color: BLACK };
pub(super) const SMALL_PRINT: TextStyle = TextStyle { size: 7.5, bold: false, color: GRAY };

/// The style of running text, which is larger where its lines would otherwise be too long to follow.
pub(super) fn body(width: f32) -> TextStyle {
    TextStyle { size: if width > 420.0 { 10.5 } else { 9.5 }, ..NOTE }
}

/// The colors of a board on paper. A puzzle without colored rules needs no colored ink.
pub(super) fn palette(digit_colors: bool) -> Palette {
    Palette {
        wall: BLACK,
        cell_line: [115, 115, 115],
        given: BLACK,
        entry: GRAY,
        note: [50, 50, 50],
        digit_backgrounds: digit_colors.then_some(DIGIT_BACKGROUNDS),
        ..Palette::new(WHITE)
    }
}
