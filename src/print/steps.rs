//! Lays out illustrated steps, one below another. Lengths are in points.

use std::collections::BTreeMap;

use gridwise::logic::Role;

use super::flow::Flow;
use super::frame::Frame;
use super::page::Pages;
use super::style::{self, TITLE_HEIGHT};
use super::{Illustration, Options, Sheet, text};
use crate::drawing::{Anchor, Drawing, Palette, Point, TextStyle};

const LINE_HEIGHT: f32 = 13.5;
/// The space above each step, and between a board and its words.
const GAP: f32 = 14.0;
/// The side of a board that has its words beside it. Three fit on a page of A4.
const SMALL_BOARD: f32 = 226.0;
/// The same for a board with cages or lines, which would be too crowded. Two fit on a page.
const MEDIUM_BOARD: f32 = 300.0;
/// The side of the only board in a document.
const LARGE_BOARD: f32 = 400.0;
/// Words go beside a board only if they have this width.
const NARROWEST_WORDS: f32 = 150.0;
/// The margin of an image, which unlike paper can be used up to its edges.
const IMAGE_MARGIN: f32 = 16.0;

/// `is_on_paper` breaks the steps into pages of the paper's size. Otherwise they make one page that
/// is just tall enough.
pub(super) fn pages(
    sheets: &[Sheet],
    options: &Options,
    is_on_paper: bool,
    warnings: &mut Vec<String>,
) -> anyhow::Result<Pages> {
    let steps = Vec::from_iter(sheets.iter().flat_map(|sheet| &sheet.illustrations));
    let is_alone = steps.len() == 1;
    let mut frame = options.page.frame()?;
    if !is_on_paper {
        let width = if is_alone { LARGE_BOARD + 40.0 } else { frame.width() };
        frame = Frame::around(width, f32::INFINITY, IMAGE_MARGIN);
    }
    let title = options.page.title.as_deref().unwrap_or_default();
    let (title, title_style) = text::fit_title(title, frame.width(), warnings);

    let mut flow = Flow::new(frame, style::palette(options.digit_colors));
    flow.start_page();
    if !title.is_empty() {
        let at = Point::new(0.0, flow.take(TITLE_HEIGHT) + TITLE_HEIGHT * 0.7);
        flow.drawing().text(&title, at, Anchor::Start, title_style);
    }
    for step in steps {
        if is_alone { flow.add_large_step(step, LARGE_BOARD) } else { flow.add_step(step) }
    }
    if is_on_paper {
        flow.number_pages();
    } else {
        flow.trim_page();
    }
    Ok(flow.finish(if title.is_empty() { style::DEFAULT_TITLE } else { &title }))
}

impl Flow {
    /// Adds one of several steps, with its words beside it if they fit there.
    pub(super) fn add_step(&mut self, step: &Illustration) {
        let rules = step.state.puzzle.rules();
        let side = if rules.decorations().is_empty() { SMALL_BOARD } else { MEDIUM_BOARD };
        let width = self.width() - side - GAP;
        if rules.shape().extent() > 9 || width < NARROWEST_WORDS || side > self.frame.height() {
            return self.add_large_step(step, MEDIUM_BOARD);
        }
        let lines = with_gap(words(step, width), key(step, width, &self.palette));
        if (lines.len() + 1) as f32 * LINE_HEIGHT > side {
            return self.add_large_step(step, MEDIUM_BOARD);
        }
        self.skip(GAP);
        let corner = Point::new(0.0, self.take(side));
        self.add_figure(step.figure(), corner, side);
        for (line, index) in lines.into_iter().zip(1_u8..) {
            let start = corner + Point::new(side + GAP, f32::from(index) * LINE_HEIGHT + 6.0);
            self.drawing().append(line.placed(1.0, start));
        }
    }

    /// Adds a step with its words below it. `side` is that of a 9x9 board, if the page has room.
    pub(super) fn add_large_step(&mut self, step: &Illustration, side: f32) {
        let width = self.width();
        let side = if step.state.puzzle.shape().extent() > 9 { width } else { side.min(width) };
        let side = side.min(self.frame.height() - GAP);
        let left = (width - side) / 2.0;
        let key = key(step, width - left, &self.palette).into_iter();
        let key = key.map(|line| line.placed(1.0, Point::new(left, 0.0))).collect();
        let lines = with_gap(key, words(step, width));
        self.skip(GAP);
        // The first lines stay with their board.
        self.make_room(side + GAP + lines.len().min(6) as f32 * LINE_HEIGHT);
        let corner = Point::new(left, self.take(side + GAP / 2.0));
        self.add_figure(step.figure(), corner, side);
        for line in lines {
            let start = Point::new(0.0, self.take(LINE_HEIGHT) + LINE_HEIGHT * 0.75);
            self.drawing().append(line.placed(1.0, start));
        }
    }
}

/// Two groups of lines, with an empty line between them unless one has none.
fn with_gap(mut first: Vec<Drawing>, second: Vec<Drawing>) -> Vec<Drawing> {
    if !first.is_empty() && !second.is_empty() {
        first.push(Drawing::default());
    }
    first.extend(second);
    first
}

/// The words of a step. Each line is drawn from the start of its baseline.
fn words(step: &Illustration, width: f32) -> Vec<Drawing> {
    let mut lines = paragraph(&step.title, style::STEP_TITLE, 0.0, width);
    for words in &step.introduction {
        lines.extend(paragraph(words, style::NOTE, 0.0, width));
        lines.push(Drawing::default());
    }
    lines.extend(paragraph(&step.picture.text, style::NOTE, 0.0, width));
    for ((words, depth), number) in step.proof.iter().zip(1..) {
        // A side chain is indented.
        let indent = 28.0 + 10.0 * (*depth).min(8) as f32;
        let mut proof_line = paragraph(words, style::NOTE, indent, width);
        if let Some(first) = proof_line.first_mut() {
            first.text(format!("[{number}]"), Point::default(), Anchor::Start, style::CAPTION);
        }
        lines.append(&mut proof_line);
    }
    with_gap(lines, paragraph(&step.afterword, style::NOTE, 0.0, width))
}

fn paragraph(words: &str, style: TextStyle, indent: f32, width: f32) -> Vec<Drawing> {
    let draw = |line: String| {
        let mut drawing = Drawing::default();
        drawing.text(line, Point::new(indent, 0.0), Anchor::Start, style);
        drawing
    };
    text::wrap(words, style, width - indent).into_iter().map(draw).collect()
}

/// What the badges and arrows on the board mean. A picture that only places a digit needs no key.
fn key(step: &Illustration, width: f32, palette: &Palette) -> Vec<Drawing> {
    const SAMPLE_WIDTH: f32 = 22.0;
    let picture = &step.picture;
    if picture.marks.iter().all(|&(_, role)| role == Role::Placed) {
        return Vec::new();
    }
    // Of two marks on one candidate, only the later is drawn.
    let drawn_roles = BTreeMap::from_iter(picture.marks.iter().copied());
    let mut entries = Vec::new();
    for &(role, meaning) in &step.labels {
        if let Some((candidate, _)) = drawn_roles.iter().find(|&(_, &used)| used == role) {
            entries.push((Drawing::of_role(role, candidate.digit, palette), meaning));
        }
    }
    for (is_strong, meaning) in [(true, "strong link"), (false, "weak link")] {
        if picture.links.iter().any(|link| link.is_strong == is_strong) {
            entries.push((Drawing::of_link(is_strong, palette), meaning));
        }
    }

    let (mut lines, mut left) = (Vec::<Drawing>::new(), f32::INFINITY);
    for (sample, meaning) in entries {
        let entry_width = SAMPLE_WIDTH + text::width(meaning, style::CAPTION);
        if left + entry_width > width {
            lines.push(Drawing::default());
            left = 0.0;
        }
        let line = lines.last_mut().expect("the first entry starts a line");
        let center = Point::new(left + SAMPLE_WIDTH / 2.0 - 2.0, -3.0);
        line.append(sample.placed(1.0 / style::PIXELS_PER_POINT, center));
        line.text(meaning, Point::new(left + SAMPLE_WIDTH, 0.0), Anchor::Start, style::CAPTION);
        left += entry_width + GAP;
    }
    lines
}
