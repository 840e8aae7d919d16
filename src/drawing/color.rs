//! Mixing colors, and keeping them legible.

use std::sync::LazyLock;

/// Red, green and blue.
pub type Color = [u8; 3];

pub const BLACK: Color = [0, 0, 0];
pub const WHITE: Color = [255, 255, 255];

/// The color that is this fraction of the way from one color to another.
pub fn mix(from: Color, to: Color, fraction: f32) -> Color {
    std::array::from_fn(|channel| {
        let (from, to) = (f32::from(from[channel]), f32::from(to[channel]));
        (from + (to - from) * fraction).round() as u8
    })
}

/// The contrast ratio as WCAG defines it, from 1 to 21.
pub fn contrast(one: Color, other: Color) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

fn luminance(color: Color) -> f32 {
    /// The light that each value of a channel gives. Every digit that is drawn asks for six.
    static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|channel| match channel as f32 / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        })
    });
    let [red, green, blue] = color.map(|channel| LINEAR[usize::from(channel)]);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Whether white is easier to read on this color than black.
pub fn is_dark(color: Color) -> bool {
    contrast(color, WHITE) > contrast(color, BLACK)
}

/// Black or white, whichever is easier to read on this color.
pub fn text_on(background: Color) -> Color {
    if is_dark(background) { WHITE } else { BLACK }
}

/// The color, made lighter or darker until it has this contrast with the background.
pub fn with_contrast(color: Color, background: Color, ratio: f32) -> Color {
    const STEPS: u8 = 20;
    if contrast(color, background) >= ratio {
        return color;
    }
    let (start, end) = (lightness(color), if is_dark(background) { 1.0 } else { 0.0 });
    let mut adjusted = color;
    for step in 1..=STEPS {
        let fraction = f32::from(step) / f32::from(STEPS);
        adjusted = with_lightness(color, start + (end - start) * fraction);
        if contrast(adjusted, background) >= ratio {
            break;
        }
    }
    adjusted
}

/// The L of HSL, from 0 to 1.
fn lightness([red, green, blue]: Color) -> f32 {
    (f32::from(red.max(green).max(blue)) + f32::from(red.min(green).min(blue))) / 510.0
}

/// The color with the same hue and saturation, and another lightness.
fn with_lightness(color: Color, new: f32) -> Color {
    let greatest_chroma = |lightness: f32| 1.0 - (2.0 * lightness - 1.0).abs();
    let old = lightness(color);
    let scale = greatest_chroma(new) / greatest_chroma(old).max(f32::EPSILON);
    color.map(|channel| ((new + (f32::from(channel) / 255.0 - old) * scale) * 255.0).round() as u8)
}
