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
    example: "6x6/....1.......................2......./whisper:r1c1r1c2r2c2r2c3/\
        whisper:r2c6r3c6r3c5r2c4r3c3/whisper:r5c6r5c5r6c4r6c3/whisper:r6c2r5c2r4c3r4c4r4c5",
    ..Definition::DEFAULTS
};
