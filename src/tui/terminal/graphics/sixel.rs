//! The sixel format, as in chapter 14 of DEC's "VT330/VT340 Programmer Reference Manual".
//!
//! An image is sent in bands that are six pixels high. A band is painted once for each of its
//! colors, from left to right, and one character says which of a column's six pixels to paint.

use std::fmt::Write;

use crate::drawing::IndexedImage;

const BAND_HEIGHT: usize = 6;

/// Writes the image at the cursor, which it leaves at a place that differs between terminals.
pub fn write(image: &IndexedImage, out: &mut String) {
    // The second parameter leaves the pixels that are not painted as they are. The raster
    // attributes that follow say that pixels are square.
    let _ = write!(out, "\x1bP0;1q\"1;1;{};{}", image.width, image.height());
    for (register, color) in image.palette.iter().enumerate().skip(1) {
        let [red, green, blue] = color.map(|channel| (u32::from(channel) * 100 + 127) / 255);
        let _ = write!(out, "#{register};2;{red};{green};{blue}");
    }
    for (index, band) in image.pixels.chunks(image.width * BAND_HEIGHT).enumerate() {
        if index > 0 {
            out.push('-');
        }
        write_band(band, image, out);
    }
    out.push_str("\x1b\\");
}

fn write_band(band: &[u8], image: &IndexedImage, out: &mut String) {
    // For each color and each column, a bit for each pixel of that color.
    let mut masks = vec![0_u8; image.palette.len() * image.width];
    for (y, row) in band.chunks(image.width).enumerate() {
        for (x, &color) in row.iter().enumerate() {
            masks[usize::from(color) * image.width + x] |= 1 << y;
        }
    }
    let whole_column = (1 << (band.len() / image.width)) - 1;
    let transparent = &masks[..image.width];
    let mut unfinished: Vec<u8> = transparent.iter().map(|bits| whole_column & !bits).collect();
    let mut separator = "";
    for (register, mask) in masks.chunks(image.width).enumerate().skip(1) {
        let Some(last) = mask.iter().rposition(|&bits| bits != 0) else { continue };
        let _ = write!(out, "{separator}#{register}");
        write_color(&mask[..=last], &unfinished, out);
        unfinished.iter_mut().zip(mask).for_each(|(left, painted)| *left &= !painted);
        separator = "$";
    }
}

/// Paints the pixels in `mask`. Where that makes a run longer, it also paints other `unfinished`
/// pixels, which a later color will cover. So a background takes one run, whatever is drawn on it.
fn write_color(mask: &[u8], unfinished: &[u8], out: &mut String) {
    let (mut bits, mut allowed, mut length) = (0, u8::MAX, 0);
    for (&needed_here, &allowed_here) in mask.iter().zip(unfinished) {
        if (bits | needed_here) & !(allowed & allowed_here) != 0 {
            write_run(bits, length, out);
            (bits, allowed, length) = (0, u8::MAX, 0);
        }
        bits |= needed_here;
        allowed &= allowed_here;
        length += 1;
    }
    write_run(bits, length, out);
}

fn write_run(bits: u8, length: usize, out: &mut String) {
    let character = char::from(b'?' + bits);
    if length > 3 {
        let _ = write!(out, "!{length}{character}");
    } else {
        out.extend(std::iter::repeat_n(character, length));
    }
}
