//! The menu of tools for hard puzzles, and what the tools show.

use gridwise::general::Digit;
use ratatui::text::Span;

use super::Session;
use super::mode::Mode;
use crate::config::{Action, Config};
use crate::game::{self, Color, StrongLink};
use crate::tui::canvas::Canvas;
use crate::tui::overlays::Menu;
use crate::tui::screens::play::message::{Message, Tool};
use crate::tui::screens::play::panel;
use crate::tui::widgets::Board;

impl Session {
    /// Beside a tool is "on" while it is in use, or else the keys that lead straight to it.
    pub(super) fn tools_menu(&self, config: &Config) -> Menu<Message> {
        let detail = |is_on: bool, actions: &[Action]| {
            let keys = actions.iter().map(|&action| config.keys.label_all(&[action]));
            if is_on { "on".to_owned() } else { keys.collect::<Vec<_>>().join(" ") }
        };
        let (highlight, color) = ([Action::Highlight; 2], [Action::Color; 2]);
        let is_coloring = matches!(self.mode, Mode::Colors(_));
        let tools = [
            (
                "Two-candidate cells",
                Tool::TwoCandidateCells,
                self.shows_two_candidate_cells,
                &[][..],
            ),
            ("Strong links of a digit", Tool::StrongLinks, self.shows_strong_links, &[]),
            ("Highlight several digits", Tool::SeveralDigits, false, &highlight),
            ("Color candidates", Tool::ColorCandidates, is_coloring, &color),
        ];
        let actions = [
            ("Color cells", Action::Color, false),
            ("Digit first, then cells", Action::DigitFirst, self.is_digit_first(config)),
            ("Place the only candidate", Action::OnlyCandidate, false),
            ("Fill in the singles", Action::FillSingles, false),
            ("Open this position on Solve", Action::ToSolve, false),
        ];
        let mut menu = Menu::new("Tools");
        for (label, tool, is_on, keys) in tools {
            menu = menu.item_with_detail(label, detail(is_on, keys), Message::Tool(tool));
        }
        for (label, action, is_on) in actions {
            menu = menu.action_item_with_detail(label, detail(is_on, &[action]), action);
        }
        menu
    }

    pub fn use_tool(&mut self, tool: Tool) {
        match tool {
            Tool::TwoCandidateCells => self.shows_two_candidate_cells ^= true,
            Tool::StrongLinks => {
                self.shows_strong_links ^= true;
                if self.shows_strong_links && self.linked_digit().is_none() {
                    self.cursor.ask_for_highlight();
                }
            }
            Tool::SeveralDigits => self.cursor.ask_for_several_highlights(),
            Tool::ColorCandidates if matches!(self.mode, Mode::Colors(_)) => {
                self.mode = Mode::Digits;
            }
            Tool::ColorCandidates => {
                self.mode = Mode::Colors(Color::new(1).expect("colors count from 1"));
                self.cursor.ask_for_color();
            }
        }
    }

    /// Ends the coloring of candidates, or else stops showing what the tools show.
    pub(super) fn put_tools_away(&mut self) {
        match self.mode {
            Mode::Colors(_) => self.mode = Mode::Digits,
            _ => (self.shows_two_candidate_cells, self.shows_strong_links) = (false, false),
        }
    }

    /// The links that show are those of the highlighted digit.
    fn linked_digit(&self) -> Option<Digit> {
        self.cursor.highlight().only().filter(|_| self.shows_strong_links)
    }

    fn strong_links(&self) -> Vec<StrongLink> {
        let of_digit = |digit| game::strong_links(&self.game.board().noted_position(), digit);
        self.linked_digit().map(of_digit).unwrap_or_default()
    }

    /// Where the player has not noted the candidates that a tool points out, it shows them too.
    pub(super) fn add_tools_to_board(&self, board: &mut Board) {
        if self.shows_two_candidate_cells {
            let position = self.game.board().noted_position();
            board.two_candidate_cells = game::two_candidate_cells(&position);
            for cell in board.two_candidate_cells {
                board.notes[cell.index()] |= position.candidates(cell);
            }
        }
        for StrongLink { house, ends } in self.strong_links() {
            board.strong_links.push((house.kind(), ends));
            ends.iter().for_each(|end| board.notes[end.cell.index()].insert(end.digit));
        }
    }

    /// Adds to the footer's question of which color to give the cells.
    pub(super) fn offer_coloring_candidates(&self, canvas: &mut Canvas) {
        if self.cursor.is_asking_for_color() && !matches!(self.mode, Mode::Colors(_)) {
            let again = [(&[Action::Color][..], "color candidates"), (&[Action::Cancel], "cancel")];
            canvas.key_hints(&again);
        }
    }

    /// Says what the tools show, and lists the links. Returns whether it did list them.
    pub(super) fn draw_tools(&self, canvas: &mut Canvas) -> bool {
        let theme = canvas.theme;
        if self.shows_two_candidate_cells {
            let cells = game::two_candidate_cells(&self.game.board().noted_position());
            let label = if canvas.is_small() { "Two left" } else { "Two-candidate cells" };
            panel::draw_figure(label, cells.len(), canvas);
            canvas.gap();
        }
        let Some(digit) = self.linked_digit() else { return false };
        let mut links = self.strong_links();
        // A samurai has more links than the panel has rows, so those of the cursor's grid come first.
        let grid = self.cursor.grid_cells();
        links.sort_by_key(|link| link.ends.iter().any(|end| !grid.contains(end.cell)));
        match links.is_empty() {
            true => canvas.text(&format!("{digit} has no strong link."), theme.accent),
            false => canvas.text(&format!("Strong links on {digit}"), theme.accent),
        }
        canvas.key_list(&[(&[Action::Highlight], "another digit"), (&[Action::Tools], "tools")]);
        for (index, StrongLink { house, ends: [one, other] }) in links.iter().enumerate() {
            if canvas.rows_left() == 1 && index + 1 < links.len() {
                canvas.line(Span::styled(format!("And {} more.", links.len() - index), theme.dim));
            }
            let kind = Span::styled(format!(" {}", house.kind()), theme.dim);
            canvas.line(vec![format!("{}={}", one.cell, other.cell).into(), kind]);
        }
        true
    }
}
