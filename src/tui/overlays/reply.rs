//! What a dialog tells the app after a key.

use gridwise::general::Puzzle;

use crate::config::Action;

/// The outcome of a key pressed in a dialog. `Close` and those after it close the dialog.
pub enum Reply<M> {
    Handled,
    /// The key means nothing to the dialog, so the app may handle it.
    Unhandled,
    /// The current row of the settings is to get its next value, or with -1 its previous one.
    ChangeSetting(isize),
    Close,
    /// The answer from a menu or a prompt, for whoever opened it.
    Message(M),
    /// The app is to do this as if its key had been pressed.
    Action(Action),
    /// The user has accepted this puzzle in the editor.
    Puzzle(Box<Puzzle>),
}
