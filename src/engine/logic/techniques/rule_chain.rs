//! Rule Chain.

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::rule_chains;
use crate::logic::{Rating, Role};

pub(super) const DEFINITION: Definition = Definition {
    name: "rule-chain",
    title: "Rule Chain",
    summary: "A chain through the rules whose nodes are a few digits of a cell, or a few places",
    difficulty: Rating::from_tenths(74),
    chapter: Some(Chapter::HardVariants),
    search: Scope::Variants(rule_chains::search),
    cost: Cost::Slow,
    legend: &[(Role::Fin, "one is true")],
    lesson: Lesson {
        idea: "A rule often passes on a kind of digit before any digit is known. If a cell of a \
               whisper line is low, the next is high, and if a cell at a hollow dot is odd, the \
               other is even. A knight's move may leave a digit two places in a box, which both \
               see into the next box. Such statements make an alternating chain: each rules out \
               some candidates of one cell, or some places of one digit in a house, and what is \
               left there is the next statement. The chain starts from one of two cases, so a \
               candidate that both its end and the other case rule out is false.",
        spotting: "Split a cell on a line into two cases, such as low and high, or a digit's \
                   places in a box into two groups. Follow one case from rule to rule, and look \
                   for a cell that the other case reaches too.",
    },
    example: "9x9/\
        .6..................8.1.......4...6.5.......2.1...5.......8.7..................3./\
        whisper:r3c5r3c4r2c4r2c3/whisper:r5c2r4c2r3c2r3c3/whisper:r5c8r4c7r3c6r2c6r2c7/\
        whisper:r6c7r5c7r4c6r5c5r6c5/whisper:r7c6r8c6r9c7r8c8/whisper:r8c2r7c1r6c1r6c2/\
        whisper:r9c9r8c9r7c8r6c9",
    ..Definition::DEFAULTS
};
