//! Fills pages from the top down. Every document but RTF is made this way.

use super::figure::Figure;
use super::frame::{Frame, is_right_hand};
use super::layout::{self, Density, PageLayout, Room};
use super::page::{Bookmark, Page, Pages};
use super::panel::Panel;
use super::style::{self, GRAY, LABEL_HEIGHT, NOTE_HEIGHT};
use super::text;
use crate::drawing::{Anchor, Color, Drawing, Element, Palette, Point, TextStyle};

/// The height of a book's running head, with the space below it.
const RUNNING_HEAD_HEIGHT: f32 = 22.0;
/// The distance from one line of a paragraph to the next, in ems.
const LEADING: f32 = 1.45;

pub(super) struct Flow {
    pub frame: Frame,
    pub palette: Palette,
    /// What each new page gets at its top, with its number.
    pub running_head: Option<RunningHead>,
    /// Where the free part of the last page starts.
    pub top: f32,
    /// Where it started when the page was new.
    first_top: f32,
    pages: Vec<Page>,
    bookmarks: Vec<Bookmark>,
}

pub(super) struct RunningHead {
    pub title: String,
    pub section: String,
}

impl Flow {
    /// It has no page until [`Self::start_page`].
    pub fn new(frame: Frame, palette: Palette) -> Self {
        let (pages, bookmarks) = Default::default();
        Self { frame, palette, running_head: None, top: 0.0, first_top: 0.0, pages, bookmarks }
    }

    pub fn width(&self) -> f32 {
        self.frame.width()
    }

    /// The number of the last page.
    pub fn page_number(&self) -> usize {
        self.pages.len()
    }

    /// The free part of the last page.
    pub fn room(&self) -> Room {
        Room { width: self.width(), height: self.frame.height() - self.top }
    }

    pub fn drawing(&mut self) -> &mut Drawing {
        &mut self.page().drawing
    }

    fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("a page has been started")
    }

    pub fn start_page(&mut self) {
        self.pages.push(Page::new(self.frame));
        self.top = 0.0;
        if let Some(head) = &self.running_head {
            let head = head.draw(self.page_number(), self.width());
            self.drawing().append(head);
            self.top = RUNNING_HEAD_HEIGHT;
        }
        self.first_top = self.top;
    }

    /// Adds a blank page if the last one is a right-hand page.
    pub fn finish_leaf(&mut self) {
        if is_right_hand(self.page_number()) {
            self.pages.push(Page::new(self.frame));
        }
    }

    /// Bookmarks the page that will be started next.
    pub fn bookmark_next_page(&mut self, title: &str) {
        self.bookmarks.push(Bookmark { title: title.into(), page: self.page_number() + 1 });
    }

    /// Starts a new page unless this one has the height free.
    pub fn make_room(&mut self, height: f32) {
        if self.top > self.first_top && height > self.room().height {
            self.start_page();
        }
    }

    /// Returns the top of a free space of this height, and moves below it.
    pub fn take(&mut self, height: f32) -> f32 {
        self.make_room(height);
        self.top += height;
        self.top - height
    }

    /// Leaves some space, unless the page is still empty.
    pub fn skip(&mut self, height: f32) {
        if self.top > self.first_top {
            self.top += height;
        }
    }

    pub fn add_paragraph(&mut self, words: &str, style: TextStyle) {
        self.add_lines(&text::wrap(words, style, self.width()), Anchor::Start, style);
    }

    pub fn add_lines(&mut self, lines: &[String], anchor: Anchor, style: TextStyle) {
        // Large type looks loose with the spacing that suits small type.
        let height = style.size * if style.size > 16.0 { 1.22 } else { LEADING };
        let x = anchor.offset(self.width());
        self.make_room(height * lines.len().min(2) as f32);
        for line in lines {
            let at = Point::new(x, self.take(height) + style.size);
            self.drawing().text(line, at, anchor, style);
        }
    }

    /// A heading, which goes to the next page unless this much fits below it.
    pub fn add_heading(&mut self, words: &str, kept_height: f32) {
        self.skip(16.0);
        self.make_room(style::SUBHEADING.size * LEADING + 2.0 + kept_height);
        self.add_paragraph(words, style::SUBHEADING);
        self.skip(2.0);
    }

    /// The title of a sheet that is handed out, with a line for the pupil's name.
    pub fn add_title_and_name(&mut self, title: &str, warnings: &mut Vec<String>) {
        const NAME_WIDTH: f32 = 190.0;
        let width = self.width();
        let is_beside = width >= 400.0;
        let title_width = if is_beside { width - NAME_WIDTH - 20.0 } else { width };
        let (lines, style) = text::fit_lines(title, style::CHAPTER, title_width, 2, warnings);
        self.add_lines(&lines, Anchor::Start, style);
        if !is_beside {
            self.top += 26.0;
        }
        let start = Point::new(if is_beside { width - NAME_WIDTH } else { 0.0 }, self.top - 5.0);
        self.drawing().text("Name", start, Anchor::Start, style::NOTE);
        let from = start + Point::new(text::width("Name ", style::NOTE) + 2.0, 1.0);
        self.drawing().push(rule(from, width - from.x, 0.5, GRAY));
        self.skip(10.0);
    }

    pub fn add_figure(&mut self, figure: Figure, top_left: Point, side: f32) {
        self.page().add_figure(figure, top_left, side);
    }

    /// Puts a page's grids in its free part.
    pub fn add_grids(&mut self, layout: PageLayout) {
        let side = layout.grid_side;
        for row in layout.rows {
            self.top += layout.space_above_row;
            let height = row.height(side);
            for (left, panel) in row.panels {
                let corner = Point::new(left, self.top + LABEL_HEIGHT);
                let (drawing, above) = (self.drawing(), corner - Point::new(0.0, 5.0));
                drawing.text(&panel.label, above, Anchor::Start, style::LABEL);
                let right = above + Point::new(side, 0.0);
                drawing.text(&panel.caption, right, Anchor::End, panel.caption_style);
                self.add_figure(panel.figure, corner, side);
                for (note, line) in panel.notes.iter().zip(1_u16..) {
                    let down = side + f32::from(line) * NOTE_HEIGHT;
                    let at = corner + Point::new(-layout.notes_overhang, down);
                    self.drawing().text(&note.text, at, Anchor::Start, note.style);
                }
            }
            self.top += height;
        }
    }

    /// Lays panels out on as many pages as they need. `start_page` starts each, and gives it whatever
    /// goes above the grids. Returns the page that each panel is on.
    pub fn add_pages_of_grids(
        &mut self,
        panels: impl IntoIterator<Item = Panel>,
        density: Density,
        warnings: &mut Vec<String>,
        start_page: &dyn Fn(&mut Self, &mut Vec<String>),
    ) -> anyhow::Result<Vec<usize>> {
        start_page(self, warnings);
        let layouts = layout::paginate(panels, density, self.room(), warnings)?;
        let mut page_numbers = Vec::new();
        for layout in layouts {
            if !page_numbers.is_empty() {
                start_page(self, warnings);
            }
            page_numbers.extend(vec![self.page_number(); layout.panel_count()]);
            self.add_grids(layout);
        }
        Ok(page_numbers)
    }

    /// Writes "Page 1 of 3" in the bottom margin of each page.
    pub fn number_pages(&mut self) {
        let (frame, count) = (self.frame, self.pages.len());
        let below = (frame.margin * 0.36).round() / frame.scale;
        let at = Point::new(frame.width() / 2.0, frame.height() + below);
        for (page, number) in self.pages.iter_mut().zip(1..) {
            let words = format!("Page {number} of {count}");
            page.drawing.text(words, at, Anchor::Middle, style::CAPTION);
        }
    }

    /// Makes the last page just tall enough for what is on it.
    pub fn trim_page(&mut self) {
        self.page().frame = Frame::around(self.width(), self.top.ceil(), self.frame.margin);
    }

    pub fn finish(self, title: &str) -> Pages {
        let Self { palette, pages, bookmarks, .. } = self;
        Pages { title: text::printable(title), author: None, palette, pages, bookmarks }
    }
}

impl RunningHead {
    /// The number and the section are at the outer edge, where they are seen when leafing through.
    fn draw(&self, number: usize, width: f32) -> Drawing {
        const BASELINE: f32 = 8.0;
        const GAP: f32 = 10.0;
        let (outer, inner) = if is_right_hand(number) {
            (Anchor::End, Anchor::Start)
        } else {
            (Anchor::Start, Anchor::End)
        };
        let from_outer_edge = |distance: f32| {
            Point::new(if outer == Anchor::End { width - distance } else { distance }, BASELINE)
        };
        let (mut drawing, number) = (Drawing::default(), number.to_string());
        drawing.text(&number, from_outer_edge(0.0), outer, style::PAGE_NUMBER);
        let mut used = text::width(&number, style::PAGE_NUMBER) + GAP;
        drawing.text(&self.section, from_outer_edge(used), outer, style::NOTE);
        used += text::width(&self.section, style::NOTE) + GAP;
        let title = text::shortened(&self.title, style::CAPTION, width - used);
        drawing.text(title, from_outer_edge(width), inner, style::CAPTION);
        drawing.push(rule(Point::new(0.0, BASELINE + 5.0), width, 0.5, GRAY));
        drawing
    }
}

/// A horizontal line.
pub(super) fn rule(from: Point, length: f32, thickness: f32, color: Color) -> Element {
    Element::Rectangle { top_left: from, size: Point::new(length, thickness), color }
}
