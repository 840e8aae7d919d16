//! Handling clicks, drags and the wheel.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use keybinds::Key;
use ratatui::layout::Position;

use super::App;
use super::message::{Effect, Message};
use crate::config::Action;
use crate::tui::click::Target;
use crate::tui::overlays::Overlay;
use crate::tui::screen::{Click, Context, Screen};
use crate::tui::tab::Tab;

impl App {
    pub(super) fn handle_mouse(&mut self, mouse: MouseEvent) -> Option<Effect> {
        self.layout()?;
        let is_drag = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => false,
            MouseEventKind::Drag(MouseButton::Left) if self.is_dragging_on_board => true,
            MouseEventKind::ScrollUp => return self.handle_wheel(Action::Up, Action::ScrollUp),
            MouseEventKind::ScrollDown => {
                return self.handle_wheel(Action::Down, Action::ScrollDown);
            }
            _ => return None,
        };
        // Keys or a job may have changed the screen, and even the board's shape, since the last
        // frame. So a click is placed on a new one, which is never shown.
        self.frame();
        let layout = self.layout()?;
        let located = self.pixel_screen.map(|screen| screen.locate(mouse.column, mouse.row));
        let point = located.map_or(Position::new(mouse.column, mouse.row), |(point, _)| point);
        let target = self.targets.at(point).filter(|_| !is_drag);
        self.notice = None;
        self.is_dragging_on_board = target.is_none();
        if let Some(target) = target {
            return self.handle_target(target);
        }
        let cell = match (self.image_placement, located) {
            (Some(placement), Some((_, pixel))) => placement.cell_at(pixel)?,
            _ => layout.board.cell_at(point)?,
        };
        match self.overlays.last_mut() {
            Some(Overlay::Editor(editor)) => editor.handle_click(cell),
            Some(_) => {}
            None => {
                let click = Click { cell, extend: is_drag || !mouse.modifiers.is_empty() };
                on_screen!(self, self.tab, |screen, cx| screen.handle_click(click, cx));
            }
        }
        None
    }

    fn handle_target(&mut self, target: Target) -> Option<Effect> {
        match (target, self.overlays.last_mut()) {
            (Target::Action(action), _) => return self.deliver(Key::Ignored.into(), Some(action)),
            (Target::Row(row), Some(overlay)) => {
                let reply = overlay.handle_row_click(row);
                return self.handle_reply(reply);
            }
            (Target::Row(row), None) => {
                on_screen!(self, self.tab, |screen, cx| screen.handle_row_click(row, cx));
            }
            (Target::Tab(tab), _) => self.switch_to(tab),
            (Target::Nothing, _) => {}
        }
        None
    }

    /// The wheel moves a dialog by a line, or an explanation by a page.
    fn handle_wheel(&mut self, by_line: Action, by_page: Action) -> Option<Effect> {
        match self.overlays.last() {
            Some(Overlay::Editor(_)) => None,
            Some(Overlay::Menu(menu)) if menu.would_wrap(by_line) => None,
            Some(_) => self.deliver(Key::Ignored.into(), Some(by_line)),
            None => self.deliver(Key::Ignored.into(), Some(by_page)),
        }
    }
}
