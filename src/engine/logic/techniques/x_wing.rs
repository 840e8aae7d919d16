//! X-Wing.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::fish;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "x-wing",
    title: "X-Wing",
    summary: "A digit in two lines, confined to two crossing lines",
    difficulty: Rating::from_tenths(32),
    chapter: Some(Chapter::Fish),
    rated_from: Some(Rating::from_tenths(32)),
    search: on_any_puzzle!(|context, on_step| fish::plain(Technique::XWing, 2, context, on_step)),
    lesson: Lesson {
        idea: "In two rows, a digit fits only in the same two columns. Whichever diagonal it \
               takes, those rows supply the digit to both columns, so the rest of the columns \
               can't have it. Rows and columns may swap parts.",
        spotting: "Highlight one digit. Find the rows where it has two places, and look for two \
                   whose places make a rectangle. Then do the same with columns.",
    },
    example: "..74..8...5..7...3.8...5.2..9..1....4.6...1.8....4..6..6.2...5.5...8..7...2..36..",
    ..Definition::DEFAULTS
};
