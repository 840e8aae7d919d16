//! M-Wing.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains::wings_with_groups;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "m-wing",
    title: "M-Wing",
    summary: "A two-candidate cell and two two-place houses, ending on the same digit",
    difficulty: Rating::from_tenths(66),
    chapter: Some(Chapter::Chains),
    search: on_any_puzzle!(|context, on_step| wings_with_groups(
        Technique::MWing,
        context,
        on_step
    )),
    legend: &[(Role::Off, "if false"), (Role::On, "then true")],
    lesson: Lesson {
        idea: "A cell has only the candidates X and Y. If it isn't X, it is Y. That rules out one \
               of the two places for Y in some house, so Y goes in the other. That cell then \
               isn't X, and it is one of the two places for X in another house, so X goes in the \
               last place. Either the first cell or the last is X, and a cell that sees both \
               can't be X.",
        spotting: "Look for a cell that is one of two places for X in one house, and one of two \
                   places for Y in another. Follow the Y to its other place, and see whether that \
                   sees a cell with only X and Y. Two or three places where a line crosses a box \
                   may count as one.",
    },
    example: ".7863.19..1.8..3...........8...6.41...6...7...32.5...6...........9..6.5..53.2984.",
    practice_puzzles: &[
        "......8.5.1...39.79.6...3...9.7.54..4.......2..84.1.5...9...5.65.28...4.1.4......",
        ".....5.3..71.23...8..6.49.....2....459.....723....7.....74.8..5...31.76..2.7.....",
        "8.....6...2...9.7...6..7..36..91...5.93...71.1...73..25..4..3...4.3...8...8.....1",
        "2..6.5....14..7...7..84....96...42..8..5.9..6..71...49....91..7...7..86....4.8..2",
        ".7....49.4..7....2.3..4....2..39....3...5...1....21..6....1..7.7....6..8.46....2.",
    ],
    ..Definition::DEFAULTS
};
