//! Finds the next step for a player, starting from what they have written.

use gridwise::general::{Candidate, Cell, CellSet, Digit, DigitSet, Position, Step, Tutor, search};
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
            if !is_taken(&step, board, checker) {
                return Ok(Some(Self::Step(step, Box::new(position))));
            }
            step.apply(&mut position);
        }
        Ok(digit_to_reveal(&position, checker, cancel)?.map(Self::Reveal))
    }

    /// The simplest step from the same premises that concludes something that none of the `shown`
    /// hints does, and that the player has not taken.
    pub fn find_other(
        shown: &[Self],
        board: &Board,
        checker: &Checker,
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let Some(Self::Step(_, premises)) = shown.last() else { return Ok(None) };
        let tutor = Tutor::new(checker.puzzle(), Ladder::NEWEST, cancel);
        let known = Vec::from_iter(shown.iter().filter_map(Self::step).flat_map(conclusions));
        let is_new = |step: &Step| {
            !is_taken(step, board, checker) && conclusions(step).any(|new| !known.contains(&new))
        };
        let step = tutor.all_steps(premises)?.into_iter().find(is_new);
        Ok(step.map(|step| Self::Step(step, premises.clone())))
    }

    /// The steps from the same premises up to the first that places a digit, without those that the
    /// digit can do without or that the player has taken. It is empty if logic gets to no digit.
    pub fn way_to_digit(
        &self,
        board: &Board,
        checker: &Checker,
        cancel: &Cancel,
    ) -> Result<Vec<Self>, Cancelled> {
        let Self::Step(_, premises) = self else { return Ok(Vec::new()) };
        let (mut position, mut way) = (premises.clone(), Vec::new());
        for step in Tutor::new(checker.puzzle(), Ladder::NEWEST, cancel).steps(premises) {
            let step = step?;
            if !is_taken(&step, board, checker) {
                way.push(Self::Step(step.clone(), position.clone()));
            }
            if !step.placements().is_empty() {
                return Ok(way);
            }
            step.apply(&mut position);
        }
        Ok(Vec::new())
    }

    /// Whether its premises lack a candidate that only the player's box marks rule out.
    pub fn builds_on_box_marks(&self, board: &Board) -> bool {
        let Self::Step(_, premises) = self else { return false };
        let position = board.position();
        position.empty_cells().iter().any(|cell| {
            let skipped = position.candidates(cell) - premises.possible(cell);
            skipped.iter().any(|digit| box_marks_rule_out(Candidate::new(cell, digit), board))
        })
    }

    pub fn step(&self) -> Option<&Step> {
        match self {
            Self::Step(step, _) => Some(step),
            Self::Reveal(_) => None,
        }
    }

    pub fn technique(&self) -> Option<Technique> {
        self.step().map(Step::technique)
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

/// What a step says of each candidate: that it is true, or that it is false.
fn conclusions(step: &Step) -> impl Iterator<Item = (Candidate, bool)> {
    let placed = step.placements().iter().map(|&candidate| (candidate, true));
    placed.chain(step.eliminations().iter().map(|&candidate| (candidate, false)))
}

/// Whether the step only eliminates candidates that the player's marks rule out already.
fn is_taken(step: &Step, board: &Board, checker: &Checker) -> bool {
    let is_known = |&candidate: &Candidate| {
        board.ruled_out(candidate.cell).contains(candidate.digit)
            || is_left_out(candidate, board, checker)
            || box_marks_rule_out(candidate, board)
    };
    step.placements().is_empty() && step.eliminations().iter().all(is_known)
}

/// Whether box marks leave no room for a candidate: it sees every place that they give its digit in
/// some box, or its cell is one of as many as there are other digits that must go in them.
///
/// As with notes, a hint never reasons from this. It only skips a step that logic arrives at.
fn box_marks_rule_out(Candidate { cell, digit }: Candidate, board: &Board) -> bool {
    let rules = board.rules();
    let places = |digit: Digit, near: Cell| -> CellSet {
        let in_box = rules.box_of(near).into_iter().flat_map(|house| rules.cells_of(house));
        in_box.filter(|&other| board.marks(MarkKind::Box, other).contains(digit)).collect()
    };
    // A single mark is an unfinished list, or the player would have placed the digit.
    let sees_all = |places: CellSet| places.len() >= 2 && places.is_subset(rules.peers(cell));
    if rules.peers(cell).iter().any(|peer| {
        board.marks(MarkKind::Box, peer).contains(digit) && sees_all(places(digit, peer))
    }) {
        return true;
    }
    let others = rules.digits() - digit.into();
    (board.marks(MarkKind::Box, cell) & others).iter().any(|marked| {
        let cells = places(marked, cell);
        let is_confined = |other| {
            let places = places(other, cell);
            places.len() >= 2 && places.is_subset(cells)
        };
        others.filter(is_confined).len() == cells.len()
    })
}

/// Whether the player wrote what looks like a cell's whole list of candidates, without this one.
///
/// A hint never reasons from the missing note, since the list may be unfinished. But when logic
/// arrives at the same elimination, the player has evidently made it already, so it is skipped.
fn is_left_out(Candidate { cell, digit }: Candidate, board: &Board, checker: &Checker) -> bool {
    let notes = board.marks(MarkKind::Note, cell);
    let answer = checker.right_digit(cell);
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
