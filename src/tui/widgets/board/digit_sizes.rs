//! Digits smaller and larger than a character, so that a mark can't be taken for a placed digit.

use gridwise::general::Digit;

/// Unicode has no raised capitals for some of the letters, so all are in lower case.
const SMALL: [char; Digit::COUNT] =
    ['¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', 'ᵃ', 'ᵇ', 'ᶜ', 'ᵈ', 'ᵉ', 'ᶠ', 'ᵍ'];

/// Large digits for cells of three rows, side by side with a space between them.
#[rustfmt::skip]
const STROKES: [&str; 3] = [
    "╺┓  ╺━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓ ┏━┓ ┏┓  ┏━╸ ┳━┓ ┏━╸ ┏━╸ ┏━╸",
    " ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫ ┣━┫ ┣┻┓ ┃   ┃ ┃ ┣━  ┣━  ┃╺┓",
    "╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛ ╹ ╹ ┗━┛ ┗━╸ ┻━┛ ┗━╸ ╹   ┗━┛",
];

/// Large digits for taller cells.
#[rustfmt::skip]
const BLOCKS: [&str; 4] = [
    "  ▄    ▄▄▄  ▄▄▄▄     ▄  ▄▄▄▄▄  ▄▄▄  ▄▄▄▄▄  ▄▄▄   ▄▄▄   ▄▄▄  ▄▄▄▄   ▄▄▄▄ ▄▄▄▄  ▄▄▄▄▄ ▄▄▄▄▄  ▄▄▄▄",
    " ▀█   ▀  ▄▀  ▄▄▄▀  ▄▀█  █▄▄▄  █▄▄▄     ▄▀ ▀▄▄▄▀ █   █ █   █ █▄▄▄▀ █     █   █ █▄▄▄  █▄▄▄  █    ",
    "  █    ▄▀       █ █▄▄█▄     █ █   █   █   █   █  ▀▀▀█ █▀▀▀█ █   █ █     █   █ █     █     █  ▀█",
    " ▀▀▀  ▀▀▀▀▀ ▀▀▀▀     ▀  ▀▀▀▀   ▀▀▀    ▀    ▀▀▀   ▀▀▀  ▀   ▀ ▀▀▀▀   ▀▀▀▀ ▀▀▀▀  ▀▀▀▀▀ ▀      ▀▀▀ ",
];

/// A cell lower than this has no space for a large digit.
pub const LARGE_HEIGHT: u16 = STROKES.len() as u16;

pub fn small(digit: Digit) -> char {
    SMALL[digit.index()]
}

/// The rows of the largest form of a digit that fits in a cell of this height.
pub fn large(digit: Digit, cell_height: u16) -> Vec<Vec<char>> {
    let (font, width) =
        if cell_height > LARGE_HEIGHT { (&BLOCKS[..], 5) } else { (&STROKES[..], 3) };
    let start = (width + 1) * digit.index();
    font.iter().map(|row| row.chars().skip(start).take(width).collect()).collect()
}
