//! Grouped AIC.

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "grouped-aic",
    title: "Grouped AIC",
    summary: "An alternating inference chain with groups or almost locked sets (ALS)",
    difficulty: Rating::from_tenths(73),
    chapter: Some(Chapter::Chains),
    cost: Cost::Slow,
    search: on_any_puzzle!(|context, on_step| {
        chains::with_groups(context, on_step)?;
        chains::with_sets(Technique::GroupedAic, context, on_step)
    }),
    legend: &[(Role::Pattern, "set")],
    lesson: Lesson {
        idea: "An alternating inference chain (AIC) in which some links join groups of candidates. \
               A group is a digit's two or three places where a line crosses a box. It is true if \
               any of them is, and it then rules the digit out of the rest of that line and that \
               box. A link may also pass through an almost locked set: cells of one house with one \
               more digit than cells, which hold all their other digits once they lose one.",
        spotting: "When a chain stalls at a house with three places, see whether two of them share \
                   a line and a box. The digit is somewhere in that group, and the chain goes on \
                   from there.",
    },
    example: "...4.6.......8..1.4.......3.........86..5...251.6.48.....9.3....56.....93....168.",
    practice_puzzles: &[
        "..93....4.5.2....7....6.3...1..4.8...4.9.3.2...8.2..4...5.3....6....2.1.7....54..",
        "....9..3..7...51....97...8.8.3.2..1.21.....65.5..8.2.3.8...13....16...2..9..7....",
        "1...63.....71.....46...53.....5...6.91..2..37.2...7.....48...71.....68.....37...9",
        "85.6.91..9.4..7.......5....1.8....59..9...7..54....3.6....6.......2..9.3..17.5.82",
        ".8..1.75....9...31.4...39....23.9..7....7....7..1.56....65...7.37...2....54.9..8.",
    ],
    ..Definition::DEFAULTS
};
