//! Trying again and again: fill a grid, draw clues on it, dig, and see whether the result will do.

use super::dig::{Digging, Outcome};
use super::target::Target;
use super::{Draft, Method};
use crate::general::{CellSet, Grid, Kind, Puzzle, Rule, Rules, search};
use crate::generate::Random;
use crate::{Cancel, Cancelled};

/// Filling a grid can take longer than a try, and other clues on it make quite another puzzle.
const TRIES_FOR_EACH_GRID: usize = 8;

/// By then, most ways to loosen the clues have been tried.
const MOST_LOOSENINGS: usize = 40;

/// A puzzle that meets the target, and its solution.
pub(super) fn find_puzzle(
    target: &Target,
    random: Random,
    cancel: &Cancel,
    on_miss: &mut dyn FnMut(),
) -> Result<(Puzzle, Grid), Cancelled> {
    // Large cages that are drawn at random seldom leave one solution, so those start out smaller.
    let sparseness = target.level as usize * if target.loosen.is_some() { 1 } else { 2 };
    let variant_count = target.variety.clue_variant_count();
    let mut draft = Draft::new(target.fixed_rules.clone(), random, sparseness, variant_count);
    loop {
        lay_out(target, &mut draft, cancel)?;
        for _ in 0..TRIES_FOR_EACH_GRID {
            draw_clues(target, &mut draft);
            let outcome = match (dig(target, &mut draft, cancel)?, target.loosen) {
                (Outcome::TooEasy, Some(loosen)) => {
                    loosen_clues(target, &mut draft, loosen, cancel)?
                }
                (outcome, _) => outcome,
            };
            match outcome {
                Outcome::AtLevel(puzzle) if needs_every_variant(target, &puzzle, cancel)? => {
                    return Ok((without_idle_marks(*puzzle), draft.solution));
                }
                // If a variant is not needed, the other clues give too much away.
                Outcome::TooEasy | Outcome::AtLevel(_) => {
                    draft.sparseness = Draft::SPARSEST.min(draft.sparseness + 1);
                }
                Outcome::TooHard => draft.sparseness = draft.sparseness.saturating_sub(1),
                Outcome::Missed => {}
            }
            on_miss();
        }
    }
}

fn lay_out(target: &Target, draft: &mut Draft, cancel: &Cancel) -> Result<(), Cancelled> {
    draft.fill(target.fixed_rules.clone(), cancel)?;
    for (_, proposal) in target.variety.proposals() {
        if let Method::Layout(reshape) = proposal.method {
            reshape(draft, cancel)?;
        }
    }
    Ok(())
}

fn draw_clues(target: &Target, draft: &mut Draft) {
    (draft.clues, draft.drawn_on) = (Vec::new(), CellSet::EMPTY);
    for (_, proposal) in target.variety.proposals() {
        if let Method::Clues(draw) = proposal.method {
            draw(draft);
        }
    }
}

fn dig(target: &Target, draft: &mut Draft, cancel: &Cancel) -> Result<Outcome, Cancelled> {
    let orbits = draft.shuffled(target.orbits.iter().copied());
    Digging { target, rules: draft.rules(), solution: &draft.solution, cancel }.run(&orbits)
}

/// Makes the clues of a puzzle that is too easy say less and less. A change is taken back if it
/// allows a second solution, or goes past the level.
fn loosen_clues(
    target: &Target,
    draft: &mut Draft,
    loosen: fn(&mut Draft),
    cancel: &Cancel,
) -> Result<Outcome, Cancelled> {
    for _ in 0..MOST_LOOSENINGS {
        let before = draft.clues.clone();
        loosen(draft);
        if draft.clues == before {
            break;
        }
        match dig(target, draft, cancel)? {
            found @ Outcome::AtLevel(_) => return Ok(found),
            Outcome::TooEasy => {}
            Outcome::TooHard | Outcome::Missed => draft.clues = before,
        }
    }
    Ok(Outcome::TooEasy)
}

/// Whether the puzzle has several solutions without the rules of any one of its variants. Regions
/// are not asked about, since boxes would take their place.
fn needs_every_variant(
    target: &Target,
    puzzle: &Puzzle,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    for (variant, proposal) in target.variety.proposals() {
        if matches!(proposal.method, Method::Layout(_)) {
            continue;
        }
        let without = keeping(puzzle, |rule| rule.kind.variant() != variant);
        if search::count(&without.start(), 2, cancel)? < 2 {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Drops the clues that lie wholly on givens, and so say nothing. Cages stay, to cover the grid.
fn without_idle_marks(puzzle: Puzzle) -> Puzzle {
    let givens = puzzle.givens().filled();
    let is_idle = |rule: &Rule| {
        let mut cells = rule.cells.iter().chain(&rule.other_cells);
        !rule.cells.is_empty()
            && !matches!(rule.kind, Kind::Region | Kind::Cage)
            && cells.all(|&cell| givens.contains(cell))
    };
    if puzzle.rules().list().iter().any(is_idle) {
        keeping(&puzzle, |rule| !is_idle(rule))
    } else {
        puzzle
    }
}

fn keeping(puzzle: &Puzzle, keep: impl Fn(&Rule) -> bool) -> Puzzle {
    let list = puzzle.rules().list().iter().filter(|rule| keep(rule)).cloned().collect();
    Puzzle::new(Rules::trusted(puzzle.shape(), list), *puzzle.givens())
}
