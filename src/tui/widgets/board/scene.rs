//! All that the parts of the board's drawing share.

use gridwise::general::{Candidate, Cell, CellSet, Ink};
use ratatui::style::{Color, Style};

use super::decorations::Decorations;
use super::digit_sizes::LARGE_HEIGHT;
use crate::config::{Config, Theme};
use crate::drawing::Board;
use crate::tui::layout::{BoardGeometry, Lines};

pub struct Scene<'a> {
    pub board: &'a Board<'a>,
    pub decorations: Decorations,
    /// The candidates of a chain, with the letters that give their order.
    pub node_letters: Vec<(Candidate, char)>,
    /// The puzzle's cells, or those of the grid that is zoomed. The window may hold fewer.
    pub cells: CellSet,
    pub geometry: BoardGeometry,
    /// Whether every other cell is shaded. The shade would be taken for that of a rule, so a puzzle
    /// with tints of its own has none.
    pub has_checkerboard: bool,
    pub config: &'a Config,
    pub theme: &'a Theme,
}

impl Scene<'_> {
    /// The style of lines and signs in this ink, on whatever is behind them.
    pub fn ink(&self, ink: Ink) -> Style {
        let style = self.theme.inks[ink as usize];
        Style { fg: style.fg.or(self.theme.text.fg).or(Some(Color::Reset)), bg: None, ..style }
    }

    /// The background of a line in this ink. A theme may have none.
    pub fn band_color(&self, ink: Ink) -> Option<Color> {
        self.theme.band.bg.or(self.shade_color(ink))
    }

    /// The background of an area in this ink. A theme may have none.
    pub fn shade_color(&self, ink: Ink) -> Option<Color> {
        self.theme.inks[ink as usize].bg
    }

    /// The background that the rules give to a cell. A shade covers a line's band, since the
    /// line still shows where it crosses the cell's edges.
    pub fn tint_of(&self, cell: Cell) -> Option<Color> {
        let decoration = self.decorations.of_cell(cell);
        let shade = decoration.shade.and_then(|ink| self.shade_color(ink));
        shade.or(decoration.band().and_then(|ink| self.band_color(ink)))
    }

    pub fn is_on_show(&self, cell: Cell) -> bool {
        self.geometry.cells.contains(cell)
    }

    pub fn are_in_one_cage(&self, cells: &[Option<Cell>]) -> bool {
        let cage = |cell: &Option<Cell>| self.decorations.of_cell((*cell)?).cage;
        cage(&cells[0]).is_some() && cells.iter().all(|cell| cage(cell) == cage(&cells[0]))
    }

    pub fn has_large_digits(&self) -> bool {
        let is_plain = self.config.plain_digits || self.config.ascii;
        !is_plain && self.geometry.scale.cell.height >= LARGE_HEIGHT
    }

    /// Marks are small unless placed digits are large, or stand in brackets as they do in mono.
    pub fn has_small_marks(&self) -> bool {
        let is_plain = self.config.plain_digits || self.config.ascii;
        !is_plain && !self.theme.is_mono && !self.has_large_digits()
    }

    /// While a step tints cells, the cursor is a pair of arrows on the lines beside its cell, so that
    /// it can't be taken for part of the pattern.
    pub fn has_cursor_arrows(&self) -> bool {
        self.board.picture.is_some() && self.geometry.scale.lines >= Lines::BetweenColumns
    }

    /// The character that says that a cell has more marks than it shows.
    pub fn ellipsis(&self) -> char {
        // In ASCII an ellipsis becomes a full stop, which stands for an empty cell.
        if self.config.ascii { '+' } else { '…' }
    }
}
