//! Direct steps: locked candidates or a hidden subset that uncover a hidden single at once. They
//! need no pencil marks, so they place the digit and drop the eliminations.

use std::ops::ControlFlow;

use super::intersections::{self, Base, Locked};
use super::subsets::{self, SubsetEvidence, SubsetKind};
use crate::logic::model::Classic;
use crate::logic::{Context, OnStep, Step, Technique};
use crate::{Candidate, CellSet, House, HouseSet};

#[derive(Debug)]
pub(crate) struct Direct {
    pub cause: Cause,
    /// The house in which the hidden single appears.
    pub house: House,
    /// The places there that the digit loses.
    pub lost: CellSet,
}

/// The pattern whose eliminations uncover the single.
#[derive(Debug)]
pub(crate) enum Cause {
    Locked(Locked),
    Subset(SubsetEvidence),
}

pub(crate) fn pointing(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    locked(context, Base::Box, Technique::DirectPointing, on_step)
}

pub(crate) fn claiming(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    locked(context, Base::Line, Technique::DirectClaiming, on_step)
}

/// Direct pointing or claiming. The single is in a house that crosses the cover and is of the same
/// kind as the base.
fn locked(context: &Context, base: Base, technique: Technique, on_step: OnStep) -> ControlFlow<()> {
    intersections::search(context, base, |locked| {
        let crossed: HouseSet = locked.eliminated.iter().flat_map(|cell| cell.houses()).collect();
        for house in crossed.iter().filter(|house| house.kind() == locked.base.kind()) {
            let places = context.position.places(locked.digit) & house.cells();
            if let Some(cell) = (places - locked.eliminated).only() {
                let lost = places & locked.eliminated;
                let direct = Direct { cause: Cause::Locked(locked), house, lost };
                on_step(Step::placing(
                    &Classic,
                    technique,
                    [Candidate::new(cell, locked.digit)],
                    direct,
                ))?;
            }
        }
        ControlFlow::Continue(())
    })
}

/// Direct hidden pairs or triples. The single is in the subset's own house.
pub(crate) fn hidden(context: &Context, size: usize, on_step: OnStep) -> ControlFlow<()> {
    let position = context.position;
    let technique =
        if size == 2 { Technique::DirectHiddenPair } else { Technique::DirectHiddenTriple };
    subsets::search(position, SubsetKind::Hidden, size, HouseSet::ALL, |subset| {
        for digit in !subset.digits {
            let places = position.places(digit) & subset.house.cells();
            let lost = places & subset.cells;
            if let Some(cell) = (places - lost).only()
                && !lost.is_empty()
            {
                let cause = Cause::Subset(subset.evidence(position));
                let direct = Direct { cause, house: subset.house, lost };
                on_step(Step::placing(&Classic, technique, [Candidate::new(cell, digit)], direct))?;
            }
        }
        ControlFlow::Continue(())
    })
}
