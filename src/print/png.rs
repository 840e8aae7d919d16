//! Writes the pages as one PNG image, with each page below the one before.

use anyhow::ensure;

use super::figure::Fit;
use super::page::Pages;
use super::style::PIXELS_PER_POINT;
use crate::drawing::fonts::Fonts;
use crate::drawing::{Image, Point, Rasterizer, WHITE};

/// Programs that use Cairo, such as many image viewers, can't show a taller image.
const MAX_HEIGHT: u32 = 32_767;

pub(super) fn render(pages: &Pages, fonts: Fonts) -> anyhow::Result<Vec<u8>> {
    let in_pixels = |points: f32| (points * PIXELS_PER_POINT).round() as u32;
    let width = in_pixels(pages.stacked_size().0);
    let height = pages.pages.iter().map(|page| in_pixels(page.frame.paper.height)).sum();
    ensure!(
        height <= MAX_HEIGHT,
        "a png is one image, and this one would be {height} pixels high, where the limit is \
         {MAX_HEIGHT}; pdf and svg have room for it"
    );
    let mut rasterizer = Rasterizer::with_fonts(fonts);
    let mut pixels = Vec::new();
    for (paper, drawing) in pages.drawings(Fit::WholePixels) {
        let drawing = drawing.placed(PIXELS_PER_POINT, Point::default());
        pixels.extend(rasterizer.render(&drawing, (width, in_pixels(paper.height)), WHITE).pixels);
    }
    Ok(Image { width, height, pixels }.to_png())
}
