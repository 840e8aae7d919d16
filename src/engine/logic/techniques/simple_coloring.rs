//! Simple Coloring.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::coloring::{Coloring, ColoringRule, both_ways, clusters};
use crate::logic::model::*;
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "simple-coloring",
    title: "Simple Coloring",
    summary: "One network of a digit's two-place houses: traps and wraps",
    difficulty: Rating::from_tenths(50),
    chapter: Some(Chapter::Coloring),
    search: on_any_puzzle!(search),
    legend: &[(Role::On, "color A"), (Role::Off, "color B")],
    lesson: Lesson {
        idea: "Where a house has just two places for a digit, one is true and the other false. \
               Give them opposite colors, A and B, and spread the colors through every other such \
               pair that they touch. One whole color is true. So a cell that sees both colors \
               can't have the digit, which is called a trap. And a color that appears twice in a \
               house is the false one, which is called a wrap.",
        spotting: "Highlight a digit that has just two places in many houses. Start at any such \
                   pair and alternate the colors. Then check each uncolored place, and each house.",
    },
    example: "....2...19.8....2.21.4...8...1..4.5.6..7.3..9.2.1..4...6...7.45.5....7.24...6....",
    practice_puzzles: &[
        ".271...5.6...9....1....78....4.1...2.9.....7.5...7.9....89....4....2...8.4...871.",
        ".....94.2.9..2...82..8..69.5....8.27..7...5..94.2....3.39..2..54...8..1.7.86.....",
        "..53....49...8...3..2...9...7...1.52..8...4..15.2...3...9...2..4...9...13....65..",
        "....8..6.2.....9....3..47..617..5.4.....9.....5.6..178..87..5....1.....2.3..1....",
        "79...4...2......7....7..4..31..4..8.5.......1.2..7..53..6..9....8......4...5...68",
    ],
    ..Definition::DEFAULTS
};

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let rules = context.position.rules();
    for digit in rules.digits() {
        let mut offer = |colors, rule, eliminated| {
            Coloring { digit, colors, rule }.offer(
                rules,
                Technique::SimpleColoring,
                eliminated,
                on_step,
            )
        };
        for [a, b] in clusters(context.position, digit) {
            // A lone pair removes only what pointing or claiming would.
            if (a | b).len() <= 2 {
                continue;
            }
            for [color, opposite] in both_ways([a, b]) {
                if rules.seeing_any(color).intersects(color) {
                    offer([color, opposite], ColoringRule::Wrap, color)?;
                }
            }
            let uncolored = context.position.places(digit) - a - b;
            offer(
                [a, b],
                ColoringRule::Trap,
                uncolored & rules.seeing_any(a) & rules.seeing_any(b),
            )?;
        }
    }
    ControlFlow::Continue(())
}
