//! What follows once the targets of an Exocet are known to hold the digits of its base.

use super::Exocet;
use crate::logic::families::covers::cells_in;
use crate::logic::model::{AnyRules, Classic};
use crate::logic::queries::{digits_in, open_candidates};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Rule {
    /// The targets lose all but these digits, which are those left in the base.
    OnlyBaseDigits(DigitSet),
    /// A digit that fits in one house in the cross cells would need both targets, so it leaves the
    /// base.
    NeedsBothTargets(Digit),
    /// The base loses all but these digits, which are those left in the targets.
    OnlyTargetDigits(DigitSet),
    /// This target loses the digits that its mirror lacks.
    MissingFromMirror { target: Cell },
    /// Only one cell of this target's mirror can repeat its digit, and so loses other digits.
    OneMirrorCell { target: Cell, mirror_cell: Cell },
    /// This target has one digit left, which the other target loses.
    TargetsDiffer { target: Cell, digit: Digit },
    /// A digit that is certain to be in the base leaves the cells that see both base cells or both
    /// targets, and its two houses outside the cross cells.
    InBase(Digit, Certainty),
}

/// Why a digit is certain to be in the base.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Certainty {
    /// The base has only two digits left.
    TwoDigitsLeft,
    /// It is the last candidate of this base cell or target.
    LastCandidate(Cell),
    /// It has no other place in this house.
    LastPlaces(House),
}

#[derive(Debug)]
pub(crate) struct Deduction {
    pub rule: Rule,
    pub eliminations: Vec<Candidate>,
}

/// Applies the simplest rule that eliminates something, again and again until none does.
pub(super) fn deduce(exocet: &Exocet, position: &Position) -> Vec<Deduction> {
    let mut position = position.clone();
    let mut deductions = Vec::new();
    loop {
        let mut possible = rules_that_apply(exocet, &position).into_iter().map(|rule| {
            let (cells, digits) = ruled_out(rule, exocet, &position);
            Deduction { rule, eliminations: open_candidates(&position, cells, digits).collect() }
        });
        let Some(next) = possible.find(|deduction| !deduction.eliminations.is_empty()) else {
            return deductions;
        };
        next.eliminations.iter().for_each(|&candidate| position.eliminate(candidate));
        deductions.push(next);
        // In a position with no solution, a cell can run out of candidates.
        let cells = exocet.base.cells | exocet.target_cells();
        if cells.iter().any(|cell| position.candidates(cell).is_empty()) {
            return deductions;
        }
    }
}

/// The rules whose conditions hold, simplest first.
fn rules_that_apply(exocet: &Exocet, position: &Position) -> Vec<Rule> {
    let base_digits = digits_in(position, exocet.base.cells);
    let mut rules = vec![Rule::OnlyBaseDigits(base_digits)];
    let fits_in_one_house = |digit: &Digit| exocet.covers[digit.index()].len() < 2;
    rules.extend(base_digits.iter().filter(fits_in_one_house).map(Rule::NeedsBothTargets));
    rules.push(Rule::OnlyTargetDigits(digits_in(position, exocet.target_cells())));
    for target in exocet.target_cells() {
        let digits = position.candidates(target);
        rules.push(Rule::MissingFromMirror { target });
        let can_repeat = |&cell: &Cell| possible_digits(position, cell).intersects(digits);
        let repeating: CellSet = exocet.mirror(target).iter().filter(can_repeat).collect();
        rules.extend(
            repeating.only().map(|mirror_cell| Rule::OneMirrorCell { target, mirror_cell }),
        );
        rules.extend(digits.only().map(|digit| Rule::TargetsDiffer { target, digit }));
    }
    for digit in base_digits {
        rules.extend(certainty(exocet, position, digit).map(|why| Rule::InBase(digit, why)));
    }
    rules
}

fn certainty(exocet: &Exocet, position: &Position, digit: Digit) -> Option<Certainty> {
    let base = exocet.base;
    if digits_in(position, base.cells).len() == 2 {
        return Some(Certainty::TwoDigitsLeft);
    }
    let mut cells = (base.cells | exocet.target_cells()).iter();
    if let Some(cell) = cells.find(|&cell| position.candidates(cell) == digit.into()) {
        return Some(Certainty::LastCandidate(cell));
    }
    let mut houses = [base.line, House::block(base.beside.block())].into_iter();
    let has_no_other_place =
        |house: &House| (position.places(digit) & house.cells()).is_subset(base.cells);
    houses.find(has_no_other_place).map(Certainty::LastPlaces)
}

/// Some cells, and the digits that the rule takes from all of them.
fn ruled_out(rule: Rule, exocet: &Exocet, position: &Position) -> (CellSet, DigitSet) {
    let (base, targets) = (exocet.base.cells, exocet.target_cells());
    match rule {
        Rule::OnlyBaseDigits(digits) => (targets, !digits),
        Rule::NeedsBothTargets(digit) => (base | targets, digit.into()),
        Rule::OnlyTargetDigits(digits) => (base, !digits),
        Rule::MissingFromMirror { target } => {
            let mirror = exocet.mirror(target).iter();
            let in_mirror: DigitSet = mirror.flat_map(|c| possible_digits(position, c)).collect();
            (target.into(), !in_mirror)
        }
        Rule::OneMirrorCell { target, mirror_cell } => {
            (mirror_cell.into(), !position.candidates(target))
        }
        Rule::TargetsDiffer { target, digit } => (exocet.other_target(target).into(), digit.into()),
        Rule::InBase(digit, _) => {
            let rest_of_cover = cells_in(exocet.covers[digit.index()]) - exocet.cross_cells;
            (Classic.seeing_all(base) | Classic.seeing_all(targets) | rest_of_cover, digit.into())
        }
    }
}

/// A filled cell's digit, or an empty cell's candidates.
fn possible_digits(position: &Position, cell: Cell) -> DigitSet {
    position.grid().get(cell).map_or(position.candidates(cell), DigitSet::from)
}
