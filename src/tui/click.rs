//! What a click means. Whatever is drawn says so for its own area, so the two can't disagree.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::tab::Tab;
use crate::config::{Action, Config};

/// What stands between two key hints.
const GAP: &str = "  ";

/// What a click on some part of the frame does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// The same as that action's key.
    Action(Action),
    /// The row with this index in a list of the top dialog, or else of the screen.
    Row(usize),
    Tab(Tab),
    /// It only covers what was drawn there before.
    Nothing,
}

/// The targets of a frame, in the order that they were drawn.
#[derive(Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.0.push((area, target));
    }

    /// The target that was drawn last at this point.
    pub fn at(&self, point: Position) -> Option<Target> {
        self.0.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, target)| target)
    }
}

/// A line of text whose parts may each have a target.
#[derive(Clone, Default)]
pub struct ClickableLine {
    pub(super) line: Line<'static>,
    /// The areas count from the start of the line.
    targets: Vec<(Rect, Target)>,
}

impl ClickableLine {
    /// Keys and what they do, such as "←→ step". Each action has its share of the keys, and the
    /// last has the words. It is empty if no action has a key.
    pub fn key_hint(actions: &[Action], what: &str, config: &Config) -> Self {
        let (keys, mut hint) = (config.keys.label_all(actions), Self::default());
        let (Some(&last), false) = (actions.last(), keys.is_empty()) else { return hint };
        hint.push(Span::styled(keys, config.theme.key));
        let keys_width = hint.width();
        hint.push(Span::styled(format!(" {what}"), config.theme.dim));
        // A range of digits, such as "1-9", does not stand for any one of them.
        if actions.len() == 1 || last.digit().is_none() {
            hint.add_target(0, hint.width(), Target::Action(last));
            for (index, &action) in actions.iter().enumerate() {
                let [start, end] = [index, index + 1].map(|at| at * keys_width / actions.len());
                hint.add_target(start, end, Target::Action(action));
            }
        }
        hint
    }

    pub fn width(&self) -> usize {
        self.line.width()
    }

    /// Adds text that a click does nothing on.
    pub fn push(&mut self, span: impl Into<Span<'static>>) {
        self.line.push_span(span);
    }

    pub fn push_target(&mut self, span: impl Into<Span<'static>>, target: Target) {
        let start = self.width();
        self.push(span);
        self.add_target(start, self.width(), target);
    }

    pub fn append(&mut self, other: Self) {
        let offset = self.width() as u16;
        let moved = |(area, target): (Rect, _)| (Rect { x: area.x + offset, ..area }, target);
        self.targets.extend(other.targets.into_iter().map(moved));
        self.line.extend(other.line);
    }

    /// Appends another line, after a gap if neither is empty.
    pub fn join(&mut self, other: Self) {
        if self.width() > 0 && other.width() > 0 {
            self.push(GAP);
        }
        self.append(other);
    }

    /// At most how wide it would be if it were [joined](Self::join) with another.
    pub fn width_with(&self, other: &Self) -> usize {
        self.width() + GAP.len() + other.width()
    }

    /// Adds its targets to those of a frame in which it is drawn in `row`.
    pub(super) fn add_targets(&self, row: Rect, targets: &mut Targets) {
        for &(area, target) in &self.targets {
            targets.add(Rect { x: row.x + area.x, y: row.y, ..area }.intersection(row), target);
        }
    }

    fn add_target(&mut self, start: usize, end: usize, target: Target) {
        self.targets.push((Rect::new(start as u16, 0, (end - start) as u16, 1), target));
    }
}

impl From<Line<'static>> for ClickableLine {
    fn from(line: Line<'static>) -> Self {
        Self { line, targets: Vec::new() }
    }
}
