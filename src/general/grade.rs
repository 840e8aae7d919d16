//! How hard any puzzle is. A classic one has a rating, and any other the level of its hardest step.

use std::ops::ControlFlow;

use super::search::{self, Verdict};
use super::{CellSet, Kind, Position, Puzzle, Rules, Step};
use crate::logic::model::General;
use crate::logic::{self, Context, Ladder, Level, Rating, Technique, Unrated};
use crate::{Cancel, Cancelled};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// Its level.
    pub level: Level,
    /// Its rating on the Sudoku Explainer scale, if it is classic or a Sukaku.
    pub rating: Option<Rating>,
    /// The technique of its hardest step; none for a grid that is already full.
    pub technique: Option<Technique>,
}

impl From<logic::Difficulty> for Grade {
    fn from(logic::Difficulty { rating, technique }: logic::Difficulty) -> Self {
        Self { level: rating.level(), rating: Some(rating), technique }
    }
}

/// Grades a puzzle that has one solution.
pub fn grade(puzzle: &Puzzle, cancel: &Cancel) -> Result<Grade, Unrated> {
    let start = puzzle.start();
    if let Some(classic) = start.as_classic() {
        return logic::rate_position(&classic, cancel).map(Grade::from);
    }
    match search::solve(&start, cancel)? {
        Verdict::Unique(_) => grade_up_to(puzzle, Level::Extreme, cancel)?.ok_or(Unrated::Stuck),
        Verdict::Multiple => Err(Unrated::Multiple),
        Verdict::None | Verdict::Invalid => Err(Unrated::Unsolvable),
    }
}

/// The grade of a puzzle by the ladder for variants, if steps no harder than `ceiling` finish it.
///
/// It asks no solver, and the puzzle must have a solution. No step on that ladder assumes that there
/// is only one, so a grade proves it.
pub fn grade_up_to(
    puzzle: &Puzzle,
    ceiling: Level,
    cancel: &Cancel,
) -> Result<Option<Grade>, Cancelled> {
    let mut position = puzzle.start();
    let mut hardest: Option<Step> = None;
    let given_count = puzzle.givens().filled().len();
    let has_enough_givens = |level| given_count >= fewest_givens(puzzle.rules(), level);
    for level in Level::ALL.into_iter().filter(|&level| level <= ceiling) {
        while !position.empty_cells().is_empty() {
            let steps = easiest_steps(&position, level, cancel)?;
            let Some(first) = steps.first() else { break };
            if hardest.as_ref().is_none_or(|hardest| first.difficulty() > hardest.difficulty()) {
                hardest = Some(first.clone());
            }
            steps.iter().for_each(|step| step.apply(&mut position));
        }
        if position.empty_cells().is_empty() && has_enough_givens(level) {
            let technique = hardest.map(|step| step.technique());
            return Ok(Some(Grade { level, rating: None, technique }));
        }
    }
    Ok(None)
}

/// A puzzle with fewer givens than this is above the level, whatever steps it needs. Singles solve
/// nearly every small grid whose only clues are givens, so there the givens are counted too.
pub(super) fn fewest_givens(rules: &Rules, level: Level) -> usize {
    match (rules.shape().side(), level) {
        _ if !rules.constraints().is_empty() || rules.kinds().any(|kind| kind == Kind::Marks) => 0,
        (4, Level::Easy) => 7,
        (4, Level::Medium) => 5,
        (6, Level::Easy) => 16,
        (6, Level::Medium) => 11,
        _ => 0,
    }
}

/// Whether steps no harder than `ceiling` fill these cells. The position must have a solution.
pub(super) fn can_fill(
    mut position: Position,
    cells: CellSet,
    ceiling: Level,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    loop {
        if ceiling >= Level::Medium {
            logic::fill_singles::<General>(&mut position);
        }
        if !cells.intersects(position.empty_cells()) {
            return Ok(true);
        }
        let steps = easiest_steps(&position, ceiling, cancel)?;
        if steps.is_empty() {
            return Ok(false);
        }
        steps.iter().for_each(|step| step.apply(&mut position));
    }
}

/// The easiest steps of the lowest rung that has any within the level. Taking them all at once saves
/// a search for each.
fn easiest_steps(
    position: &Position,
    level: Level,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let context = Context::new(position, cancel);
    let mut steps: Vec<Step> = Vec::new();
    for rung in Ladder::VARIANTS.rungs {
        let definition = rung.technique.definition();
        if !steps.is_empty() || definition.difficulty.level() > level {
            break;
        }
        let _ = rung.find(&context, &mut |step| {
            let is_harder =
                steps.first().is_some_and(|first| step.difficulty() > first.difficulty());
            if is_harder || step.difficulty().level() > level {
                return ControlFlow::Break(());
            }
            steps.push(step);
            // Each nested contradiction costs a search of its own, so one is enough.
            if rung.technique == Technique::NestedContradiction {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        cancel.check()?;
    }
    Ok(steps)
}
