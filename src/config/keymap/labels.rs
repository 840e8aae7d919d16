//! Keys as they are shown on screen. A key that does not work in the current scope is never shown.

use gridwise::general::{Digit, DigitSet};
use keybinds::{Key, KeyInput};

use super::Keymap;
use crate::config::Action;

impl Keymap {
    /// The name of an action's main key, for use in a sentence, which needs a word even if the
    /// action has no key.
    pub fn label(&self, action: Action) -> String {
        self.main_key_name(action).unwrap_or_else(|| "(no key)".to_owned())
    }

    fn main_key_name(&self, action: Action) -> Option<String> {
        self.keys(action).next().map(|key| self.name(key))
    }

    /// One label for the main keys of actions that go together, such as "←→", "u/r" or "1-9". It
    /// is empty if none of them has a key.
    pub fn label_all(&self, actions: &[Action]) -> String {
        match *actions {
            [Action::Digit(first), .., Action::Digit(last)] => {
                return self.label_digits(first, last, Action::Digit);
            }
            [Action::Note(first), .., Action::Note(last)] => {
                return self.label_digits(first, last, Action::Note);
            }
            _ => {}
        }
        let labels: Vec<_> = actions.iter().filter_map(|&one| self.main_key_name(one)).collect();
        let modifiers = labels.first().map_or("", |first| modifiers_of(first));
        let bare = labels.iter().map(|label| label.strip_prefix(modifiers).unwrap_or(label));
        match bare.collect::<String>() {
            arrows if arrows.chars().all(|c| "←↑→↓".contains(c)) => {
                format!("{modifiers}{arrows}")
            }
            words if ["Left", "Up", "Right", "Down"].iter().all(|word| words.contains(word)) => {
                format!("{modifiers}arrows")
            }
            _ => labels.join("/"),
        }
    }

    /// The keys of those digits from `first` to `last` that the board has, such as "1-9 a-g".
    fn label_digits(&self, first: Digit, last: Digit, action: fn(Digit) -> Action) -> String {
        let digits = DigitSet::up_to(last.get().into()) - DigitSet::up_to(first.index());
        let numerals = DigitSet::up_to(9);
        let ranges = [digits & numerals, (digits - numerals) & self.digits];
        let labels = ranges.into_iter().filter(|range| !range.is_empty());
        labels.map(|range| self.label_range(range, action)).collect::<Vec<_>>().join(" ")
    }

    /// A range such as "1-9" or "Alt+1-9". If a digit in it has no key, the keys of the others are listed.
    fn label_range(&self, digits: DigitSet, action: fn(Digit) -> Action) -> String {
        let label = |digit| self.main_key_name(action(digit));
        let labels: Vec<_> = digits.iter().map(label).collect();
        match labels.as_slice() {
            [Some(first), .., Some(last)] if !labels.contains(&None) => {
                format!("{first}-{}", last.strip_prefix(modifiers_of(first)).unwrap_or(last))
            }
            _ => labels.into_iter().flatten().collect(),
        }
    }

    /// A key's name, short enough for a footer.
    pub fn name(&self, key: KeyInput) -> String {
        let name = match key.key() {
            Key::Left if !self.ascii => "←",
            Key::Up if !self.ascii => "↑",
            Key::Right if !self.ascii => "→",
            Key::Down if !self.ascii => "↓",
            Key::Char('+') => "+",
            Key::Backspace => "Bksp",
            Key::Delete => "Del",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            _ => return key.to_string(),
        };
        if key.mods().is_empty() { name.into() } else { format!("{}+{name}", key.mods()) }
    }
}

/// The start of a key's name, such as "Alt+".
fn modifiers_of(name: &str) -> &str {
    name.rfind('+').map_or("", |plus| &name[..=plus])
}
