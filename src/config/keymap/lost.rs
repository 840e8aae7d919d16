//! Telling the user which default keys their own keys have taken.

use super::{Binding, Keymap};
use crate::config::{Action, Scope};

impl Keymap {
    /// A line for each default key that an action has lost, in any scope.
    pub fn lost_keys(&self) -> Vec<String> {
        self.bindings_in_force().flat_map(|binding| self.losses(binding)).collect()
    }

    /// A line for each default key that an action has lost in one scope.
    pub fn lost_keys_in(&self, scope: Scope) -> Vec<String> {
        self.bindings_in_force().filter_map(|binding| self.loss_in(binding, scope)).collect()
    }

    /// One line if the same action has taken the key in every scope, or else a line for each scope.
    fn losses(&self, binding: Binding) -> Vec<String> {
        let scopes = binding.action.group().scopes();
        let lines = scopes.iter().filter_map(|&scope| self.loss_in(binding, scope));
        let mut lines: Vec<_> = lines.collect();
        lines.dedup();
        lines
    }

    fn loss_in(&self, binding: Binding, scope: Scope) -> Option<String> {
        let winner = self.winner(binding, scope)?;
        // That is as the defaults intend, and the help lists the other key.
        if winner.is_letter_digit() && self.has_key(binding.action, scope) {
            return None;
        }
        let scopes = binding.action.group().scopes();
        let is_everywhere = scopes.iter().all(|&other| self.winner(binding, other) == Some(winner));
        let (key, loser, winner) = (binding.key, binding.action.name(), winner.name());
        let loss = match scope {
            _ if is_everywhere => {
                format!("The action `{loser}` lost its default key \"{key}\" to `{winner}`.")
            }
            Scope::Play => {
                format!("In Play, `{loser}` lost its default key \"{key}\" to `{winner}`.")
            }
            Scope::Solve => {
                format!("In Solve, `{loser}` lost its default key \"{key}\" to `{winner}`.")
            }
            Scope::Generate => {
                format!("In Generate, `{loser}` lost its default key \"{key}\" to `{winner}`.")
            }
            Scope::Dialog => {
                format!("In dialogs, `{loser}` lost its default key \"{key}\" to `{winner}`.")
            }
        };
        let lost_in = if is_everywhere { scopes } else { &[scope] };
        Some(match lost_in.iter().any(|&scope| self.has_key(binding.action, scope)) {
            true => loss,
            false if is_everywhere => format!("{loss} It has no other key."),
            false => format!("{loss} It has no other key there."),
        })
    }

    fn has_key(&self, action: Action, scope: Scope) -> bool {
        self.bindings_of(action).any(|binding| self.winner(binding, scope).is_none())
    }
}
