//! A sum in the margin, of the digits between the lowest and the highest in its row or column. One
//! with no value asks nothing.

use super::shared::{draw, sets, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Draft, Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{
    Cell, Constraint, Digit, DigitSet, Figure, Kind, Rule, RuleError, Shape, combinations,
};
use crate::logic::Level;

pub(super) const DEFINITION: Definition = Definition {
    name: "sandwich",
    variant: "sandwich",
    title: "sandwich",
    sentence: "A number outside the grid is the sum of the digits between the 1 and the highest \
        digit of its row or column.",
    placement: Placement::Line,
    value_count: 0..=1,
    fpuzzles: FPuzzles::Outside("sandwichsum"),
    advice: "Find the 1s and the highest digits first, without asking which is which. A large sum \
        needs many cells, which pushes both toward the ends of the line; a small one keeps \
        them close. On a 9x9 grid the digits outside the sandwich add up to 35 less the \
        clue.",
    exact_sentence: Some(exact_sentence),
    lower,
    explain,
    decorations: |rule, _| draw::in_margin(rule, Figure::None),
    proposal: Some(Proposal { easiest: Level::Medium, ..Proposal::new(Method::Clues(propose)) }),
};

fn exact_sentence(_: &Rule, shape: Shape) -> String {
    let highest = Digit::from_index(shape.side() - 1);
    format!(
        "A number outside the grid is the sum of the digits between the 1 and the {highest} of its row or column."
    )
}

/// The two digits that the others lie between, in a line of this length.
fn crusts(length: usize) -> DigitSet {
    DigitSet::from_iter([Digit::from_index(0), Digit::from_index(length - 1)])
}

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let Some(total) = rule.value() else { return Ok(()) };
    let digits = lowering.shape.digits() - crusts(rule.cells.len());
    let fillings = (0..=digits.len()).flat_map(|size| combinations(digits, size, total));
    lowering.one_of_fillings(&rule.cells, fillings, narrow)
}

/// Tries each filling in each place.
fn narrow(fillings: &[u32], possible: &mut [DigitSet]) -> bool {
    let (length, crusts) = (possible.len(), crusts(possible.len()));
    let mut kept = [DigitSet::EMPTY; Digit::COUNT];
    for filling in sets::from_values(fillings) {
        let outside = DigitSet::up_to(length) - crusts - filling;
        for start in 0..length - filling.len() - 1 {
            let end = start + filling.len() + 1;
            let ends = [possible[start] & crusts, possible[end] & crusts];
            let can_be_sandwich = sets::can_hold(&ends, crusts)
                && sets::can_hold(&possible[start + 1..end], filling)
                && sets::can_hold(possible[..start].iter().chain(&possible[end + 1..]), outside);
            if can_be_sandwich {
                kept[..start].iter_mut().for_each(|digits| *digits |= outside);
                kept[start] |= crusts;
                kept[start + 1..end].iter_mut().for_each(|digits| *digits |= filling);
                kept[end] |= crusts;
                kept[end + 1..].iter_mut().for_each(|digits| *digits |= outside);
            }
        }
    }
    sets::keep_only(possible, &kept)
}

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    let (line, total) = (words::line(&rule.cells), rule.value()?);
    let highest = crusts(rule.cells.len()).last()?;
    Some(match total {
        0 => {
            format!("The sandwich sum of {line} is 0, so its 1 and its {highest} are side by side.")
        }
        _ => format!("The digits between the 1 and the {highest} of {line} add up to {total}."),
    })
}

fn propose(draft: &mut Draft) {
    let shape = draft.shape();
    let is_crust = |&cell: &Cell| [1, shape.side() as u32].contains(&draft.digit(cell));
    let mut rules = Vec::new();
    for place in 0..shape.side() {
        for (start, step) in [(Cell::at(place, 0), (0, 1)), (Cell::at(0, place), (1, 0))] {
            let cells = Vec::from_iter(shape.ray(start, step));
            let total = cells.split(is_crust).nth(1).map(|filling| draft.sum(filling));
            rules.push(Rule::new(Kind::Sandwich, cells, total));
        }
    }
    draft.add_some(rules, 120);
}
