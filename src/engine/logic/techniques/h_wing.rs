//! H-Wing.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains::wings_with_groups;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "h-wing",
    title: "H-Wing",
    summary: "One or two two-candidate cells and then two-place houses, ending on another digit",
    difficulty: Rating::from_tenths(68),
    chapter: Some(Chapter::Chains),
    search: on_any_puzzle!(|context, on_step| wings_with_groups(
        Technique::HWing,
        context,
        on_step
    )),
    legend: &[(Role::Off, "if false"), (Role::On, "then true")],
    lesson: Lesson {
        idea: "Start at a cell with two candidates, and suppose that it isn't X. Its other digit \
               decides a second cell with two candidates, or a house with two places for that \
               digit. That in turn decides a house with two places for Y. So the first cell is X, \
               or the last cell is Y. When those two see each other, the last can't be X: that \
               would make both false. The H stands for hybrid. Some sources count the form with \
               one two-candidate cell and three digits as an M-Wing.",
        spotting: "From a cell with two candidates, follow one digit through two more steps. Look \
                   for an end in a cell that sees the start and still has the start's other \
                   digit.",
    },
    example: "..9..761..7691......45......481...................652......54......3829..652..3..",
    practice_puzzles: &[
        "..8...5..4...53.9..1.8..72...21...7.3...7...8.9...42...84..1.5..2.49...7..9...1..",
        ".......3...1.2....8..6.49.....3.1.54.9.2.6.7.34.5.7.....74.8..5....1.7...2.......",
        "1....4..8.....8.13.6.1...7...1..6...65..1..29...7..8...7...1.9.23.5.....4..6....5",
        "87.5.3......6...483.......2.3...21..9.......4..23...8.7.......925...8......1.6.25",
        "..4.6.2.........45.6.7....3..659......1.2.7......834..4....9.3.29.........5.7.1..",
    ],
    ..Definition::DEFAULTS
};
