//! Broken Rule.

use crate::logic::definition::{Cost, Definition, Lesson, Scope};
use crate::logic::families::contradiction;
use crate::logic::{Rating, Role};

pub(super) const DEFINITION: Definition = Definition {
    name: "broken-rule",
    title: "Broken Rule",
    summary: "A candidate that takes a digit which a rule nearby needs",
    difficulty: Rating::from_tenths(48),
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
    example: "",
    ..Definition::DEFAULTS
};
