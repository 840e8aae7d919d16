//! Which key does which action, in each scope.
//!
//! The user's key wins over a default on the same key, so that a release can add default keys
//! without breaking anybody's file. The default gives way only in the scopes where both actions
//! work: `run = "Enter"` takes Enter on the Solve screen, and Enter still confirms a menu.
//!
//! The digits above 9 have keys only on a board that has those digits. There they win over any other
//! action of the same file, so the default actions on `a` to `g` each have a second key.

mod labels;
mod lost;
mod spelling;

use anyhow::Result;
use gridwise::general::{Digit, DigitSet};
use keybinds::KeyInput;

use super::action::{Action, Scope};
use super::source::Entry;
pub use spelling::canonical;
use spelling::parse_key;

#[derive(Clone, Debug, Default)]
pub struct Keymap {
    /// The user's bindings come before the defaults, and the first one that matches a key wins.
    bindings: Vec<Binding>,
    /// The scope that keys are listed and labeled for. With none, every bound key is listed.
    scope: Option<Scope>,
    /// The digits of the board that keys are typed into.
    digits: DigitSet,
    /// Whether the arrow keys are labeled with words instead of arrows.
    pub(super) ascii: bool,
}

#[derive(Clone, Copy, Debug)]
struct Binding {
    key: KeyInput,
    action: Action,
}

impl Keymap {
    /// The action that a key does in a scope.
    pub fn action(&self, key: KeyInput, scope: Scope) -> Option<Action> {
        let bound = self.bindings_in_force().filter(|binding| binding.key == key);
        bound.map(|binding| binding.action).find(|action| action.works_in(scope))
    }

    /// Makes [`Self::keys`] and the labels leave out the default keys that are lost in this scope.
    pub fn set_scope(&mut self, scope: Scope) {
        self.scope = Some(scope);
    }

    /// Gives keys to those of these digits that are above 9.
    pub fn set_digits(&mut self, digits: DigitSet) {
        self.digits = digits;
    }

    /// All but the bindings of digits above 9 that the board lacks.
    fn bindings_in_force(&self) -> impl Iterator<Item = Binding> {
        let is_lacking = |digit: Digit| digit.get() > 9 && !self.digits.contains(digit);
        self.bindings
            .iter()
            .copied()
            .filter(move |bound| !bound.action.digit().is_some_and(is_lacking))
    }

    /// An action's keys, the main one first.
    pub fn keys(&self, action: Action) -> impl Iterator<Item = KeyInput> {
        let is_lost = |binding| self.scope.and_then(|scope| self.winner(binding, scope)).is_some();
        self.bindings_of(action).filter(move |&binding| !is_lost(binding)).map(|kept| kept.key)
    }

    fn bindings_of(&self, action: Action) -> impl Iterator<Item = Binding> {
        self.bindings_in_force().filter(move |binding| binding.action == action)
    }

    /// The other action that gets a binding's key in a scope, if the binding has lost it there.
    fn winner(&self, Binding { key, action }: Binding, scope: Scope) -> Option<Action> {
        self.action(key, scope).filter(|&winner| winner != action && action.works_in(scope))
    }

    /// Gives each action of a `[keys]` section the keys listed, in place of those that it had.
    pub(super) fn patch(&mut self, entries: &[Entry]) -> Result<()> {
        // The section is checked on its own, so that only its own bindings can conflict.
        let mut section = Self::default();
        for entry in entries {
            let action = Action::all().find(|action| action.name() == entry.name);
            let names = Action::all().map(Action::name);
            let action = action.ok_or_else(|| entry.unknown("action", entry.name, names))?;
            entry.items().iter().try_for_each(|item| section.bind(item, action))?;
            self.bindings.retain(|binding| binding.action != action);
        }
        let (letter_digits, others): (Vec<_>, Vec<_>) =
            section.bindings.into_iter().partition(|binding| binding.action.is_letter_digit());
        self.bindings.splice(..0, [letter_digits, others].concat());
        Ok(())
    }

    fn bind(&mut self, item: &Entry, action: Action) -> Result<()> {
        let key = parse_key(item)?;
        let competes = |other: &Action| {
            other.is_letter_digit() == action.is_letter_digit()
                && action.group().scopes().iter().any(|&scope| other.works_in(scope))
        };
        let on_the_key = self.bindings.iter().filter(|binding| binding.key == key);
        match on_the_key.map(|binding| binding.action).find(competes) {
            None => self.bindings.push(Binding { key, action }),
            Some(same) if same == action => {}
            Some(other) => {
                let (name, other) = (action.name(), other.name());
                return Err(item.error(format_args!(
                    "\"{key}\" is the key of both `{name}` and `{other}`; \
                     give one of them another key, or none with `{other} = []`"
                )));
            }
        }
        Ok(())
    }
}
