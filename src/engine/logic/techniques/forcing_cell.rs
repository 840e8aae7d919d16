//! Forcing Cell.

use std::ops::ControlFlow;

use crate::general::{Candidate, Picture, Step};
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::common_peers::ruled_out_by_all;
use crate::logic::model::General;
use crate::logic::queries::candidates_in;
use crate::logic::step::Evidence;
use crate::logic::wording::{common_peers, either};
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "forcing-cell",
    title: "Forcing Cell",
    summary: "A candidate that each digit of another cell rules out",
    difficulty: Rating::from_tenths(42),
    chapter: Some(Chapter::HardVariants),
    search: Scope::Variants(search),
    legend: &[(Role::Fin, "one is true")],
    lesson: Lesson {
        idea: "A cell must hold one of its candidates. Each of them rules out others: the same \
               digit in the cells that it sees, and whatever its dots, lines or cages then \
               forbid. A candidate that is ruled out in every case is false.",
        spotting: "Take a cell with two or three candidates that is part of a rule. Note what each \
                   would force along the rule, and compare.",
    },
    example: "6x6/.........2........................../thermo:r1c1r1c2r2c2r2c3/\
        thermo:r2c4r3c3r4c2r5c1/thermo:r4c1r3c1r3c2/thermo:r5c6r5c5r4c5r3c6r2c6/\
        thermo:r6c2r6c3r6c4r5c4",
    ..Definition::DEFAULTS
};

/// All the candidates of one cell.
#[derive(Debug)]
struct ForcingCell(Vec<Candidate>);

fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    let position = context.position;
    let mut cells = Vec::from_iter(position.empty_cells());
    cells.sort_by_cached_key(|&cell| position.candidates(cell).len());
    for cell in cells.into_iter().filter(|&cell| position.candidates(cell).len() > 1) {
        context.stop_if_cancelled()?;
        let options = || candidates_in(position, cell.into());
        let eliminations = ruled_out_by_all(position, options());
        if !eliminations.is_empty() {
            let evidence = ForcingCell(options().collect());
            on_step(Step::eliminating(
                position.rules(),
                Technique::ForcingCell,
                eliminations,
                evidence,
            ))?;
        }
    }
    ControlFlow::Continue(())
}

impl Evidence<General> for ForcingCell {
    fn picture(&self, step: &Step) -> Picture {
        let Self(options) = self;
        let digits = either(options.iter().map(|option| option.digit));
        common_peers::picture_of_options(format!("{} is {digits}.", options[0].cell), options, step)
    }
}
