//! Aligned Triple Exclusion.

use crate::logic::Rating;
use crate::logic::definition::{Definition, Lesson, Scope};
use crate::logic::families::aligned;

pub(super) const DEFINITION: Definition = Definition {
    name: "aligned-triple-exclusion",
    title: "Aligned Triple Exclusion",
    summary: "The ways to fill three cells",
    difficulty: Rating::from_tenths(75),
    search: Scope::Classic(aligned::triples),
    lesson: Lesson {
        idea: "List the ways to fill three cells. Strike out each way that repeats a digit in a \
               house, or that takes every candidate from a cell that sees them. A candidate that \
               is in no remaining way is false.",
        spotting: "Look for three cells, close together, that all see several cells with two or \
                   three candidates made of their own digits.",
    },
    example: "9.38...4...8....1.....9.8.3.6.1........723........4.5.7.6.4.....9....2...1...27.5",
    ..Definition::DEFAULTS
};
