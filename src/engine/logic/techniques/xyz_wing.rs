//! XYZ-Wing.

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::wings;
use crate::logic::{Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "xyz-wing",
    title: "XYZ-Wing",
    summary: "A three-candidate pivot and two pincers",
    difficulty: Rating::from_tenths(44),
    chapter: Some(Chapter::Wings),
    rated_from: Some(Rating::from_tenths(44)),
    search: on_any_puzzle!(|context, on_step| wings::search(
        Technique::XyzWing,
        3,
        context,
        on_step
    )),
    legend: &[(Role::Pattern, "X and Y"), (Role::Fin, "Z")],
    lesson: Lesson {
        idea: "One cell, the pivot, has the candidates X, Y and Z. It sees two cells, the pincers, \
               one of which has only X and Z, and the other only Y and Z. If the pivot isn't Z, \
               one pincer is left with Z. So one of the three cells is Z, and a cell that sees all \
               three can't be.",
        spotting: "From a cell with three candidates, look for one pincer in its box and one on \
                   its row or column. The candidates to remove are on that line, inside the box.",
    },
    example: "58..6...9..9..7.8.4..1......9...23.............37...6......6..8.1.9..4..8...1..57",
    ..Definition::DEFAULTS
};
