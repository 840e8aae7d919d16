//! Nested Contradiction.

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::contradiction;
use crate::logic::{Rating, Role};

pub(super) const DEFINITION: Definition = Definition {
    name: "nested-contradiction",
    title: "Nested Contradiction",
    summary: "A contradiction that needs further suppositions within it",
    difficulty: Rating::from_tenths(95),
    chapter: Some(Chapter::HardVariants),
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
    example: "6x6/........................1.........../little-killer=15:r1c4r2c3r3c2r4c1/\
        little-killer=20:r2c1r3c2r4c3r5c4r6c5/little-killer=7:r5c1r6c2/\
        little-killer=17:r5c6r4c5r3c4r2c3r1c2/little-killer=17:r6c2r5c3r4c4r3c5r2c6/\
        little-killer=16:r6c3r5c4r4c5r3c6/little-killer=9:r6c5r5c6",
    ..Definition::DEFAULTS
};
