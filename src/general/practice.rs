//! Positions in which to practice any technique.

use super::{Position, Puzzle, Tutor};
use crate::logic::{Ladder, Technique};
use crate::{Cancel, Cancelled, generate};

/// A position in which a technique is the next step: a classic one if the technique holds there, as
/// [`generate::practice`] gives, and otherwise a variant's. Seed 0 gives the example of its lesson.
pub fn practice(
    technique: Technique,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Position>, Cancelled> {
    practice_on(Ladder::first_with(technique).unwrap_or_default(), technique, seed, cancel)
}

/// [`practice`] with the given edition of the classic ladder.
pub fn practice_on(
    ladder: Ladder,
    technique: Technique,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Position>, Cancelled> {
    if technique.holds_on_classic() {
        return Ok(generate::practice_on(ladder, technique, seed, cancel)?
            .as_ref()
            .map(Position::from));
    }
    let definition = technique.definition();
    let mut positions = Vec::new();
    for line in [definition.example].iter().chain(definition.practice_puzzles) {
        let puzzle = line.parse().expect("a test reads every puzzle in a technique's definition");
        positions.extend(positions_for(&puzzle, technique, cancel)?);
    }
    let index = seed.checked_rem(positions.len() as u64);
    Ok(index.map(|index| positions.swap_remove(index as usize)))
}

/// The positions on the way through a puzzle whose next step uses the technique.
fn positions_for(
    puzzle: &Puzzle,
    technique: Technique,
    cancel: &Cancel,
) -> Result<Vec<Position>, Cancelled> {
    let tutor = Tutor::new(puzzle, Ladder::NEWEST, cancel);
    let (mut position, mut positions) = (puzzle.start(), Vec::new());
    while let Some(step) = tutor.next_step(&position)? {
        if step.technique() == technique {
            positions.push(position.clone());
        }
        step.apply(&mut position);
    }
    Ok(positions)
}
