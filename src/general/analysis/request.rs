//! Whether a puzzle that already exists meets a request that was meant for the generator.

use std::ops::RangeInclusive;

use super::{has_symmetry, redundant_givens, techniques_used};
use crate::general::textbook::Sweeps;
use crate::general::{CellSet, Puzzle, grade};
use crate::generate::{Request, count_hard_steps};
use crate::textbook::Singles;
use crate::{Cancel, Cancelled};

/// Whether a puzzle that has one solution meets every target that is set. The generator's defaults
/// are no targets: the puzzle needs no symmetry unless one is named, and an easy one may have any
/// number of clues.
pub fn meets(puzzle: &Puzzle, request: &Request, cancel: &Cancel) -> Result<bool, Cancelled> {
    let givens = puzzle.givens();
    // The quickest checks come first.
    let meets_all =
        request.clues.as_ref().is_none_or(|clues| clues.contains(&givens.filled().len()))
            && (!request.full || givens.empty_cells().is_empty())
            && request.pattern.is_none_or(|pattern| CellSet::from(pattern) == givens.filled())
            && request.symmetry.is_none_or(|symmetry| has_symmetry(puzzle, symmetry))
            && request.solvable_by.is_none_or(|singles| is_solvable_by(puzzle, singles))
            && (!request.minimal || redundant_givens(puzzle, cancel)?.is_empty())
            && has_difficulty(puzzle, request, cancel)
            && has_hard_steps(puzzle, request, cancel)?
            && match request.technique {
                Some(technique) => techniques_used(puzzle, request.effective_ladder(), cancel)?
                    .contains(&technique),
                None => true,
            };
    cancel.check().map(|()| meets_all)
}

fn is_solvable_by(puzzle: &Puzzle, singles: Singles) -> bool {
    // Each step fills one cell.
    Sweeps::new(&puzzle.start(), singles).count() == puzzle.givens().empty_cells().len()
}

/// Hard steps are counted only in a classic puzzle.
fn has_hard_steps(puzzle: &Puzzle, request: &Request, cancel: &Cancel) -> Result<bool, Cancelled> {
    let wanted @ 1.. = request.hard_steps else { return Ok(true) };
    let Some(givens) = puzzle.as_classic() else { return Ok(false) };
    Ok(count_hard_steps(&givens, request.effective_ladder(), wanted, cancel)? == wanted)
}

fn has_difficulty(puzzle: &Puzzle, request: &Request, cancel: &Cancel) -> bool {
    if request.level.is_none() && request.rating.is_none() {
        return true;
    }
    grade(puzzle, cancel).is_ok_and(|grade| {
        let is_rated_in = |wanted: &RangeInclusive<_>| {
            grade.rating.is_some_and(|rating| wanted.contains(&rating))
        };
        request.level.is_none_or(|level| level == grade.level)
            && request.rating.as_ref().is_none_or(is_rated_in)
    })
}
