//! Direct Hidden Triple.

use crate::logic::Rating;
use crate::logic::definition::{Definition, Lesson, Scope};
use crate::logic::families::direct;

pub(super) const DEFINITION: Definition = Definition {
    name: "direct-hidden-triple",
    title: "Direct Hidden Triple",
    summary: "A hidden triple that uncovers a hidden single",
    difficulty: Rating::from_tenths(25),
    search: Scope::Classic(|context, on_step| direct::hidden(context, 3, on_step)),
    lesson: Lesson {
        idea: "A hidden triple that leaves a hidden single at once. Three digits take up three \
               cells of a house, so a fourth digit has only one place left there.",
        spotting: "When three digits fit only in the same three cells, treat those cells as \
                   filled, and scan the house again.",
    },
    example: "....3.1..3.7..4....1....8.7.3..81....7.5.2.9....37..6.1.3....7....6..5.9..6.1....",
    ..Definition::DEFAULTS
};
