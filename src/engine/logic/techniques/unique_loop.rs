//! Unique Loop.

use crate::Position;
use crate::logic::Rating;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::uniqueness::{self, Finding};

pub(super) const DEFINITION: Definition = Definition {
    name: "unique-loop",
    title: "Unique Loop",
    summary: "A unique rectangle's pattern in six or more cells",
    difficulty: Rating::from_tenths(46),
    chapter: Some(Chapter::Uniqueness),
    needs_one_solution: true,
    search: Scope::Classic(|context, on_step| {
        uniqueness::report(findings(context.position), context, on_step)
    }),
    lesson: Lesson {
        idea: "A Unique Rectangle with six or more cells: a loop that has two cells in every house \
               that it touches. It can't end up holding just two digits, since those could be \
               swapped, and the puzzle would have two solutions. So one of its other candidates, \
               the extras, is true.",
        spotting: "When the same two candidates recur in many cells, follow them from house to \
                   house and see whether they close into a loop with only a cell or two of extras.",
    },
    example: "...95..3......3..8....7.42...5......98...4..1...3..29.34...8..2..2.........62.5..",
    practice_puzzles: &[
        "..92416...2.9.......53...1........31.5.....9.61........8...31.......6.4...71842..",
        ".....5..4...6.89...31....7.......318.........729.......4....68...65.7...8..9.....",
        ".83.6..4....832.1.......23....6.....1.9...3.2.....1....26.......1.754....7..2.58.",
        "3...2..9.........82...6..1..4.8..2.....5.9.....7..6.8..8..9...75.........1..7...3",
        "...2.1.3..4...5.7...8.4.9....9...8..1.......3..5...4....6.9.3...3.8...1..5.3.4...",
    ],
    ..Definition::DEFAULTS
};

/// Loops of six cells or more. A loop of four cells is a unique rectangle.
fn findings(position: &Position) -> Vec<Finding> {
    let mut findings = uniqueness::loop_findings(position);
    findings.retain(|finding| finding.pattern.cells.len() > 4);
    findings
}
