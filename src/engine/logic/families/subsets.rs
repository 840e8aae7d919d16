//! Naked and hidden subsets: some cells of a house and as many digits, where those digits must fill
//! exactly those cells.

use std::ops::ControlFlow;

use crate::logic::model::*;
use crate::logic::queries::open_candidates;
use crate::logic::{Context, OnStep, Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SubsetKind {
    /// The cells have no other digits.
    Naked,
    /// The digits have no other cells.
    Hidden,
}

impl SubsetKind {
    /// The technique of the subsets that have this many cells.
    pub fn technique(self, size: usize) -> Technique {
        match (self, size) {
            (Self::Naked, 2) => Technique::NakedPair,
            (Self::Naked, 3) => Technique::NakedTriple,
            (Self::Naked, _) => Technique::NakedQuad,
            (Self::Hidden, 2) => Technique::HiddenPair,
            (Self::Hidden, 3) => Technique::HiddenTriple,
            (Self::Hidden, _) => Technique::HiddenQuad,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Subset<M: Model = Classic> {
    pub kind: SubsetKind,
    pub house: M::House,
    pub cells: M::CellSet,
    pub digits: M::DigitSet,
}

/// A subset with its candidates, which the picture needs.
#[derive(Debug)]
pub(crate) struct SubsetEvidence<M: Model = Classic> {
    pub subset: Subset<M>,
    pub candidates: Vec<M::Candidate>,
}

/// The subsets that eliminate something.
pub(crate) fn in_any_house<M: Model>(
    kind: SubsetKind,
    size: usize,
    context: &Context<M>,
    on_step: OnStep<M>,
) -> ControlFlow<()> {
    steps(context.position, kind, size, context.position.rules().all_houses(), on_step)
}

/// The subsets in `houses` that eliminate something.
pub(crate) fn steps<M: Model>(
    position: &impl AnyPosition<M>,
    kind: SubsetKind,
    size: usize,
    houses: M::HouseSet,
    on_step: OnStep<M>,
) -> ControlFlow<()> {
    let rules = position.rules();

    search(position, kind, size, houses, |subset| {
        // A naked subset in both a line and a box is one step, which acts on both.
        let first_house = || (subset.houses(rules) & houses).first();
        let eliminations: Vec<_> = subset.eliminations(position).collect();
        if eliminations.is_empty()
            || kind == SubsetKind::Naked && first_house() != Some(subset.house)
        {
            return ControlFlow::Continue(());
        }
        on_step(Step::eliminating(
            rules,
            kind.technique(size),
            eliminations,
            subset.evidence(position),
        ))
    })
}

/// The houses where a subset of this size can be the simplest way to see its eliminations. In
/// the others, the remaining cells make a subset of the other kind that is smaller or naked.
pub(crate) fn houses_large_enough<M: Model>(
    position: &impl AnyPosition<M>,
    kind: SubsetKind,
    size: usize,
) -> M::HouseSet {
    let rules = position.rules();
    let needed = 2 * size + usize::from(kind == SubsetKind::Hidden);
    let empty = position.empty_cells();
    rules.houses().filter(|&house| (rules.cells_of(house) & empty).len() >= needed).collect()
}

/// Visits every subset that leaves some cell of its house out, whatever its effect.
pub(crate) fn search<M: Model>(
    position: &impl AnyPosition<M>,
    kind: SubsetKind,
    size: usize,
    houses: M::HouseSet,
    mut visit: impl FnMut(Subset<M>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let rules = position.rules();
    for house in houses {
        let mut masks = M::PerDigit::<u16>::default();
        let mut empty = 0;
        for (index, cell) in (rules.cells_of(house) & position.empty_cells()).iter().enumerate() {
            let digits = position.candidates(cell);
            match kind {
                SubsetKind::Naked => masks[index] = M::digit_mask(digits),
                SubsetKind::Hidden => {
                    digits.iter().for_each(|digit| masks[digit.index()] |= 1 << index)
                }
            }
            empty += 1;
        }
        if empty <= size {
            continue;
        }
        each_locked_choice::<M>(&masks, size, &mut |chosen, union| {
            let (cells, digits) =
                if kind == SubsetKind::Naked { (chosen, union) } else { (union, chosen) };
            let cells = members_at_ranks(rules.cells_of(house) & position.empty_cells(), cells);
            visit(Subset { kind, house, cells, digits: M::digits_from_mask(digits) })
        })?;
    }
    ControlFlow::Continue(())
}

/// The members of a set that `ranks` selects: bit 0 stands for the first member, bit 1 for the
/// second, and so on.
pub(crate) fn members_at_ranks<T, S: AnySet<T>>(set: S, ranks: u16) -> S {
    let ranked = set.iter().enumerate();
    ranked.filter(|(rank, _)| ranks >> rank & 1 != 0).map(|(_, member)| member).collect()
}

/// Visits each choice of `size` of the masks whose union has just `size` bits. The visitor gets the
/// set of their indexes, and their union. Masks with fewer than two bits are skipped.
///
/// With a mask of digits for each cell, these are the naked subsets. With a mask of cells for each
/// digit they are the hidden ones, and with a mask of columns for each row they are fish.
pub(crate) fn each_locked_choice<M: Model>(
    masks: &M::PerDigit<u16>,
    size: usize,
    visit: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let usable = masks.as_ref().iter().enumerate().map(|(index, &mask)| {
        let bits = M::bit_count(mask);
        u16::from(bits >= 2 && bits <= size) << index
    });
    extend_choice::<M>(masks, size, usable.sum(), (0, 0), visit)
}

/// Adds each mask whose index is in `left` to the choice in turn, and goes on from there.
fn extend_choice<M: Model>(
    masks: &M::PerDigit<u16>,
    size: usize,
    mut left: u16,
    (chosen, union): (u16, u16),
    visit: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let missing = size - M::bit_count(chosen);
    while M::bit_count(left) >= missing {
        let index = left.trailing_zeros() as usize;
        left &= left - 1;
        let (chosen, union) = (chosen | 1 << index, union | masks[index]);
        if missing > 1 && M::bit_count(union) <= size {
            extend_choice::<M>(masks, size, left, (chosen, union), visit)?;
        } else if missing == 1 && M::bit_count(union) == size {
            visit(chosen, union)?;
        }
    }
    ControlFlow::Continue(())
}

impl<M: Model> Subset<M> {
    /// The houses that it acts on.
    pub fn houses(self, rules: &M::Rules) -> M::HouseSet {
        match self.kind {
            SubsetKind::Naked => rules.shared_houses(self.cells),
            SubsetKind::Hidden => self.house.into(),
        }
    }

    pub fn eliminations(
        self,
        position: &impl AnyPosition<M>,
    ) -> impl Iterator<Item = M::Candidate> {
        let rules = position.rules();
        let (cells, digits) = match self.kind {
            SubsetKind::Naked => {
                let around = self
                    .houses(rules)
                    .iter()
                    .fold(M::CellSet::EMPTY, |all, h| all | rules.cells_of(h));
                (around - self.cells, self.digits)
            }
            SubsetKind::Hidden => (self.cells, rules.all_digits() - self.digits),
        };
        open_candidates(position, cells, digits)
    }

    pub fn evidence(self, position: &impl AnyPosition<M>) -> SubsetEvidence<M> {
        let candidates = open_candidates(position, self.cells, self.digits).collect();
        SubsetEvidence { subset: self, candidates }
    }
}
