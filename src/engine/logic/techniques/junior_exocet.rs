//! Junior Exocet.

use crate::logic::definition::{Chapter, Definition, Lesson, Occurs, Scope};
use crate::logic::families::exocet;
use crate::logic::{Rating, Role};

pub(super) const DEFINITION: Definition = Definition {
    name: "junior-exocet",
    title: "Junior Exocet",
    summary: "Two target cells that must repeat the digits of two base cells",
    difficulty: Rating::from_tenths(84),
    chapter: Some(Chapter::RarePatterns),
    search: Scope::Classic(exocet::search),
    legend: &[(Role::Pattern, "base"), (Role::Fin, "target"), (Role::On, "cross line")],
    occurs: Occurs::ByDesign,
    lesson: Lesson {
        idea: "The base is two cells of one row and box, with up to four candidates between them. \
               Take three columns, the cross lines: the one that passes the base in its box, and \
               one through each box alongside. In those two boxes, each cross line must have just \
               one cell off the base's row that can hold a base digit, its target. A digit that \
               is in the base is needed in all three cross lines. If outside these boxes it fits \
               in them at most twice, it must be in a target. When that goes for every base \
               digit, the targets hold the same two digits as the base, and lose all others. Rows \
               and columns can swap parts.",
        spotting: "Find two cells in a row and box with three or four candidates that are seldom \
                   given. Look for the targets above or below filled cells. Then check that, \
                   away from the three boxes, two houses hold each base digit in the cross lines, \
                   placed or not. Go on to compare each target with its mirror: the two cells of \
                   the other target's box where its digit must appear again.",
    },
    example: "..328.1...5......2.9...1....2...48....5..8..3......74.6.17.2...5....34.........6.",
    practice_puzzles: &[
        "..328.1...5......2.9...1....2...48....5..8..3......74.6.17.2...5....34.........6.",
        "..5.3...4.9..5..6.6....45....9..3.4....2.8.........2.7.17............1.8..31.6.5.",
        "..84..5...398...4..6..3.8.....1..96...6.5..8..2.........4.9..5...3.42.9.........7",
        "..9..461.........4...6..9...5.7.....93.....8.1.48.2..93..12.8.67....5...........2",
        "..6..281..4.....5.5....1..6..5..7..8...2...9...2.9...3.3............87..7.4..6..5",
    ],
    ..Definition::DEFAULTS
};
