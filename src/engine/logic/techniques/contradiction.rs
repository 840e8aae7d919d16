//! Contradiction.

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::contradiction;
use crate::logic::{Rating, Role};

pub(super) const DEFINITION: Definition = Definition {
    name: "contradiction",
    title: "Contradiction",
    summary: "Suppose a digit, and follow it until a rule breaks",
    difficulty: Rating::from_tenths(82),
    chapter: Some(Chapter::HardVariants),
    search: Scope::Variants(contradiction::search),
    cost: Cost::LastResort,
    legend: &[(Role::On, "then true"), (Role::Off, "then false")],
    lesson: Lesson {
        idea: "Suppose that a cell holds one of its candidates, and follow what that forces: \
               singles, digits that a house confines, and whatever each rule then rules out. If \
               a cell is left with no candidate, a house with no place for a digit, or a rule \
               can't be obeyed, the supposition was wrong and the candidate is false.",
        spotting: "Keep it for when nothing else works. Start from a cell with few candidates that \
                   is part of a cage or a line, where one digit decides several others.",
    },
    example: "6x6/\
        ..................................../difference:r1c4r2c4/difference:r3c3r3c4/\
        difference:r5c2r5c3/difference:r5c3r6c3/difference:r6c4r6c5/ratio:r1c6r2c6/\
        ratio:r2c1r3c1/ratio:r2c3r3c3/ratio:r3c2r3c3/ratio:r4c1r5c1/ratio:r4c5r4c6",
    ..Definition::DEFAULTS
};
