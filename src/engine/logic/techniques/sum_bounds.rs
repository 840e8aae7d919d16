//! Sum Bounds.

use crate::general::{Position, Step};
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::sums::{self, OpenSum};
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "sum-bounds",
    title: "Sum Bounds",
    summary: "A digit too large or too small for a sum",
    difficulty: Rating::from_tenths(20),
    chapter: Some(Chapter::LinesAndDots),
    search: Scope::Variants(|context, on_step| {
        sums::search_rules(Technique::SumBounds, step, context, on_step)
    }),
    lesson: Lesson {
        idea: "Give all the other cells of a sum their lowest candidates, and what is left is \
               the most that one cell can hold. Their highest candidates give the least. Cells \
               that see each other must differ, so three cells of an arrow in one row make at \
               least 1 + 2 + 3 = 6, and its circle is at least 6.",
        spotting: "Look at long arrows, and at sums that are near the least or the most that \
                   their cells can make.",
    },
    example: sums::examples::ARROWS,
    ..Definition::DEFAULTS
};

/// The combinations of a rule that is like a cage say all that its bounds do, and more simply.
fn step(position: &Position, sum: &OpenSum, technique: Technique) -> Option<Step> {
    if sum.is_cage || sum.terms.len() == 1 {
        None
    } else {
        sums::out_of_bounds(position, sum, technique)
    }
}
