//! A sum in the margin, of the digits between the lowest and the highest in its row or column. One
//! with no value asks nothing.

use std::collections::BTreeSet;

use super::shared::{draw, sets, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::generate::{Draft, Method, Proposal};
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{
    Cell, Condition, Constraint, Digit, DigitSet, Figure, Kind, Rule, RuleError, Shape,
    combinations,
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
    ways,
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

/// One way to make the sandwich: the digits between the crusts, and the indexes of the crusts' cells.
struct Sandwich {
    filling: DigitSet,
    start: usize,
    end: usize,
}

/// Tries each filling in each place.
fn each_sandwich(fillings: &[u32], possible: &[DigitSet], mut visit: impl FnMut(Sandwich)) {
    let (length, crusts) = (possible.len(), crusts(possible.len()));
    for filling in sets::from_values(fillings) {
        let outside = DigitSet::up_to(length) - crusts - filling;
        for start in 0..length - filling.len() - 1 {
            let end = start + filling.len() + 1;
            let ends = [possible[start] & crusts, possible[end] & crusts];
            if sets::can_hold(&ends, crusts)
                && sets::can_hold(&possible[start + 1..end], filling)
                && sets::can_hold(possible[..start].iter().chain(&possible[end + 1..]), outside)
            {
                visit(Sandwich { filling, start, end });
            }
        }
    }
}

fn narrow(fillings: &[u32], possible: &mut [DigitSet]) -> bool {
    let (all, crusts) = (DigitSet::up_to(possible.len()), crusts(possible.len()));
    let mut kept = [DigitSet::EMPTY; Digit::COUNT];
    each_sandwich(fillings, possible, |Sandwich { filling, start, end }| {
        let outside = all - crusts - filling;
        kept[..start].iter_mut().for_each(|digits| *digits |= outside);
        kept[start] |= crusts;
        kept[start + 1..end].iter_mut().for_each(|digits| *digits |= filling);
        kept[end] |= crusts;
        kept[end + 1..].iter_mut().for_each(|digits| *digits |= outside);
    });
    sets::keep_only(possible, &kept)
}

/// Longer lists of fillings or of places are left out.
const MOST_LISTED: usize = 8;

fn ways(constraint: &Constraint, possible: &[DigitSet]) -> Option<String> {
    let Condition::Filter { values, .. } = &constraint.condition else { return None };
    let (mut fillings, mut places) = (BTreeSet::new(), BTreeSet::new());
    each_sandwich(values, possible, |Sandwich { filling, start, end }| {
        fillings.insert(Vec::from_iter(filling.iter().map(Digit::get)));
        places.insert((start, end));
    });
    let sum = |digits: &Vec<u8>| Vec::from_iter(digits.iter().map(u8::to_string)).join("+");
    let sizes = BTreeSet::from_iter(fillings.iter().map(Vec::len));
    let mut sentences = Vec::new();
    if fillings.len() > MOST_LISTED {
        sentences.push(format!("That takes {} cells.", words::either(sizes)));
    } else if !sizes.contains(&0) {
        let sums = words::either(fillings.iter().map(sum));
        sentences.push(format!("With the candidates that are left, that can only be {sums}."));
    }
    let (cells, highest) = (&constraint.cells, crusts(possible.len()).last()?);
    let pairs = places.iter().map(|&(start, end)| format!("{} and {}", cells[start], cells[end]));
    sentences.push(if places.len() > MOST_LISTED {
        format!("Try each place where the 1 and the {highest} would fit.")
    } else {
        format!("The 1 and the {highest} fit only in {}.", Vec::from_iter(pairs).join(", or in "))
    });
    Some(sentences.join(" "))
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
