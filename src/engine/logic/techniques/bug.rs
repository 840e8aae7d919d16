//! BUG.

use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::uniqueness;

pub(super) const DEFINITION: Definition = Definition {
    name: "bug",
    title: "BUG",
    summary: "Bivalue universal grave, types 1 to 4",
    difficulty: Rating::from_tenths(56),
    chapter: Some(Chapter::Uniqueness),
    needs_one_solution: true,
    search: Scope::Classic(|context, on_step| {
        uniqueness::report(uniqueness::bug_findings(context.position), context, on_step)
    }),
    lesson: Lesson {
        idea: "BUG stands for bivalue universal grave: every empty cell has two candidates, and \
               each missing digit has two places in every house. Such a position never has exactly \
               one solution, so one of the extra candidates that keep you out of it is true. The \
               usual case is BUG+1, with just one extra candidate, which is then that cell's \
               digit.",
        spotting: "Late in a puzzle, notice when one cell has three candidates and all the others \
                   have two. That cell takes the digit that has three places in its row.",
    },
    example: "4...38.......9..5..9.....72..9.....161..84......6...2.78.....63..6..2.......4.1..",
    practice_puzzles: &[
        "..76..1..5.....7.2.8.....94.19..2.......9.......7..31.76.....3.3.5.....1..2..64..",
        ".5...6..264..3..79......6.1.9..57......3.2......16..8.5.4......76..1..583..9...1.",
        "7.9...1.....9......3..8..6.16..9.7...4.....5...3.7..26.7..6..8......8.....4...2.3",
        "8.7.......952.6....6....2.9..2.5..1....8.4....5..6.4..5.3....2....1.267.......1.4",
        "..9.54.8..7.........8..9..3..65..9..5.......7..7..82..6..3..4.........6..3.21.7..",
    ],
    ..Definition::DEFAULTS
};
