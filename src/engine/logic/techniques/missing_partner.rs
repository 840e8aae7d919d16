//! Missing Partner.

use crate::general::Condition;
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::constraints;
use crate::logic::{Rating, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "missing-partner",
    title: "Missing Partner",
    summary: "A digit that the next cell of a line or dot has no partner for",
    difficulty: Rating::from_tenths(15),
    chapter: Some(Chapter::LinesAndDots),
    search: Scope::Variants(|context, on_step| {
        let takes = |condition: &Condition| matches!(condition, Condition::Pair(_));
        constraints::search(Technique::MissingPartner, takes, context, on_step)
    }),
    lesson: Lesson {
        idea: "A dot, a line or another rule may allow only some pairs of digits in two cells. A \
               candidate of one cell then needs a partner among the candidates of the other. If \
               it has none, it is false. In cells that see each other, a digit can't be its own \
               partner.",
        spotting: "Whenever a cell on a line or beside a dot is filled or loses a candidate, go \
                   through the candidates of its neighbor, and find a partner for each.",
    },
    example: "9x9/\
        ..6.5...........5.2.....9....1.....................7....3.....6.8...........7.4../\
        whisper:r1c4r2c3r3c2r4c1/whisper:r1c6r2c6r3c6r4c5/whisper:r2c5r3c4r4c4r4c3/\
        whisper:r3c1r2c2r1c2/whisper:r4c8r5c8r6c8r7c8r8c7r9c8/whisper:r5c5r6c4r5c3r5c2/\
        whisper:r9c2r9c3r8c4r7c4r7c5r7c6r6c6/whisper:r9c9r8c9r8c8",
    ..Definition::DEFAULTS
};
