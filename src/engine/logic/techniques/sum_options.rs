//! Sum Options.

use crate::general::{Position, Step};
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::sums::{self, OpenSum};
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "sum-options",
    title: "Sum Options",
    summary: "A digit with which a short sum can't be completed",
    difficulty: Rating::from_tenths(29),
    chapter: Some(Chapter::LinesAndDots),
    search: Scope::Variants(|context, on_step| {
        sums::search_rules(Technique::SumOptions, step, context, on_step)
    }),
    lesson: Lesson {
        idea: "A digit can be within a sum's bounds and still be impossible, because the other \
               cells' candidates have gaps. If an arrow's two cells are each 1 or 3 and see each \
               other, its circle can only be 4. Try each candidate of a sum with up to four \
               empty cells, and see whether the others can make up the total.",
        spotting: "Look for an arrow or a diagonal sum with few empty cells, which have two or \
                   three candidates each.",
    },
    example: sums::examples::ARROWS,
    ..Definition::DEFAULTS
};

/// A rule that is like a cage is left to its combinations.
fn step(position: &Position, sum: &OpenSum, technique: Technique) -> Option<Step> {
    if sum.is_cage || sum.terms.len() == 1 {
        None
    } else {
        sums::no_option(position, sum, technique)
    }
}
