//! A sum in the margin, of as many digits as the nearest one says. One with no value asks nothing.

use super::shared::{draw, sets, words};
use crate::general::definition::Definition;
use crate::general::fpuzzles::FPuzzles;
use crate::general::lowering::Lowering;
use crate::general::placement::Placement;
use crate::general::{Constraint, Digit, DigitSet, Figure, Rule, RuleError, Shape, combinations};

pub(super) const DEFINITION: Definition = Definition {
    name: "x-sum",
    variant: "x-sum",
    title: "X-sum",
    sentence: "A circled number outside the grid is the sum of the nearest X digits, where X is the \
        nearest digit.",
    placement: Placement::Line,
    value_count: 0..=1,
    fpuzzles: FPuzzles::Outside("xsum"),
    lower,
    explain,
    decorations: |rule, _| draw::in_margin(rule, Figure::Ring),
    ..Definition::DEFAULTS
};

fn lower(rule: &Rule, lowering: &mut Lowering) -> Result<(), RuleError> {
    let Some(total) = rule.value() else { return Ok(()) };
    let digits = lowering.shape.digits();
    let starting_with = |first: Digit| {
        let sets = combinations(digits, first.get().into(), total).into_iter();
        sets.filter(move |set| set.contains(first))
    };
    lowering.one_of_fillings(&rule.cells, digits.iter().flat_map(starting_with), narrow)
}

/// Tries each set of digits that the sum may be made of. Its size is the first digit.
fn narrow(fillings: &[u32], possible: &mut [DigitSet]) -> bool {
    let mut kept = [DigitSet::EMPTY; Digit::COUNT];
    for filling in sets::from_values(fillings) {
        let size = filling.len();
        let first = Digit::from_index(size - 1);
        let (inside, outside) = (filling - first.into(), DigitSet::up_to(possible.len()) - filling);
        if possible[0].contains(first)
            && sets::can_hold(&possible[1..size], inside)
            && sets::can_hold(&possible[size..], outside)
        {
            kept[0].insert(first);
            kept[1..size].iter_mut().for_each(|digits| *digits |= inside);
            kept[size..].iter_mut().for_each(|digits| *digits |= outside);
        }
    }
    sets::keep_only(possible, &kept)
}

fn explain(rule: &Rule, _: &Constraint, _: Shape) -> Option<String> {
    let (first, line, total) = (rule.cells[0], words::line(&rule.cells), rule.value()?);
    Some(format!(
        "{first} says how many digits of {line}, starting with itself, add up to {total}."
    ))
}
