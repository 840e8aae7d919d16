//! The one board that every screen draws.

mod appearance;
mod cell;
mod content;
mod lines;

use gridwise::general::HouseSet;
use ratatui::text::{Line, Span};

use appearance::{CellAppearance, HEAT_SIGNS};
pub use appearance::{role_sign_and_style, set_style};
pub use content::{Board, Change};

use crate::config::{Config, Theme};
use crate::tui::canvas::Canvas;

impl Board<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (geometry, config, theme) = (canvas.layout.board, canvas.config, canvas.theme);
        if !geometry.shows_marks() {
            canvas.footer.marks = self.marks_line(config);
        }
        if let Some(words) = self.placeholder {
            return lines::draw_placeholder(words, geometry, theme, canvas.buffer);
        }
        if let Some(cell) = self.cursor.or(self.change.map(Change::cell)) {
            canvas.focus = Some(geometry.cell_center(cell));
        }
        let cells: Vec<_> =
            self.rules.cells().iter().map(|cell| CellAppearance::new(self, cell, config)).collect();
        lines::draw(&cells, self.emphasized_houses(theme), geometry, theme, canvas.buffer);
        for (cell, appearance) in self.rules.cells().iter().zip(&cells) {
            cell::draw(appearance, cell, geometry, theme, canvas.buffer);
        }
    }

    /// A sample of each shade of the heat map, from cold to hot.
    pub fn heat_legend(theme: &Theme) -> impl Iterator<Item = Span<'static>> {
        let shades = HEAT_SIGNS.into_iter().zip(theme.heat);
        shades.map(|(sign, style)| Span::styled(format!("{sign:>2}"), style))
    }

    /// The rows and columns whose numbers stand out on the board's border.
    fn emphasized_houses(&self, theme: &Theme) -> HouseSet {
        match (self.picture, self.cursor) {
            (Some(picture), _) => picture.houses | picture.cover,
            // Without color they don't follow the cursor, which keeps a move down to a few bytes.
            (None, Some(cursor)) if !theme.is_mono => {
                self.rules.houses_of(cursor).iter().copied().collect()
            }
            (None, _) => HouseSet::EMPTY,
        }
    }

    /// The marks of one cell as a line of text, for a board that is too small to hold marks. The
    /// cell is the last that a step marks, or else the cursor's.
    fn marks_line(&self, config: &Config) -> Option<Line<'static>> {
        let marked = self.picture.and_then(|picture| picture.marks.last());
        let cell = marked.map(|(candidate, _)| candidate.cell).or(self.cursor);
        let has_marks = self.notes.iter().chain(&self.box_marks).any(|marks| !marks.is_empty());
        let cell =
            cell.filter(|_| self.placeholder.is_none() && (has_marks || marked.is_some()))?;
        Some(cell::as_line(&CellAppearance::new(self, cell, config), cell, &config.theme))
    }
}
