//! Turns a drawing into pixels.

use std::collections::HashMap;

use rustybuzz::ttf_parser::OutlineBuilder;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap, StrokeDash, Transform,
};

use super::fonts::{Fonts, Run};
use super::{Color, Drawing, Element, Image, Point, Stroke, TextStyle};

/// A board has a few dozen texts at each size, so this is reached only after many resizes.
const MOST_CACHED_TEXTS: usize = 1000;

/// Keeps the pixels of each text that it has drawn, since nearly every text is one of a few digits.
pub struct Rasterizer<'a> {
    fonts: Fonts<'a>,
    /// By the text, the bits of its size, and whether it is bold.
    texts: HashMap<(String, u32, bool), Option<RenderedText>>,
}

struct RenderedText {
    coverage: Mask,
    /// From the start of the baseline to the top left corner of `coverage`.
    offset: Point,
    width: f32,
}

impl<'a> Rasterizer<'a> {
    pub fn new() -> Self {
        Self::with_fonts(Fonts::embedded())
    }

    pub fn with_fonts(fonts: Fonts<'a>) -> Self {
        Self { fonts, texts: HashMap::new() }
    }

    /// An image of this width and height, with the drawing at its top left.
    pub fn render(&mut self, drawing: &Drawing, size: (u32, u32), background: Color) -> Image {
        let (width, height) = (size.0.max(1), size.1.max(1));
        let mut canvas = Canvas(Pixmap::new(width, height).expect("no image is 2^29 pixels wide"));
        canvas.rectangle(Point::default(), Point::new(width as f32, height as f32), background);
        if self.texts.len() > MOST_CACHED_TEXTS {
            self.texts.clear();
        }
        for element in &drawing.elements {
            self.draw(element, &mut canvas);
        }
        let pixels = canvas.pixels().iter().map(|&[red, green, blue, _]| [red, green, blue]);
        Image { width, height, pixels: pixels.collect() }
    }

    fn draw(&mut self, element: &Element, canvas: &mut Canvas) {
        match *element {
            Element::Rectangle { top_left, size, color } => {
                canvas.rectangle(top_left, top_left + size, color);
            }
            Element::Lines { ref lines, width, color } => {
                let half = Point::new(width, width) * 0.5;
                for [from, to] in lines {
                    let top_left = Point::new(from.x.min(to.x), from.y.min(to.y));
                    let bottom_right = Point::new(from.x.max(to.x), from.y.max(to.y));
                    canvas.rectangle(top_left - half, bottom_right + half, color);
                }
            }
            Element::Polyline { ref points, stroke, dashes } => {
                if let Some(path) = path_through(points).finish() {
                    canvas.stroke(&path, stroke, dashes);
                }
            }
            Element::Polygon { ref corners, fill, outline } => {
                let mut path = path_through(corners);
                path.close();
                canvas.figure(path.finish(), fill, outline);
            }
            Element::Circle { center, radius, fill, outline } => {
                canvas.figure(PathBuilder::from_circle(center.x, center.y, radius), fill, outline);
            }
            Element::Text { ref text, at, anchor, style } => {
                let cached = self.texts.entry((text.clone(), style.size.to_bits(), style.bold));
                if let Some(text) = cached.or_insert_with(|| render_text(&self.fonts, text, style))
                {
                    let start = at - Point::new(anchor.offset(text.width), 0.0);
                    canvas.blend(&text.coverage, start + text.offset, style.color);
                }
            }
        }
    }
}

/// Opaque pixels. Rectangles and text are most of a board, and are written here directly, because
/// tiny-skia prepares a pipeline for each shape.
struct Canvas(Pixmap);

impl Canvas {
    fn pixels(&mut self) -> &mut [[u8; 4]] {
        self.0.data_mut().as_chunks_mut().0
    }

    fn rectangle(&mut self, top_left: Point, bottom_right: Point, [red, green, blue]: Color) {
        let (width, height) = (self.0.width() as usize, self.0.height() as usize);
        let [left, right] = [top_left.x, bottom_right.x].map(|x| width.min(x.round() as usize));
        let [top, bottom] = [top_left.y, bottom_right.y].map(|y| height.min(y.round() as usize));
        let pixels = self.pixels();
        for row in top..bottom {
            pixels[row * width..][left..right].fill([red, green, blue, u8::MAX]);
        }
    }

    /// Paints each pixel as much as the mask covers it.
    fn blend(&mut self, mask: &Mask, top_left: Point, color: Color) {
        let (width, height) = (self.0.width() as isize, self.0.height() as isize);
        let (left, top) = (top_left.x.round() as isize, top_left.y.round() as isize);
        let pixels = self.pixels();
        for (row, y) in mask.data().chunks(mask.width() as usize).zip(top..) {
            for (&coverage, x) in row.iter().zip(left..) {
                if coverage == 0 || !(0..width).contains(&x) || !(0..height).contains(&y) {
                    continue;
                }
                let (pixel, coverage) =
                    (&mut pixels[(y * width + x) as usize], u16::from(coverage));
                for channel in 0..color.len() {
                    let (old, new) = (u16::from(pixel[channel]), u16::from(color[channel]));
                    pixel[channel] = ((old * (255 - coverage) + new * coverage) / 255) as u8;
                }
            }
        }
    }

    fn figure(&mut self, path: Option<Path>, fill: Color, outline: Option<Stroke>) {
        let Some(path) = path else { return };
        self.0.fill_path(&path, &paint(fill), FillRule::Winding, Transform::identity(), None);
        if let Some(stroke) = outline {
            self.stroke(&path, stroke, None);
        }
    }

    fn stroke(&mut self, path: &Path, stroke: Stroke, dashes: Option<[f32; 2]>) {
        let style = tiny_skia::Stroke {
            width: stroke.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: dashes.and_then(|lengths| StrokeDash::new(lengths.into(), 0.0)),
            ..Default::default()
        };
        self.0.stroke_path(path, &paint(stroke.color), &style, Transform::identity(), None);
    }
}

fn paint([red, green, blue]: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn path_through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for &Point { x, y } in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}

/// Returns `None` if the text has nothing but spaces.
fn render_text(fonts: &Fonts, text: &str, style: TextStyle) -> Option<RenderedText> {
    let runs = fonts.shape(text, style.bold);
    let path = text_outline(fonts, &runs, style.size)?;
    let bounds = path.bounds().round_out()?;
    let offset = Point::new(bounds.left() as f32, bounds.top() as f32);
    let mut coverage = Mask::new(bounds.width(), bounds.height())?;
    let to_corner = Transform::from_translate(-offset.x, -offset.y);
    coverage.fill_path(&path, FillRule::Winding, true, to_corner);
    // Small text has strokes of less than a pixel, which would look faint without this.
    for value in coverage.data_mut() {
        *value = ((f32::from(*value) / 255.0).powf(0.8) * 255.0).round() as u8;
    }
    let width = runs.iter().map(Run::width).sum::<f32>() * style.size;
    Some(RenderedText { coverage, offset, width })
}

/// The outlines of the glyphs, measured from the start of the baseline.
fn text_outline(fonts: &Fonts, runs: &[Run], size: f32) -> Option<Path> {
    let (mut text, mut pen) = (PathBuilder::new(), 0.0);
    for run in runs {
        let font = fonts.get(run.font);
        let scale = font.to_ems(1) * size;
        for glyph in run.clusters.iter().flat_map(|cluster| &cluster.glyphs) {
            let mut outline = GlyphOutline(PathBuilder::new());
            font.face.outline_glyph(glyph.id, &mut outline);
            let (x, y) = ((pen + glyph.x_offset) * size, -glyph.y_offset * size);
            let placement = Transform::from_row(scale, 0.0, 0.0, -scale, x, y);
            if let Some(path) = outline.0.finish().and_then(|path| path.transform(placement)) {
                text.push_path(&path);
            }
            pen += glyph.advance;
        }
    }
    text.finish()
}

struct GlyphOutline(PathBuilder);

impl OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
