//! Broken Rule.

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::contradiction;
use crate::logic::{Rating, Role};

pub(super) const DEFINITION: Definition = Definition {
    name: "broken-rule",
    title: "Broken Rule",
    summary: "A candidate that takes a digit which a rule nearby needs",
    difficulty: Rating::from_tenths(48),
    chapter: Some(Chapter::HardVariants),
    search: Scope::Variants(contradiction::search_broken_rules),
    cost: Cost::Slow,
    legend: &[(Role::On, "if true"), (Role::Off, "then false")],
    lesson: Lesson {
        idea: "Placing a digit takes it from all the cells that see it. If that leaves no way to \
               obey a rule, such as an arrow or a sandwich, the digit can't go there. The cell \
               need not be part of the rule.",
        spotting: "Find a rule with few ways left, and a digit that they all put in much the same \
                   cells. Try that digit in the cells that see those.",
    },
    example: "6x6/...........................2......../little-killer=18:r1c4r2c3r3c2r4c1/\
        little-killer=15:r2c1r3c2r4c3r5c4r6c5/little-killer=10:r3c1r4c2r5c3r6c4/\
        little-killer=12:r4c1r5c2r6c3/little-killer=20:r4c6r3c5r2c4r1c3/\
        little-killer=13:r6c4r5c5r4c6/little-killer=4:r6c5r5c6",
    ..Definition::DEFAULTS
};
