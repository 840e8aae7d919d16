//! Cage Conflict.

use std::ops::ControlFlow;

use crate::general::{Candidate, Cell, CellSet, Digit, DigitSet, House, Picture, Position, Step};
use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::families::sums::{self, Fit, OpenSum, Origin};
use crate::logic::model::{AnyRules, General};
use crate::logic::step::Evidence;
use crate::logic::wording::{self, either, list, so};
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "cage-conflict",
    title: "Cage Conflict",
    summary: "A combination that would break a cell, a house or another cage",
    difficulty: Rating::from_tenths(38),
    chapter: Some(Chapter::Cages),
    search: Scope::Variants(search),
    legend: &[(Role::Pattern, "in the cage"), (Role::Fin, "in conflict")],
    lesson: Lesson {
        idea: "Cages compete for digits. If a cage of 5 and a cage of 6 share a row, and each \
               has two cells, the 5 can't be 1+4: the 6 is 1+5 or 2+4, and would have neither. \
               In the same way a combination fails if it takes every candidate of a cell that it \
               sees, or lacks a digit that a house can only have in that cage.",
        spotting: "Look for a house with two cages that have few combinations each, or with a \
                   cage and a cell of two candidates. Try each combination against the other.",
    },
    example: sums::examples::HARD_KILLER,
    ..Definition::DEFAULTS
};

/// Each combination takes a sentence, so a cage with more than this is not tried.
const MOST_COMBINATIONS: usize = 6;

/// Innies and outies count as cages too, if they have at most this many empty cells.
const MOST_HIDDEN_CELLS: usize = 4;

#[derive(Debug)]
struct CageConflict {
    cage: OpenSum,
    fit: Fit,
    conflicts: Vec<(DigitSet, Conflict)>,
}

/// What a combination would lead to.
#[derive(Debug)]
enum Conflict {
    /// The cell would lose these, which are all its candidates.
    EmptiedCell(Cell, DigitSet),
    /// The combination lacks a digit whose places in the house are all in the cage.
    MissingDigit(House, Digit),
    /// None of another cage's combinations would fit.
    BrokenCage(Box<OpenSum>, Fit),
}

fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    let position = context.position;
    let sums = OpenSum::of_rules(position).chain(OpenSum::of_areas(position, MOST_HIDDEN_CELLS));
    let mut cages = Vec::from_iter(sums.filter_map(|sum| Fit::of(&sum).map(|fit| (sum, fit))));
    cages.retain(|(_, fit)| fit.fitting.len() <= MOST_COMBINATIONS);
    for (cage, fit) in cages.iter().filter(|(_, fit)| fit.fitting.len() > 1) {
        context.stop_if_cancelled()?;
        let (mut left, mut conflicts) =
            (Fit { fitting: Vec::new(), misfits: Vec::new() }, Vec::new());
        for &combination in &fit.fitting {
            match conflict(position, cage.cells(), combination, &cages) {
                Some(conflict) => conflicts.push((combination, conflict)),
                None => left.fitting.push(combination),
            }
        }
        if conflicts.is_empty() || left.fitting.is_empty() {
            continue;
        }
        let eliminations = cage.candidates_outside(&left.supported(cage));
        if eliminations.len() > cage.candidates_outside(&fit.supported(cage)).len() {
            let evidence = CageConflict { cage: cage.clone(), fit: fit.clone(), conflicts };
            let technique = Technique::CageConflict;
            on_step(Step::eliminating(position.rules(), technique, eliminations, evidence))?;
        }
    }
    ControlFlow::Continue(())
}

/// The simplest thing that goes wrong if these cells hold the combination.
fn conflict(
    position: &Position,
    cells: CellSet,
    combination: DigitSet,
    cages: &[(OpenSum, Fit)],
) -> Option<Conflict> {
    let rules = position.rules();
    for digit in rules.shape().digits() - combination {
        let places = position.places(digit);
        for cell in places & cells {
            let is_confined = |house: &House| (places & rules.cells_of(*house)).is_subset(cells);
            if let Some(house) = rules.houses_of(cell).find(is_confined) {
                return Some(Conflict::MissingDigit(house, digit));
            }
        }
    }

    // Each digit of the combination is lost to the cells that see all its places in the cage.
    let losing = |digit| rules.seeing_all(position.places(digit) & cells) & position.places(digit);
    let losses = Vec::from_iter(combination.iter().map(|digit| (digit, losing(digit))));
    let affected = losses.iter().fold(CellSet::EMPTY, |all, &(_, cells)| all | cells);
    let left_in = |cell| {
        let lost = losses.iter().filter(|(_, cells)| cells.contains(cell));
        position.candidates(cell) - lost.map(|&(digit, _)| digit).collect()
    };
    if let Some(cell) = affected.iter().find(|&cell| left_in(cell).is_empty()) {
        return Some(Conflict::EmptiedCell(cell, position.candidates(cell)));
    }
    let is_broken = |other: &OpenSum| {
        let mut after = other.clone();
        after.terms.iter_mut().for_each(|term| term.candidates = left_in(term.cell));
        Fit::of(&after).is_none()
    };
    let mut nearby = cages.iter().filter(|(other, _)| other.cells().intersects(affected));
    let (other, fit) = nearby.find(|(other, _)| is_broken(other))?;
    Some(Conflict::BrokenCage(Box::new(other.clone()), fit.clone()))
}

impl Evidence<General> for CageConflict {
    fn picture(&self, step: &Step) -> Picture {
        use wording::sums::{combination, equation, fitting_combinations, premise, unarranged};

        let rules = step.rules();
        let mut picture = wording::sums::picture(&self.cage, String::new(), rules);
        picture.marks.iter_mut().for_each(|(_, role)| *role = Role::Pattern);
        let mut mark = |cell, digits: DigitSet| {
            picture
                .marks
                .extend(digits.iter().map(|digit| (Candidate::new(cell, digit), Role::Fin)));
        };
        let mut sentences =
            vec![premise(&self.cage, rules), fitting_combinations(&self.cage, &self.fit, rules)];
        let mut left = self.fit.fitting.clone();
        for (digits, conflict) in &self.conflicts {
            left.retain(|other| other != digits);
            let digits = combination(digits);
            sentences.push(match conflict {
                &Conflict::EmptiedCell(cell, candidates) => {
                    mark(cell, candidates);
                    format!(
                        "{digits} would take {} from {cell}, and leave it nothing.",
                        list(candidates)
                    )
                }
                Conflict::MissingDigit(house, digit) => {
                    picture.cover.insert(*house);
                    format!("{digits} would leave {house} no place for {digit}.")
                }
                Conflict::BrokenCage(other, fit) => {
                    other.terms.iter().for_each(|term| mark(term.cell, term.candidates));
                    let (sum, ways) =
                        (equation(other), either(fit.fitting.iter().map(combination)));
                    format!("{digits} would leave no way to make {sum}, which must be {ways}.")
                }
            });
            if let Conflict::BrokenCage(other, _) = conflict
                && matches!(other.origin, Origin::Area(_))
            {
                let origin = format!("({})", premise(other, rules));
                sentences.extend((!sentences.contains(&origin)).then_some(origin));
            }
        }
        sentences.push(format!("That leaves {}.", either(left.iter().map(combination))));
        sentences.extend(unarranged(&left, step));
        sentences.push(so(step.eliminations()));
        Picture { text: sentences.join(" "), ..picture }
    }

    fn notation(&self, _: &Step) -> Option<String> {
        Some(wording::sums::equation(&self.cage))
    }
}
