//! Locked candidates: a digit that one house confines to its overlap with another.

use std::ops::ControlFlow;

use crate::HouseKind;
use crate::logic::model::*;
use crate::logic::{Context, OnStep, Step, Technique};

/// Every place for `digit` in `base` is one of `cells`, and all of those are in `cover` too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Locked<M: Model = Classic> {
    pub digit: M::Digit,
    pub base: M::House,
    pub cover: M::House,
    pub cells: M::CellSet,
    /// The digit's other places in `cover`.
    pub eliminated: M::CellSet,
}

/// Which kind of house confines the digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Base {
    /// A box, or a jigsaw's region.
    Box,
    /// Any other house.
    Line,
}

pub(crate) fn pointing<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    search(context.position, Base::Box, |locked| {
        on_step(locked.step(context.position.rules(), Technique::Pointing))
    })
}

pub(crate) fn claiming<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    search(context.position, Base::Line, |locked| {
        on_step(locked.step(context.position.rules(), Technique::Claiming))
    })
}

/// Visits each locked digit that eliminates something.
pub(crate) fn search<M: Model>(
    position: &impl AnyPosition<M>,
    kind: Base,
    mut visit: impl FnMut(Locked<M>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let rules = position.rules();
    let boxes: M::HouseSet = rules.houses_of_kind(Some(HouseKind::Box)).collect();
    let bases = if kind == Base::Box { boxes } else { rules.all_houses() - boxes };
    for digit in rules.digits() {
        let places = position.places(digit);
        if places.is_empty() {
            continue;
        }
        for base in bases {
            let cells = places & rules.cells_of(base);
            let (Some(first), None) = (cells.first(), cells.only()) else { continue };
            for cover in rules.houses_of(first) {
                let eliminated = (places & rules.cells_of(cover)) - cells;
                if cells.is_subset(rules.cells_of(cover)) && !eliminated.is_empty() {
                    visit(Locked { digit, base, cover, cells, eliminated })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl<M: Model> Locked<M> {
    pub fn eliminations(self) -> impl Iterator<Item = M::Candidate> {
        self.eliminated.iter().map(move |cell| self.digit.in_cell(cell))
    }

    fn step(self, rules: &M::Rules, technique: Technique) -> Step<M> {
        Step::eliminating(rules, technique, self.eliminations(), self)
    }
}
