//! Innies and Outies.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::sums::{self, OpenSum};
use crate::logic::model::General;
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "innies-and-outies",
    title: "Innies and Outies",
    summary: "Several cells by which whole houses and their cages differ",
    difficulty: Rating::from_tenths(32),
    chapter: Some(Chapter::Cages),
    search: Scope::Variants(search),
    legend: &[(Role::Pattern, "in the sum"), (Role::Fin, "outie")],
    lesson: Lesson {
        idea: "Whole houses have a known total, 45 each in a 9x9 grid. Take away some cages, and \
               what is left is a sum of the cells that the cages miss, the innies, less the \
               cells where they stick out, the outies. If those cells see each other, they are a \
               hidden cage with combinations of its own. If not, digits may repeat, but the sum \
               still bounds each cell. With one innie and one outie, it gives their difference.",
        spotting: "Look for a house, a few neighboring rows or columns, or a few boxes, whose \
                   edge only two or three cages cross. The sum says most when it is very small \
                   or very large for its number of cells.",
    },
    example: sums::examples::HARD_KILLER,
    ..Definition::DEFAULTS
};

/// How many empty cells a sum may have, unless it is a hidden cage.
const MOST_LOOSE_CELLS: usize = 5;

/// A step is a tenth harder for each empty cell after the second.
fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    let position = context.position;
    let mut all = OpenSum::of_areas(position, position.rules().shape().side() - 1);
    all.retain(|sum| sum.terms.len() > 1 && (sum.is_cage || sum.terms.len() <= MOST_LOOSE_CELLS));
    all.sort_by_cached_key(|sum| sum.terms.len());
    for sum in all {
        context.stop_if_cancelled()?;
        let methods: &[sums::Method] = match sum.is_cage {
            true => &[sums::unused_digits, sums::misfits, sums::needed_digit],
            false => &[sums::out_of_bounds, sums::no_option],
        };
        let step =
            methods.iter().find_map(|method| method(position, &sum, Technique::InniesAndOuties));
        if let Some(step) = step {
            on_step(step.harder_by((sum.terms.len() - 2).min(10) as u8))?;
        }
    }
    ControlFlow::Continue(())
}
