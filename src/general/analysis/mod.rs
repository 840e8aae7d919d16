//! What a setter asks of a puzzle: which clues it can spare, and which it lacks.

mod canonical;
mod request;

pub use canonical::canonical;
pub use request::meets;

use super::{Candidate, Cell, CellSet, Grid, Position, Puzzle, Tutor, search};
use crate::generate::Symmetry;
use crate::logic::{Ladder, Technique, fill_singles};
use crate::{Cancel, Cancelled};

/// What the solutions of a puzzle have in its empty cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ambiguity {
    /// The candidates that are in some solution, in row order.
    pub true_candidates: Vec<Candidate>,
    /// Those that are in exactly one. As a further clue, each would make the puzzle unique.
    pub fixes: Vec<Candidate>,
}

/// Tries each candidate of a puzzle as a further clue.
pub fn ambiguity(puzzle: &Puzzle, cancel: &Cancel) -> Result<Ambiguity, Cancelled> {
    let start = puzzle.start();
    let mut found = Ambiguity::default();
    for cell in start.empty_cells() {
        for candidate in start.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)) {
            let mut position = start.clone();
            position.place(candidate);
            let solutions = search::count(&position, 2, cancel)?;
            found.true_candidates.extend((solutions > 0).then_some(candidate));
            found.fixes.extend((solutions == 1).then_some(candidate));
        }
    }
    Ok(found)
}

/// The givens that the other clues imply. Any one of them can go without adding a solution, though
/// perhaps not two at once.
pub fn redundant_givens(puzzle: &Puzzle, cancel: &Cancel) -> Result<CellSet, Cancelled> {
    let mut redundant = CellSet::EMPTY;
    for cell in puzzle.givens().filled() {
        if is_implied(puzzle, cell.into(), cancel)? {
            redundant.insert(cell);
        }
    }
    Ok(redundant)
}

/// Removes givens, in row order, until none is left that the other clues imply. Each goes together
/// with its images under the symmetry, or stays with them.
pub fn minimize(puzzle: &Puzzle, symmetry: Symmetry, cancel: &Cancel) -> Result<Puzzle, Cancelled> {
    let mut minimal = puzzle.clone();
    for cell in puzzle.givens().filled() {
        let orbit = symmetry.orbit_in(puzzle.shape(), cell);
        // One pass is enough, since fewer clues can only imply less.
        if orbit.first() == Some(cell) && is_implied(&minimal, orbit, cancel)? {
            minimal = without_givens(&minimal, orbit);
        }
    }
    Ok(minimal)
}

/// Whether the puzzle has no more solutions without its givens in these cells.
fn is_implied(puzzle: &Puzzle, cells: CellSet, cancel: &Cancel) -> Result<bool, Cancelled> {
    let start = without_givens(puzzle, cells).start();
    for (cell, digit) in puzzle.givens().restricted_to(cells).digits() {
        let mut otherwise = start.clone();
        otherwise.eliminate(Candidate::new(cell, digit));
        if search::is_solvable(&otherwise, cancel)? {
            return Ok(false);
        }
    }
    Ok(true)
}

fn without_givens(puzzle: &Puzzle, cells: CellSet) -> Puzzle {
    let givens = puzzle.givens();
    Puzzle::new(puzzle.rules().clone(), givens.restricted_to(givens.filled() - cells))
}

/// Whether the places of the givens have this symmetry.
pub fn has_symmetry(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let givens = puzzle.givens().filled();
    givens.iter().all(|cell| symmetry.orbit_in(puzzle.shape(), cell).is_subset(givens))
}

/// The symmetry of the givens' places. Of several, a turn is named before a reflection.
pub fn symmetry(puzzle: &Puzzle) -> Symmetry {
    use Symmetry::*;
    let mut symmetries = [Rot90, Rot180, Mirror, Flip, Diagonal].into_iter();
    symmetries.find(|&symmetry| has_symmetry(puzzle, symmetry)).unwrap_or(None)
}

/// The techniques of the steps of [`Tutor::path`], each once, in the order of first use.
pub fn techniques_used(
    puzzle: &Puzzle,
    ladder: Ladder,
    cancel: &Cancel,
) -> Result<Vec<Technique>, Cancelled> {
    let mut techniques = Vec::new();
    for step in Tutor::new(puzzle, ladder, cancel).steps(&puzzle.start()) {
        let technique = step?.technique();
        if !techniques.contains(&technique) {
            techniques.push(technique);
        }
    }
    Ok(techniques)
}

/// The cells whose digit, as a further clue, would let singles solve the puzzle. There are none if
/// singles solve it as it is. `solution` is its only one.
pub fn backdoors(puzzle: &Puzzle, solution: &Grid) -> CellSet {
    let mut stuck = puzzle.start();
    follow_singles(&mut stuck);
    let is_backdoor = |&cell: &Cell| {
        let mut position = stuck.clone();
        position.place_all(&solution.restricted_to(cell.into()));
        follow_singles(&mut position);
        position.empty_cells().is_empty()
    };
    stuck.empty_cells().iter().filter(is_backdoor).collect()
}

/// Places singles. In a variant they hardly ever come unless each rule first removes the candidates
/// that it rules out by itself, so that is done too.
fn follow_singles(position: &mut Position) {
    let rules = position.rules().clone();
    let mut has_changed = true;
    while has_changed {
        fill_singles(position);
        has_changed = false;
        for constraint in rules.constraints() {
            let mut possible =
                Vec::from_iter(constraint.cells.iter().map(|&c| position.possible(c)));
            constraint.condition.narrow(&mut possible);
            for (&cell, kept) in constraint.cells.iter().zip(possible) {
                for digit in position.candidates(cell) - kept {
                    position.eliminate(Candidate::new(cell, digit));
                    has_changed = true;
                }
            }
        }
    }
}
