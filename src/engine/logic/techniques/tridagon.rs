//! Tridagon.

use crate::logic::definition::{Chapter, Definition, Lesson, Occurs, Scope};
use crate::logic::families::tridagon;
use crate::logic::{Rating, Role};

pub(super) const DEFINITION: Definition = Definition {
    name: "tridagon",
    title: "Tridagon",
    summary: "Twelve cells that three digits can't fill, and chains from their other candidates",
    difficulty: Rating::from_tenths(80),
    chapter: Some(Chapter::RarePatterns),
    search: Scope::Classic(tridagon::search),
    legend: &[(Role::Pattern, "three digits"), (Role::Fin, "guardian")],
    occurs: Occurs::ByDesign,
    lesson: Lesson {
        idea: "Four boxes form a rectangle. In each, take a trio: three cells with no row or \
               column in common. A trio runs down to the right or down to the left, wrapping \
               around its box. If one or three run to the left, three digits can't fill all \
               twelve cells: each such trio reverses the cyclic order of the digits, so a trip \
               around the boxes would end with the order reversed. The cells' other candidates \
               are called guardians. At least one is true, so whatever they all rule out, \
               directly or by chains, is false. The pattern is also known as Thor's Hammer.",
        spotting: "Look for three digits that are hardly given at all, and for four boxes where \
                   cells with just those candidates lie on diagonals. Then find the few cells of \
                   the twelve that have something more.",
    },
    example: ".9.5.....4.69.....57..1...4.........16..9.3...5..6..8.....4.....4.15..79.196.7..5",
    practice_puzzles: &[
        ".9.5.....4.69.....57..1...4.........16..9.3...5..6..8.....4.....4.15..79.196.7..5",
        "9...8..5.7.8.53.29.2...73...93..52..5.7......28..79.3.......1......32.4.....9....",
        ".41.8....25...9..4..9..21.....8.4.7..8.2...........3...28.1.9...1..254..5.49.....",
        "3..6.8..1.1875...65....1..783...6..5..731..6....8.5.7..63.............9......3..4",
        "4.....8...15..4.37.8.1.3.5.87...15.4.3.....1.5..4.8....47..2.8....9..7...........",
        ".5....1...64.3.......8...9.38...74.5.....8.6..46.5...757.68...3....74.5......3...",
    ],
    ..Definition::DEFAULTS
};
