//! Restricted Cell.

use crate::general::Condition;
use crate::logic::definition::{Definition, Lesson, Scope};
use crate::logic::families::constraints;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "restricted-cell",
    title: "Restricted Cell",
    summary: "A rule keeps some digits out of a cell, whatever else is known",
    difficulty: Rating::from_tenths(12),
    search: Scope::Variants(|context, on_step| {
        let takes = |condition: &Condition| matches!(condition, Condition::Among(_));
        constraints::search(Technique::RestrictedCell, takes, context, on_step)
    }),
    lesson: Lesson {
        idea: "Some rules keep digits out of a cell before anything else is known. A cell that \
               is marked as even can't be odd. The third cell of a thermometer has two smaller \
               digits before it, so it is at least 3.",
        spotting: "Before you start, go through the marked cells and the lines, and ask what the \
                   least and the greatest digit in each cell could be.",
    },
    example: "",
    ..Definition::DEFAULTS
};
