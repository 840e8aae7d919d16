//! The one board that every screen draws. It knows shapes, decorations and pictures, but no kind of
//! rule and no technique.

mod appearance;
mod cell;
mod cell_canvas;
mod chain;
mod decorations;
mod digit_sizes;
mod image;
mod labels;
mod lines;
mod marks;
mod palette;
mod scene;

use gridwise::general::{Cell, HouseKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use appearance::{CellAppearance, HEAT_SIGNS};
pub use appearance::{role_sign_and_style, set_style};
pub use chain::node_letters;
use decorations::Decorations;
pub use image::sample as image_sample;
use scene::Scene;

use crate::config::Theme;
pub use crate::drawing::{Board, Change};
use crate::print::Illustration;
use crate::tui::canvas::Canvas;
use crate::tui::layout::BoardView;
use crate::tui::text;

impl Board<'_> {
    /// Draws the board, and tells the canvas what layout it needs. If the canvas has another, the
    /// app throws the frame away and draws it again.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.illustration = self.picture.map(|_| Illustration::of_board(self, ""));
        let (geometry, config, theme) = (canvas.layout.board, canvas.config, canvas.theme);
        let decorations = Decorations::new(&self.rules.decorations(), self.rules.shape());
        let view = self.view(&decorations);
        canvas.board_view = view;
        let scene = Scene {
            board: self,
            node_letters: self.picture.map(node_letters).unwrap_or_default(),
            cells: view.cells(),
            has_checkerboard: theme.shade.bg.is_some() && !decorations.has_tints,
            decorations,
            geometry,
            config,
            theme,
        };
        if let Some(character) = canvas.layout.image_character {
            let has_legible_notes = image::draw(self, character, canvas);
            if !has_legible_notes && self.placeholder.is_none() {
                canvas.footer.marks = marks_line(&scene);
            }
            return;
        }
        if let Some(words) = self.placeholder {
            return draw_placeholder(words, geometry.area, theme, canvas.buffer);
        }
        if marks::may_not_fit(&scene) {
            canvas.footer.marks = marks_line(&scene);
        }
        let current = self.cursor.or(self.change.map(Change::cell));
        if let Some(cell) = current.filter(|&cell| scene.is_on_show(cell)) {
            canvas.focus = Some(geometry.spot_center(cell.into()));
        }
        let mut appearances = vec![None; Cell::COUNT];
        for cell in geometry.cells & scene.cells {
            let appearance = CellAppearance::new(&scene, cell);
            cell::draw(&scene, cell, &appearance, canvas.buffer);
            appearances[cell.index()] = Some(appearance);
        }
        lines::draw(&scene, &appearances, canvas.buffer);
        labels::draw(&scene, canvas.buffer);
    }

    /// A sample of each shade of the heat map, from cold to hot, after a space.
    pub fn heat_legend(canvas: &Canvas) -> Vec<Span<'static>> {
        if let Some(image) = &canvas.image {
            return image::heat_legend(&image.palette);
        }
        let shades = HEAT_SIGNS.into_iter().zip(canvas.theme.heat);
        let samples = shades.map(|(sign, style)| Span::styled(format!("{sign:>2}"), style));
        [Span::raw(" ")].into_iter().chain(samples).collect()
    }

    fn view(&self, decorations: &Decorations) -> BoardView {
        let has_regions = self.rules.houses().iter().any(|house| house.kind() == HouseKind::Region);
        let focus = self.cursor.or(self.last_marked_cell()).or(self.change.map(Change::cell));
        BoardView {
            shape: self.rules.shape(),
            zoom: self.zoom,
            focus: focus.unwrap_or(Cell::at(0, 0)),
            needs_all_lines: has_regions || decorations.needs_all_lines,
            margins: decorations.margins,
        }
    }

    /// The last cell that a step marks, which has its conclusion.
    fn last_marked_cell(&self) -> Option<Cell> {
        self.picture?.marks.last().map(|(candidate, _)| candidate.cell)
    }
}

/// The marks of one cell as a line of text: the last cell that a step marks, or else the cursor's.
fn marks_line(scene: &Scene) -> Option<Line<'static>> {
    let board = scene.board;
    let has_marks = board.notes.iter().chain(&board.box_marks).any(|marks| !marks.is_empty());
    let cell = board.last_marked_cell().or(board.cursor.filter(|_| has_marks))?;
    Some(marks::as_line(&CellAppearance::new(scene, cell), cell, scene.theme))
}

/// Draws only the outer border, around a few words.
fn draw_placeholder(words: &str, area: Rect, theme: &Theme, buffer: &mut Buffer) {
    let border = Block::bordered().border_type(BorderType::Thick).border_style(theme.frame);
    border.render(area, buffer);
    let inside = area.inner(Margin::new(2, 1));
    let lines = text::wrap(words, inside.width.into(), theme.title);
    let lines: Vec<_> = lines.into_iter().map(Line::centered).collect();
    let above = inside.height.saturating_sub(lines.len() as u16) / 2;
    let below = Rect { y: inside.y + above, height: inside.height - above, ..inside };
    text::draw_lines(buffer, below, &lines);
}
