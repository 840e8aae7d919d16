//! Writes the pages as one SVG image, with each page below the one before.

use super::figure::Fit;
use super::page::Pages;
use crate::drawing::{Anchor, Color, Element, Point, Stroke, TextStyle, WHITE};

pub(super) fn render(pages: &Pages) -> String {
    let (width, height) = pages.stacked_size();
    let (width, height) = (round(width), round(height));
    let mut svg = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" stroke-linecap="round" stroke-linejoin="round">
<title>{}</title>
<rect width="{width}" height="{height}" fill="{}"/>
"#,
        escape(&pages.title),
        hex(WHITE),
    );
    let mut top = 0.0;
    for (paper, drawing) in pages.drawings(Fit::Exact) {
        svg += &format!("<g transform=\"translate(0 {})\">\n", round(top));
        svg.extend(drawing.elements.iter().map(|element| markup(element) + "\n"));
        svg += "</g>\n";
        top += paper.height;
    }
    svg + "</svg>\n"
}

fn markup(element: &Element) -> String {
    match *element {
        Element::Rectangle { top_left, size, color } => {
            let [x, y, width, height] = [top_left.x, top_left.y, size.x, size.y].map(round);
            let fill = hex(color);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#)
        }
        Element::Lines { ref lines, width, color } => {
            let line = |&[from, to]: &[Point; 2]| format!("M{}L{}", pair(from), pair(to));
            let path: String = lines.iter().map(line).collect();
            let stroke = stroke_attributes(Some(Stroke { width, color }));
            format!(r#"<path d="{path}"{stroke} stroke-linecap="square"/>"#)
        }
        Element::Polyline { ref points, stroke, dashes } => {
            let (points, stroke) = (pairs(points), stroke_attributes(Some(stroke)));
            let dashes = dashes.map_or_else(String::new, |[dash, gap]| {
                format!(r#" stroke-dasharray="{} {}""#, round(dash), round(gap))
            });
            format!(r#"<polyline points="{points}" fill="none"{stroke}{dashes}/>"#)
        }
        Element::Polygon { ref corners, fill, outline } => {
            let (points, fill, stroke) = (pairs(corners), hex(fill), stroke_attributes(outline));
            format!(r#"<polygon points="{points}" fill="{fill}"{stroke}/>"#)
        }
        Element::Circle { center, radius, fill, outline } => {
            let [x, y, radius] = [center.x, center.y, radius].map(round);
            let (fill, stroke) = (hex(fill), stroke_attributes(outline));
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"{stroke}/>"#)
        }
        Element::Text { ref text, at, anchor, style } => text_markup(text, at, anchor, style),
    }
}

fn text_markup(text: &str, at: Point, anchor: Anchor, style: TextStyle) -> String {
    let anchor = match anchor {
        Anchor::Start => "",
        Anchor::Middle => " text-anchor=\"middle\"",
        Anchor::End => " text-anchor=\"end\"",
    };
    format!(
        "<text x=\"{}\" y=\"{}\" font-size=\"{}\" fill=\"{}\"{}{anchor}>{}</text>",
        round(at.x),
        round(at.y),
        round(style.size),
        hex(style.color),
        if style.bold { " font-weight=\"bold\"" } else { "" },
        escape(text),
    )
}

fn stroke_attributes(stroke: Option<Stroke>) -> String {
    stroke.map_or_else(String::new, |Stroke { width, color }| {
        format!(r#" stroke="{}" stroke-width="{}""#, hex(color), round(width))
    })
}

fn pair(point: Point) -> String {
    format!("{} {}", round(point.x), round(point.y))
}

fn pairs(points: &[Point]) -> String {
    Vec::from_iter(points.iter().copied().map(pair)).join(" ")
}

/// Rounds to a hundredth of a point, which keeps the file short.
fn round(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn hex([red, green, blue]: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn escape(text: &str) -> String {
    super::text::printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
