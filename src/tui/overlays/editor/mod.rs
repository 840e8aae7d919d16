//! The editor for typing in a puzzle. After every key it says how many solutions the puzzle has.

mod draft;
mod draw;
mod outline;
mod verdict;

use gridwise::general::search::Verdict;
use gridwise::general::{Cell, Digit, Kind, Puzzle, Shape};
use keybinds::{Key, KeyInput};

use super::reply::Reply;
use crate::config::Action;
use crate::tui::jobs::Jobs;
use crate::tui::text;
pub use draft::Draft;
use outline::{Drawn, Outline};
use verdict::PendingVerdict;

/// The sizes that the editor offers, besides a samurai. Any other can be pasted.
const SIDES: [usize; 9] = [4, 5, 6, 7, 8, 9, 10, 12, 16];

pub struct Editor {
    pub draft: Draft,
    /// What was typed in at other sizes, which is there again on going back to one.
    other_drafts: Vec<Draft>,
    cursor: Cell,
    /// The cage or region that is being drawn. Without one, keys type givens.
    outline: Option<Outline>,
    /// The puzzle on the screen underneath, which the edit key copies into the editor.
    shown_puzzle: Option<Puzzle>,
    verdict: PendingVerdict,
    /// Why the last key did not do what was asked.
    warning: Option<Warning>,
    jobs: Jobs,
}

#[derive(PartialEq, Eq)]
enum Warning {
    /// Enter again accepts the puzzle anyway.
    ManySolutions,
    Refused(String),
}

impl Editor {
    pub fn new(draft: Draft, shown_puzzle: Option<Puzzle>, jobs: &Jobs) -> Self {
        Self {
            verdict: PendingVerdict::start(draft.puzzle(), jobs),
            draft,
            other_drafts: Vec::new(),
            cursor: Cell::at(0, 0),
            outline: None,
            shown_puzzle,
            warning: None,
            jobs: jobs.clone(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.verdict.puzzle()
    }

    pub fn set_draft(&mut self, draft: Draft) {
        if draft.shape() != self.draft.shape() {
            self.cursor = Cell::at(0, 0);
        }
        (self.draft, self.outline) = (draft, None);
        self.solve_again();
    }

    pub fn poll_jobs(&mut self) {
        self.verdict.poll_job(&self.jobs);
    }

    /// Whether `text` is one line of cells, and typing it now would fill an empty grid from its
    /// start.
    pub fn could_be_typed(&self, text: &str) -> bool {
        let is_cell = |character: char| character.is_ascii_digit() || character == '.';
        let text = text.trim_end();
        self.draft.givens.filled().is_empty()
            && self.cursor == Cell::at(0, 0)
            && text.chars().all(is_cell)
    }

    /// Moves the cursor to a cell, which joins any cage or region that is being drawn.
    pub fn handle_click(&mut self, cell: Cell) {
        match &mut self.outline {
            Some(outline) => {
                let drawn = outline.extend(cell, &mut self.draft);
                self.follow_outline(drawn);
            }
            None => self.cursor = cell,
        }
    }

    pub(super) fn handle_action<M>(&mut self, action: Action, key: KeyInput) -> Reply<M> {
        let warning = self.warning.take();
        if let Some(outline) = &mut self.outline {
            match outline.handle_action(action, key, &mut self.draft) {
                Drawn::Unhandled => return self.handle_action_while_drawing(action),
                drawn => self.follow_outline(drawn),
            }
            return Reply::Handled;
        }
        let cells = self.draft.shape().cells();
        match action {
            Action::Digit(digit) if !self.draft.shape().digits().contains(digit) => {
                self.refuse(format!("This grid has no {digit}."));
            }
            Action::Digit(digit) => self.type_cell(Some(digit)),
            Action::Erase if key.key() == Key::Backspace => {
                // On a digit, Backspace erases it. On a blank, it erases the cell typed just
                // before.
                if self.draft.givens.get(self.cursor).is_none() {
                    self.cursor = self.previous_cell().unwrap_or(self.cursor);
                }
                self.write(None);
            }
            Action::Erase if key.key() == Key::Delete => self.write(None),
            Action::Erase | Action::Blank => self.type_cell(None),
            Action::Left => self.move_to(self.previous_cell().or(cells.iter().last())),
            Action::Right => self.move_to(self.next_cell().or(cells.first())),
            Action::Up => self.move_in_column(-1),
            Action::Down => self.move_in_column(1),
            Action::First => self.move_to(cells.first()),
            Action::Last => self.move_to(cells.iter().last()),
            Action::ClearGrid => {
                self.set_draft(Draft::empty(self.draft.shape()));
                self.move_to(cells.first());
            }
            Action::Edit => {
                self.set_draft(self.shown_puzzle.as_ref().map_or(self.draft.clone(), Draft::from));
            }
            Action::NextSize => self.change_size(1),
            Action::PreviousSize => self.change_size(-1),
            Action::ExtraHouses => {
                if let Err(why) = self.draft.cycle_extra_houses() {
                    self.refuse(text::sentence(why));
                }
                self.solve_again();
            }
            Action::DrawCages => self.start_outline(Kind::Cage),
            Action::DrawRegions if self.draft.shape().is_samurai() => {
                self.refuse("A samurai has no regions.");
            }
            Action::DrawRegions => self.start_outline(Kind::Region),
            Action::Confirm => return self.accept(warning == Some(Warning::ManySolutions)),
            _ => return Reply::Unhandled,
        }
        Reply::Handled
    }

    fn handle_action_while_drawing<M>(&mut self, action: Action) -> Reply<M> {
        if !matches!(action, Action::Cancel | Action::DrawCages | Action::DrawRegions) {
            return Reply::Unhandled;
        }
        self.outline = None;
        Reply::Handled
    }

    /// A puzzle that is still being solved is accepted, since the screen that opens it solves it too.
    fn accept<M>(&mut self, was_warned: bool) -> Reply<M> {
        match self.verdict.get() {
            _ if self.draft.lacks_regions() => self.refuse("Draw the other regions first."),
            Some(Verdict::Multiple) if !was_warned => self.warning = Some(Warning::ManySolutions),
            Some(Verdict::None | Verdict::Invalid) => {
                self.refuse("It can't be solved as it is: mend it first.");
            }
            _ => return Reply::Puzzle(Box::new(self.puzzle().clone())),
        }
        Reply::Handled
    }

    fn refuse(&mut self, why: impl Into<String>) {
        self.warning = Some(Warning::Refused(why.into()));
    }

    fn solve_again(&mut self) {
        self.verdict = PendingVerdict::start(self.draft.puzzle(), &self.jobs);
    }

    /// Starts drawing at the cursor, in place of any cage or region that is there.
    fn start_outline(&mut self, kind: Kind) {
        self.draft.remove_at(kind, self.cursor);
        self.outline = Some(Outline::start(kind, self.cursor));
        self.solve_again();
    }

    fn follow_outline(&mut self, drawn: Drawn) {
        self.move_to(self.outline.as_ref().map(|outline| outline.cursor));
        match drawn {
            Drawn::Rule => self.solve_again(),
            Drawn::LastRule => {
                (self.outline, self.cursor) = (None, Cell::at(0, 0));
                self.solve_again();
            }
            Drawn::Refused(why) => self.refuse(why),
            Drawn::Outline | Drawn::Unhandled => {}
        }
    }

    fn change_size(&mut self, by: isize) {
        let mut shapes: Vec<_> = SIDES.into_iter().flat_map(Shape::new).collect();
        shapes.push(Shape::SAMURAI);
        let index = shapes.iter().position(|&shape| shape == self.draft.shape()).unwrap_or(0);
        let shape = shapes[wrapped(index, by, shapes.len())];
        self.other_drafts.push(self.draft.clone());
        let earlier = self.other_drafts.iter().rfind(|draft| draft.shape() == shape);
        self.set_draft(earlier.cloned().unwrap_or_else(|| Draft::empty(shape)));
    }

    /// Sets the cursor's cell and moves on. Typing stops at the last cell, so that one key too many
    /// can't overwrite the first.
    fn type_cell(&mut self, digit: Option<Digit>) {
        self.write(digit);
        self.move_to(self.next_cell());
    }

    fn write(&mut self, digit: Option<Digit>) {
        if self.draft.givens.get(self.cursor) != digit {
            self.draft.givens.set(self.cursor, digit);
            // The rules are kept, since the solver has stored its preparations with them.
            let puzzle = Puzzle::new(self.puzzle().rules().clone(), self.draft.givens);
            self.verdict = PendingVerdict::start(puzzle, &self.jobs);
        }
    }

    fn move_to(&mut self, cell: Option<Cell>) {
        self.cursor = cell.unwrap_or(self.cursor);
    }

    fn next_cell(&self) -> Option<Cell> {
        self.draft.shape().cells().iter().find(|&cell| cell > self.cursor)
    }

    fn previous_cell(&self) -> Option<Cell> {
        self.draft.shape().cells().iter().take_while(|&cell| cell < self.cursor).last()
    }

    /// Moves the cursor up or down, wrapping around at both ends.
    fn move_in_column(&mut self, by: isize) {
        let cells = self.draft.shape().cells().iter();
        let column: Vec<_> = cells.filter(|cell| cell.column() == self.cursor.column()).collect();
        let index = column.partition_point(|&cell| cell < self.cursor);
        self.cursor = column[wrapped(index, by, column.len())];
    }
}

/// The index that is `by` places further on in a list that wraps around.
fn wrapped(index: usize, by: isize, length: usize) -> usize {
    (index.cast_signed() + by).rem_euclid(length.cast_signed()).cast_unsigned()
}
