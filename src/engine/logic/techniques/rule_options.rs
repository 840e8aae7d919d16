//! Rule Options.

use crate::general::Condition;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::constraints;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "rule-options",
    title: "Rule Options",
    summary: "A digit that no way to obey one rule uses",
    difficulty: Rating::from_tenths(27),
    chapter: Some(Chapter::LinesAndDots),
    search: Scope::Variants(|context, on_step| {
        let takes = |condition: &Condition| {
            matches!(condition, Condition::OneOfSets(_) | Condition::Filter { .. })
        };
        constraints::search(Technique::RuleOptions, takes, context, on_step)
    }),
    lesson: Lesson {
        idea: "A rule over several cells, such as a sandwich or a renban line, can be obeyed in \
               only so many ways. The candidates that are left rule some of those ways out. A \
               candidate that none of the others uses is false.",
        spotting: "Start with the rules that have the fewest options, such as a very small or very \
                   large sandwich. List the ways that still fit, and see what they have in common.",
    },
    example: "9x9/\
        ..........3.........9...78.3..92.................58..6.74...2.........3........../\
        renban:r1c3r1c4r1c5r2c5/renban:r2c2r3c2r4c2r5c2r6c2/renban:r2c4r2c3r1c2r2c1r3c1/\
        renban:r2c7r1c8r2c9r3c9/renban:r3c5r3c6r3c7r4c7/renban:r7c3r6c3r5c4r5c5/\
        renban:r7c8r7c9r8c9r9c8r9c7/renban:r8c6r8c7r7c7r6c7/renban:r9c2r8c2r8c3r8c4r8c5",
    ..Definition::DEFAULTS
};
