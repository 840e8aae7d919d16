//! Finds the next step for a player, starting from what they have written.

use gridwise::general::{Candidate, Cell, DigitSet, Position, Step, Tutor, search};
use gridwise::logic::{Ladder, Technique};
use gridwise::{Cancel, Cancelled};

use super::{Board, Checker, MarkKind, Move};

/// A next step on a board that has no mistake.
#[derive(Clone, Debug)]
pub enum Hint {
    /// A deduction, and the candidates that it reasons from.
    Step(Step, Box<Position>),
    /// Logic goes no further, as in a puzzle with several solutions, but this digit leads to one.
    Reveal(Candidate),
}

impl Hint {
    /// The simplest step that the player has not taken. There is none on a full or wrong board.
    pub fn find(
        board: &Board,
        checker: &Checker,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let tutor = Tutor::new(checker.puzzle(), Ladder::NEWEST, cancel);
        let mut position = board.position();
        let can_reason = match checker.solution() {
            Some(_) => checker.rules_hold(),
            // If the solutions that are left agree on no cell, no elimination can lead to a digit, so
            // searching for ever harder ones would be wasted.
            None => has_forced_cell(&position, cancel)?,
        };
        while can_reason && let Some(step) = tutor.next_step(&position)? {
            let is_known = |&eliminated: &Candidate| is_left_out(eliminated, board, checker);
            if !step.placements().is_empty() || !step.eliminations().iter().all(is_known) {
                return Ok(Some(Self::Step(step, Box::new(position))));
            }
            step.apply(&mut position);
        }
        Ok(digit_to_reveal(&position, checker, cancel)?.map(Self::Reveal))
    }

    pub fn technique(&self) -> Option<Technique> {
        match self {
            Self::Step(step, _) => Some(step.technique()),
            Self::Reveal(_) => None,
        }
    }

    /// The move that applies the hint to the board.
    pub fn to_move(&self) -> Move {
        let (place, eliminate) = match self {
            Self::Step(step, _) => (step.placements().to_vec(), step.eliminations().to_vec()),
            Self::Reveal(candidate) => (vec![*candidate], Vec::new()),
        };
        Move::Apply { technique: self.technique(), place, eliminate }
    }
}

/// Whether the player wrote what looks like a cell's whole list of candidates, without this one.
///
/// A hint never reasons from the missing note, since the list may be unfinished. But when logic
/// arrives at the same elimination, the player has evidently made it already, so it is skipped.
fn is_left_out(Candidate { cell, digit }: Candidate, board: &Board, checker: &Checker) -> bool {
    let notes = board.marks(MarkKind::Note, cell);
    let answer = checker.solution().and_then(|solution| solution.get(cell));
    notes.len() >= 2 && !notes.contains(digit) && answer.is_none_or(|right| notes.contains(right))
}

/// A digit that leads to a solution, in the cell with the fewest candidates.
fn digit_to_reveal(
    position: &Position,
    checker: &Checker,
    cancel: &Cancel,
) -> Result<Option<Candidate>, Cancelled> {
    let empty_cells = position.empty_cells().iter();
    let Some(cell) = empty_cells.min_by_key(|&cell| position.candidates(cell).len()) else {
        return Ok(None);
    };
    let digit = match checker.solution() {
        Some(solution) => solution.get(cell),
        None => solvable_digits(position, cell, cancel)?.first(),
    };
    Ok(digit.map(|digit| Candidate::new(cell, digit)))
}

/// Whether there are solutions, and they all have the same digit in some empty cell.
fn has_forced_cell(position: &Position, cancel: &Cancel) -> Result<bool, Cancelled> {
    for cell in position.empty_cells() {
        match solvable_digits(position, cell, cancel)?.len() {
            0 => return Ok(false),
            1 => return Ok(true),
            _ => {}
        }
    }
    Ok(false)
}

/// The lowest two of a cell's candidates that lead to a solution, or as many as there are.
fn solvable_digits(
    position: &Position,
    cell: Cell,
    cancel: &Cancel,
) -> Result<DigitSet, Cancelled> {
    let mut digits = DigitSet::EMPTY;
    for digit in position.candidates(cell) {
        let mut next = position.clone();
        next.place(Candidate::new(cell, digit));
        if digits.len() < 2 && search::is_solvable(&next, cancel)? {
            digits.insert(digit);
        }
    }
    Ok(digits)
}
