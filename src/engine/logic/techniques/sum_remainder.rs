//! Sum Remainder.

use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::sums;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "sum-remainder",
    title: "Sum Remainder",
    summary: "The last empty cell of a cage, an arrow or another sum",
    difficulty: Rating::from_tenths(11),
    chapter: Some(Chapter::Cages),
    search: Scope::Variants(|context, on_step| {
        sums::search_rules(Technique::SumRemainder, sums::remainder, context, on_step)
    }),
    lesson: Lesson {
        idea: "When all but one of a sum's cells are filled, the last must hold what is missing. \
               A cage of 15 that has 2 and 6 needs 15 - 2 - 6 = 7.",
        spotting: "Whenever you place a digit in a cage or on an arrow, count the cells that it \
                   has left.",
    },
    example: sums::examples::KILLER,
    ..Definition::DEFAULTS
};
