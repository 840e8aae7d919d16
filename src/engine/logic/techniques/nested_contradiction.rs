//! Nested Contradiction.

use crate::logic::definition::{Cost, Definition, Lesson, Scope};
use crate::logic::families::contradiction;
use crate::logic::{Rating, Role};

pub(super) const DEFINITION: Definition = Definition {
    name: "nested-contradiction",
    title: "Nested Contradiction",
    summary: "A contradiction that needs further suppositions within it",
    difficulty: Rating::from_tenths(95),
    search: Scope::Variants(contradiction::search_nested),
    cost: Cost::LastResort,
    legend: &[(Role::On, "then true"), (Role::Off, "then false")],
    lesson: Lesson {
        idea: "A supposition may lead nowhere by itself. Keep to it, and suppose a second \
               candidate as well. If that leads to a contradiction, the second candidate is \
               false for as long as the first is supposed, and the reasoning can go on. A \
               contradiction at the end shows that the first is false.",
        spotting: "Choose a first supposition that forces a great deal. Where it stalls, try the two \
                   digits of a cell that has no others.",
    },
    example: "",
    ..Definition::DEFAULTS
};
