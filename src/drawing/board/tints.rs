//! The backgrounds of the cells.

use gridwise::general::{Cell, CellSet, Decoration, DigitSet, Picture};

use super::Scene;
use crate::config::{CELL_COLORS, HEAT_LEVELS};
use crate::drawing::{Board, Change, Color, Drawing, Element, Palette, Point};

pub(super) fn draw(scene: &Scene, drawing: &mut Drawing) {
    let size = Point::new(scene.geometry.side, scene.geometry.side);
    for cell in scene.geometry.cells {
        if scene.fill(cell) != scene.palette.background {
            let top_left = scene.geometry.corner(cell) + Point::new(0.5, 0.5);
            drawing.push(Element::Rectangle { top_left, size, color: scene.fill(cell) });
        }
    }
}

/// The color of each cell, by [`Cell::index`].
pub(super) fn fills(
    board: &Board,
    decorations: &[Decoration],
    highlight: DigitSet,
    palette: &Palette,
) -> Vec<Color> {
    let mut fills = Fills { colors: vec![palette.background; Cell::COUNT], palette };
    for decoration in decorations {
        if let Decoration::Shade { cells, ink } = *decoration {
            fills.mix(cells, palette.ink(ink), 0.22);
        }
    }
    if let Some(cursor) = board.cursor
        && board.guides
        && palette.shades_cursor_houses
        && board.picture.is_none()
    {
        fills.mix(board.rules.peers(cursor), palette.cursor, 0.12);
    }
    fills.replace(board.two_candidate_cells, palette.on, 0.16);
    board.rules.cells().iter().for_each(|cell| fills.add_cell(board, cell, highlight));
    if let Some(picture) = board.picture {
        fills.add_step(board, picture);
    }
    fills.mix(board.selection, palette.selection, 0.3);
    fills.mix(CellSet::from_iter(board.cursor), palette.cursor_of(board), 0.25);
    fills.replace(board.clashes | board.mistakes, palette.clash, 0.22);
    match board.change {
        Some(Change::Placed(cell)) => fills.replace(cell.into(), palette.placed, 0.3),
        Some(Change::Removed(removed)) => fills.replace(removed.cell.into(), palette.off, 0.25),
        Some(Change::DeadEnd(cell)) => fills.replace(cell.into(), palette.clash, 0.3),
        None => {}
    }
    fills.colors
}

struct Fills<'a> {
    colors: Vec<Color>,
    palette: &'a Palette,
}

impl Fills<'_> {
    /// Adds a tint, through which earlier ones still show.
    fn mix(&mut self, cells: CellSet, color: Color, strength: f32) {
        for cell in cells {
            let fill = &mut self.colors[cell.index()];
            *fill = self.palette.tint(*fill, color, strength);
        }
    }

    /// Sets a tint whose color must be recognized, whatever else applies to the cells.
    fn replace(&mut self, cells: CellSet, color: Color, strength: f32) {
        cells.iter().for_each(|cell| self.colors[cell.index()] = self.palette.background);
        self.mix(cells, color, strength);
    }

    fn add_cell(&mut self, board: &Board, cell: Cell, highlight: DigitSet) {
        let (palette, digit) = (self.palette, board.grid.get(cell));
        if let (Some(backgrounds), Some(digit)) = (&palette.digit_backgrounds, digit) {
            self.colors[cell.index()] = backgrounds[digit.index()];
        }
        if digit.is_some_and(|digit| highlight.contains(digit)) && board.cursor != Some(cell) {
            self.replace(cell.into(), palette.highlight, 0.26);
        }
        if let Some(color) = board.colors[cell.index()] {
            self.replace(cell.into(), palette.colors[usize::from(color) % CELL_COLORS], 0.36);
        }
        if let Some(level) = usize::from(board.heat[cell.index()]).min(HEAT_LEVELS).checked_sub(1) {
            self.replace(cell.into(), palette.heat[level], 0.2 + 0.1 * level as f32);
        }
    }

    fn add_step(&mut self, board: &Board, picture: &Picture) {
        let palette = self.palette;
        let houses = board.rules.cells_of_any(picture.houses);
        self.mix(houses, palette.house, 0.18);
        self.mix(board.rules.cells_of_any(picture.cover) - houses, palette.cover, 0.13);
        // While a proof is shown line by line, only the current line's cells stand out.
        let pattern = picture.link.map_or(picture.cells, |link| link.from | link.to);
        self.mix(pattern, palette.pattern, 0.16);
        for set in &picture.sets {
            self.replace(set.cells, palette.set(set), 0.18);
        }
    }
}
