//! Finds the next step for a player, starting from what they have written.

use gridwise::general::{Candidate, Cell, Position, Step, Tutor};
use gridwise::logic::{Ladder, Technique};
use gridwise::{Cancel, Cancelled};

use super::{Board, Checker, MarkKind, Move, is_solvable};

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
        // If the solutions that are left agree on no cell, no elimination can lead to a digit, so
        // searching for ever harder ones would be wasted.
        let is_forced = |cell| solvable_candidates(&position, cell).count() == 1;
        let can_reason =
            checker.solution().is_some() || position.empty_cells().iter().any(is_forced);
        while can_reason && let Some(step) = tutor.next_step(&position)? {
            let is_known = |&eliminated: &Candidate| is_left_out(eliminated, board, checker);
            if !step.placements().is_empty() || !step.eliminations().iter().all(is_known) {
                return Ok(Some(Self::Step(step, Box::new(position))));
            }
            step.apply(&mut position);
        }
        Ok(digit_to_reveal(&position).map(Self::Reveal))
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
fn digit_to_reveal(position: &Position) -> Option<Candidate> {
    let cell = position.empty_cells().iter().min_by_key(|&cell| position.candidates(cell).len())?;
    solvable_candidates(position, cell).next()
}

/// The cell's candidates that lead to a solution.
fn solvable_candidates(position: &Position, cell: Cell) -> impl Iterator<Item = Candidate> {
    let candidates = position.candidates(cell).iter().map(move |digit| Candidate::new(cell, digit));
    candidates.filter(|&candidate| {
        let mut next = position.clone();
        next.place(candidate);
        is_solvable(&next)
    })
}
