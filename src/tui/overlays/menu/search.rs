//! Searching in a menu by typing.

use keybinds::{Key, KeyInput, Mods};

/// The longest text that can be searched for.
const MAX_TYPED: usize = 30;

/// Typing answers with the new text, and the menu's owner then opens a menu of what that finds.
pub struct Search<M> {
    pub typed: String,
    pub message: Box<dyn Fn(String) -> M + Send>,
}

impl<M> Search<M> {
    /// The message for the text as the key changes it, if it does. Digits still choose items.
    pub fn handle_key(&self, key: KeyInput) -> Option<M> {
        let mut typed = self.typed.clone();
        let has_room = typed.chars().count() < MAX_TYPED;
        match (key.key(), key.mods()) {
            (Key::Char(letter), Mods::NONE) if letter.is_alphabetic() => {
                typed.extend(has_room.then_some(letter));
            }
            (Key::Char(gap @ (' ' | '-')), Mods::NONE) if !typed.is_empty() => {
                typed.extend(has_room.then_some(gap));
            }
            (Key::Backspace, _) => _ = typed.pop()?,
            _ => return None,
        }
        Some((self.message)(typed))
    }
}
