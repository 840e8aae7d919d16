//! Draws a board. It knows decorations and pictures, but no kind of rule and no technique. No
//! meaning is shown by color alone: each has a shape too.

mod aids;
mod badge;
mod cages;
mod decorations;
mod digits;
mod grid;
mod links;
mod outline;
mod places;
mod regions;
mod signs;
mod tints;

use gridwise::general::{Cell, Decoration, DigitSet};

use super::{Board, Color, Drawing, Geometry, Palette};
use places::Places;

impl Drawing {
    pub fn of_board(board: &Board, geometry: &Geometry, palette: &Palette) -> Self {
        let mut drawing = Self::default();
        if let Some(words) = board.placeholder {
            grid::placeholder(words, geometry, palette, &mut drawing);
            return drawing;
        }
        let scene = Scene::new(board, geometry, palette);
        let layers_from_the_back = [
            tints::draw,
            decorations::draw_behind_grid,
            grid::draw,
            cages::draw,
            regions::draw_outlines,
            aids::draw_two_candidate_cells,
            signs::draw,
            decorations::draw_over_grid,
            links::draw,
            links::draw_strong_links,
            digits::draw,
            regions::draw_names,
            aids::draw_cursor_word,
        ];
        for draw_layer in layers_from_the_back {
            draw_layer(&scene, &mut drawing);
        }
        drawing
    }
}

/// What every layer of the drawing needs to know.
struct Scene<'a> {
    board: &'a Board<'a>,
    geometry: &'a Geometry,
    palette: &'a Palette,
    decorations: Vec<Decoration>,
    /// The digits that are highlighted everywhere.
    highlight: DigitSet,
    /// The color of each cell, by [`Cell::index`].
    fills: Vec<Color>,
    places: Places,
}

impl<'a> Scene<'a> {
    fn new(board: &'a Board, geometry: &'a Geometry, palette: &'a Palette) -> Self {
        let decorations = board.rules.decorations();
        let highlight = board.highlighted_digits(palette.highlights_cursor_digit);
        let fills = tints::fills(board, &decorations, highlight, palette);
        let places = Places::new(board, &decorations, geometry);
        Self { board, geometry, palette, decorations, highlight, fills, places }
    }

    fn fill(&self, cell: Cell) -> Color {
        self.fills[cell.index()]
    }
}
