//! Required Digit.

use std::ops::ControlFlow;

use crate::general::{Candidate, CellSet, Condition, Digit, Picture, Step};
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::common_peers::ruled_out_by_each;
use crate::logic::families::constraints::possible_in;
use crate::logic::model::General;
use crate::logic::queries::digits_in;
use crate::logic::step::Evidence;
use crate::logic::wording::{common_peers, either, title_on};
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "required-digit",
    title: "Required Digit",
    summary: "A digit that a rule needs, and a cell that sees all its places there",
    difficulty: Rating::from_tenths(34),
    chapter: Some(Chapter::LinesAndDots),
    search: Scope::Variants(search),
    legend: &[(Role::Fin, "one is true")],
    lesson: Lesson {
        idea: "Some rules can't be obeyed without a certain digit: a renban line of five cells \
               always has a 5, and a quadruple has the digits in its circle. That digit is in \
               one of the rule's cells, so a cell that sees all its places there can't hold it. \
               If it has only one place there, it goes in that place.",
        spotting: "List the ways to obey a rule, and look for a digit that they all use. Then treat \
                   the rule's cells as you would a box.",
    },
    example: "9x9/\
        .......1..9.....5.......9.....7...4.....3.....6...1.....3.......8.....3..1......./\
        renban:r2c5r2c4r3c3r3c2/renban:r2c8r3c8r4c8r4c9/renban:r4c6r4c7r5c8r6c7r7c7/\
        renban:r5c5r5c4r5c3r6c3r6c2/renban:r7c5r8c5r8c4r7c3/renban:r9c1r8c1r7c1r6c1r5c2/\
        renban:r9c3r9c4r9c5r8c6r7c6/renban:r9c7r8c8r7c8r7c9r6c9",
    ..Definition::DEFAULTS
};

#[derive(Debug)]
struct RequiredDigit {
    /// The index of the constraint that needs the digit.
    constraint: usize,
    digit: Digit,
    places: CellSet,
}

fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    let (position, rules) = (context.position, context.position.rules());
    for (index, constraint) in rules.constraints().iter().enumerate() {
        if matches!(
            constraint.condition,
            Condition::Distinct | Condition::Among(_) | Condition::Sum { .. }
        ) {
            continue;
        }
        context.stop_if_cancelled()?;
        let cells: CellSet = constraint.cells.iter().copied().collect();
        let placed = cells.iter().filter_map(|cell| position.grid().get(cell)).collect();
        for digit in digits_in(position, cells) - placed {
            let mut without = possible_in(position, constraint);
            without.iter_mut().for_each(|digits| digits.remove(digit));
            if constraint.condition.narrow(&mut without) {
                continue;
            }
            let places = position.places(digit) & cells;
            let evidence = RequiredDigit { constraint: index, digit, places };
            let eliminations = ruled_out_by_each(position, places, digit);
            if let Some(cell) = places.only() {
                on_step(Step::placing(
                    rules,
                    Technique::RequiredDigit,
                    [Candidate::new(cell, digit)],
                    evidence,
                ))?;
            } else if !eliminations.is_empty() {
                on_step(Step::eliminating(
                    rules,
                    Technique::RequiredDigit,
                    eliminations,
                    evidence,
                ))?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl Evidence<General> for RequiredDigit {
    fn title(&self, step: &Step) -> String {
        title_on(step, self.digit)
    }

    fn picture(&self, step: &Step) -> Picture {
        let Self { digit, places, .. } = *self;
        let constraint = &step.rules().constraints()[self.constraint];
        let premise = format!(
            "{} With the candidates that are left, that needs the digit {digit}, which must be in {}.",
            step.rules().explain(constraint),
            either(places)
        );
        let cells = constraint.cells.iter().copied().collect();
        Picture { cells, ..common_peers::picture(premise, places, digit, step) }
    }
}
