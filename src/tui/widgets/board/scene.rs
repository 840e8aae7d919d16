//! All that the parts of the board's drawing share.

use gridwise::general::{Cell, CellSet, Ink};
use ratatui::style::{Color, Style};

use super::decorations::Decorations;
use crate::config::{Config, Theme};
use crate::drawing::Board;
use crate::tui::layout::BoardGeometry;

pub struct Scene<'a> {
    pub board: &'a Board<'a>,
    pub decorations: Decorations,
    /// The puzzle's cells, or those of the grid that is zoomed. The window may hold fewer.
    pub cells: CellSet,
    pub geometry: BoardGeometry,
    pub config: &'a Config,
    pub theme: &'a Theme,
}

impl Scene<'_> {
    /// The style of lines and signs in this ink, on whatever is behind them.
    pub fn ink(&self, ink: Ink) -> Style {
        let style = self.theme.inks[ink as usize];
        Style { fg: style.fg.or(self.theme.text.fg).or(Some(Color::Reset)), bg: None, ..style }
    }

    /// The background of cells and bands in this ink. A theme may have none.
    pub fn ink_tint(&self, ink: Ink) -> Option<Color> {
        self.theme.inks[ink as usize].bg
    }

    pub fn is_on_show(&self, cell: Cell) -> bool {
        self.geometry.cells.contains(cell)
    }

    pub fn are_in_one_cage(&self, cells: &[Option<Cell>]) -> bool {
        let cage = |cell: &Option<Cell>| self.decorations.of_cell((*cell)?).cage;
        cage(&cells[0]).is_some() && cells.iter().all(|cell| cage(cell) == cage(&cells[0]))
    }

    /// The character that says that a cell has more marks than it shows.
    pub fn ellipsis(&self) -> char {
        // In ASCII an ellipsis becomes a full stop, which stands for an empty cell.
        if self.config.ascii { '>' } else { '…' }
    }
}
