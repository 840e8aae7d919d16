//! Locked candidates: a digit that one house confines to its overlap with another.

use std::ops::ControlFlow;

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
    search(context, Base::Box, |locked| {
        on_step(locked.step(context.position.rules(), Technique::Pointing))
    })
}

pub(crate) fn claiming<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    search(context, Base::Line, |locked| {
        on_step(locked.step(context.position.rules(), Technique::Claiming))
    })
}

/// Visits each locked digit that eliminates something.
pub(crate) fn search<M: Model>(
    context: &Context<M>,
    kind: Base,
    mut visit: impl FnMut(Locked<M>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (position, rules) = (context.position, context.position.rules());
    let is_base = |house: &M::House| house.is_box() == (kind == Base::Box);
    for digit in context.digits_to_try() {
        let places = position.places(digit);
        if places.is_empty() {
            continue;
        }
        for base in rules.houses().filter(is_base) {
            let cells = places & rules.cells_of(base);
            let Some(first) = cells.first() else { continue };
            for cover in rules.houses_of(first).filter(|&cover| cover != base) {
                if cells.is_subset(rules.cells_of(cover)) && cells.only().is_none() {
                    let eliminated = (places & rules.cells_of(cover)) - cells;
                    if !eliminated.is_empty() {
                        visit(Locked { digit, base, cover, cells, eliminated })?;
                    }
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
