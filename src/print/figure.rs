//! A board on a page.

use gridwise::general::{CellSet, Decoration, GameState, Picture};

use super::style::{PALE_GRAY, PIXELS_PER_POINT};
use crate::drawing::{Board, Drawing, Element, Geometry, Palette, Point, View};

/// What a board shows. It takes far less memory than its shapes, so pages keep it in this form until
/// they are written.
#[derive(Clone)]
pub(super) struct Figure {
    pub state: GameState,
    /// A step to draw. Words name its cells by row and column, so with it those are numbered.
    pub picture: Option<Box<Picture>>,
    pub shaded: CellSet,
}

/// How a board is fitted to its square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fit {
    /// It fills the square, so that its walls line up with the text around it.
    Exact,
    /// It may be a little smaller, so that its lines are sharp in a PNG.
    WholePixels,
}

impl From<GameState> for Figure {
    fn from(state: GameState) -> Self {
        Self { state, picture: None, shaded: CellSet::EMPTY }
    }
}

impl Figure {
    pub fn board(&self) -> Board<'_> {
        let picture = self.picture.as_deref();
        Board { picture, ..Board::from_state(&self.state) }
    }

    /// How many cells wide it is.
    pub fn extent(&self) -> f32 {
        self.state.puzzle.shape().extent() as f32
    }

    /// The texts that its rules put on it, such as the sums of cages.
    pub fn small_print(&self) -> String {
        let decorations = self.state.puzzle.rules().decorations();
        let texts = decorations.iter().map(|decoration| match decoration {
            Decoration::Cage { label: text, .. } | Decoration::Symbol { text, .. } => text,
            Decoration::Line { .. } | Decoration::Shade { .. } => "",
        });
        texts.collect()
    }

    pub fn draw(&self, top_left: Point, side: f32, fit: Fit, palette: &Palette) -> Drawing {
        let (board, room) = (self.board(), side * PIXELS_PER_POINT);
        let view = View { is_numbered: self.picture.is_some(), zoom: None };
        let geometry = Geometry::fit(&board.rules, view, room as u32, room as u32).for_paper();
        let (width, height) = geometry.size();
        let size = Point::new(width as f32, height as f32);
        let scale = match fit {
            Fit::Exact => side / size.x.max(size.y),
            Fit::WholePixels => 1.0 / PIXELS_PER_POINT,
        };
        let mut origin = top_left + (Point::new(side, side) - size * scale) * 0.5;
        if fit == Fit::WholePixels {
            origin = Point::new((origin.x / scale).round(), (origin.y / scale).round()) * scale;
        }
        let mut drawing = Drawing::default();
        let size = Point::new(1.0, 1.0) * geometry.cell_side() as f32;
        for cell in self.shaded {
            let top_left = geometry.center(cell) - size * 0.5;
            drawing.push(Element::Rectangle { top_left, size, color: PALE_GRAY });
        }
        drawing.append(Drawing::of_board(&board, &geometry, palette));
        drawing.placed(scale, origin)
    }
}
