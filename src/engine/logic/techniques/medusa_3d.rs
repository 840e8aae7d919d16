//! 3D Medusa.

use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::medusa;
use crate::logic::{Rating, Role};

pub(super) const DEFINITION: Definition = Definition {
    name: "3d-medusa",
    title: "3D Medusa",
    summary: "One network of two-candidate cells and two-place houses, in two colors",
    difficulty: Rating::from_tenths(70),
    chapter: Some(Chapter::Coloring),
    search: Scope::Classic(medusa::search),
    legend: &[(Role::On, "color A"), (Role::Off, "color B")],
    lesson: Lesson {
        idea: "This is coloring on several digits at once. Exactly one of a cell's two candidates \
               is true, and so is exactly one of a digit's two places in a house. Give each such \
               pair opposite colors, spreading as far as you can: one color is all true and the \
               other all false. A candidate that both colors rule out goes. A color is the false \
               one if it is twice in a cell, is twice on one digit in a house, or rules out every \
               candidate of a cell.",
        spotting: "Start among cells with two candidates. Color a digit through its two-place \
                   houses, and change digit in each two-candidate cell that you reach. Check each \
                   color against itself first, and then the candidates that have no color.",
    },
    example: "...5.3..2...6..34.....215...9...216.6.......4.123...8...125.....59..8...4..1.6...",
    practice_puzzles: &[
        "4...7..5.27.1.4....68........4.1..2....4.8....3..2.6........54....5.9.71.4..3...2",
        "3..15....7....9.....2..6.8162..78....1.....4....31..9213.5..4.....8....7....41..3",
        ".5..2..19.9.3.......4...8...2.8.37....9...1....86.7.2...1...9.......5.6.34..8..5.",
        "1....4.58.....8..3.6.....7.....46...65..1..24...73.....7.....9.2..5.....41.6....5",
        "..6..18...3...4.2.2.4.3.6.......5..7...9.3...4..8.......1.5.9.6.6.4...5...52..1..",
    ],
    ..Definition::DEFAULTS
};
