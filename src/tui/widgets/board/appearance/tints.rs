//! The background of a cell, and the signs that stand for it in mono.

use gridwise::general::{Cell, HouseSet};
use ratatui::style::Style;

use super::{CellAppearance, HEAT_SIGNS, SHADE_FILLER, color_letter, set_style};
use crate::config::{CELL_COLORS, HEAT_LEVELS, Theme};
use crate::tui::layout::Lines;
use crate::tui::widgets::board::decorations::ink_letter;
use crate::tui::widgets::board::scene::Scene;

impl CellAppearance {
    pub(super) fn tint(&mut self, style: Style) {
        // The earlier text color was chosen to suit the earlier background, so it goes with it.
        if style.bg.is_some() {
            self.base_style.fg = None;
        }
        self.base_style = self.base_style.patch(style);
    }

    /// Tints the cell as part of a house or selection. A theme without color fills it with
    /// `filler`.
    fn tint_region(&mut self, style: Style, filler: char, theme: &Theme) {
        self.tint(style);
        self.region_color = style.bg.or(self.region_color);
        if theme.is_mono && filler != ' ' {
            self.filler = filler;
        }
    }

    pub(super) fn add_cage_and_guide(&mut self, scene: &Scene, cell: Cell) {
        let Scene { board, config, theme, .. } = *scene;
        if scene.decorations.of_cell(cell).cage.is_some() {
            self.tint(Style { bg: theme.cage.bg, ..Style::new() });
        }
        let shows_guides = board.guides && config.highlight_houses && board.picture.is_none();
        let sees = |cursor: Cell| cursor == cell || board.rules.peers(cursor).contains(cell);
        self.is_in_guide = shows_guides && board.cursor.is_some_and(sees);
        if self.is_in_guide {
            // Among the tints of rules, the guide takes the checkerboard's fainter shade.
            let is_faint = scene.decorations.has_tints && theme.shade.bg.is_some();
            self.tint_region(if is_faint { theme.shade } else { theme.guide }, ' ', theme);
        }
    }

    /// Tints the cell for a rule. If the theme has no such tint, characters take its place.
    pub(super) fn add_decoration(&mut self, scene: &Scene, cell: Cell) {
        let decoration = scene.decorations.of_cell(cell);
        if let Some(color) = scene.tint_of(cell) {
            self.tint(Style::new().bg(color));
            let shade = decoration.shade.and_then(|ink| scene.shade_color(ink));
            self.region_color = shade.or(self.region_color);
            return;
        }
        if let Some(ink) = decoration.shade {
            self.filler = SHADE_FILLER;
            self.corner_sign = ink_letter(ink).filter(|_| scene.theme.is_mono);
        }
        // A line shows where it crosses the grid's lines, or in a cell that holds nothing else.
        let Scene { board, geometry, .. } = *scene;
        let marks = board.notes[cell.index()] | board.box_marks[cell.index()];
        let is_blank = marks.is_empty() && board.grid.get(cell).is_none();
        if geometry.scale.lines != Lines::All && (!is_blank || geometry.scale.is_narrow()) {
            self.corner_sign = match decoration.strokes[..] {
                [] => self.corner_sign,
                [stroke, _] => Some(stroke.character()),
                _ => Some('╳'),
            };
        }
    }

    /// Applies the tints from least to most important, since each covers the one before.
    pub(super) fn add_tints(&mut self, scene: &Scene, cell: Cell) {
        let Scene { board, theme, .. } = *scene;
        if board.two_candidate_cells.contains(cell) {
            self.tint(theme.pattern_cell);
            self.corner_sign = Some(':');
        }
        if let Some(color) = board.colors[cell.index()] {
            self.tint(theme.colors[usize::from(color) % CELL_COLORS]);
            self.corner_sign = Some(color_letter(color));
        }
        if let Some(level) = usize::from(board.heat[cell.index()]).min(HEAT_LEVELS).checked_sub(1) {
            self.tint(theme.heat[level]);
            self.corner_sign = Some(HEAT_SIGNS[level]);
        }
        if let Some(picture) = board.picture {
            let within = |houses: HouseSet| {
                board.rules.houses_of(cell).iter().any(|&house| houses.contains(house))
            };
            if within(picture.houses) {
                self.tint_region(theme.house, '·', theme);
            } else if within(picture.cover) {
                self.tint_region(theme.cover, ' ', theme);
                self.corner_sign = self.corner_sign.or(theme.is_mono.then_some('~'));
            }
            // While a proof is shown line by line, only the current line's cells stand out.
            if picture.link.map_or(picture.cells, |link| link.from | link.to).contains(cell) {
                self.tint(theme.pattern_cell);
                if theme.is_mono {
                    self.corner_sign = Some(if picture.link.is_some() { '<' } else { '#' });
                }
            }
            if let Some(set) = picture.sets.iter().find(|set| set.cells.contains(cell)) {
                self.tint(set_style(set, theme));
                self.set_letter = Some(set.name);
                self.corner_sign = self.set_letter;
            }
        }
        if board.selection.contains(cell) {
            self.tint_region(theme.selection, '▒', theme);
            self.corner_sign = self.corner_sign.or((!theme.is_mono).then_some('•'));
        }
        if board.cursor == Some(cell) && !scene.has_cursor_arrows() {
            self.tint(if board.cursor_word.is_some() {
                theme.marking_cursor
            } else {
                theme.cursor
            });
        }
    }
}
