//! A cell with one candidate, and a digit with one place in a house.

use std::mem;
use std::ops::ControlFlow;

use crate::HouseKind;
use crate::logic::model::*;
use crate::logic::{Context, OnStep, Rating, Step, Technique};

/// A hidden single is easier to see in a box than in a line.
pub(crate) const HIDDEN_IN_BOX: Rating = Rating::from_tenths(12);

/// Why a single's digit goes in its cell.
#[derive(Debug)]
pub(crate) enum Single<M: Model> {
    LastCell(M::House),
    Hidden(M::House),
    Naked,
}

pub(crate) fn full_houses<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let rules = context.position.rules();
    for house in boxes_first(rules) {
        if let Some(cell) = (context.position.empty_cells() & rules.cells_of(house)).only()
            && let Some(digit) = context.position.candidates(cell).only()
        {
            let placement = [digit.in_cell(cell)];
            on_step(Step::placing(
                rules,
                Technique::FullHouse,
                placement,
                Single::LastCell(house),
            ))?;
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn hidden<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let rules = context.position.rules();
    for house in boxes_first(rules) {
        let (mut once, mut twice) = (M::DigitSet::EMPTY, M::DigitSet::EMPTY);
        (rules.cells_of(house) & context.position.empty_cells()).iter().for_each(|cell| {
            twice |= once & context.position.candidates(cell);
            once |= context.position.candidates(cell);
        });
        for digit in once - twice {
            if let Some(cell) = (context.position.places(digit) & rules.cells_of(house)).only() {
                on_step(hidden_step(rules, digit.in_cell(cell), house))?;
            }
        }
    }
    ControlFlow::Continue(())
}

pub(crate) fn naked<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let cells = context.position.empty_cells().iter();
    cells.filter_map(|cell| naked_at(context.position, cell)).try_for_each(on_step)
}

/// The naked single in this cell, if it has one.
pub(crate) fn naked_at<M: Model>(position: &impl AnyPosition<M>, cell: M::Cell) -> Option<Step<M>> {
    let rules = position.rules();
    let placement = position.candidates(cell).only()?.in_cell(cell);
    Some(Step::placing(rules, Technique::NakedSingle, [placement], Single::Naked))
}

/// A hidden single in this cell, if it has one.
pub(crate) fn hidden_at<M: Model>(
    position: &impl AnyPosition<M>,
    cell: M::Cell,
) -> Option<Step<M>> {
    let rules = position.rules();
    rules.houses_of(cell).rev().find_map(|house| {
        let mut digits = position.candidates(cell).iter();
        let digit =
            digits.find(|&digit| (position.places(digit) & rules.cells_of(house)).len() == 1)?;
        Some(hidden_step(rules, digit.in_cell(cell), house))
    })
}

fn hidden_step<M: Model>(
    rules: &impl AnyRules<M>,
    placement: M::Candidate,
    house: M::House,
) -> Step<M> {
    let step = Step::placing(rules, Technique::HiddenSingle, [placement], Single::Hidden(house));
    if house.is_box() { step.with_difficulty(HIDDEN_IN_BOX) } else { step }
}

/// Boxes come first, because a box is the easiest house to take in at a glance.
fn boxes_first<M: Model>(rules: &impl AnyRules<M>) -> impl Iterator<Item = M::House> {
    let kinds = [Some(HouseKind::Box), Some(HouseKind::Column), Some(HouseKind::Row), None];
    kinds.into_iter().flat_map(|kind| rules.houses_of_kind(kind))
}

/// Places singles until there are none. It reaches the same position as taking them step by step
/// would, but much sooner.
pub(crate) fn fill_singles<M: Model>(position: &mut impl AnyPosition<M>) {
    let rules = position.rules().clone();
    let mut before = None;
    // A digit whose places are as they were when it was last searched has no hidden single.
    let mut searched = M::PerDigit::<M::CellSet>::default();
    while before.replace(position.empty_cells()) != Some(position.empty_cells()) {
        for cell in position.empty_cells() {
            if let Some(digit) = position.candidates(cell).only() {
                position.place(digit.in_cell(cell));
            }
        }
        for digit in rules.digits() {
            let places = position.places(digit);
            if mem::replace(&mut searched[digit.index()], places) == places || places.is_empty() {
                continue;
            }
            for house in rules.houses() {
                if let Some(cell) = (position.places(digit) & rules.cells_of(house)).only() {
                    position.place(digit.in_cell(cell));
                }
            }
        }
    }
}
