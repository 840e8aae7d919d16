//! Cage Combinations.

use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::sums;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "cage-combinations",
    title: "Cage Combinations",
    summary: "A digit that is in none of a cage's combinations",
    difficulty: Rating::from_tenths(15),
    chapter: Some(Chapter::Cages),
    search: Scope::Variants(|context, on_step| {
        sums::search_rules(Technique::CageCombinations, sums::unused_digits, context, on_step)
    }),
    lesson: Lesson {
        idea: "A combination is a set of different digits, one for each of a cage's empty cells, \
               that makes what the cage still needs. Two cells that add up to 4 can only be 1+3, \
               and three that add up to 23 can only be 6+8+9. A digit that is in no combination \
               can't be anywhere in the cage. The \
               same goes for any sum whose empty cells see each other, such as a straight \
               arrow whose circle is filled.",
        spotting: "Start with sums that are very small or very large for their number of cells, \
                   which have the fewest combinations. In two cells those are 3, 4, 16 and 17, \
                   and in three they are 6, 7, 23 and 24.",
    },
    example: sums::examples::KILLER,
    ..Definition::DEFAULTS
};
