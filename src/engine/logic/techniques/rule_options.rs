//! Rule Options.

use crate::general::Condition;
use crate::logic::definition::{Definition, Lesson, Scope};
use crate::logic::families::constraints;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "rule-options",
    title: "Rule Options",
    summary: "A digit that no way to obey one rule uses",
    difficulty: Rating::from_tenths(27),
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
    example: "",
    ..Definition::DEFAULTS
};
