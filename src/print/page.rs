//! Finished pages, which PDF, SVG and PNG write alike.

use super::figure::{Figure, Fit};
use super::frame::Frame;
use crate::config::Paper;
use crate::drawing::{Drawing, Element, Palette, Point};

pub(super) struct Pages {
    pub title: String,
    pub author: Option<String>,
    pub palette: Palette,
    pub pages: Vec<Page>,
    pub bookmarks: Vec<Bookmark>,
}

/// Its lengths are those of its [`Frame`].
pub(super) struct Page {
    pub frame: Frame,
    pub drawing: Drawing,
    figures: Vec<PlacedFigure>,
}

struct PlacedFigure {
    figure: Figure,
    top_left: Point,
    side: f32,
    /// How many elements of the drawing come before it. Text is copied and read aloud in this order.
    order: usize,
}

/// The start of a part of a document.
#[derive(Clone)]
pub(super) struct Bookmark {
    pub title: String,
    /// The number of its page, from 1.
    pub page: usize,
}

impl Pages {
    /// The width and height of all the pages, one below another.
    pub fn stacked_size(&self) -> (f32, f32) {
        let papers = || self.pages.iter().map(|page| page.frame.paper);
        let width = papers().map(|paper| paper.width).fold(0.0, f32::max);
        (width, papers().map(|paper| paper.height).sum())
    }

    /// The size and the shapes of one page after another, in points from its top left corner.
    pub fn drawings(&self, fit: Fit) -> impl Iterator<Item = (Paper, Drawing)> {
        self.pages.iter().zip(1..).map(move |(Page { frame, drawing, figures }, number)| {
            let mut drawing = drawing.clone();
            for &PlacedFigure { ref figure, top_left, side, order } in figures.iter().rev() {
                let shapes = figure.draw(top_left, side, fit, &self.palette);
                drawing.elements.splice(order..order, shapes.elements);
            }
            (frame.paper, drawing.placed(frame.scale, frame.origin(number)))
        })
    }

    /// The characters that may need another font than the embedded one.
    pub fn text_outside_ascii(&self) -> String {
        let mut characters = String::new();
        let mut add = |text: &str| characters.extend(text.chars().filter(|c| !c.is_ascii()));
        for page in &self.pages {
            page.figures.iter().for_each(|placed| add(&placed.figure.small_print()));
            for element in &page.drawing.elements {
                if let Element::Text { text, .. } = element {
                    add(text);
                }
            }
        }
        characters
    }
}

impl Page {
    pub fn new(frame: Frame) -> Self {
        Self { frame, drawing: Drawing::default(), figures: Vec::new() }
    }

    pub fn add_figure(&mut self, figure: Figure, top_left: Point, side: f32) {
        let order = self.drawing.elements.len();
        self.figures.push(PlacedFigure { figure, top_left, side, order });
    }
}
