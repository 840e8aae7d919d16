//! Turns drawings into the content streams of PDF pages.

use std::collections::{BTreeMap, HashMap};
use std::mem;
use std::rc::Rc;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};

use super::font_resource_name;
use super::subset::{Subset, THOUSANDTHS_PER_EM};
use crate::drawing::fonts::{Cluster, FontId, Fonts, Run};
use crate::drawing::{Anchor, Color, Drawing, Element, Point, Stroke, TextStyle};

/// Draws one page after another, and records which glyphs they use.
pub(super) struct PdfCanvas<'a> {
    content: Content,
    /// The layout measures down from the top of the page, and PDF measures up from the bottom.
    page_height: f32,
    /// The page's current fill color, which most digits share with the one before.
    fill: Option<Color>,
    fonts: &'a Fonts<'a>,
    subsets: BTreeMap<FontId, Subset<'a>>,
    /// The runs of each text so far, by the text and whether it is bold. Shaping is slow, and
    /// nearly every text is a digit.
    shaped: HashMap<(String, bool), Rc<[Run]>>,
}

impl<'a> PdfCanvas<'a> {
    pub fn new(fonts: &'a Fonts<'a>) -> Self {
        let (subsets, shaped) = Default::default();
        Self { content: Content::new(), page_height: 0.0, fill: None, fonts, subsets, shaped }
    }

    /// Returns the content stream of a page.
    pub fn draw_page(&mut self, drawing: &Drawing, height: f32) -> Vec<u8> {
        (self.page_height, self.fill) = (height, None);
        self.content.set_line_join(LineJoinStyle::RoundJoin);
        drawing.elements.iter().for_each(|element| self.draw(element));
        mem::replace(&mut self.content, Content::new()).finish().into_vec()
    }

    /// The glyphs that were drawn from each font.
    pub fn into_subsets(self) -> BTreeMap<FontId, Subset<'a>> {
        self.subsets
    }

    fn set_fill(&mut self, color: Color) {
        if self.fill.replace(color) == Some(color) {
            return;
        }
        let [red, green, blue] = fractions(color);
        if is_gray(color) {
            self.content.set_fill_gray(green);
        } else {
            self.content.set_fill_rgb(red, green, blue);
        }
    }

    fn show_run(&mut self, run: &Run, size: f32) {
        let font = self.fonts.get(run.font);
        let subset = self.subsets.entry(run.font).or_insert_with(|| Subset::new(font));
        self.content.set_font(Name(font_resource_name(run.font).as_bytes()), size);
        for cluster in &run.clusters {
            // A reader finds the text of most glyphs in the font. The rest is given here, so that
            // it too can be searched and copied.
            if subset.try_map_to_text(cluster) {
                show_cluster(&mut self.content, subset, cluster, size);
            } else {
                self.content
                    .begin_marked_content_with_properties(Name(b"Span"))
                    .properties()
                    .actual_text(TextStr(&cluster.text));
                show_cluster(&mut self.content, subset, cluster, size);
                self.content.end_marked_content();
            }
        }
    }

    fn draw(&mut self, element: &Element) {
        match *element {
            Element::Rectangle { top_left, size, color } => {
                self.set_fill(color);
                let bottom = self.page_height - top_left.y - size.y;
                self.content.rect(top_left.x, bottom, size.x, size.y).fill_nonzero();
            }
            Element::Lines { ref lines, width, color } => {
                self.set_stroke(Stroke { width, color }, LineCapStyle::ProjectingSquareCap);
                for &[from, to] in lines {
                    // A reader draws nothing for a line of no length that has square ends.
                    let to = if from == to { to + Point::new(0.02, 0.0) } else { to };
                    self.trace(&[from, to]);
                }
                self.content.stroke();
            }
            Element::Polyline { ref points, stroke, dashes } => {
                self.set_stroke(stroke, LineCapStyle::RoundCap);
                self.content.save_state().set_dash_pattern(dashes.into_iter().flatten(), 0.0);
                self.trace(points);
                self.content.stroke().restore_state();
            }
            Element::Polygon { ref corners, fill, outline } => {
                self.figure(fill, outline, |canvas| canvas.trace(corners));
            }
            Element::Circle { center, radius, fill, outline } => {
                self.figure(fill, outline, |canvas| canvas.trace_circle(center, radius));
            }
            Element::Text { ref text, at, anchor, style } => self.text(text, at, anchor, style),
        }
    }

    fn set_stroke(&mut self, stroke: Stroke, cap: LineCapStyle) {
        let [red, green, blue] = fractions(stroke.color);
        if is_gray(stroke.color) {
            self.content.set_stroke_gray(green);
        } else {
            self.content.set_stroke_rgb(red, green, blue);
        }
        self.content.set_line_width(stroke.width).set_line_cap(cap);
    }

    fn figure(&mut self, fill: Color, outline: Option<Stroke>, trace: impl FnOnce(&mut Self)) {
        self.set_fill(fill);
        if let Some(stroke) = outline {
            self.set_stroke(stroke, LineCapStyle::RoundCap);
            trace(self);
            self.content.close_fill_nonzero_and_stroke();
        } else {
            trace(self);
            self.content.fill_nonzero();
        }
    }

    /// It rounds to a hundredth of a point, since the dashes of a book's cages are most of its size.
    fn trace(&mut self, points: &[Point]) {
        let round = |length: f32| (length * 100.0).round() / 100.0;
        for (index, point) in points.iter().enumerate() {
            let (x, y) = (round(point.x), round(self.page_height - point.y));
            if index == 0 {
                self.content.move_to(x, y);
            } else {
                self.content.line_to(x, y);
            }
        }
    }

    /// PDF has no circles, so each quarter is a cubic Bézier curve.
    fn trace_circle(&mut self, center: Point, radius: f32) {
        /// How far along its tangent a control point is, in radii: 4(√2 − 1)/3.
        const CONTROL: f32 = 0.5523;
        let center = Point::new(center.x, self.page_height - center.y);
        let mut from = Point::new(radius, 0.0);
        self.content.move_to(center.x + radius, center.y);
        for _ in 0..4 {
            let to = from.turned();
            let [first, second, end] =
                [from + to * CONTROL, to + from * CONTROL, to].map(|step| center + step);
            self.content.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
            from = to;
        }
    }

    fn text(&mut self, text: &str, at: Point, anchor: Anchor, style: TextStyle) {
        let cached = self.shaped.entry((text.into(), style.bold));
        let runs = Rc::clone(cached.or_insert_with(|| self.fonts.shape(text, style.bold).into()));
        let width = runs.iter().map(Run::width).sum::<f32>() * style.size;
        self.set_fill(style.color);
        self.content.begin_text().next_line(at.x - anchor.offset(width), self.page_height - at.y);
        for run in runs.iter() {
            self.show_run(run, style.size);
        }
        self.content.end_text();
    }
}

/// A reader advances by each glyph's width in the font, so kerning and the placement of accents are
/// written as corrections before and after the glyph. A positive correction moves to the left.
fn show_cluster(content: &mut Content, subset: &mut Subset, cluster: &Cluster, size: f32) {
    for glyph in &cluster.glyphs {
        let before = -glyph.x_offset;
        let after = glyph.x_offset + subset.font.advance(glyph.id) - glyph.advance;
        let code = subset.encode(glyph.id);
        if (before, after, glyph.y_offset) == (0.0, 0.0, 0.0) {
            content.show(Str(&code));
            continue;
        }
        content.set_rise(glyph.y_offset * size);
        content
            .show_positioned()
            .items()
            .adjust(before * THOUSANDTHS_PER_EM)
            .show(Str(&code))
            .adjust(after * THOUSANDTHS_PER_EM);
        content.set_rise(0.0);
    }
}

/// A press prints a gray in black ink alone only if it is written as a gray. As red, green and blue
/// it takes four inks, and the page is charged as color.
fn is_gray([red, green, blue]: Color) -> bool {
    const TOLERANCE: u8 = 12;
    red.max(green).max(blue) - red.min(green).min(blue) <= TOLERANCE
}

/// The red, green and blue of a color, each from 0 to 1.
fn fractions(color: Color) -> [f32; 3] {
    color.map(|channel| f32::from(channel) / 255.0)
}
