//! Handling events: keys, pastes and changes to the terminal.

use gridwise::general::Puzzle;
use gridwise::general::search::Verdict;
use keybinds::{Key, KeyInput, Mods};

use super::App;
use super::message::{Effect, Message};
use crate::config::{Action, Group, Scope};
use crate::game::solve;
use crate::tui::event::{Burst, Event};
use crate::tui::notice::Notice;
use crate::tui::overlays::{Draft, Overlay, Page, Reply, help};
use crate::tui::screen::{Context, Screen};
use crate::tui::tab::Tab;
use crate::tui::transfer;

impl App {
    pub fn handle_event(&mut self, event: Event) -> Option<Effect> {
        // A screen must know that it is visible before it gets a key, even between two frames.
        self.update_visibility();
        let mut effect = None;
        match event {
            Event::Key(key) => effect = self.handle_key(key),
            Event::Burst(burst) if self.is_paste(&burst) => self.handle_paste(&burst.text),
            Event::Burst(burst) => effect = Some(Effect::Keys(burst.keys)),
            Event::Mouse(mouse) => effect = self.handle_mouse(mouse),
            #[cfg(unix)]
            Event::Paste(text) => self.handle_paste(&text),
            Event::Reply(reply) => effect = Some(Effect::Learn(reply)),
            Event::JobUpdate => self.poll_jobs(),
            Event::Resize(size) => {
                self.resize(size);
                // Even if the size is back to what it was, the terminal has moved text around.
                effect = Some(Effect::Redraw);
            }
            #[cfg(unix)]
            Event::Stop => effect = Some(Effect::Stop),
            #[cfg(unix)]
            Event::Continued => effect = Some(Effect::Resume),
            Event::Terminate => effect = Some(Effect::Quit),
            Event::Crashed => effect = Some(Effect::Crash),
        }
        let copy = self.run_requests();
        effect.or(copy)
    }

    fn handle_key(&mut self, key: KeyInput) -> Option<Effect> {
        let action = self.config.keys.action(key, self.scope());
        if action == Some(Action::Redraw) {
            return Some(Effect::Redraw);
        }
        // Ctrl-C never asks a question, as in any other program.
        if action == Some(Action::Quit) && key == KeyInput::new('c', Mods::CTRL) {
            return Some(Effect::Quit);
        }
        if action.is_none() && key.mods() == Mods::ALT {
            return self.handle_escape_then(key.key());
        }
        let is_digit = matches!(action, Some(Action::Digit(_) | Action::Note(_)));
        self.notice.take_if(|notice| !(is_digit && notice.outlasts_digits));
        if self.layout().is_none() {
            // The window is too small to show what a key does, so only these two keys work.
            return self.handle_action(
                action.filter(|action| matches!(action, Action::Quit | Action::Suspend))?,
            );
        }
        self.deliver(key, action)
    }

    /// Gives a key to the top dialog, and if that has no use for it, does the key's action.
    pub(super) fn deliver(&mut self, key: KeyInput, action: Option<Action>) -> Option<Effect> {
        match self.overlays.last_mut().map(|overlay| overlay.handle_key(key, action)) {
            None | Some(Reply::Unhandled) => {
                if action.is_none() && is_from_other_layout(key) {
                    self.notice = Some(Notice::keyboard_layout(key));
                }
                self.handle_action(action?)
            }
            Some(reply) => self.handle_reply(reply),
        }
    }

    /// Does what the top dialog has answered.
    pub(super) fn handle_reply(&mut self, reply: Reply<Message>) -> Option<Effect> {
        if !matches!(reply, Reply::Handled | Reply::Unhandled | Reply::ChangeSetting(_)) {
            self.close_dialog();
        }
        match reply {
            Reply::Action(action) => return self.handle_action(action),
            Reply::ChangeSetting(by) => return self.change_setting(by),
            Reply::Message(message) => return self.dispatch(message),
            Reply::Puzzle(puzzle) => self.open_typed_puzzle(*puzzle),
            Reply::Handled | Reply::Unhandled | Reply::Close => {}
        }
        None
    }

    /// Handles Alt and a key as Esc and then that key, which is how the two look when a link
    /// delivers them together. A digit is ignored, since Alt and a digit is often meant for the
    /// terminal's own tabs.
    fn handle_escape_then(&mut self, key: Key) -> Option<Effect> {
        match key {
            Key::Char('0'..='9') => None,
            Key::Char(_) | Key::Enter | Key::Tab => {
                self.handle_key(Key::Esc.into()).or_else(|| self.handle_key(key.into()))
            }
            _ => None,
        }
    }

    /// Handles the actions that work everywhere, and passes the rest to the screen in front.
    fn handle_action(&mut self, action: Action) -> Option<Effect> {
        let in_dialog = !self.overlays.is_empty();
        let has_board = !in_dialog || self.editor().is_some();
        match action {
            Action::Quit => return self.quit_or_ask(),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Help => self.overlays.push(Overlay::Page(self.help_page())),
            Action::Settings => self.open_settings(),
            Action::NextScreen => self.switch_to(self.tab.after(1)),
            Action::PreviousScreen => self.switch_to(self.tab.after(Tab::ALL.len() - 1)),
            Action::Cancel if in_dialog => self.close_dialog(),
            Action::OpenFile if has_board => {
                let prompt = transfer::open_file_prompt().map_message(Message::File);
                self.overlays.push(Overlay::Prompt(prompt));
            }
            Action::Copy | Action::CopyPosition | Action::Save | Action::SavePosition
                if has_board =>
            {
                self.export_shown_puzzle(action)
            }
            // The prompt for saving the puzzle offers this key, so it takes that prompt's place.
            Action::SavePosition if matches!(self.overlays[..], [Overlay::Prompt(_)]) => {
                self.close_dialog();
                self.export_shown_puzzle(action);
            }
            Action::Save if matches!(self.overlays.last(), Some(Overlay::Lesson(_))) => {
                self.save_example();
            }
            _ if in_dialog => {}
            Action::ToPlay | Action::ToSolve => self.export_shown_puzzle(action),
            Action::Edit => {
                // A shown puzzle without exactly one solution is most likely the one to correct.
                // Only for a classic puzzle is that quick to find out.
                let needs_correction = |puzzle: &Puzzle| {
                    puzzle.rules().is_classic()
                        && !matches!(solve(&puzzle.start()), Verdict::Unique(_))
                };
                let faulty = self.editable_puzzle().filter(needs_correction);
                self.open_editor(faulty.as_ref().map_or(self.editor_draft.clone(), Draft::from));
            }
            Action::Open => on_screen!(self.play, Play, |play, cx| play.handle_action(action, cx)),
            _ => {
                self.update_visibility();
                on_screen!(self, self.tab, |screen, cx| screen.handle_action(action, cx));
            }
        }
        None
    }

    /// Switches screens at the user's request. Solve takes the puzzle of the screen being left,
    /// unless it already has one.
    pub(super) fn switch_to(&mut self, tab: Tab) {
        self.close_all_dialogs();
        let [leaving, on_solve] =
            [self.shown_puzzle(), self.solve.shown_puzzle()].map(|shown| Some(shown?.puzzle));
        match (tab, leaving, on_solve) {
            (Tab::Solve, Some(puzzle), None) => self.open_puzzle(tab, puzzle),
            (Tab::Solve, Some(puzzle), Some(on_solve)) if puzzle != on_solve => {
                let (key, from) = (self.config.keys.label(Action::ToSolve), self.tab.title());
                self.notice = Some(Notice::plain(format!(
                    "To bring {from}'s puzzle here, press {key} there."
                )));
            }
            _ => {}
        }
        self.show_screen(tab);
    }

    /// The help for the editor or a lesson if one is open, or else for the screen in front.
    fn help_page(&self) -> Page {
        use Group::*;
        match (self.overlays.last(), self.tab) {
            (Some(Overlay::Settings(_)), _) => help::page(&[Cursor, General], Scope::Dialog),
            (Some(Overlay::Editor(_)), _) => help::page(&[Cursor, Editor, General], Scope::Dialog),
            (Some(Overlay::Lesson(_)), _) => help::page(&[Explanation, General], Scope::Dialog),
            (_, Tab::Play) if self.play.is_in_drills() => help::drill_page(),
            (_, Tab::Play) => help::page(&[Cursor, Play, Explanation, General], Scope::Play),
            (_, Tab::Solve) => help::page(&[Solve, Explanation, General], Scope::Solve),
            (_, Tab::Generate) => help::page(&[Generate, Cursor, General], Scope::Generate),
        }
    }

    /// Whether a burst is a paste, and not keys that were typed ahead.
    fn is_paste(&self, burst: &Burst) -> bool {
        match self.overlays.last() {
            // As keys, the text goes into the prompt too, and an Enter after it still counts.
            Some(Overlay::Prompt(_)) => false,
            Some(Overlay::Editor(editor)) if editor.could_be_typed(&burst.text) => false,
            _ => transfer::holds_puzzle_or_path(&burst.text),
        }
    }

    fn handle_paste(&mut self, text: &str) {
        self.notice = None;
        match self.overlays.last_mut() {
            Some(Overlay::Prompt(prompt)) => prompt.insert(text),
            _ => self.run_file_command(transfer::read_paste(text)),
        }
    }
}

/// Whether a key seems to come from a keyboard layout or input method for another script, such as
/// Russian, Korean or kana.
fn is_from_other_layout(key: KeyInput) -> bool {
    matches!(key.key(), Key::Char(character) if !character.is_ascii())
}
