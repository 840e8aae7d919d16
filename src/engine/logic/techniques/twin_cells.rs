//! Twin Cells.

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::twins;
use crate::logic::{Rating, Role};

pub(super) const DEFINITION: Definition = Definition {
    name: "twin-cells",
    title: "Twin Cells",
    summary: "Cells that must hold the same digit, whichever it is",
    difficulty: Rating::from_tenths(70),
    chapter: Some(Chapter::HardVariants),
    search: Scope::Variants(twins::search),
    cost: Cost::Slow,
    legend: &[(Role::Pattern, "twins"), (Role::Fin, "other twins")],
    lesson: Lesson {
        idea: "Two cells are twins if they must hold the same digit. A palindrome or a clone makes \
               twins. So does a house that has only one place for the digit of some cell, because \
               its other cells see that cell or one of its twins. Twins keep only the candidates \
               that they all have. They also can't be a digit whose every place in some house \
               sees one of them. Players call this coloring, and give each set of twins a color.",
        spotting: "Color a cell that sees much, through a knight's move, a diagonal or a clone. \
                   Then ask where that color goes in each box nearby, as you would for a digit.",
    },
    example: "9x9/\
        ..1.9..........19...2.81...........5...6.2...2...........71.6...43..........4.8../\
        anti-knight",
    ..Definition::DEFAULTS
};
