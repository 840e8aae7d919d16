//! Positions in which to practice any technique.

use super::generate::{Generator, Variety};
use super::{Position, Puzzle, Tutor};
use crate::generate::Request;
use crate::logic::{Ladder, Technique};
use crate::{Cancel, Cancelled, generate};

/// How many puzzles are generated in search of a variant's technique, before its example is used.
const MAX_TRIES: u64 = 12;
/// The example then gives one of its first few uses of the technique.
const MOST_USES_SKIPPED: u64 = 5;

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
    let example: Puzzle =
        technique.definition().example.parse().expect("a test reads every example");
    if seed != 0
        && let Some(generator) = generator_like(&example, technique)
    {
        for index in 0..MAX_TRIES {
            let puzzle = generator.generate(seed, index, cancel)?.puzzle();
            if let Some(position) = position_for(&puzzle, technique, 0, cancel)? {
                return Ok(Some(position));
            }
        }
    }
    position_for(&example, technique, seed % MOST_USES_SKIPPED, cancel)
}

/// A generator of puzzles like the example that are as hard as the technique, if there are any.
fn generator_like(example: &Puzzle, technique: Technique) -> Option<Generator> {
    let variety = Variety::new(example.shape().side(), &example.rules().variants()).ok()?;
    let level = technique.definition().difficulty.level();
    Generator::new(&variety, &Request::from(level)).ok()
}

/// A position on the way through a puzzle whose next step uses the technique. It passes over
/// `skipped` earlier ones, or all but the last if there are fewer.
fn position_for(
    puzzle: &Puzzle,
    technique: Technique,
    mut skipped: u64,
    cancel: &Cancel,
) -> Result<Option<Position>, Cancelled> {
    let tutor = Tutor::new(puzzle, Ladder::NEWEST, cancel);
    let (mut position, mut found) = (puzzle.start(), None);
    while let Some(step) = tutor.next_step(&position)? {
        if step.technique() == technique {
            found = Some(position.clone());
            let Some(fewer) = skipped.checked_sub(1) else { break };
            skipped = fewer;
        }
        step.apply(&mut position);
    }
    Ok(found)
}
