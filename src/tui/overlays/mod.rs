//! Dialogs, which stack up over a screen. The top one gets the keys.

mod calendar;
mod editor;
pub mod help;
mod lesson;
mod menu;
mod page;
mod prompt;
mod reply;
mod settings;
mod window;

use keybinds::KeyInput;

pub use calendar::{Calendar, DayMark};
pub use editor::{Draft, Editor};
pub use lesson::{Lesson, Sequel};
pub use menu::Menu;
pub use page::Page;
pub use prompt::{Completion, OpenPrompt, Prompt};
pub use reply::Reply;
pub use settings::Settings;

use super::canvas::Canvas;
use crate::config::Action;

/// An open dialog. Menus and prompts answer with a message of type `M`.
pub enum Overlay<M> {
    Menu(Menu<M>),
    Calendar(Calendar<M>),
    Prompt(OpenPrompt<M>),
    Page(Page),
    Settings(Settings),
    Editor(Box<Editor>),
    Lesson(Box<Lesson<M>>),
}

impl<M> Overlay<M> {
    /// `action` is the action that `key` is bound to, if any.
    pub fn handle_key(&mut self, key: KeyInput, action: Option<Action>) -> Reply<M> {
        match (self, action) {
            (Self::Prompt(prompt), _) => prompt.handle_key(key, action),
            (Self::Menu(menu), _) => menu.handle_key(key, action),
            (_, None) => Reply::Unhandled,
            (Self::Calendar(calendar), Some(action)) => calendar.handle_action(action),
            (Self::Page(page), Some(action)) => page.handle_action(action),
            (Self::Settings(settings), Some(action)) => settings.handle_action(action),
            (Self::Editor(editor), Some(action)) => editor.handle_action(action, key),
            (Self::Lesson(lesson), Some(action)) => lesson.handle_action(action),
        }
    }

    /// Handles a click on what it drew as [`Target::Row`](super::click::Target::Row).
    pub fn handle_row_click(&mut self, row: usize) -> Reply<M> {
        match self {
            Self::Menu(menu) => menu.choose(row),
            Self::Lesson(lesson) => lesson.turn_to(row),
            Self::Settings(settings) => settings.handle_row_click(row),
            Self::Calendar(calendar) => calendar.choose_day(row),
            _ => Reply::Unhandled,
        }
    }

    /// Whether it has a board of its own, and hides all that is under it.
    pub fn fills_screen(&self) -> bool {
        matches!(self, Self::Settings(_) | Self::Editor(_) | Self::Lesson(_))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Menu(menu) => menu.draw(canvas),
            Self::Calendar(calendar) => calendar.draw(canvas),
            Self::Prompt(prompt) => prompt.draw(canvas),
            Self::Page(page) => page.draw(canvas),
            Self::Settings(settings) => settings.draw(canvas),
            Self::Editor(editor) => editor.draw(canvas),
            Self::Lesson(lesson) => lesson.draw(canvas),
        }
    }
}
