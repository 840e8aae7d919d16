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

/// Play has too many keys for one list. Those that are not here are for the game as a whole.
const PLAY_SECTIONS: [(&str, &[Action]); 4] = {
    use Action::*;
    [
        (
            "Marks and quick entry",
            &[Notes, BoxMarks, FillNotes, ClearNotes, DigitFirst, OnlyCandidate, FillSingles],
        ),
        (
            "Hints and going back",
            &[Hint, OtherHint, WayToDigit, Check, Undo, Redo, Bookmark, BackToBookmark],
        ),
        ("Tools and selecting", &[Tools, Highlight, Color, Select, ToggleCell, SelectLeft]),
        ("Jumps", &[BoxLeft, NextBox, PreviousBox, NextEmpty, PreviousEmpty, GoTo, Zoom]),
    ]
};

/// The actions that work in a drill.
const DRILL_SECTIONS: [(&str, &[Action]); 3] = {
    use Action::*;
    [
        ("Drills", &[Hint, Confirm, FillNotes, Notes, Lesson, Practice, Cancel]),
        ("The board", &[Left, GoTo, NextEmpty, NextBox, BoxLeft, Highlight, Color, Zoom]),
        ("Explanations", &[NextLink, PreviousLink, ScrollDown, ScrollUp, Save]),
    ]
};

/// The title of a list of keys, and its actions.
type Section = (&'static str, Vec<Action>);

/// Lists the keys of these groups as they work in `scope`.
pub fn page(groups: &[Group], scope: Scope) -> Page {
    let sections = groups.iter().flat_map(|&group| sections(group)).collect();
    page_of(sections, scope, Action::description)
}

pub fn drill_page() -> Page {
    let mut sections = DRILL_SECTIONS.map(|(title, actions)| (title, actions.to_vec())).to_vec();
    sections[0].1.splice(..0, Action::all().take(1));
    page_of(sections, Scope::Play, |action| match action {
        Action::Digit(_) => "Answer with this digit",
        Action::Confirm => "Next position",
        Action::FillNotes => "Candidates on and off",
        Action::Notes => "Placing or removing",
        Action::Cancel => "Back to your game",
        Action::Save => "Save the picture",
        other => other.description(),
    })
}

/// Any default keys that the user's own have taken in `scope` come first, since a missing key may be
/// why the help was opened.
fn page_of(sections: Vec<Section>, scope: Scope, describe: fn(Action) -> &'static str) -> Page {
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
        for (title, actions) in &sections {
            lines.push(Line::styled(*title, config.theme.title));
            lines.extend(in_columns(&rows(actions, describe, &keys, &config.theme), columns));
            lines.push(Line::default());
        }
        lines.pop();
        lines
    })
}

/// The titles and actions of a group's lists.
fn sections(group: Group) -> Vec<Section> {
    let mut rest = Vec::from_iter(Action::all().filter(|action| action.group() == group));
    if group != Group::Play {
        return vec![(group.title(), rest)];
    }
    let mut sections = PLAY_SECTIONS.map(|(title, actions)| (title, actions.to_vec())).to_vec();
    sections[0].1.splice(..0, rest.extract_if(.., |action| matches!(action, Action::Note(_))));
    rest.retain(|action| PLAY_SECTIONS.iter().all(|(_, listed)| !listed.contains(action)));
    sections.insert(2, ("Games", rest));
    sections
}

/// A row for each of the actions that has a key.
fn rows(
    actions: &[Action],
    describe: fn(Action) -> &'static str,
    keys: &Keymap,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let digits = DigitSet::up_to(Digit::COUNT);
    let ranges =
        [Action::Digit, Action::Note].map(|action| Vec::from_iter(digits.iter().map(action)));
    let row = |action: Action| {
        let ranges = ranges.iter().map(|range| (&range[..], describe(action)));
        let shared_rows = SHARED_ROWS.into_iter().chain(ranges);
        let (labels, description) =
            match shared_rows.into_iter().find(|(members, _)| members.contains(&action)) {
                // A shared row is written once, at its first action.
                Some((members, _)) if members[0] != action => return None,
                Some((members, description)) => (shared_row_keys(members, keys), description),
                None => (
                    keys.keys(action).map(|key| keys.name(key)).collect::<Vec<_>>().join(" "),
                    describe(action),
                ),
            };
        let label = Span::styled(format!("{labels:>10}  "), theme.key);
        (!labels.is_empty()).then(|| Line::from(vec![label, Span::raw(description)]))
    };
    actions.iter().copied().filter_map(row).collect()
}

/// The main keys of actions that share a row, and their second keys if each has one, as in "←↓↑→
/// hjkl".
fn shared_row_keys(members: &[Action], keys: &Keymap) -> String {
    let up_to_nine = members.iter().filter(|member| !member.is_letter_digit());
    let second_keys = up_to_nine.map(|&member| Some(keys.name(keys.keys(member).nth(1)?)));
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
