//! Cage Digit.

use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::sums;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "cage-digit",
    title: "Cage Digit",
    summary: "A digit that all of a cage's combinations need",
    difficulty: Rating::from_tenths(28),
    chapter: Some(Chapter::Cages),
    search: Scope::Variants(|context, on_step| {
        sums::search_rules(Technique::CageDigit, sums::needed_digit, context, on_step)
    }),
    legend: &[(Role::Fin, "one is true")],
    lesson: Lesson {
        idea: "Three cells that add up to 8 are 1+2+5 or 1+3+4, so they have a 1 either way. A \
               digit that is in all of a cage's combinations must be in the cage. A cell that \
               sees all its places there can't hold it, and if it has only one place there, it \
               goes in that place.",
        spotting: "Look for a cage with two or three combinations that lies within one row, \
                   column or box, and see what they share.",
    },
    example: sums::examples::KILLER,
    ..Definition::DEFAULTS
};
