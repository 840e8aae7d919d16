//! Writing on the board: what a digit does in each mode, digit-first entry, and filling in singles.

use gridwise::general::{Candidate, CellSet, Digit};
use gridwise::logic::{Level, Technique};

use super::Session;
use super::mode::Mode;
use crate::config::{Action, Config};
use crate::game::{Color, Event, MarkKind, Move, Stage};
use crate::tui::screen::Click;
use crate::tui::screens::play::message::PlayContext;
use crate::tui::screens::play::panel::counted;

impl Session {
    /// Whether a digit key picks the digit, which then goes into each cell that is chosen.
    pub(super) fn is_digit_first(&self, config: &Config) -> bool {
        config.play.digit_first != self.has_toggled_digit_first
    }

    /// The picked digit is the highlighted one.
    pub(super) fn picked_digit(&self, config: &Config) -> Option<Digit> {
        self.cursor.highlight().only().filter(|_| self.is_digit_first(config))
    }

    pub fn handle_click(&mut self, click: Click, cx: &mut PlayContext) {
        self.last_key = cx.now;
        if self.paused {
            return;
        }
        self.cursor.handle_click(click);
        if self.is_digit_first(cx.config)
            && !(click.extend || self.game.is_solved())
            && let Err(why) = self.enter_picked_digit(cx)
        {
            cx.notify(why);
        }
    }

    pub(super) fn press_digit(&mut self, digit: Digit, cx: &mut PlayContext) -> Result<(), String> {
        if !self.is_digit_first(cx.config) {
            return self.enter(digit, self.mode, cx);
        }
        self.cursor.set_highlight(digit.into());
        Ok(())
    }

    /// Writes the picked digit, or erases it if it is there. On a digit that can't be written over,
    /// it picks that digit.
    pub(super) fn enter_picked_digit(&mut self, cx: &mut PlayContext) -> Result<(), String> {
        let (board, cell) = (self.game.board(), self.cursor.targets().only());
        let can_replace =
            self.mode == Mode::Digits && cell.is_some_and(|cell| board.entries().contains(cell));
        match (self.picked_digit(cx.config), cell.and_then(|cell| board.digit(cell))) {
            (Some(picked), Some(there)) if can_replace && picked == there => {
                self.make_move(Move::Erase(self.cursor.targets()), cx);
            }
            (Some(picked), there) if can_replace || there.is_none() => {
                return self.enter(picked, self.mode, cx);
            }
            (_, Some(there)) => self.cursor.set_highlight(there.into()),
            (_, None) => {}
        }
        Ok(())
    }

    /// Writes a digit as this mode does. In a selection of several cells it is never placed, but
    /// noted.
    pub(super) fn enter(
        &mut self,
        digit: Digit,
        mode: Mode,
        cx: &mut PlayContext,
    ) -> Result<(), String> {
        self.refuse_given()?;
        let (board, targets) = (self.game.board(), self.cursor.targets());
        let kind = match (mode, targets.only()) {
            (Mode::Digits, Some(cell)) => {
                self.make_move(Move::Place(Candidate::new(cell, digit)), cx);
                return Ok(());
            }
            (Mode::Colors(color), _) => return self.color_candidates(digit, color, targets, cx),
            (Mode::Digits, None) => MarkKind::Note,
            (Mode::Marks(kind), _) => kind,
        };
        let why_not = match targets.intersects(board.empty_cells()) {
            true => format!("This Sukaku's clues leave no {digit} there."),
            false => "Only an empty cell takes notes.".to_owned(),
        };
        if self.make_move(board.toggle(kind, digit, targets), cx) { Ok(()) } else { Err(why_not) }
    }

    /// Colors a digit's candidates in these cells, or removes the color if they all have it.
    fn color_candidates(
        &mut self,
        digit: Digit,
        color: Color,
        cells: CellSet,
        cx: &mut PlayContext,
    ) -> Result<(), String> {
        let board = self.game.board();
        let position = board.position();
        let candidates = cells.iter().map(|cell| Candidate::new(cell, digit));
        let candidates = Vec::from_iter(candidates.filter(|&one| board.is_left(one, &position)));
        if candidates.is_empty() {
            return Err(format!("There is no candidate {digit} to color here."));
        }
        let has_color = |&one: &Candidate| board.candidate_colors().any(|has| has == (one, color));
        let color = Some(color).filter(|_| !candidates.iter().all(has_color));
        self.make_move(Move::ColorCandidates(color, candidates), cx);
        Ok(())
    }

    pub(super) fn refuse_given(&self) -> Result<(), String> {
        match self.cursor.targets().only() {
            Some(cell) if self.game.board().givens().contains(cell) => {
                Err(format!("{cell} is a given, and can't be changed."))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn place_only_candidate(&mut self, cx: &mut PlayContext) -> Result<(), String> {
        let (board, cell) = (self.game.board(), self.cursor.cell());
        if board.digit(cell).is_some() {
            return Err(format!("{cell} is filled already."));
        }
        let left = board.digits_left_for(cell, &board.position());
        let Some(digit) = left.only() else {
            return Err(format!("{cell} has {}.", counted(left.len(), "candidate")));
        };
        self.make_move(Move::Place(Candidate::new(cell, digit)), cx);
        Ok(())
    }

    pub(super) fn fill_singles(&mut self, cx: &mut PlayContext) -> Result<(), String> {
        let singles = self.game.board().singles();
        if singles.is_empty() {
            let board = self.game.board();
            let has_one_note = |cell| board.marks(MarkKind::Note, cell).len() == 1;
            let place = cx.config.keys.label(Action::OnlyCandidate);
            return Err(match board.empty_cells().iter().any(has_one_note) {
                true => format!("A single note may be an unfinished list. {place} places it."),
                false => "No cell is down to one candidate.".to_owned(),
            });
        }
        let is_help = !self.are_singles_trivial();
        if is_help {
            self.record(Event::Hint(Stage::Clue, None));
        }
        self.place_singles(singles, is_help, cx);
        Ok(())
    }

    /// Fills in the singles if the setting asks for that, and they solve the puzzle.
    pub(super) fn finish_singles(&mut self, cx: &mut PlayContext) {
        let may_finish = cx.config.play.finishes_singles && self.are_singles_trivial();
        if may_finish && self.game.mistakes().is_empty() {
            let (board, singles) = (self.game.board(), self.game.board().singles());
            if !singles.is_empty() && singles.len() == board.empty_cells().len() {
                self.place_singles(singles, false, cx);
            }
        }
    }

    /// Below the hard level, finding singles is the puzzle, until its last third.
    fn are_singles_trivial(&self) -> bool {
        let board = self.game.board();
        let blanks = board.rules().cells() - board.givens();
        self.level().is_none_or(|level| level >= Level::Hard)
            || 3 * board.empty_cells().len() <= blanks.len()
    }

    fn place_singles(&mut self, place: Vec<Candidate>, is_help: bool, cx: &mut PlayContext) {
        let (count, undo) = (counted(place.len(), "single"), cx.config.keys.label(Action::Undo));
        cx.notify(match is_help {
            true => format!("Filled in {count}. In a puzzle this easy, that counts as a hint."),
            false => format!("Filled in {count}. {undo} takes that back."),
        });
        let technique = Some(Technique::NakedSingle);
        self.make_move(Move::Apply { technique, place, eliminate: Vec::new() }, cx);
    }
}
