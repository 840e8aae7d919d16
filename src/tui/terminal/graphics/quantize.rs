//! Reducing pixels to few colors, which take far fewer bytes to send.
//!
//! The colors that a drawing names are kept exactly, or the seams between parts that were sent
//! separately would show. The many colors of its smoothed edges are rounded.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::drawing::{BLACK, Color, IndexedImage};

/// One of the colors in the original pixels.
struct Shade {
    color: Color,
    count: usize,
    is_exact: bool,
    /// The nearest color that the palette has so far, and how far away that is.
    nearest: u8,
    error: u8,
}

pub struct Quantizer<'a> {
    pub exact_colors: &'a [Color],
    /// How far any other color may be rounded, unless that would take more than `max_colors`.
    pub tolerance: u8,
    /// The size of the palette, with its transparent entry.
    pub max_colors: usize,
}

impl Quantizer<'_> {
    /// A pixel that is `None` becomes transparent. The palette begins with the commonest colors.
    pub fn quantize(&self, pixels: &[Option<Color>], width: usize) -> IndexedImage {
        let mut shades = Vec::new();
        let mut shade_of_color = HashMap::new();
        let mut runs = Vec::new();
        for run in pixels.chunk_by(|left, right| left == right) {
            let shade = run[0].map(|color @ [red, green, blue]| {
                let key = u32::from_le_bytes([red, green, blue, 0]);
                let index = *shade_of_color.entry(key).or_insert_with(|| {
                    let is_exact = self.exact_colors.contains(&color);
                    shades.push(Shade { color, count: 0, is_exact, nearest: 1, error: u8::MAX });
                    shades.len() - 1
                });
                shades[index].count += run.len();
                index
            });
            runs.push((shade, run.len()));
        }
        let palette = self.choose_palette(&mut shades);
        let mut indexes = Vec::with_capacity(pixels.len());
        for (shade, length) in runs {
            let index = shade.map_or(IndexedImage::TRANSPARENT, |shade| shades[shade].nearest);
            indexes.resize(indexes.len() + length, index);
        }
        IndexedImage { width, palette, pixels: indexes }
    }

    /// Also gives each shade its nearest color in the palette.
    fn choose_palette(&self, shades: &mut [Shade]) -> Vec<Color> {
        let mut palette = vec![BLACK];
        while palette.len() < self.max_colors.min(256) {
            let Some(color) = self.most_needed_color(shades) else { break };
            for shade in shades.iter_mut() {
                let error = distance(shade.color, color);
                if error < shade.error {
                    (shade.nearest, shade.error) = (palette.len() as u8, error);
                }
            }
            palette.push(color);
        }
        palette
    }

    /// The color that the palette lacks most: an exact one that covers much, or else the one that is
    /// furthest from all that it has. Returns `None` if the palette is good enough.
    fn most_needed_color(&self, shades: &[Shade]) -> Option<Color> {
        let missing = shades.iter().filter(|shade| shade.is_exact && shade.error > 0);
        let too_far = shades.iter().filter(|shade| shade.error > self.tolerance);
        let commonest = missing.min_by_key(|shade| Reverse(shade.count));
        Some(commonest.or_else(|| too_far.max_by_key(|shade| shade.error))?.color)
    }
}

/// The greatest difference in red, green or blue.
pub fn distance(one: Color, other: Color) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXACT_COLORS: &[Color] = &[[0; 3], [3; 3]];

    /// A transparent pixel, a second black one, and every gray.
    fn sample() -> Vec<Option<Color>> {
        [None, Some(BLACK)].into_iter().chain((0..=255).map(|gray| Some([gray; 3]))).collect()
    }

    #[test]
    fn named_colors_stay_exact_and_others_stay_near() {
        let quantizer = Quantizer { exact_colors: EXACT_COLORS, tolerance: 40, max_colors: 256 };
        let image = quantizer.quantize(&sample(), 258);
        assert!(image.palette.len() <= 7, "{:?}", image.palette);
        assert_eq!(image.pixels[0], IndexedImage::TRANSPARENT);
        for (gray, &index) in (0..=255_u8).zip(&image.pixels[2..]) {
            let after = image.palette[usize::from(index)][0];
            let allowed = if matches!(gray, 0 | 3) { 0 } else { 40 };
            assert!(gray.abs_diff(after) <= allowed, "{gray} became {after}");
        }
    }

    #[test]
    fn the_limit_on_colors_holds() {
        let quantizer = Quantizer { exact_colors: EXACT_COLORS, tolerance: 0, max_colors: 4 };
        assert_eq!(quantizer.quantize(&sample(), 258).palette[1..], [[0; 3], [3; 3], [255; 3]]);
    }
}
