//! Combined Sums.

use std::ops::ControlFlow;

use crate::general::{Position, Step};
use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::sums::{self, OpenSum, SumsByArea};
use crate::logic::model::General;
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "combined-sums",
    title: "Combined Sums",
    summary: "Arrows, lines or cages that share houses, added up or taken from 45",
    difficulty: Rating::from_tenths(71),
    chapter: Some(Chapter::HardVariants),
    search: Scope::Variants(search),
    cost: Cost::Slow,
    legend: &[(Role::Pattern, "in the sum")],
    lesson: Lesson {
        idea: "Sums can be added together. If the shafts of two arrows have five cells in one box, \
               those make at least 1 + 2 + 3 + 4 + 5 = 15, so neither circle is below 6. Sums can \
               also be taken from the total of some houses, 45 each in a 9x9 grid. That is the \
               rule of 45 for any sum: an arrow's shaft counts as its circle, and an X as 10. \
               What is left is a new sum, which bounds each of its cells.",
        spotting: "Look for a box, or up to three neighboring rows, columns or boxes, that arrows, \
                   diagonals or lines nearly fill. Ask how little their cells can add up to, and \
                   how much the other cells can make up.",
    },
    example: "9x9/\
        .8...4..2..3.........1.....5......4...........6......9.....3.........4..7..2...3./\
        arrow:r1c1:r2c1r2c2r2c3/arrow:r3c5:r4c5r4c6r5c7/arrow:r3c8:r3c7r4c7r5c8/\
        arrow:r5c2:r5c3r6c3r7c3/arrow:r6c7:r6c6r6c5r7c5/arrow:r7c1:r7c2r8c2r9c2/\
        arrow:r9c9:r8c9r8c8r7c8",
    ..Definition::DEFAULTS
};

/// A step is a tenth harder for each sum after the first.
fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    let by_area = SumsByArea::new(context.position);
    for count in 1..=sums::MOST_SUMS {
        for sum in by_area.combine(count) {
            context.stop_if_cancelled()?;
            if let Some(step) = step(context.position, &sum) {
                on_step(step.harder_by(count as u8 - 1))?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn step(position: &Position, sum: &OpenSum) -> Option<Step> {
    let methods: &[sums::Method] = match sum.terms.len() {
        1 => &[sums::remainder],
        _ if sums::is_near_a_bound(sum, position.rules()) => {
            &[sums::out_of_bounds, sums::no_option]
        }
        _ => &[sums::no_option],
    };
    methods.iter().find_map(|method| method(position, sum, Technique::CombinedSums))
}
