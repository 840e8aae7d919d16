//! Innie or Outie.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::sums::{self, OpenSum};
use crate::logic::model::General;
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "innie-or-outie",
    title: "Innie or Outie",
    summary: "One cell by which whole houses and their cages differ",
    difficulty: Rating::from_tenths(24),
    chapter: Some(Chapter::Cages),
    search: Scope::Variants(search),
    legend: &[(Role::Pattern, "innie"), (Role::Fin, "outie")],
    lesson: Lesson {
        idea: "The digits of a house add up to 45 in a 9x9 grid, so this is also called the rule \
               of 45. If the cages inside a house cover all but one cell, that cell is an innie, \
               and holds 45 less their sums. If the cages that cover a house stick out by one \
               cell, that cell is an outie, and holds their sums less 45. Two houses add up to \
               90, three to 135, and so on.",
        spotting: "Run your eye along the edge of each box, and along each line between two rows \
                   or columns. Look for an edge that only one cage crosses. Filled cells count \
                   as known, so look again as the grid fills.",
    },
    example: sums::examples::KILLER,
    ..Definition::DEFAULTS
};

/// Each house after the first adds a tenth to the difficulty, up to this many.
const MOST_EXTRA_TENTHS: usize = 5;

fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    for sum in OpenSum::of_areas(context.position, 1) {
        if let Some(step) = sums::remainder(context.position, &sum, Technique::InnieOrOutie) {
            on_step(step.harder_by((sum.house_count() - 1).min(MOST_EXTRA_TENTHS) as u8))?;
        }
    }
    ControlFlow::Continue(())
}
