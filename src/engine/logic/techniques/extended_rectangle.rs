//! Extended Rectangle.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::uniqueness;

pub(super) const DEFINITION: Definition = Definition {
    name: "extended-rectangle",
    title: "Extended Rectangle",
    summary: "Six cells on two lines that would swap three digits: types 1 to 4",
    difficulty: Rating::from_tenths(48),
    chapter: Some(Chapter::Uniqueness),
    needs_one_solution: true,
    search: Scope::Classic(|context, on_step| {
        uniqueness::report(uniqueness::extended_findings(context.position), context, on_step)
    }),
    lesson: Lesson {
        idea: "Six cells face each other in threes on two parallel lines, and either each facing \
               pair or each three shares a box. They can't end up holding just three digits: the \
               two lines could swap them, and the puzzle would have two solutions. So some extra \
               candidate in the six cells is true, and the same things follow as in a Unique \
               Rectangle.",
        spotting: "Find a line where three cells have only three digits between them, and look at \
                   the three cells that face them on another line. If just one of the six has \
                   other candidates, that cell loses the three digits. If two have, see what \
                   their extras have in common.",
    },
    example: ".....1.6..3.8....1...4...52..8..57...5.....1...72..3..89...4...6....7.4..2.1.....",
    practice_puzzles: &[
        "..7..28..1..7...5.....9...43746...................15497...4.....2...6..3..18..9..",
        "36.15....7.......9..2..6...62..78....1.....4....31..92...5..4..2.......7....41.53",
        "6....2.4.1.2.8.9...497.....7........3.8.2.6.5........3.....521...5.1.7.9.7.9....8",
        "54...62.7..7..........571.8....95....7.....1....43....7.496..........8..9.21...56",
        "6...57...4..9...1.72........5.7....42.46.38.13....4.7........68.9...5..7...87...2",
    ],
    ..Definition::DEFAULTS
};
