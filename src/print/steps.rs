//! Lays out illustrated steps, one below another. Lengths are in points.

use std::collections::BTreeMap;

use gridwise::logic::Role;

use super::page::{Page, Pages};
use super::style::{self, MARGIN, TITLE_HEIGHT};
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
/// The margin of an image, which unlike paper can be used up to its edges.
const IMAGE_MARGIN: f32 = 16.0;

/// `is_on_paper` breaks the steps into pages of the paper's size. Otherwise they make one page that
/// is just tall enough.
pub(super) fn pages(
    sheets: &[Sheet],
    options: &Options,
    is_on_paper: bool,
    warnings: &mut Vec<String>,
) -> Pages {
    let paper = options.page.paper.unwrap_or_default();
    let (paper_width, paper_height) = (paper.width, paper.height);
    let steps = Vec::from_iter(sheets.iter().flat_map(|sheet| &sheet.illustrations));
    let is_alone = steps.len() == 1;
    let margin = if is_on_paper { MARGIN } else { IMAGE_MARGIN };
    let width =
        if is_alone && !is_on_paper { LARGE_BOARD + 40.0 } else { paper_width - 2.0 * MARGIN };
    let title = options.page.title.as_deref().unwrap_or_default();
    let (title, title_style) = text::fit_title(title, width, warnings);

    let mut flow = Flow {
        pages: Vec::new(),
        paper_height: is_on_paper.then_some(paper_height),
        margin,
        width,
        top: 0.0,
        palette: style::palette(options.digit_colors),
    };
    flow.start_page();
    if !title.is_empty() {
        let at = Point::new(margin, flow.take(TITLE_HEIGHT) + TITLE_HEIGHT * 0.7);
        flow.page().drawing.text(&title, at, Anchor::Start, title_style);
    }
    steps.into_iter().for_each(|step| flow.add_step(step, is_alone));
    let title = if title.is_empty() { style::DEFAULT_TITLE.into() } else { title };
    Pages { title, pages: flow.finish() }
}

/// Pages that are filled from the top down.
struct Flow {
    pages: Vec<Page>,
    /// Without it, there is one page, as tall as its content.
    paper_height: Option<f32>,
    margin: f32,
    /// The width between the margins.
    width: f32,
    /// Where the free part of the last page starts.
    top: f32,
    palette: Palette,
}

impl Flow {
    fn start_page(&mut self) {
        let height = self.paper_height.unwrap_or_default();
        self.pages.push(Page::new(self.width + 2.0 * self.margin, height));
        self.top = self.margin;
    }

    fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a flow starts with a page")
    }

    /// Starts a new page unless this one has the height free.
    fn make_room(&mut self, height: f32) {
        let is_full = |paper_height| self.top + height > paper_height - self.margin;
        if self.top > self.margin && self.paper_height.is_some_and(is_full) {
            self.start_page();
        }
    }

    /// Returns the top of a free space of this height, and moves below it.
    fn take(&mut self, height: f32) -> f32 {
        self.make_room(height);
        self.top += height;
        self.top - height
    }

    fn add_step(&mut self, step: &Illustration, is_alone: bool) {
        if self.top > self.margin {
            self.top += GAP;
        }
        let rules = step.state.puzzle.rules();
        if rules.shape().extent() > 9 {
            return self.add_one_above_other(step, self.width);
        }
        if is_alone {
            return self.add_one_above_other(step, LARGE_BOARD);
        }
        let side = if rules.decorations().is_empty() { SMALL_BOARD } else { MEDIUM_BOARD };
        let width = self.width - side - GAP;
        let beside = with_gap(words(step, width), key(step, width, &self.palette));
        if (beside.len() + 1) as f32 * LINE_HEIGHT <= side {
            self.add_side_by_side(step, side, beside);
        } else {
            self.add_one_above_other(step, MEDIUM_BOARD);
        }
    }

    fn add_side_by_side(&mut self, step: &Illustration, side: f32, lines: Vec<Drawing>) {
        let corner = Point::new(self.margin, self.take(side));
        self.add_board(step, corner, side);
        for (line, index) in lines.into_iter().zip(1_u8..) {
            let start = corner + Point::new(side + GAP, f32::from(index) * LINE_HEIGHT + 6.0);
            self.page().drawing.append(line.placed(1.0, start));
        }
    }

    fn add_one_above_other(&mut self, step: &Illustration, side: f32) {
        let lines = with_gap(key(step, self.width, &self.palette), words(step, self.width));
        // The first lines stay with their board.
        self.make_room(side + GAP + lines.len().min(6) as f32 * LINE_HEIGHT);
        let corner =
            Point::new(self.margin + (self.width - side) / 2.0, self.take(side + GAP / 2.0));
        self.add_board(step, corner, side);
        for line in lines {
            let start = Point::new(self.margin, self.take(LINE_HEIGHT) + LINE_HEIGHT * 0.75);
            self.page().drawing.append(line.placed(1.0, start));
        }
    }

    fn add_board(&mut self, step: &Illustration, corner: Point, side: f32) {
        let palette = self.palette.clone();
        self.page().add_board(&step.board(), &palette, corner, side);
    }

    fn finish(mut self) -> Vec<Page> {
        if self.paper_height.is_none() {
            self.page().height = (self.top + self.margin).ceil();
            return self.pages;
        }
        let count = self.pages.len();
        self.pages.iter_mut().zip(1..).for_each(|(page, number)| page.add_number(number, count));
        self.pages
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
    lines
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
