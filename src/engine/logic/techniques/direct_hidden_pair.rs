//! Direct Hidden Pair.

use crate::logic::Rating;
use crate::logic::definition::{Definition, Lesson, Scope};
use crate::logic::families::direct;

pub(super) const DEFINITION: Definition = Definition {
    name: "direct-hidden-pair",
    title: "Direct Hidden Pair",
    summary: "A hidden pair that uncovers a hidden single",
    difficulty: Rating::from_tenths(20),
    search: Scope::Classic(|context, on_step| direct::hidden(context, 2, on_step)),
    lesson: Lesson {
        idea: "A hidden pair that leaves a hidden single at once. Two digits take up two cells of \
               a house, so a third digit has only one place left there.",
        spotting: "When two digits fit only in the same two cells, treat those cells as filled, \
                   and scan the house again.",
    },
    example: "9.38...4...8....1.....9.8.3.6.1........723........4.5.7.6.4.....9....2...1...27.5",
    ..Definition::DEFAULTS
};
