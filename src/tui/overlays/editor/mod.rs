//! The editor for typing in a puzzle. After every key it says whether the puzzle has one solution,
//! and its desk tells a setter more.

mod desk;
mod draft;
mod draw;
mod outline;
mod typing;
mod verdict;

use gridwise::general::search::Verdict;
use gridwise::general::{Cell, Kind, Puzzle, Shape};
use gridwise::generate::Symmetry;
use keybinds::KeyInput;

use super::reply::Reply;
use crate::config::Action;
use crate::tui::choices::choice_after;
use crate::tui::jobs::Jobs;
use crate::tui::text;
use desk::Desk;
pub use draft::Draft;
use outline::{Drawn, Outline};
use verdict::PendingVerdict;

/// The sizes that the editor offers, besides a samurai. Any other can be pasted.
const SIDES: [usize; 9] = [4, 5, 6, 7, 8, 9, 10, 12, 16];

pub struct Editor {
    pub draft: Draft,
    /// Each state that the draft has had, up to this one.
    history: Vec<Draft>,
    cursor: Cell,
    desk: Option<Desk>,
    symmetry: Symmetry,
    /// The clue that was just typed, while the cursor visits its images.
    mirrored_cell: Option<Cell>,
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
    /// Enter again accepts the cage anyway.
    NoSum,
    Refused(String),
}

impl Editor {
    pub fn new(draft: Draft, shown_puzzle: Option<Puzzle>, jobs: &Jobs) -> Self {
        Self {
            verdict: PendingVerdict::start(draft.puzzle(), jobs),
            history: vec![draft.clone()],
            draft,
            cursor: Cell::at(0, 0),
            desk: None,
            symmetry: Symmetry::None,
            mirrored_cell: None,
            outline: None,
            shown_puzzle,
            warning: None,
            jobs: jobs.clone(),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.verdict.puzzle()
    }

    /// The draft, with any cage or region that was taken out of it to be drawn again.
    pub fn into_draft(mut self) -> Draft {
        if let Some(outline) = self.outline {
            outline.abandon(&mut self.draft);
        }
        self.draft
    }

    pub fn set_draft(&mut self, draft: Draft) {
        if draft.shape() != self.draft.shape() {
            (self.cursor, self.mirrored_cell) = (Cell::at(0, 0), None);
        }
        (self.draft, self.outline) = (draft, None);
        self.solve_again();
    }

    pub fn poll_jobs(&mut self) {
        self.verdict.poll_job(&self.jobs);
        self.desk.iter_mut().for_each(Desk::poll_jobs);
    }

    /// Whether `text` is one line of cells, and typing it now would fill an empty grid from its
    /// start.
    pub fn could_be_typed(&self, text: &str) -> bool {
        let is_cell = |character: char| character.is_ascii_digit() || character == '.';
        let text = text.trim_end();
        self.draft.givens.filled().is_empty()
            && self.cursor == Cell::at(0, 0)
            && self.symmetry == Symmetry::None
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
            if action == Action::Confirm && outline.lacks_sum() && warning != Some(Warning::NoSum) {
                self.warning = Some(Warning::NoSum);
                return Reply::Handled;
            }
            match outline.handle_action(action, key, &mut self.draft) {
                Drawn::Unhandled => return self.handle_action_while_drawing(action),
                drawn => self.follow_outline(drawn),
            }
            return Reply::Handled;
        }
        match action {
            Action::ClearGrid => {
                self.set_draft(Draft::empty(self.draft.shape()));
                self.cursor = Cell::at(0, 0);
            }
            Action::UndoEdit => self.undo(),
            Action::SettersDesk if self.desk.is_some() => {
                (self.desk, self.symmetry) = (None, Symmetry::None);
            }
            Action::SettersDesk => self.open_desk(),
            Action::NextSymmetry => {
                self.symmetry = choice_after(&self.symmetry, Symmetry::ALL, 1);
                self.open_desk();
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
            _ if self.type_or_move(action, key) => {}
            _ => return Reply::Unhandled,
        }
        Reply::Handled
    }

    fn handle_action_while_drawing<M>(&mut self, action: Action) -> Reply<M> {
        if !matches!(action, Action::Cancel | Action::DrawCages | Action::DrawRegions) {
            return Reply::Unhandled;
        }
        if let Some(outline) = self.outline.take() {
            outline.abandon(&mut self.draft);
            self.solve_again();
        }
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
        self.examine(self.draft.puzzle());
    }

    /// Follows a change to the draft, which now holds this puzzle.
    fn examine(&mut self, puzzle: Puzzle) {
        if self.history.last() != Some(&self.draft) {
            self.history.push(self.draft.clone());
        }
        if let Some(desk) = &mut self.desk {
            desk.set_puzzle(puzzle.clone(), &self.jobs);
        }
        self.verdict = PendingVerdict::start(puzzle, &self.jobs);
    }

    fn open_desk(&mut self) {
        if self.desk.is_none() {
            self.desk = Some(Desk::new(self.puzzle().clone(), &self.jobs));
        }
    }

    /// Takes back the last change, and goes to the first clue that this alters.
    fn undo(&mut self) {
        let [.., earlier, later] = &self.history[..] else {
            return self.refuse("There is nothing to undo.");
        };
        let (earlier, undone) = (earlier.clone(), later.givens);
        if earlier.shape() == undone.shape() {
            let differs = |&cell: &Cell| earlier.givens.get(cell) != undone.get(cell);
            self.move_to(earlier.shape().cells().iter().find(differs));
        }
        self.history.pop();
        self.set_draft(earlier);
    }

    fn start_outline(&mut self, kind: Kind) {
        self.outline = Some(Outline::start_or_reopen(kind, self.cursor, &mut self.draft));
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

    /// What was typed in at a size is there again on going back to it.
    fn change_size(&mut self, by: isize) {
        let mut shapes: Vec<_> = SIDES.into_iter().flat_map(Shape::new).collect();
        shapes.push(Shape::SAMURAI);
        let shape = choice_after(&self.draft.shape(), &shapes, by);
        let earlier = self.history.iter().rfind(|draft| draft.shape() == shape);
        self.set_draft(earlier.cloned().unwrap_or_else(|| Draft::empty(shape)));
    }
}
