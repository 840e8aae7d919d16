//! Positions in which to practice a technique.

use super::random::Random;
use super::technique_use::next_step;
use super::{Generator, Request, Shuffle};
use crate::logic::{Context, Ladder, Technique};
use crate::{Cancel, Cancelled, Grid, Position};

/// How many puzzles are tried. It is far more than any technique needs.
const MAX_TRIES: u64 = 10_000;

/// A position in which a technique is the next step of the first [`Ladder`] that has it or, if none
/// has, in which it applies. [`Position::puzzle`] is its puzzle, which has one solution. Seed 0
/// gives the example of the technique's lesson. Other seeds give other positions, but unlike a
/// [`Generator`]'s they may change in a later release.
///
/// It is `None` only if the search gives up, which takes thousands of misses in a row.
///
/// ```
/// use gridwise::Cancel;
/// use gridwise::logic::{Technique, Tutor};
///
/// let cancel = Cancel::new();
/// let position = gridwise::generate::practice(Technique::NakedSingle, 7, &cancel)?.unwrap();
/// let step = Tutor::new(&position.puzzle(), &cancel).next_step(&position)?.unwrap();
/// assert_eq!(step.technique(), Technique::NakedSingle);
/// # Ok::<(), gridwise::Cancelled>(())
/// ```
pub fn practice(
    technique: Technique,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Position>, Cancelled> {
    practice_on(Ladder::first_with(technique).unwrap_or_default(), technique, seed, cancel)
}

/// [`practice`] with the given edition of the ladder.
pub fn practice_on(
    ladder: Ladder,
    technique: Technique,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Position>, Cancelled> {
    if !technique.holds_on_classic() {
        return Ok(None);
    }
    let definition = technique.definition();
    if seed == 0
        && let Some(position) = position_for(ladder, &parse(definition.example), technique, cancel)?
    {
        return Ok(Some(position));
    }
    let generator = Generator::new(&Request::default()).expect("an empty request can be met");
    for index in 0..MAX_TRIES {
        let mut random = Random::new(seed, index);
        // The ladder takes steps in grid order, so a shuffled puzzle may take another path and no
        // longer need the technique. That is why even these puzzles may take several tries.
        let puzzle = match shuffled_practice_puzzle(technique, &mut random) {
            Some(puzzle) => puzzle,
            None => generator.generate(seed, index, cancel)?.puzzle,
        };
        if let Some(position) = position_for(ladder, &puzzle, technique, cancel)? {
            return Ok(Some(position));
        }
    }
    Ok(None)
}

/// A random shuffle of one of the technique's practice puzzles, if it has any.
pub(super) fn shuffled_practice_puzzle(technique: Technique, random: &mut Random) -> Option<Grid> {
    let puzzle = random.pick(technique.definition().practice_puzzles.iter())?;
    Some(Shuffle::from_random(random).grid(&parse(puzzle)))
}

fn parse(puzzle: &str) -> Grid {
    puzzle.parse().expect("a test reads every puzzle in a technique's definition")
}

/// Follows the ladder until its next step uses the technique or, for a technique that is not on the
/// ladder, until that technique applies.
fn position_for(
    ladder: Ladder,
    puzzle: &Grid,
    wanted: Technique,
    cancel: &Cancel,
) -> Result<Option<Position>, Cancelled> {
    let on_ladder = ladder.contains(wanted);
    let highest_rung = match wanted {
        Technique::FullHouse => Technique::HiddenSingle,
        _ if on_ladder => wanted,
        _ => Technique::Aic,
    };
    let mut position = Position::new(puzzle);
    while let Some(step) = next_step(ladder, highest_rung, &mut position, cancel)? {
        let context = Context::with_one_solution(&position, cancel);
        if step.technique() == wanted || !on_ladder && wanted.first_step(&context).is_some() {
            return Ok(Some(position));
        }
        step.apply(&mut position);
    }
    Ok(None)
}
