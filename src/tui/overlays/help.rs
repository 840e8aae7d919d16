//! The help page: a list of keys, made from the keymap in force.

use gridwise::general::{Digit, DigitSet};
use ratatui::text::{Line, Span};

use super::page::Page;
use crate::config::{Action, Group, Keymap, Scope, Theme};
use crate::tui::text;

const COLUMN_WIDTH: usize = 37;
const COLUMN_GAP: usize = 1;

/// Sets of actions that are listed in one row, with that row's description.
const SHARED_ROWS: [(&[Action], &str); 3] = {
    use Action::*;
    [
        (&[Left, Down, Up, Right], "Move"),
        (&[SelectLeft, SelectDown, SelectUp, SelectRight], "Select as you move"),
        (&[BoxLeft, BoxDown, BoxUp, BoxRight], "Move by a box"),
    ]
};

/// Lists the keys of these groups as they work in `scope`. Any default keys that the user's own
/// have taken there come first, since a missing key may be why the help was opened.
pub fn page(groups: &'static [Group], scope: Scope) -> Page {
    Page::new("Keys", move |width, config| {
        let mut keys = config.keys.clone();
        keys.set_scope(scope);
        let columns = ((width + COLUMN_GAP) / (COLUMN_WIDTH + COLUMN_GAP)).clamp(1, 3);
        let mut lines = Vec::new();
        for sentence in keys.lost_keys_in(scope) {
            lines.extend(text::wrap(&sentence, width, config.theme.warning));
        }
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        for &group in groups {
            lines.push(Line::styled(group.title(), config.theme.title));
            lines.extend(in_columns(&group_rows(group, &keys, &config.theme), columns));
            lines.push(Line::default());
        }
        lines.pop();
        lines
    })
}

/// A row for each action of the group that has a key.
fn group_rows(group: Group, keys: &Keymap, theme: &Theme) -> Vec<Line<'static>> {
    let digits: Vec<_> = DigitSet::up_to(Digit::COUNT).iter().map(Action::Digit).collect();
    let row = |action: Action| {
        let shared_rows = SHARED_ROWS.into_iter().chain([(&digits[..], action.description())]);
        let (labels, description) =
            match shared_rows.into_iter().find(|(members, _)| members.contains(&action)) {
                // A shared row is written once, at its first action.
                Some((members, _)) if members[0] != action => return None,
                Some((members, description)) => (shared_row_keys(members, keys), description),
                None => (
                    keys.keys(action).map(|key| keys.name(key)).collect::<Vec<_>>().join(" "),
                    action.description(),
                ),
            };
        let label = Span::styled(format!("{labels:>10}  "), theme.key);
        (!labels.is_empty()).then(|| Line::from(vec![label, Span::raw(description)]))
    };
    Action::all().filter(|action| action.group() == group).filter_map(row).collect()
}

/// The main keys of actions that share a row, and their second keys if each has one, as in "←↓↑→
/// hjkl".
fn shared_row_keys(members: &[Action], keys: &Keymap) -> String {
    let second_keys = members.iter().map(|&member| Some(keys.name(keys.keys(member).nth(1)?)));
    match second_keys.collect::<Option<String>>() {
        Some(second_keys) => format!("{} {second_keys}", keys.label_all(members)),
        None => keys.label_all(members),
    }
}

/// Arranges rows in columns, filling each column from the top.
fn in_columns(rows: &[Line<'static>], columns: usize) -> Vec<Line<'static>> {
    let height = rows.len().div_ceil(columns);
    let line = |top: usize| {
        let mut line = Line::default();
        for (column, row) in rows.iter().skip(top).step_by(height).enumerate() {
            let padding = (column * (COLUMN_WIDTH + COLUMN_GAP)).saturating_sub(line.width());
            line.push_span(" ".repeat(padding.max(column.min(1))));
            line.extend(row.spans.clone());
        }
        line
    };
    (0..height).map(line).collect()
}
