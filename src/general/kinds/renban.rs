//! A line that holds a run of consecutive digits, in any order.

use super::shared::{draw, sets, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{LinePattern, Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Condition, Constraint, DigitSet, Ink, Kind, Rule, RuleError, Shape};

pub(super) const DEFINITION: Definition = Definition {
    name: "renban",
    variant: "renban",
    title: "renban line",
    sentence: "A purple line holds a run of consecutive digits, in any order.",
    placement: Placement::Path,
    fpuzzles: FPuzzles::Lines("renban"),
    advice: "One digit on the line limits the rest: on a line of three cells, no two differ by \
        more than 2. A line of five or more cells on a 9x9 grid always has a 5. A digit that \
        the line can't hold splits the digits in two, and the run lies on one side of it.",
    lower,
    explain,
    ways,
    decorations: |rule, _| vec![draw::band(&rule.cells, Ink::Purple)],
    proposal: Some(Proposal::new(Method::Clues(|draft| draft.draw_lines(&LINES)))),
    ..Definition::DEFAULTS
};

const LONGEST_WITH_PAIRS: usize = 4;

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let cells = rule.cell_set();
    lowering.distinct(cells)?;
    let run_after = |skipped| DigitSet::up_to(skipped + cells.len()) - DigitSet::up_to(skipped);
    let runs = (0..=lowering.shape.side() - cells.len()).map(run_after).collect();
    lowering.require(cells, Condition::OneOfSets(runs));
    // The runs imply this. On a short line it is the easier thing to see, and chains can use it.
    if cells.len() <= LONGEST_WITH_PAIRS {
        for one in cells {
            for other in cells.iter().filter(|&other| other > one) {
                lowering.pair(one, other, |a, b| {
                    (1..cells.len()).contains(&(a.abs_diff(b) as usize))
                })?;
            }
        }
    }
    Ok(())
}

fn explain(rule: &Rule, constraint: &Constraint, _: Shape) -> Option<String> {
    let (cells, count) = (words::list(&constraint.cells), rule.cell_set().len());
    Some(match constraint.condition {
        Condition::Pair(_) => {
            let most = count - 1;
            format!(
                "{cells} are on a renban line of {count} cells, so they differ, by at most {most}."
            )
        }
        _ => format!(
            "{cells} are on a renban line, so they hold {count} consecutive digits in some order."
        ),
    })
}

fn ways(constraint: &Constraint, possible: &[DigitSet]) -> Option<String> {
    let Condition::OneOfSets(runs) = &constraint.condition else { return None };
    let fitting = runs.iter().filter(|&&run| sets::can_hold(possible, run));
    let runs = fitting.filter_map(|run| Some(format!("{} to {}", run.first()?, run.last()?)));
    Some(format!("With their candidates, that can only be {}.", words::either(runs)))
}

const LONGEST_DRAWN: usize = 5;

const LINES: LinePattern = LinePattern {
    lengths: 3..=LONGEST_DRAWN,
    can_start: |digits, _| {
        let is_new = |(last, earlier): (&u32, &[u32])| !earlier.contains(last);
        digits.split_last().is_some_and(is_new) && span(digits) <= LONGEST_DRAWN
    },
    is_whole: |digits| span(digits) == digits.len(),
    rule: |cells| Rule::new(Kind::Renban, cells, []),
};

/// The length of the shortest run that has all these digits.
fn span(digits: &[u32]) -> usize {
    let ends = digits.iter().min().zip(digits.iter().max());
    ends.map_or(0, |(lowest, highest)| (highest - lowest + 1) as usize)
}
