//! Cage Fit.

use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::sums;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "cage-fit",
    title: "Cage Fit",
    summary: "A digit whose combinations don't fit the cage's candidates",
    difficulty: Rating::from_tenths(25),
    chapter: Some(Chapter::Cages),
    search: Scope::Variants(|context, on_step| {
        sums::search_rules(Technique::CageFit, sums::misfits, context, on_step)
    }),
    lesson: Lesson {
        idea: "A cage's combination is of use only if each of its digits can go in a cell of its \
               own. If two cells add up to 10 and neither can be 1, then 1+9 fails and neither \
               can be 9. If only the first can't be 3, then the second can't be 7.",
        spotting: "When a cage's cell loses a candidate, go through the cage's combinations \
                   again. For each candidate that is left, check that the other cells can hold \
                   the rest of some combination.",
    },
    example: sums::examples::KILLER,
    ..Definition::DEFAULTS
};
