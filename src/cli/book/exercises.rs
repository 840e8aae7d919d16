//! Finds the example and the exercises of a worksheet.

use anyhow::{Context, ensure};
use gridwise::Cancel;
use gridwise::general::Tutor;
use gridwise::logic::{Ladder, Technique};

use super::{Args, Made};
use crate::cli::outcome::{Outcome, complain};
use crate::cli::progress::Progress;
use crate::cli::time_limit::TimeLimit;
use crate::game::worked_example;
use crate::print::{Exercise, Worksheet};

const DEFAULT_COUNT: usize = 6;
const MOST_EXERCISES: usize = 100;
/// Each try has a seed of its own, and a worksheet's seed stands for this many of those.
const SEEDS_PER_WORKSHEET: u64 = 1000;
/// Some techniques of variants have only a few positions, so the search stops after this many repeats.
const MOST_REPEATS: usize = 8;

pub(super) fn worksheet(technique: Technique, args: &Args) -> Made<Worksheet> {
    let count = args.count.map_or(DEFAULT_COUNT, usize::from);
    ensure!(count <= MOST_EXERCISES, "a worksheet holds at most {MOST_EXERCISES} exercises");
    let example = worked_example(technique, 0, &Cancel::new()).context("no example turned up")?;
    let (mut seed, progress) =
        (args.resolve_seed().wrapping_mul(SEEDS_PER_WORKSHEET), Progress::start());
    progress.set_total(count as u64);
    let (mut exercises, mut repeats) = (Vec::<Exercise>::new(), 0);
    while exercises.len() < count && repeats < MOST_REPEATS {
        seed = seed.wrapping_add(1);
        let cancel = Cancel::new();
        let time_limit = TimeLimit::start(args.timeout, &cancel);
        let found = exercise(technique, seed, &cancel);
        if let Err(problem) = time_limit.finish() {
            progress.suspend(|| complain(problem.cause));
            return Ok((None, Outcome::Unanswered));
        }
        let is_new = |new: &Exercise| {
            new.position != example.0 && exercises.iter().all(|old| old.position != new.position)
        };
        match found.filter(is_new) {
            Some(exercise) => {
                exercises.push(exercise);
                progress.advance(1);
            }
            None => repeats += 1,
        }
    }
    drop(progress);
    let outcome = if exercises.len() < count { Outcome::Unanswered } else { Outcome::Success };
    if outcome != Outcome::Success {
        complain(format_args!("only {} of {count} exercises turned up", exercises.len()));
    }
    Ok(((!exercises.is_empty()).then_some(Worksheet { technique, example, exercises }), outcome))
}

fn exercise(technique: Technique, seed: u64, cancel: &Cancel) -> Option<Exercise> {
    let (position, step) = worked_example(technique, seed, cancel)?;
    let tutor = Tutor::new(&position.puzzle(), Ladder::NEWEST, cancel);
    let all_steps = tutor.steps_using(technique, &position).ok()?;
    Some(Exercise { position, step, all_steps })
}
