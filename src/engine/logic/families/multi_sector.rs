//! Multi-sector locked sets (MSLS), of which the SK Loop is a special case.
//!
//! Each digit's places in a set of empty cells are covered by houses, and each of those houses can
//! fill one cell with the digit. If there are just as many of them as cells, every one must.

use std::ops::ControlFlow;

use super::covers::{cells_in, cover_size, covers};
use crate::logic::model::Classic;
use crate::logic::queries::{as_candidates, candidates_in};
use crate::logic::{OnStep, Step, Technique};
use crate::{Candidate, CellSet, Digit, House, HouseSet, Position};

/// Smaller sets are better seen as subsets, loops or Sue de Coq.
pub(crate) const FEWEST_CELLS: usize = 12;

/// Where the cells of a set come from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Layout {
    /// They lie where these rows and columns cross.
    Crossing { rows: HouseSet, columns: HouseSet },
    /// They are in line with one of these four filled cells, and in its box.
    Loop { corners: CellSet },
}

#[derive(Debug)]
pub(crate) struct MultiSectorSet {
    pub layout: Layout,
    pub cells: CellSet,
    pub candidates: Vec<Candidate>,
    /// For each digit, houses that hold all its places in the set.
    pub covers: [HouseSet; 9],
}

/// Turns sets of cells into steps, and passes on those that eliminate something new.
pub(crate) struct Reporter<'a> {
    technique: Technique,
    position: &'a Position,
    /// For each digit, the places that no step has eliminated yet.
    remaining: [CellSet; 9],
    on_step: OnStep<'a>,
}

impl<'a> Reporter<'a> {
    pub fn new(technique: Technique, position: &'a Position, on_step: OnStep<'a>) -> Self {
        let remaining = std::array::from_fn(|index| position.places(Digit::from_index(index)));
        Self { technique, position, remaining, on_step }
    }

    /// Reports the steps of the cells, if the allowed houses make them a locked set. A digit may
    /// have several smallest covers, so one set can give several steps.
    pub fn offer(&mut self, layout: Layout, cells: CellSet, allowed: HouseSet) -> ControlFlow<()> {
        let Some(choices) = smallest_covers(self.position, cells, allowed) else {
            return ControlFlow::Continue(());
        };
        while let Some(covers) = self.most_useful_covers(cells, &choices) {
            let candidates = candidates_in(self.position, cells).collect();
            let set = MultiSectorSet { layout, cells, candidates, covers };
            if !set.is_all_one_piece(self.position) {
                break;
            }
            let mut eliminations = Vec::new();
            for digit in Digit::all() {
                let ruled_out = ruled_out_by(covers[digit.index()], cells);
                eliminations.extend(as_candidates(self.position.places(digit) & ruled_out, digit));
                self.remaining[digit.index()] -= ruled_out;
            }
            (self.on_step)(Step::eliminating(&Classic, self.technique, eliminations, set))?;
        }
        ControlFlow::Continue(())
    }

    /// For each digit, the cover that makes the most new eliminations, unless none makes any.
    fn most_useful_covers(
        &self,
        cells: CellSet,
        choices: &[Vec<HouseSet>],
    ) -> Option<[HouseSet; 9]> {
        let mut best = [HouseSet::EMPTY; 9];
        let mut total_gain = 0;
        for (index, covers) in choices.iter().enumerate() {
            let gain = |cover| (ruled_out_by(cover, cells) & self.remaining[index]).len();
            best[index] = covers.iter().copied().max_by_key(|&cover| gain(cover))?;
            total_gain += gain(best[index]);
        }
        (total_gain > 0).then_some(best)
    }
}

/// Each digit's smallest covers, if their sizes add up to the number of cells.
fn smallest_covers(
    position: &Position,
    cells: CellSet,
    allowed: HouseSet,
) -> Option<Vec<Vec<HouseSet>>> {
    // With a smaller sum the position would have no solution.
    let mut unused = cells.len();
    let mut sizes = [0; 9];
    for digit in Digit::all() {
        sizes[digit.index()] = cover_size(position.places(digit) & cells, allowed, unused)?;
        unused -= sizes[digit.index()];
    }
    let covers_of =
        |digit: Digit| covers(position.places(digit) & cells, allowed, sizes[digit.index()]);
    (unused == 0).then(|| Digit::all().map(covers_of).collect())
}

/// The cells that can't have a digit if each house of its cover fills a different one of `cells`
/// with it: the rest of those houses, and any cell that is in two of them.
fn ruled_out_by(cover: HouseSet, cells: CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for house in cover {
        twice |= once & house.cells();
        once |= house.cells();
    }
    (once - cells) | twice
}

impl MultiSectorSet {
    /// Whether the covers join all the cells together. If they don't, each piece is a smaller
    /// locked set, such as a naked pair, and the others only hide it.
    fn is_all_one_piece(&self, position: &Position) -> bool {
        let mut piece: CellSet = self.cells.first().into_iter().collect();
        loop {
            let before = piece;
            for digit in Digit::all() {
                let places = position.places(digit) & self.cells;
                let reaches_piece = |house: &House| house.cells().intersects(places & piece);
                let joining = self.covers[digit.index()].iter().filter(reaches_piece).collect();
                piece |= places & cells_in(joining);
            }
            if piece == before {
                return piece == self.cells;
            }
        }
    }
}
