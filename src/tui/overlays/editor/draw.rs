//! Drawing the editor.

use gridwise::general::Kind;
use ratatui::style::Style;
use ratatui::text::Line;

use super::outline::Outline;
use super::{Editor, Warning};
use crate::config::{Action, CELL_COLORS};
use crate::game::kind_name;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::{Board, chrome};

impl Editor {
    pub(in crate::tui::overlays) fn draw(&self, canvas: &mut Canvas) {
        chrome::draw_title(canvas, "Your puzzle");
        self.draw_board(canvas);
        if let Some(kind) = kind_name(self.puzzle().rules()) {
            canvas.line(kind);
        }
        match &self.outline {
            Some(outline) => self.draw_outline_help(outline, canvas),
            None => self.draw_verdict_and_keys(canvas),
        }
        if let Some(warning) = &self.warning {
            canvas.status(Line::styled(warning_text(warning, canvas), canvas.theme.warning));
        }
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        let mut board =
            Board { cursor: Some(self.cursor), guides: true, ..Board::new(self.puzzle()) };
        if let Some(outline) = &self.outline {
            board.selection = outline.cells.iter().copied().collect();
            board.guides = false;
        }
        // Regions get their walls once all are there. Until then, colors tell them apart.
        if self.draft.lacks_regions() {
            let colors = (0..CELL_COLORS as u8).cycle();
            for (region, color) in self.draft.of_kind(Kind::Region).zip(colors) {
                region.cells.iter().for_each(|cell| board.colors[cell.index()] = Some(color));
            }
        }
        board.with_clashes().draw(canvas);
    }

    fn draw_outline_help(&self, outline: &Outline, canvas: &mut Canvas) {
        let stop: (&[Action], _) = (&[Action::Cancel], "stop drawing");
        let enter = canvas.config.keys.label(Action::Confirm);
        let help = if outline.kind == Kind::Cage {
            canvas.field("Cells", outline.cells.len());
            canvas.field("Sum", outline.sum.map_or("none".to_owned(), |sum| sum.to_string()));
            canvas.key_hints(&[(&[Action::Confirm], "next cage"), stop]);
            format!("Move through the cells of a cage, type its sum, and press {enter}.")
        } else {
            canvas.field(
                "Cells",
                format!("{} of {}", outline.cells.len(), self.draft.shape().side()),
            );
            canvas.key_hints(&[stop]);
            "Move through the cells of a region. When it is full, the next begins.".to_owned()
        };
        canvas.gap();
        canvas.text(&help, Style::new());
        canvas.text("Backspace goes back.", canvas.theme.dim);
    }

    fn draw_verdict_and_keys(&self, canvas: &mut Canvas) {
        canvas.field("Clues", self.draft.givens.filled().len());
        canvas.gap();
        match self.draft.lacks_regions() {
            true => canvas.text("Some cells are in no region yet.", canvas.theme.warning),
            false => self.verdict.draw(canvas),
        }
        canvas.gap();
        canvas.key_list(&[
            (&[Action::PreviousSize, Action::NextSize], "size, samurai"),
            (&[Action::DrawCages], "killer cages"),
            (&[Action::DrawRegions], "jigsaw regions"),
            (&[Action::ExtraHouses], "X, windoku"),
        ]);
        let mut hints: Vec<(&[Action], _)> = vec![
            (&[Action::Confirm], "done"),
            (&[Action::Cancel], "cancel"),
            (&[Action::Blank], "blank"),
            (&[Action::ClearGrid], "clear"),
        ];
        hints.extend(self.shown_puzzle.as_ref().map(|_| (&[Action::Edit][..], "edit current")));
        canvas.key_hints(&hints);
    }
}

fn warning_text(warning: &Warning, canvas: &Canvas) -> String {
    let enter = canvas.config.keys.label(Action::Confirm);
    match warning {
        Warning::ManySolutions => format!("It has many solutions. {enter} again takes it anyway."),
        Warning::Refused(why) => why.clone(),
    }
}
