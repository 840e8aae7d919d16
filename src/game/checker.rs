//! Finds the mistakes on a board.

use gridwise::general::search::{self, Verdict};
use gridwise::general::{Candidate, Cell, CellSet, Clash, Digit, Grid, Position, Puzzle};
use gridwise::{Cancel, Cancelled};

use super::Board;

/// Checks boards against a puzzle's solution. If the puzzle has several, a board is right as long
/// as it still leads to one of them.
///
/// Solving a variant may take long, so only [`Checker::new`] does it. A variant with several
/// solutions is therefore checked against its rules alone.
#[derive(Clone, Debug)]
pub struct Checker {
    puzzle: Puzzle,
    solution: Option<Grid>,
}

/// Why a puzzle can't be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("its givens clash: {0}")]
    Clash(Clash),
    #[error("it has no solution")]
    NoSolution,
    #[error("it is already filled in")]
    Full,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// The mistakes on a board, which must be taken back before it can be solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    /// Cells with a wrong digit.
    pub digits: CellSet,
    /// Empty cells where the right digit has been ruled out.
    pub notes: CellSet,
}

impl Mistakes {
    pub fn cells(self) -> CellSet {
        self.digits | self.notes
    }

    pub fn is_empty(self) -> bool {
        #[cfg(test)]
        super::tests::BOARDS_LOOKED_AT.with(|count| count.update(|count| count + 1));
        self.cells().is_empty()
    }
}

impl Checker {
    /// Solves the puzzle, unless it came with its solution.
    pub fn new(puzzle: Puzzle, cancel: &Cancel) -> Result<Self, Unplayable> {
        let verdict = match setters_solution(&puzzle) {
            Some(solution) => Verdict::Unique(solution),
            // Building a general position would take longer than solving these givens.
            None if let Some(givens) = puzzle.as_classic() => {
                gridwise::search::solve(&givens).into()
            }
            None => search::solve(&puzzle.start(), cancel)?,
        };
        let solution = match verdict {
            Verdict::Unique(solution) if solution == *puzzle.givens() => {
                return Err(Unplayable::Full);
            }
            Verdict::Unique(solution) => Some(solution),
            Verdict::Multiple => None,
            Verdict::None | Verdict::Invalid => {
                let clash = puzzle.rules().clashes(puzzle.givens()).into_iter().next();
                return Err(clash.map_or(Unplayable::NoSolution, Unplayable::Clash));
            }
        };
        Ok(Self { puzzle, solution })
    }

    /// The checker that had this [solution](Self::solution), unless the grid is no solution.
    pub fn with_solution(puzzle: Puzzle, solution: Option<Grid>) -> Option<Self> {
        let is_solution = |grid: Grid| {
            setters_solution(&puzzle) == Some(grid)
                || completes(&grid, &puzzle) && puzzle.rules().clashes(&grid).is_empty()
        };
        solution.is_none_or(is_solution).then_some(Self { puzzle, solution })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The solution, unless there are several.
    pub fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    /// A cell's digit in the solution, unless there are several.
    pub fn right_digit(&self, cell: Cell) -> Option<Digit> {
        self.solution.as_ref()?.get(cell)
    }

    /// Whether the solution obeys the rules that were read. It does not if the setter's prose
    /// changes one of them, and then nothing can be deduced from them.
    pub fn rules_hold(&self) -> bool {
        self.solution.is_none_or(|solution| self.puzzle.rules().clashes(&solution).is_empty())
    }

    /// Whether every board that leads to no solution shows a mistake.
    pub fn finds_every_mistake(&self) -> bool {
        self.solution.is_some() || self.puzzle.rules().is_classic()
    }

    /// The rules that a board's digits break. Digits of the solution break none.
    pub fn clashes(&self, board: &Board) -> Vec<Clash> {
        let is_right = |cell| self.solution.is_some_and(|grid| grid.get(cell) == board.digit(cell));
        let mut clashes = self.puzzle.rules().clashes(&board.grid());
        clashes.retain(|clash| !clash.cells.iter().all(is_right));
        clashes
    }

    /// What is wrong on `board`. `correct` is an earlier board with nothing wrong.
    pub(super) fn mistakes(&self, board: &Board, correct: &Board) -> Mistakes {
        if !self.finds_every_mistake() {
            return Mistakes { digits: board.clashes() - board.givens(), notes: CellSet::EMPTY };
        }
        let Some(solution) = &self.solution else {
            return self.mistakes_among_several_solutions(board, correct);
        };
        let (digits, notes) = board.against(solution);
        Mistakes { digits, notes }
    }

    /// With several solutions, a digit may be wrong only in combination with others. So the
    /// player's decisions are accepted one at a time, first those that were already on the
    /// `correct` board, and each one that would leave no solution is a mistake.
    fn mistakes_among_several_solutions(&self, board: &Board, correct: &Board) -> Mistakes {
        let mut mistakes = Mistakes::default();
        if is_solvable(&board.position()) && board.clashes().is_empty() {
            return mistakes;
        }
        let (mut earlier, mut later) = (Vec::new(), Vec::new());
        for decision in decisions(board) {
            if decision.is_on(correct) { earlier.push(decision) } else { later.push(decision) }
        }
        let mut accepted = self.puzzle.start();
        accept(&earlier, &mut accepted, &mut mistakes);
        accept(&later, &mut accepted, &mut mistakes);
        mistakes
    }
}

/// The solution that a published puzzle came with. One that breaks the rules counts only if prose or
/// drawings could have changed them; otherwise it is left over from an earlier draft.
fn setters_solution(puzzle: &Puzzle) -> Option<Grid> {
    let solution = puzzle.source().solution.filter(|grid| completes(grid, puzzle))?;
    let rules_may_differ = puzzle.may_lack_rules() || !puzzle.source().prose.is_empty();
    (rules_may_differ || puzzle.rules().clashes(&solution).is_empty()).then_some(solution)
}

/// Whether a grid is full, and has the puzzle's givens.
fn completes(grid: &Grid, puzzle: &Puzzle) -> bool {
    let givens = puzzle.givens();
    grid.empty_cells().is_empty() && grid.restricted_to(givens.filled()) == *givens
}

/// Makes each decision that leaves a solution, in order, and adds the others to `mistakes`. Most
/// are right, so it tries them all at once and halves the list only if that fails.
fn accept(decisions: &[Decision], accepted: &mut Position, mistakes: &mut Mistakes) {
    let mut next = accepted.clone();
    if decisions.iter().all(|decision| decision.make(&mut next)) && is_solvable(&next) {
        *accepted = next;
        return;
    }
    match decisions {
        [] => {}
        [Decision::Placed(wrong)] => mistakes.digits.insert(wrong.cell),
        [Decision::RuledOut(wrong)] => mistakes.notes.insert(wrong.cell),
        _ => {
            let (first_half, second_half) = decisions.split_at(decisions.len() / 2);
            accept(first_half, accepted, mistakes);
            accept(second_half, accepted, mistakes);
        }
    }
}

/// Something that the player has decided about a candidate.
#[derive(Clone, Copy)]
enum Decision {
    Placed(Candidate),
    RuledOut(Candidate),
}

impl Decision {
    fn is_on(self, board: &Board) -> bool {
        match self {
            Self::Placed(Candidate { cell, digit }) => board.digit(cell) == Some(digit),
            Self::RuledOut(Candidate { cell, digit }) => board.ruled_out(cell).contains(digit),
        }
    }

    /// Returns false, and does nothing, if it would place a digit that is not a candidate.
    fn make(self, position: &mut Position) -> bool {
        match self {
            Self::Placed(candidate) if !position.has(candidate) => return false,
            Self::Placed(candidate) => position.place(candidate),
            Self::RuledOut(candidate) => position.eliminate(candidate),
        }
        true
    }
}

/// The player's digits and then their eliminations, each in the order of the digits.
fn decisions(board: &Board) -> Vec<Decision> {
    let (mut placed, mut ruled_out) = (Vec::new(), Vec::new());
    let open_cells = board.rules().cells() - board.givens();
    for digit in board.rules().digits() {
        for cell in open_cells {
            if board.digit(cell) == Some(digit) {
                placed.push(Decision::Placed(Candidate::new(cell, digit)));
            } else if board.ruled_out(cell).contains(digit) {
                ruled_out.push(Decision::RuledOut(Candidate::new(cell, digit)));
            }
        }
    }
    [placed, ruled_out].concat()
}

/// Solves a position, however long that takes.
pub fn solve(position: &Position) -> Verdict {
    search::solve(position, &Cancel::new()).expect("nothing cancels it")
}

/// Whether a position has a solution, which under classic rules is quick to find out.
fn is_solvable(position: &Position) -> bool {
    search::is_solvable(position, &Cancel::new()).expect("nothing cancels it")
}
