//! What a player has asked to see: colored candidates, strong links, and the cursor's mode.

use gridwise::general::{Cell, HouseKind};

use super::{CellAppearance, color_letter};
use crate::config::CELL_COLORS;
use crate::tui::widgets::board::scene::Scene;

impl CellAppearance {
    /// Text can't draw a link, so a sign in the corner tells where to look for its other end.
    pub(super) fn add_strong_links(&mut self, scene: &Scene, cell: Cell) {
        let (mut in_row, mut in_column, mut digit) = (false, false, None);
        for (kind, [one, other]) in &scene.board.strong_links {
            if one.cell == cell || other.cell == cell {
                in_row |= *kind == HouseKind::Row;
                in_column |= *kind == HouseKind::Column;
                digit = Some(one.digit);
            }
        }
        let Some(mark) = digit.and_then(|digit| self.marks[digit.index()].as_mut()) else { return };
        mark.style = self.base_style.patch(scene.theme.pattern);
        // In ASCII a plus says that a cell has more marks than fit.
        let [across, down, both] =
            if scene.config.ascii { ['-', '|', '#'] } else { ['↔', '↕', '+'] };
        if scene.board.colors[cell.index()].is_none() {
            self.corner_sign = Some(match (in_row, in_column) {
                (true, true) => both,
                (true, false) => across,
                (false, true) => down,
                (false, false) => '◇',
            });
        }
    }

    /// A colored candidate comes after the letter that a cell of its color has.
    pub(super) fn add_candidate_colors(&mut self, scene: &Scene, cell: Cell) {
        for mark in self.marks.iter_mut().flatten() {
            if let Some(color) = scene.board.candidate_color(cell, mark.digit) {
                mark.style = scene.theme.colors[usize::from(color) % CELL_COLORS];
                mark.glyph = mark.digit.symbol();
                (mark.sign, mark.is_lettered) = (Some(color_letter(color)), true);
            }
        }
    }

    /// The cursor's word fills a blank cell that is wide enough. Any other has its initial.
    pub(super) fn add_cursor_word(&mut self, scene: &Scene, cell: Cell) {
        let board = scene.board;
        let Some(word) = board.cursor_word.filter(|_| board.cursor == Some(cell)) else { return };
        let is_blank = self.value.is_none() && self.marks().next().is_none();
        if is_blank && word.len() <= scene.geometry.scale.cell.width.into() {
            self.word = Some(word);
        } else if board.colors[cell.index()].is_none() && self.set_letter.is_none() {
            self.corner_sign = word.chars().next().map(|initial| initial.to_ascii_uppercase());
        }
    }
}
