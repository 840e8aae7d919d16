//! What Generate's menus and prompts send back to it.

use std::path::PathBuf;

use crate::spec::PuzzleSpec;
use crate::tui::screen::Context;

pub enum Message {
    /// A field was edited, and these are the form's new values.
    SetForm(PuzzleSpec),
    /// This variant joins the form's mix, or leaves it.
    ToggleVariant(&'static str),
    Batch(BatchStep),
}

/// The next step on the way to saving a batch, with the answers given so far.
pub enum BatchStep {
    AskCount,
    AskPath {
        count: usize,
    },
    /// Generate and save the batch. An existing file is replaced only if the user has agreed.
    Save {
        count: usize,
        path: PathBuf,
        may_replace: bool,
    },
}

pub type GenerateContext<'a> = Context<'a, Message>;
