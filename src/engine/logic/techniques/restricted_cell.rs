//! Restricted Cell.

use crate::general::Condition;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::constraints;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "restricted-cell",
    title: "Restricted Cell",
    summary: "A rule keeps some digits out of a cell, whatever else is known",
    difficulty: Rating::from_tenths(12),
    chapter: Some(Chapter::LinesAndDots),
    search: Scope::Variants(|context, on_step| {
        let takes = |condition: &Condition| matches!(condition, Condition::Among(_));
        constraints::search(Technique::RestrictedCell, takes, context, on_step)
    }),
    lesson: Lesson {
        idea: "Some rules keep digits out of a cell before anything else is known. A cell that \
               is marked as even can't be odd. The third cell of a thermometer has two smaller \
               digits before it, so it is at least 3.",
        spotting: "Before you start, go through the marked cells and the lines, and ask what the \
                   least and the greatest digit in each cell could be.",
    },
    example: "9x9/\
        ....3......58.........6....3.........................6....8.........14......9..../\
        thermo:r1c7r2c8r3c7r4c7r5c7/thermo:r3c2r2c2r2c1r1c1/thermo:r4c5r3c5r2c4r3c3/\
        thermo:r6c8r5c8r4c8r3c8/thermo:r7c1r8c1r9c1r9c2/thermo:r7c7r6c7r5c6r4c6/\
        thermo:r8c4r7c4r6c4r5c3r4c4/thermo:r8c7r9c7r9c8r8c9/thermo:r8c8r7c9r6c9r5c9/\
        thermo:r9c3r8c3r7c2r6c1",
    ..Definition::DEFAULTS
};
