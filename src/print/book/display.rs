//! The pages of a book that have only large type: the title page, the contents and the part titles.

use gridwise::logic::Level;

use crate::drawing::{Anchor, BLACK, Element, Point, Stroke, TextStyle, WHITE};
use crate::print::flow::{Flow, rule};
use crate::print::style::{self, GRAY, PALE_GRAY};
use crate::print::{BookOptions, text};

/// A part of the book, as the contents list it.
pub(super) struct ContentsLine {
    pub title: String,
    pub detail: String,
    pub page: usize,
}

/// Large type grows with the page. This is a hundredth of the frame's width, on an upright page.
fn unit(flow: &Flow) -> f32 {
    flow.width().min(flow.frame.height() / 1.4) / 100.0
}

fn display_style(size: f32, bold: bool) -> TextStyle {
    TextStyle { size: size.round().max(style::NOTE.size), bold, color: BLACK }
}

pub(super) fn title_page(
    flow: &mut Flow,
    title: &str,
    subtitle: &str,
    options: &BookOptions,
    warnings: &mut Vec<String>,
) {
    let (unit, width, height) = (unit(flow), flow.width(), flow.frame.height());
    let mut fit = |words, size: f32, bold, most_lines| {
        text::fit_lines(words, display_style(size * unit, bold), width * 0.94, most_lines, warnings)
    };
    let (title, title_style) = fit(title, 13.0, true, 3);
    let (subtitle, subtitle_style) = fit(subtitle, 4.4, false, 2);
    let (author, author_style) = fit(options.author.as_deref().unwrap_or_default(), 4.6, true, 2);

    flow.top = (height * 0.22 - title.len() as f32 * title_style.size * 0.5).max(0.0);
    flow.add_lines(&title, Anchor::Middle, title_style);
    let rule_start = Point::new(width / 2.0 - 8.0 * unit, flow.top + 3.5 * unit);
    flow.drawing().push(rule(rule_start, 16.0 * unit, 0.5 * unit, BLACK));
    flow.top += 8.0 * unit;
    flow.add_lines(&subtitle, Anchor::Middle, subtitle_style);
    if options.large_print {
        flow.add_lines(&["Large print".into()], Anchor::Middle, subtitle_style);
    }

    // The emblem is centered in whatever the words leave.
    let author_top = height * 0.96 - 2.0 * author_style.size * 1.5;
    let side = (42.0 * unit).min((author_top - flow.top) * 0.8);
    if side > 15.0 * unit {
        emblem(flow, Point::new(width - side, flow.top + author_top - side) * 0.5, side);
    }
    flow.top = flow.top.max(author_top);
    flow.add_lines(&author, Anchor::Middle, author_style);
}

/// One box of a Sudoku, as nine tiles.
fn emblem(flow: &mut Flow, top_left: Point, side: f32) {
    const TILES: [[&str; 3]; 3] = [["1", "", "4"], ["", "3", ""], ["2", "", "9"]];
    let (tile, pitch) = (side * 0.31, side * 0.345);
    for (digits, row) in TILES.into_iter().zip(0_u8..) {
        for (digit, column) in digits.into_iter().zip(0_u8..) {
            let top_left = top_left + Point::new(column.into(), row.into()) * pitch;
            let color = if digit.is_empty() { PALE_GRAY } else { BLACK };
            flow.drawing().push(Element::Rectangle {
                top_left,
                size: Point::new(tile, tile),
                color,
            });
            let style = TextStyle { size: tile * 0.62, bold: true, color: WHITE };
            let baseline = top_left + Point::new(0.5, 0.725) * tile;
            flow.drawing().text(digit, baseline, Anchor::Middle, style);
        }
    }
}

/// A heading that is sunk a little below the top of the page.
pub(super) fn chapter_heading(flow: &mut Flow, title: &str) {
    flow.top += 4.0 * unit(flow);
    let style = TextStyle { size: style::CHAPTER.size.min(9.0 * unit(flow)), ..style::CHAPTER };
    flow.add_paragraph(title, style);
    let (start, width) = (Point::new(0.0, flow.top + 4.0), flow.width());
    flow.drawing().push(rule(start, width, 1.5, BLACK));
    flow.top += 18.0;
}

pub(super) fn contents(flow: &mut Flow, lines: &[ContentsLine]) {
    chapter_heading(flow, "Contents");
    let width = flow.width();
    let plain = display_style((3.3 * unit(flow)).min(13.0), false);
    let (bold, gray) = (TextStyle { bold: true, ..plain }, TextStyle { color: GRAY, ..plain });
    let line_height = (plain.size * 2.8).min(flow.room().height / lines.len().max(1) as f32);
    for ContentsLine { title, detail, page } in lines {
        let (page, baseline) = (page.to_string(), flow.top + line_height * 0.7);
        flow.top += line_height;
        let (drawing, at) = (flow.drawing(), |x| Point::new(x, baseline));
        drawing.text(title, at(0.0), Anchor::Start, bold);
        drawing.text(&page, at(width), Anchor::End, bold);
        let (detail_start, right) = (plain.size * 6.0, width - plain.size * 2.8);
        let detail_end = detail_start + text::width(detail, gray);
        let mut left = text::width(title, bold);
        if !detail.is_empty() && detail_end < right {
            drawing.text(detail, at(detail_start), Anchor::Start, gray);
            left = detail_end;
        }
        // The dots start from the right, so that those of all the lines stand in columns.
        if left + plain.size < right {
            let (points, stroke) =
                (vec![at(right), at(left + plain.size * 0.7)], Stroke { width: 1.0, color: GRAY });
            drawing.push(Element::Polyline { points, stroke, dashes: Some([0.01, 5.0]) });
        }
    }
}

/// The page that opens a section. A level is also shown as one to five black squares.
pub(super) fn part_title(flow: &mut Flow, title: &str, detail: &str, level: Option<Level>) {
    let (unit, middle) = (unit(flow), flow.width() / 2.0);
    flow.top = flow.frame.height() * 0.32;
    flow.add_lines(&[title.into()], Anchor::Middle, display_style(11.0 * unit, true));
    flow.top += 5.0 * unit;
    if let Some(level) = level {
        let (side, pitch) = (4.0 * unit, 5.5 * unit);
        let left = middle - (pitch * (Level::ALL.len() - 1) as f32 + side) / 2.0;
        for (each, index) in Level::ALL.into_iter().zip(0_u8..) {
            let top_left = Point::new(left + pitch * f32::from(index), flow.top);
            let color = if each <= level { BLACK } else { PALE_GRAY };
            flow.drawing().push(Element::Rectangle {
                top_left,
                size: Point::new(side, side),
                color,
            });
        }
        flow.top += side;
    } else {
        let start = Point::new(middle - 8.0 * unit, flow.top);
        flow.drawing().push(rule(start, 16.0 * unit, 0.5 * unit, BLACK));
    }
    flow.top += 6.0 * unit;
    flow.add_lines(&[detail.into()], Anchor::Middle, display_style(3.8 * unit, false));
}
