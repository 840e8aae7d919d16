//! Counting a puzzle's hard steps: those that go beyond what the level below its own takes.

use super::technique_use::is_single;
use crate::logic::{self, Ladder, Level, Technique, Tutor};
use crate::{Cancel, Cancelled, Grid, Position};

/// How many steps on the ladder's path through a puzzle are hard for its level, up to `limit`. The
/// puzzle must have one solution.
pub(crate) fn count_hard_steps(
    puzzle: &Grid,
    ladder: Ladder,
    limit: usize,
    cancel: &Cancel,
) -> Result<usize, Cancelled> {
    // The same steps are hard for expert and extreme, so the slow part of rating is left out.
    let difficulty = logic::rate_up_to(puzzle, *Level::Hard.ratings().end(), cancel)?;
    let level = difficulty.map_or(Level::Expert, |found| found.rating.level());
    let hard_steps = Tutor::for_one_solution(ladder, cancel)
        .steps(&Position::new(puzzle))
        .map_while(Result::ok)
        .filter(|step| is_hard_for(level, step.technique()));
    let count = hard_steps.take(limit).count();
    cancel.check().map(|()| count)
}

fn is_hard_for(level: Level, technique: Technique) -> bool {
    use Technique::*;
    let is_locked_candidates = matches!(technique, Pointing | Claiming);
    let is_subset = matches!(
        technique,
        NakedPair | HiddenPair | NakedTriple | HiddenTriple | NakedQuad | HiddenQuad
    );
    match level {
        Level::Easy => false,
        Level::Medium => !is_single(technique),
        Level::Hard => !is_single(technique) && !is_locked_candidates,
        Level::Expert | Level::Extreme => {
            !is_single(technique) && !is_locked_candidates && !is_subset
        }
    }
}
