//! ALS Chain.

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "als-chain",
    title: "ALS Chain",
    summary: "Any chain with an almost locked set in it",
    difficulty: Rating::from_tenths(78),
    chapter: Some(Chapter::AlmostLockedSets),
    cost: Cost::Slow,
    search: on_any_puzzle!(|context, on_step| chains::with_sets(
        Technique::AlsChain,
        context,
        on_step
    )),
    legend: &[(Role::Pattern, "set")],
    lesson: Lesson {
        idea: "An almost locked set (ALS) is some cells of one house with one more digit than \
               cells, such as two cells with three digits. Without any one digit, it holds all the \
               rest. That is a strong link between any two of its digits, which a chain can use. \
               Suppose the first set has no Z. Then it holds its other digits, and one of them, \
               the restricted common, is ruled out of the next set. That goes on until the last \
               set holds Z. So a cell that sees every Z at both ends can't be Z. The links of an \
               AIC may be mixed in.",
        spotting: "Follow an XY-Chain, and where no two-candidate cell carries it on, try two \
                   cells with three digits or three with four.",
    },
    example: "5.941...362.........4...9..1.53....6....6.5.82......9.8.6.....5.....1.82.....37..",
    practice_puzzles: &[
        ".......543..2....7.5..6.3......468...4.9.3.2...812......5.1..9.6....2..171.......",
        ".8..1...7.6.5...4.2...8..1......9.7.3.......8.5.1......7..9...3.3...7.6.8...4..2.",
        "..9.6......71...8..6....31....5...6.91..2..37.2...7....34....7..5...68......7.2..",
        "85.6.91..9.4..7.......5..9...8....59..95.27..54....3...9..6.......2..9.3..17.5.82",
        ".8..1.75....9...31.....39..6....9..7..2.7.8..7..1....2..65.....37...2....54.9..8.",
    ],
    ..Definition::DEFAULTS
};
