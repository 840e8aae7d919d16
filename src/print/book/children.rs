//! A sheet for children. Each page stands alone, with a line for a name and the rule in pictures.

use std::f32::consts::FRAC_PI_2;

use gridwise::general::Rules;
use gridwise::logic::Level;

use super::houses::{self, CAPTION_HEIGHT};
use crate::drawing::{Anchor, BLACK, Color, Element, Point, Stroke, TextStyle, WHITE};
use crate::print::flow::Flow;
use crate::print::page::Pages;
use crate::print::panel::Panel;
use crate::print::style::{self, GRAY};
use crate::print::{BookOptions, Sheet, text, wording};

/// A young hand needs cells of about 12 millimeters.
const SMALLEST_CELL: f32 = 34.0;
/// The space inside the border around the rule.
const PADDING: f32 = 12.0;
/// The side of each of the grids that show a row, a column and a box, and the distance between them.
const HOUSE_SIDE: f32 = 60.0;
const HOUSE_PITCH: f32 = 70.0;
/// The color of the border and the stars.
const ACCENT: Color = [245, 170, 50];

pub(super) fn pages(
    sheets: &[Sheet],
    options: &BookOptions,
    warnings: &mut Vec<String>,
) -> anyhow::Result<Pages> {
    let title = options.title_for(sheets);
    let mut flow = options.flow(false, true)?;
    let rules_of = |sheet: &Sheet| (sheet.puzzle.shape(), sheet.puzzle.rules().sentences());
    let accent = if options.is_gray { GRAY } else { ACCENT };
    let mut first = 1;
    for alike in sheets.chunk_by(|one, other| rules_of(one) == rules_of(other)) {
        let start_page = |flow: &mut Flow, warnings: &mut Vec<String>| {
            flow.start_page();
            flow.add_title_and_name(&title, warnings);
            add_rule(flow, &alike[0], accent);
        };
        let panels = alike.iter().zip(first..).map(|(sheet, number)| panel(sheet, number, accent));
        flow.add_pages_of_grids(panels, options.puzzle_density(), warnings, &start_page)?;
        first += alike.len();
    }
    if options.has_solutions() {
        options.add_solutions(&mut flow, sheets, warnings, &|flow, _| {
            flow.start_page();
            flow.add_paragraph("Solutions", style::CHAPTER);
        })?;
    }
    Ok(flow.finish(&title))
}

/// A puzzle with a star for each step of its level.
fn panel(sheet: &Sheet, number: usize, color: Color) -> Panel {
    let mut panel = Panel::puzzle(sheet, number, String::new(), style::NOTE);
    panel.least_side = panel.figure.extent() * SMALLEST_CELL;
    let stars = Level::ALL.into_iter().filter(|&level| Some(level) <= sheet.level());
    panel.caption = "★".repeat(stars.count());
    panel.caption_style = TextStyle { size: 14.0, bold: false, color };
    panel.add_rating(sheet);
    panel
}

/// The rule in a border: its words, the digits, and on a wide page a row, a column and a box.
fn add_rule(flow: &mut Flow, sheet: &Sheet, color: Color) {
    let (rules, width, top) = (sheet.puzzle.rules(), flow.width(), flow.top);
    let has_houses = width >= 400.0;
    let houses_width = 2.0 * HOUSE_PITCH + HOUSE_SIDE;
    let words_width = width - 2.0 * PADDING - if has_houses { houses_width + PADDING } else { 0.0 };
    let style = TextStyle { size: if has_houses { 11.5 } else { 9.5 }, ..style::NOTE };
    let line_height = style.size * 1.35;
    let rule = if wording::has_boxes(rules) {
        "Fill the empty squares. Every row, column and box needs each of these, just once:"
    } else {
        "Fill the empty squares. Every row and column needs each of these, just once:"
    };
    let [above, below] =
        [rule, &rules.sentences().join(" ")].map(|words| text::wrap(words, style, words_width));
    let disc_pitch = (words_width / rules.digits().len() as f32).min(style.size * 2.8);
    let words_height = (above.len() + below.len()) as f32 * line_height + disc_pitch + 4.0;
    let houses_height = if has_houses { HOUSE_SIDE + CAPTION_HEIGHT } else { 0.0 };
    let height = words_height.max(houses_height) + 2.0 * PADDING;

    let corners = rounded_rectangle(Point::new(1.0, top), Point::new(width - 2.0, height), PADDING);
    let outline = Some(Stroke { width: 2.0, color });
    flow.drawing().push(Element::Polygon { corners, fill: WHITE, outline });
    if has_houses {
        let corner =
            Point::new(width - PADDING - houses_width, top + (height - houses_height) / 2.0);
        houses::draw(flow, &houses::walls_of(&sheet.puzzle), corner, HOUSE_SIDE, HOUSE_PITCH);
    }
    let add_lines = |flow: &mut Flow, lines: Vec<String>| {
        for line in lines {
            let at = Point::new(PADDING + 2.0, flow.top + style.size);
            flow.drawing().text(line, at, Anchor::Start, style);
            flow.top += line_height;
        }
    };
    flow.top = top + (height - words_height) / 2.0;
    add_lines(flow, above);
    add_digits(flow, rules, disc_pitch);
    add_lines(flow, below);
    flow.top = top + height + 4.0;
}

/// Each digit on a disc of its color.
fn add_digits(flow: &mut Flow, rules: &Rules, pitch: f32) {
    let radius = pitch * 0.4;
    let mut center = Point::new(PADDING + 2.0 + radius, flow.top + 4.0 + pitch / 2.0);
    for digit in rules.digits() {
        let fill = flow.palette.digit_backgrounds.map_or(WHITE, |colors| colors[digit.index()]);
        let outline = Some(Stroke { width: 0.75, color: BLACK });
        flow.drawing().push(Element::Circle { center, radius, fill, outline });
        let style = TextStyle { size: radius * 1.2, ..style::LABEL };
        flow.drawing().text(digit, center + Point::new(0.0, radius * 0.44), Anchor::Middle, style);
        center.x += pitch;
    }
    flow.top += pitch + 4.0;
}

/// The corners of a polygon that looks like a rectangle with round corners.
fn rounded_rectangle(top_left: Point, size: Point, radius: f32) -> Vec<Point> {
    const STEPS: u8 = 8;
    let (near, far) = (Point::new(radius, radius), size - Point::new(radius, radius));
    let centers = [far, Point::new(near.x, far.y), near, Point::new(far.x, near.y)];
    let mut corners = Vec::new();
    for (center, quarter) in centers.into_iter().zip(0_u8..) {
        for step in 0..=STEPS {
            let angle = (f32::from(quarter) + f32::from(step) / f32::from(STEPS)) * FRAC_PI_2;
            corners.push(top_left + center + Point::new(angle.cos(), angle.sin()) * radius);
        }
    }
    corners
}
