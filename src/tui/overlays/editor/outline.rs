//! Drawing cages or regions, one after another, by moving the cursor through their cells.

use gridwise::general::{Cell, Kind, Rule};
use keybinds::{Key, KeyInput};

use super::draft::Draft;
use crate::config::Action;
use crate::tui::text;

/// A sum has at most three digits.
const HIGHEST_SUM: u32 = 999;

/// The cage or region that is being drawn.
pub struct Outline {
    pub kind: Kind,
    /// Its cells so far, in the order that they were added.
    pub cells: Vec<Cell>,
    /// A cage's sum, as far as it has been typed.
    pub sum: Option<u32>,
    /// Whether the sum is that of a reopened cage, which the next digit replaces.
    has_old_sum: bool,
    pub cursor: Cell,
    /// The finished cage or region that this one is to replace.
    replaces: Option<Rule>,
}

/// What a key did to an outline.
pub enum Drawn {
    /// Only the outline changed.
    Outline,
    /// The draft gained or lost a rule.
    Rule,
    /// The draft gained the last rule that there are cells for.
    LastRule,
    /// Nothing changed, for this reason.
    Refused(String),
    Unhandled,
}

impl Outline {
    fn start(kind: Kind, cursor: Cell) -> Self {
        Self { kind, cells: vec![cursor], sum: None, has_old_sum: false, cursor, replaces: None }
    }

    /// Starts at a cell, and takes any cage or region that is there out of the draft. A cage keeps
    /// its cells, since it is most often its sum that was mistyped.
    pub fn start_or_reopen(kind: Kind, cursor: Cell, draft: &mut Draft) -> Self {
        let mut outline =
            Self { replaces: draft.remove_at(kind, cursor), ..Self::start(kind, cursor) };
        if let Some(cage) = outline.replaces.as_ref().filter(|_| kind == Kind::Cage) {
            (outline.cells, outline.sum) = (cage.cells.clone(), cage.value());
            outline.has_old_sum = true;
        }
        outline
    }

    /// Stops drawing, and puts back what the outline was to replace.
    pub fn abandon(self, draft: &mut Draft) {
        if let Some(rule) = self.replaces {
            draft.add(rule).expect("no rule was added since it was taken out");
        }
    }

    pub fn lacks_sum(&self) -> bool {
        self.kind == Kind::Cage && self.sum.is_none()
    }

    pub fn handle_action(&mut self, action: Action, key: KeyInput, draft: &mut Draft) -> Drawn {
        let (down, right) = match action {
            Action::Up => (-1, 0),
            Action::Down => (1, 0),
            Action::Left => (0, -1),
            Action::Right => (0, 1),
            Action::Digit(digit) if digit.get() <= 9 => return self.type_sum(digit.get().into()),
            Action::Erase if matches!(key.key(), Key::Char(_)) => return self.type_sum(0),
            Action::Erase if key.key() == Key::Delete => {
                *self = Self::start(self.kind, self.cursor);
                return Drawn::Outline;
            }
            Action::Erase => return self.take_back(draft),
            Action::Confirm => return self.finish(draft),
            _ => return Drawn::Unhandled,
        };
        self.cursor.offset(down, right).map_or(Drawn::Outline, |cell| self.extend(cell, draft))
    }

    /// Moves the cursor to a cell and adds it, unless it belongs to another cage or region. A region
    /// is finished as soon as it has all its cells.
    pub fn extend(&mut self, cell: Cell, draft: &mut Draft) -> Drawn {
        if !draft.cells_outside(self.kind).contains(cell) {
            return Drawn::Outline;
        }
        self.cursor = cell;
        if !self.cells.contains(&cell) {
            self.cells.push(cell);
        }
        match self.kind == Kind::Region && self.cells.len() == draft.shape().side() {
            true => self.finish(draft),
            false => Drawn::Outline,
        }
    }

    fn type_sum(&mut self, digit: u32) -> Drawn {
        let sum = self.sum.filter(|_| !self.has_old_sum).unwrap_or(0) * 10 + digit;
        if self.kind == Kind::Cage && (1..=HIGHEST_SUM).contains(&sum) {
            (self.sum, self.has_old_sum) = (Some(sum), false);
        }
        Drawn::Outline
    }

    /// Takes back the last digit of the sum, or else the last cell, or else reopens the last rule.
    fn take_back(&mut self, draft: &mut Draft) -> Drawn {
        let mut drawn = Drawn::Outline;
        self.has_old_sum = false;
        if let Some(sum) = self.sum {
            self.sum = Some(sum / 10).filter(|&shorter| shorter > 0);
        } else if self.cells.len() > 1 {
            self.cells.pop();
        } else if let Some(rule) = draft.remove_last(self.kind) {
            (self.sum, self.cells, drawn) = (rule.value(), rule.cells.clone(), Drawn::Rule);
            (self.has_old_sum, self.replaces) = (true, Some(rule));
            // A whole region would be finished again by the next move.
            self.cells.truncate(if self.kind == Kind::Region {
                draft.shape().side() - 1
            } else {
                usize::MAX
            });
        }
        self.cursor = *self.cells.last().expect("the first cell is never taken back");
        drawn
    }

    /// Adds the rule to the draft, and starts the next at the first cell that is in none.
    fn finish(&mut self, draft: &mut Draft) -> Drawn {
        let side = draft.shape().side();
        if self.kind == Kind::Region && self.cells.len() != side {
            return Drawn::Refused(format!("A region needs {side} cells."));
        }
        if let Err(why) = draft.add(Rule::new(self.kind, self.cells.clone(), self.sum)) {
            return Drawn::Refused(text::sentence(why));
        }
        let rest = draft.cells_outside(self.kind);
        let Some(next) = rest.first() else { return Drawn::LastRule };
        *self = Self::start(self.kind, next);
        if self.kind == Kind::Region && rest.len() == side {
            self.cells = rest.iter().collect();
            return self.finish(draft);
        }
        Drawn::Rule
    }
}
