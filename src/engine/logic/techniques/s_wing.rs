//! S-Wing.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains::wings_with_groups;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "s-wing",
    title: "S-Wing",
    summary: "A two-candidate cell between two two-place houses",
    difficulty: Rating::from_tenths(67),
    chapter: Some(Chapter::Chains),
    search: on_any_puzzle!(|context, on_step| wings_with_groups(
        Technique::SWing,
        context,
        on_step
    )),
    legend: &[(Role::Off, "if false"), (Role::On, "then true")],
    lesson: Lesson {
        idea: "A cell has only the candidates X and Y. It sees one of the two places for X in \
               some house, and one of the two places for Y in another. If it is X, the far place \
               for X is X. If it is Y, the far place for Y is Y. When the two far places see each \
               other, the one for X can't be Y, and the one for Y can't be X: either would make \
               both false. The S stands for split.",
        spotting: "From a cell with two candidates, follow each digit to a house where it has two \
                   places, and on to the far place. Check whether the two far places see each \
                   other. Two or three places where a line crosses a box may count as one.",
    },
    example: "648..2.31....4...6.....72...92.13..5.........8..72.19...68.....9...3....38.2..547",
    practice_puzzles: &[
        ".952...6.......23......3..7..3..9....8.326.7....7..8..1..8......76.......3...219.",
        "...1.5.3..71.2....8..6749....8...3.4.9.....7.3.5...6....7468..5....1.76..2.7.9...",
        "8.4.2.9.....8..36.1...5.2.8.475.....3.......7.....983.7.5.8...9.86..1.....9.4.7.6",
        "35..4..2.2..5......96..2.....97...62..1...5..52...48.....6..95......5..6.8..3..41",
        ".7....49.4..7....2.3..4.1..2..3...5.3...5...1.5...1..6..8.1..7.7....6..8.46....2.",
    ],
    ..Definition::DEFAULTS
};
