//! Naked Single.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Cost, Definition, Lesson, on_any_puzzle};
use crate::logic::families::singles;

pub(super) const DEFINITION: Definition = Definition {
    name: "naked-single",
    title: "Naked Single",
    summary: "A cell with one candidate",
    difficulty: Rating::from_tenths(23),
    chapter: Some(Chapter::Singles),
    rated_from: Some(Rating::from_tenths(23)),
    cost: Cost::Single,
    search: on_any_puzzle!(singles::naked),
    lesson: Lesson {
        idea: "A cell with only one candidate left: the other eight digits are ruled out by its \
               row, column and box, or by earlier steps.",
        spotting: "Look where a nearly full row crosses a nearly full column, and count from 1 to \
                   9. With the candidates filled in, it is a cell that shows just one.",
    },
    example: "9.38...4...8....1.....9.8.3.6.1........723........4.5.7.6.4.....9....2...1...27.5",
    ..Definition::DEFAULTS
};
