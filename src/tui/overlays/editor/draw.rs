//! Drawing the editor.

use gridwise::general::Kind;
use ratatui::style::Style;
use ratatui::text::Line;

use super::desk::Desk;
use super::outline::Outline;
use super::{Editor, Warning};
use crate::config::{Action, CELL_COLORS};
use crate::game::kind_name;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::{Board, chrome};

impl Editor {
    pub(in crate::tui::overlays) fn draw(&self, canvas: &mut Canvas) {
        chrome::draw_title(
            canvas,
            if self.desk.is_some() { "Setter's desk" } else { "Your puzzle" },
        );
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

    /// Until all regions are drawn, what the desk finds is about a puzzle with boxes.
    fn desk_in_use(&self) -> Option<&Desk> {
        self.desk.as_ref().filter(|_| !self.draft.lacks_regions())
    }

    fn draw_board(&self, canvas: &mut Canvas) {
        let mut board =
            Board { cursor: Some(self.cursor), guides: true, ..Board::new(self.puzzle()) };
        if let Some(outline) = &self.outline {
            board.selection = outline.cells.iter().copied().collect();
            board.guides = false;
        } else {
            board.selection = self.missing_images();
        }
        if let Some(desk) = self.desk_in_use() {
            desk.mark(&mut board);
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
        self.desk_in_use().inspect(|desk| desk.draw_count(canvas));
        canvas.gap();
        canvas.text(&help, Style::new());
        canvas.text("Backspace goes back, and Delete starts it afresh.", canvas.theme.dim);
    }

    fn draw_verdict_and_keys(&self, canvas: &mut Canvas) {
        canvas.field("Clues", self.draft.givens.filled().len());
        if let Some(desk) = self.desk_in_use() {
            canvas.field("Symmetry", self.symmetry);
            desk.draw_count(canvas);
        }
        canvas.gap();
        match self.desk_in_use() {
            _ if self.draft.lacks_regions() => {
                canvas.text("Some cells are in no region yet.", canvas.theme.warning);
            }
            Some(desk) if !self.verdict.is_faulty() => {
                self.verdict.draw_rating(canvas);
                desk.draw_lists(self.cursor, canvas);
            }
            _ => self.verdict.draw(canvas),
        }
        if self.missing_images().contains(self.cursor) {
            canvas.status(format!("The symmetry needs a clue in {}.", self.cursor));
        }
        canvas.gap();
        match self.desk {
            Some(_) => canvas.key_list(&[
                (&[Action::NextSymmetry], "symmetry"),
                (&[Action::SettersDesk], "close desk"),
            ]),
            None => canvas.key_list(&[(&[Action::SettersDesk], "setter's desk")]),
        }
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
        // Before there is anything to undo, the likelier wish is to start from the shown puzzle.
        if self.history.len() > 1 {
            hints.push((&[Action::UndoEdit], "undo"));
        }
        hints.extend(self.shown_puzzle.as_ref().map(|_| (&[Action::Edit][..], "edit current")));
        canvas.key_hints(&hints);
    }
}

fn warning_text(warning: &Warning, canvas: &Canvas) -> String {
    let enter = canvas.config.keys.label(Action::Confirm);
    match warning {
        Warning::ManySolutions => format!("It has many solutions. {enter} again takes it anyway."),
        Warning::NoSum => format!("Type the cage's sum. {enter} again takes it without one."),
        Warning::Refused(why) => why.clone(),
    }
}
