//! XY-Wing.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::wings;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "xy-wing",
    title: "XY-Wing",
    summary: "A two-candidate pivot and two pincers",
    difficulty: Rating::from_tenths(42),
    chapter: Some(Chapter::Wings),
    rated_from: Some(Rating::from_tenths(42)),
    search: on_any_puzzle!(|context, on_step| wings::search(
        Technique::XyWing,
        2,
        context,
        on_step
    )),
    legend: &[(Role::Pattern, "X and Y"), (Role::Fin, "Z")],
    lesson: Lesson {
        idea: "Three cells have two candidates each. One, the pivot, has the digits X and Y. It \
               sees the other two, the pincers, one of which has X and Z, and the other Y and Z. \
               Whichever digit the pivot takes, one pincer is left with Z. So a cell that sees \
               both pincers can't be Z.",
        spotting: "Take each cell with two candidates as the pivot. Among the two-candidate cells \
                   that it sees, look for two that each have a different one of its digits, and \
                   share a third digit.",
    },
    example: ".1...725.....8.4.6..24..7.......3.7.8.......1.4.9.......5..16..2.6.5.....983...2.",
    ..Definition::DEFAULTS
};
