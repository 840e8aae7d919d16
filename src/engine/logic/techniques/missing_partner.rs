//! Missing Partner.

use crate::general::Condition;
use crate::logic::definition::{Definition, Lesson, Scope};
use crate::logic::families::constraints;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "missing-partner",
    title: "Missing Partner",
    summary: "A digit that the next cell of a line or dot has no partner for",
    difficulty: Rating::from_tenths(15),
    search: Scope::Variants(|context, on_step| {
        let takes = |condition: &Condition| matches!(condition, Condition::Pair(_));
        constraints::search(Technique::MissingPartner, takes, context, on_step)
    }),
    lesson: Lesson {
        idea: "A dot, a line or another rule may allow only some pairs of digits in two cells. A \
               candidate of one cell then needs a partner among the candidates of the other. If \
               it has none, it is false. In cells that see each other, a digit can't be its own \
               partner.",
        spotting: "Whenever a cell on a line or beside a dot is filled or loses a candidate, go \
                   through the candidates of its neighbor, and find a partner for each.",
    },
    example: "",
    ..Definition::DEFAULTS
};
