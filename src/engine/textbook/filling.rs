//! A grid that backtracking is filling in, which can say what fits in a cell.

use std::fmt::Debug;
use std::sync::Arc;

use crate::general::{self, Condition, Rules};
use crate::logic::model::{Classic, General, Model};
use crate::{Cell, Digit, DigitSet, Grid, House, Position};

/// A model that the textbook methods can search.
pub trait SearchModel: Model {
    type Filling: Filling<Self>;

    fn digit(index: usize) -> Self::Digit;

    /// The cell at this offset in a house that a search has chosen.
    fn cell_of(house: Self::House, offset: usize) -> Self::Cell;
}

pub trait Filling<M: Model>: Clone + Debug {
    type Grid;
    /// What it needs to know of a cell at every visit, worked out once.
    type Houses: Copy + Debug;

    fn houses(cell: M::Cell) -> Self::Houses;
    fn new(start: &M::Position) -> Self;
    fn grid(&self) -> &Self::Grid;
    fn breaks_a_rule(&self) -> bool;
    /// Those of the candidates that would break no rule in this empty cell.
    fn fitting(&self, cell: M::Cell, houses: Self::Houses, candidates: M::DigitSet) -> M::DigitSet;
    fn place(&mut self, cell: M::Cell, houses: Self::Houses, digit: M::Digit);
    /// Empties a cell, and returns the digit that it held.
    fn clear(&mut self, cell: M::Cell, houses: Self::Houses) -> Option<M::Digit>;
}

impl SearchModel for Classic {
    type Filling = ClassicFilling;

    fn digit(index: usize) -> Digit {
        Digit::from_index(index)
    }

    fn cell_of(house: House, offset: usize) -> Cell {
        house.cell(offset)
    }
}

#[derive(Clone, Debug)]
pub struct ClassicFilling {
    grid: Grid,
    /// The digits in each house.
    used: [DigitSet; 27],
}

impl Filling<Classic> for ClassicFilling {
    type Grid = Grid;
    type Houses = [House; 3];

    fn houses(cell: Cell) -> [House; 3] {
        cell.houses()
    }

    fn new(start: &Position) -> Self {
        let mut filling = Self { grid: Grid::EMPTY, used: [DigitSet::EMPTY; 27] };
        start.grid().digits().for_each(|(cell, digit)| filling.place(cell, cell.houses(), digit));
        filling
    }

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn breaks_a_rule(&self) -> bool {
        self.grid.clashes().next().is_some()
    }

    #[inline]
    fn fitting(&self, _: Cell, [row, column, block]: [House; 3], candidates: DigitSet) -> DigitSet {
        candidates - (self.used[row.index()] | self.used[column.index()] | self.used[block.index()])
    }

    #[inline]
    fn place(&mut self, cell: Cell, houses: [House; 3], digit: Digit) {
        self.grid.set(cell, Some(digit));
        houses.iter().for_each(|house| self.used[house.index()].insert(digit));
    }

    #[inline]
    fn clear(&mut self, cell: Cell, houses: [House; 3]) -> Option<Digit> {
        let digit = self.grid.get(cell)?;
        self.grid.set(cell, None);
        houses.iter().for_each(|house| self.used[house.index()].remove(digit));
        Some(digit)
    }
}

impl SearchModel for General {
    type Filling = GeneralFilling;

    fn digit(index: usize) -> general::Digit {
        general::Digit::from_index(index)
    }

    /// Only the algorithms for classic puzzles choose a house, so it is a classic one.
    fn cell_of(house: general::House, offset: usize) -> general::Cell {
        let classic = match house.kind() {
            general::HouseKind::Row => House::row,
            general::HouseKind::Column => House::column,
            _ => House::block,
        };
        classic(house.number()).cell(offset).into()
    }
}

#[derive(Clone, Debug)]
pub struct GeneralFilling {
    rules: Arc<Rules>,
    grid: general::Grid,
    /// The cells that hold each digit.
    holders: [general::CellSet; general::Digit::COUNT],
}

impl Filling<General> for GeneralFilling {
    type Grid = general::Grid;
    type Houses = ();

    fn houses(_: general::Cell) {}

    fn new(start: &general::Position) -> Self {
        let rules = start.rules().clone();
        let mut filling =
            Self { grid: general::Grid::empty(rules.shape()), rules, holders: Default::default() };
        start.grid().digits().for_each(|(cell, digit)| filling.place(cell, (), digit));
        filling
    }

    fn grid(&self) -> &general::Grid {
        &self.grid
    }

    fn breaks_a_rule(&self) -> bool {
        !self.rules.clashes(&self.grid).is_empty()
    }

    fn fitting(
        &self,
        cell: general::Cell,
        (): (),
        candidates: general::DigitSet,
    ) -> general::DigitSet {
        let peers = self.rules.peers(cell);
        let mut fitting = candidates.filter(|digit| !self.holders[digit.index()].intersects(peers));
        for constraint in self.rules.constraints_of(cell) {
            if !matches!(constraint.condition, Condition::Distinct) {
                fitting = self.fitting_constraint(constraint, cell, fitting);
            }
        }
        fitting
    }

    fn place(&mut self, cell: general::Cell, (): (), digit: general::Digit) {
        self.grid.set(cell, Some(digit));
        self.holders[digit.index()].insert(cell);
    }

    fn clear(&mut self, cell: general::Cell, (): ()) -> Option<general::Digit> {
        let digit = self.grid.get(cell)?;
        self.grid.set(cell, None);
        self.holders[digit.index()].remove(cell);
        Some(digit)
    }
}

impl GeneralFilling {
    /// Those of the digits with which the constraint can be met, if its other empty cells may hold
    /// any digit.
    fn fitting_constraint(
        &self,
        constraint: &general::Constraint,
        cell: general::Cell,
        digits: general::DigitSet,
    ) -> general::DigitSet {
        let mut possible = Vec::with_capacity(constraint.cells.len());
        let can_be_met = |&digit: &general::Digit| {
            let held = |other| if other == cell { Some(digit) } else { self.grid.get(other) };
            possible.clear();
            possible.extend(
                constraint
                    .cells
                    .iter()
                    .map(|&other| held(other).map_or(self.rules.digits(), From::from)),
            );
            constraint.condition.narrow(&mut possible)
        };
        digits.iter().filter(can_be_met).collect()
    }
}
