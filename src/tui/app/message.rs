//! The two things that pass through the app: messages from dialogs, and effects on the terminal.

use keybinds::KeyInput;

use crate::tui::event::TerminalReply;
use crate::tui::screens::{generate, play, solve};
use crate::tui::transfer::FileCommand;

/// The answer from a menu or a prompt. The variant says who opened the dialog, and gets the answer.
pub enum Message {
    Play(play::Message),
    Solve(solve::Message),
    Generate(generate::Message),
    File(FileCommand),
    /// Quit, although the game has unsaved moves.
    Quit,
}

/// What the app asks of the event loop, which owns the terminal.
pub enum Effect {
    Quit,
    /// End with an error, because another thread has panicked.
    Crash,
    /// Give the terminal to the shell and stop, as Ctrl-Z asks.
    Suspend,
    /// Give the terminal back and stop, as a signal asks.
    #[cfg(unix)]
    Stop,
    /// Set up the terminal again, after the process was stopped.
    #[cfg(unix)]
    Resume,
    /// Handle these keys next, one by one, since each may have an effect of its own.
    Keys(Vec<KeyInput>),
    /// Take in what the terminal has said of itself.
    Learn(TerminalReply),
    /// Follow a change to the settings.
    Reconfigure,
    /// Draw the next frame whole.
    Redraw,
    /// Put this text on the clipboard.
    Copy(String),
}
