//! Fish of every kind, from the X-Wing to the finned mutant whale.
//!
//! `n` base houses need `n` copies of a digit. If all their places lie in `n` cover houses, those
//! copies fill the covers, and the covers' other places are eliminated. A place of a base that is
//! in no cover, or that is in two bases, is a fin. With fins, only the places that see all of them
//! are eliminated.

use std::ops::{ControlFlow, RangeInclusive};

use super::subsets;
use crate::logic::model::*;
use crate::logic::queries::as_candidates;
use crate::logic::{Context, OnStep, Step, Technique};

#[derive(Debug)]
pub(crate) struct Fish<M: Model> {
    pub digit: M::Digit,
    pub bases: M::HouseSet,
    pub covers: M::HouseSet,
    /// The digit's places in the bases, fins included.
    pub body: M::CellSet,
    pub fins: M::CellSet,
    /// The fins that lie in two bases.
    pub shared: M::CellSet,
}

/// Which houses a fish may be made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FishShape {
    /// Rows against columns.
    Basic,
    /// The same, with boxes on either side.
    Franken,
    /// Any houses.
    Mutant,
}

impl FishShape {
    /// The houses that the bases and the covers may be chosen from, both ways round.
    fn allowed_houses<M: Model>(
        self,
        square: Square<M>,
    ) -> impl Iterator<Item = (M::HouseSet, M::HouseSet)> {
        let Square { rows, columns, boxes, .. } = square;
        let (one, other) = match self {
            Self::Basic => (rows, columns),
            Self::Franken => (rows | boxes, columns | boxes),
            Self::Mutant => (rows | columns | boxes, rows | columns | boxes),
        };
        [(one, other), (other, one)].into_iter().take(if one == other { 1 } else { 2 })
    }

    /// The simplest shape that fits.
    fn of<M: Model>(square: Square<M>, bases: M::HouseSet, covers: M::HouseSet) -> Self {
        let fits = |shape: &Self| {
            shape.allowed_houses(square).any(|p| bases.is_subset(p.0) && covers.is_subset(p.1))
        };
        [Self::Basic, Self::Franken].into_iter().find(fits).unwrap_or(Self::Mutant)
    }
}

/// The X-Wing, Swordfish or Jellyfish, of size 2, 3 or 4. With no fins, a fish is a subset of the
/// digit's rows and columns, which is ten times quicker to find.
pub(crate) fn plain<M: Model>(
    technique: Technique,
    size: usize,
    context: &Context<M>,
    on_step: OnStep<M>,
) -> ControlFlow<()> {
    let rules = context.position.rules();
    for square in rules.squares() {
        let Some(corner) = square.cells.first() else { continue };
        for digit in context.digits_to_try() {
            let places = context.position.places(digit);
            let [mut rows, mut columns] = [M::PerDigit::<u16>::default(); 2];
            for cell in places & square.cells {
                let (row, column) = (cell.row() - corner.row(), cell.column() - corner.column());
                rows[row] |= 1 << column;
                columns[column] |= 1 << row;
            }
            let chosen = |lines: M::HouseSet, ranks| {
                let lines = subsets::members_at_ranks(lines, ranks).iter();
                lines.fold(Houses::default(), |chosen, line| chosen.with(rules, line, places))
            };
            for (crossings, lines) in
                [rows, columns].iter().zip(FishShape::Basic.allowed_houses(square))
            {
                subsets::each_locked_choice::<M>(crossings, size, &mut |bases, covers| {
                    let (bases, covers) = (chosen(lines.0, bases), chosen(lines.1, covers));
                    let (fish, eliminated) = Fish::new(rules, digit, &bases, &covers);
                    if eliminated.is_empty() {
                        return ControlFlow::Continue(());
                    }
                    on_step(Step::eliminating(
                        rules,
                        technique,
                        as_candidates(eliminated, digit),
                        fish,
                    ))
                })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// Finned basic fish, sashimi or not, or franken or mutant fish with or without fins.
pub(crate) fn with_fins<M: Model>(
    technique: Technique,
    shape: FishShape,
    sizes: RangeInclusive<usize>,
    context: &Context<M>,
    on_step: OnStep<M>,
) -> ControlFlow<()> {
    let rules = context.position.rules();
    // Most digits have no doubtful places, and so need no search.
    let mut wanted: Vec<_> =
        rules.digits().map(|digit| context.position.doubtful_places(digit)).collect();
    for size in sizes {
        for (digit, wanted) in rules.digits().zip(&mut wanted) {
            let places = context.position.places(digit);
            let usable = |&house: &M::House| (places & rules.cells_of(house)).len() >= 2;
            for square in rules.squares() {
                for (bases, covers) in shape.allowed_houses(square) {
                    let mut search = FishSearch {
                        technique,
                        shape,
                        context,
                        square,
                        digit,
                        places,
                        size,
                        covers,
                        wanted,
                        on_step,
                    };
                    search.add_base(Houses::default(), bases.iter().filter(usable).collect())?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl<M: Model> Fish<M> {
    /// The fish, and the places that it rules out.
    fn new(
        rules: &impl AnyRules<M>,
        digit: M::Digit,
        bases: &Houses<M>,
        covers: &Houses<M>,
    ) -> (Self, M::CellSet) {
        let (body, shared) = (bases.places, bases.overlap);
        let fins = (body - covers.places) | shared;
        // A place in two covers would use up both, and leave the other bases one short.
        let eliminated = ((covers.places - body) | covers.overlap) & rules.seeing_all(fins);
        (Self { digit, bases: bases.houses, covers: covers.houses, body, fins, shared }, eliminated)
    }
}

/// The bases or the covers chosen so far.
#[derive(Clone, Copy, Default)]
struct Houses<M: Model> {
    houses: M::HouseSet,
    /// The digit's places in them.
    places: M::CellSet,
    /// Those in more than one.
    overlap: M::CellSet,
}

impl<M: Model> Houses<M> {
    fn with(self, rules: &M::Rules, house: M::House, places: M::CellSet) -> Self {
        let added = places & rules.cells_of(house);
        Self {
            houses: self.houses | house.into(),
            places: self.places | added,
            overlap: self.overlap | (self.places & added),
        }
    }
}

/// The search for fish of one digit, size and shape. It chooses the bases, and then the covers.
struct FishSearch<'a, 'f, M: Model> {
    technique: Technique,
    shape: FishShape,
    context: &'a Context<'a, M>,
    square: Square<M>,
    digit: M::Digit,
    places: M::CellSet,
    size: usize,
    covers: M::HouseSet,
    /// The places that a fish could still usefully eliminate.
    wanted: &'a mut M::CellSet,
    on_step: &'a mut (dyn FnMut(Step<M>) -> ControlFlow<()> + 'f),
}

impl<M: Model> FishSearch<'_, '_, M> {
    /// Adds bases from `choices` until there are enough, and then looks for covers.
    fn add_base(&mut self, bases: Houses<M>, mut choices: M::HouseSet) -> ControlFlow<()> {
        let rules = self.context.position.rules();
        let targets = *self.wanted & rules.seeing_all(bases.overlap);
        if targets.is_empty() || bases.houses.len() + choices.len() < self.size {
            return ControlFlow::Continue(());
        }
        if bases.houses.len() == self.size {
            self.context.stop_if_cancelled()?;
            let choices = self.covers - bases.houses;
            return self.add_cover(&bases, Houses::default(), choices, bases.places, targets);
        }
        for house in choices {
            choices.remove(house);
            self.add_base(bases.with(rules, house, self.places), choices)?;
        }
        ControlFlow::Continue(())
    }

    /// Accounts for the first `open` place of the bases. Either a house through it becomes a cover,
    /// or it becomes a fin, and then only the `targets` that see it can still be eliminated.
    fn add_cover(
        &mut self,
        bases: &Houses<M>,
        covers: Houses<M>,
        mut choices: M::HouseSet,
        open: M::CellSet,
        targets: M::CellSet,
    ) -> ControlFlow<()> {
        let rules = self.context.position.rules();
        if covers.houses.len() == self.size {
            return self.report(bases, &covers);
        }
        let Some(cell) = open.first() else { return ControlFlow::Continue(()) };
        for house in rules.houses_of(cell) {
            if choices.contains(house) {
                choices.remove(house);
                let covers = covers.with(rules, house, self.places);
                self.add_cover(bases, covers, choices, open - rules.cells_of(house), targets)?;
            }
        }
        let targets = targets & rules.peers(cell);
        if targets.is_empty() {
            return ControlFlow::Continue(());
        }
        self.add_cover(bases, covers, choices, open - cell.into(), targets)
    }

    fn report(&mut self, bases: &Houses<M>, covers: &Houses<M>) -> ControlFlow<()> {
        let rules = self.context.position.rules();
        let (fish, eliminated) = Fish::new(rules, self.digit, bases, covers);
        let is_plain = self.shape == FishShape::Basic && fish.fins.is_empty();
        if !eliminated.intersects(*self.wanted)
            || is_plain
            || FishShape::of(self.square, fish.bases, fish.covers) != self.shape
        {
            return ControlFlow::Continue(());
        }
        let mut step =
            Step::eliminating(rules, self.technique, as_candidates(eliminated, self.digit), fish);
        if self.shape != FishShape::Basic {
            // Hundreds of fish can make the same elimination, so only the smallest is reported.
            *self.wanted -= eliminated;
            // These techniques span several sizes, and each further house adds 0.2.
            step = step.harder_by(2 * (self.size as u8 - 2));
        }
        (self.on_step)(step)
    }
}
