//! The whole puzzle that ends a topic of the course.

use std::ops::RangeInclusive;

use gridwise::Cancel;
use gridwise::general::generate::{Generator, Variety};
use gridwise::general::{Puzzle, Tutor, practice_on};
use gridwise::generate::Request;
use gridwise::logic::{Chapter, Ladder, Technique};

use super::topics;
use crate::game::Topic;

/// A beginner's puzzle has many clues, so that it is soon finished.
const CLUES_FOR_SINGLES: RangeInclusive<usize> = 40..=44;
/// How many puzzles that need a technique are tried, for one that needs nothing taught later. Those
/// for chains and for variants take far longer to find, so fewer are tried.
const TRIES: u64 = 40;
const SLOW_TRIES: u64 = 4;

/// A puzzle that needs the topic, and as little as possible of what the course teaches after it.
pub fn puzzle_for(topic: &Topic, seed: u64, cancel: &Cancel) -> Option<Puzzle> {
    let generate = |variety: &Variety, request: &Request| {
        Some(Generator::new(variety, request).ok()?.generate(seed, 0, cancel).ok()?.puzzle())
    };
    match *topic {
        Topic::Technique(technique) if technique.chapter() == Some(Chapter::Singles) => {
            let mut request = Request::default();
            (request.technique, request.clues) = (Some(technique), Some(CLUES_FOR_SINGLES));
            generate(&Variety::default(), &request)
        }
        Topic::Technique(technique) => puzzle_needing(technique, seed, cancel),
        _ => {
            let variety = topic.variety()?;
            generate(&variety, &variety.levels()[0].into())
        }
    }
}

fn puzzle_needing(technique: Technique, seed: u64, cancel: &Cancel) -> Option<Puzzle> {
    let in_course = topics().filter_map(Topic::technique);
    let later: Vec<_> = in_course.skip_while(|&other| other != technique).skip(1).collect();
    let tries = if technique.chapter() < Some(Chapter::Chains) { TRIES } else { SLOW_TRIES };
    // The puzzle that falls least short, and its shortfall.
    let mut best = None;
    for offset in 0..tries {
        let position = practice_on(Ladder::NEWEST, technique, seed.wrapping_add(offset), cancel);
        let puzzle = position.ok()??.puzzle();
        // Where fresh puzzles seldom need a variant's technique, every try falls back on its example.
        if !technique.holds_on_classic() && best.as_ref().is_some_and(|(best, _)| *best == puzzle) {
            break;
        }
        let shortfall = shortfall(&puzzle, technique, &later, cancel)?;
        if shortfall == 0 {
            return Some(puzzle);
        }
        if best.as_ref().is_none_or(|&(_, least)| shortfall < least) {
            best = Some((puzzle, shortfall));
        }
    }
    best.map(|(puzzle, _)| puzzle)
}

/// How many steps of a puzzle's path use one of the `later` techniques. Counting stops at a few,
/// since hard steps are slow to find, and a path without the wanted technique counts as that many.
fn shortfall(
    puzzle: &Puzzle,
    wanted: Technique,
    later: &[Technique],
    cancel: &Cancel,
) -> Option<usize> {
    const MOST_COUNTED: usize = 4;
    let (mut count, mut is_needed) = (0, false);
    for step in Tutor::new(puzzle, Ladder::NEWEST, cancel).steps(&puzzle.start()) {
        let technique = step.ok()?.technique();
        is_needed |= technique == wanted;
        count += usize::from(later.contains(&technique));
        if count == MOST_COUNTED {
            break;
        }
    }
    Some(if is_needed { count } else { MOST_COUNTED })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "it takes a release build"]
    fn every_topic_has_a_puzzle_that_needs_it() {
        let cancel = Cancel::new();
        for topic in topics() {
            let puzzle = puzzle_for(topic, 1, &cancel).expect("a puzzle");
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()), "it is stored as a line");
            assert!(!puzzle.to_string().contains(char::is_whitespace));
            let Some(technique) = topic.technique() else { continue };
            let mut path = Tutor::new(&puzzle, Ladder::NEWEST, &cancel).steps(&puzzle.start());
            assert!(path.any(|step| step.unwrap().technique() == technique), "{technique}");
        }
    }
}
