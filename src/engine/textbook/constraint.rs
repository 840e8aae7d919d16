//! Sudoku's rules as 324 constraints, each of which exactly one placement must meet.

use std::fmt;

use super::filling::SearchModel;
use crate::logic::model::*;
use crate::{Candidate, Cell, Digit, House, Position};

/// Something that a solution has exactly one of. A candidate that would meet it is an *option*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constraint<M: Model = Classic> {
    /// The cell holds a digit.
    Cell(M::Cell),
    /// The house holds the digit.
    House(M::House, M::Digit),
}

impl Constraint {
    pub(super) const COUNT: usize = 81 + 27 * 9;

    /// The cells in row order, then each row's digits from 1 to 9, each column's, and each box's.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The four constraints that a placement meets, in the order of [`Self::all`].
    pub(super) fn met_by(Candidate { cell, digit }: Candidate) -> [Self; 4] {
        let [row, column, block] = cell.houses().map(|house| Self::House(house, digit));
        [Self::Cell(cell), row, column, block]
    }

    /// Its place in [`Self::all`].
    pub(super) const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => 81 + house.index() * 9 + digit.index(),
        }
    }

    pub(super) const fn from_index(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::Cell(Cell::from_index(index)),
            Some(rest) => Self::House(House::from_index(rest / 9), Digit::from_index(rest % 9)),
        }
    }

    /// Whether a digit of the position meets it already.
    pub(super) fn is_met(self, position: &Position) -> bool {
        let grid = position.grid();
        match self {
            Self::Cell(cell) => grid.get(cell).is_some(),
            Self::House(house, digit) => house.cells().iter().any(|c| grid.get(c) == Some(digit)),
        }
    }
}

impl<M: SearchModel> Constraint<M> {
    /// One of the placements that would meet it on an empty grid, numbered from 0.
    fn placement(self, number: usize) -> M::Candidate {
        match self {
            Self::Cell(cell) => M::digit(number).in_cell(cell),
            Self::House(house, digit) => digit.in_cell(M::cell_of(house, number)),
        }
    }
}

/// A constraint that a search has chosen to meet next, with the options that it had at that time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choice<M: Model = Classic> {
    pub(super) constraint: Constraint<M>,
    /// A bit for each of the constraint's placements that is an option.
    pub(super) options: u16,
}

impl Choice {
    /// The constraint, with those of its placements that pass the test as its options.
    pub(super) fn new(constraint: Constraint, is_option: impl Fn(Candidate) -> bool) -> Self {
        let numbers = (0..9).filter(|&number| is_option(constraint.placement(number)));
        Self { constraint, options: numbers.map(|number| 1 << number).sum() }
    }

    /// The constraint, with the position's candidates as its options.
    pub(super) fn in_position(constraint: Constraint, position: &Position) -> Self {
        Self::new(constraint, |candidate| position.has(candidate))
    }
}

impl<M: SearchModel> Choice<M> {
    #[inline]
    pub(super) fn of_cell(cell: M::Cell, digits: M::DigitSet) -> Self {
        Self { constraint: Constraint::Cell(cell), options: M::digit_mask(digits) }
    }

    /// The constraint to meet.
    pub const fn constraint(self) -> Constraint<M> {
        self.constraint
    }

    /// The options in the order of trying: a cell's digits from the smallest, or a digit's places
    /// in row order.
    pub fn options(self) -> impl Iterator<Item = M::Candidate> + Clone {
        let numbers =
            (0..u16::BITS as usize).filter(move |number| self.options & (1 << number) != 0);
        numbers.map(move |number| self.constraint.placement(number))
    }

    /// The option that is tried after this one, unless it is the last.
    pub fn option_after(self, option: M::Candidate) -> Option<M::Candidate> {
        self.options().skip_while(|&earlier| earlier != option).nth(1)
    }

    /// Whether there are several options, so that placing any of them is a guess.
    #[inline]
    pub const fn is_guess(self) -> bool {
        self.options & self.options.wrapping_sub(1) != 0
    }
}

impl<M: SearchModel> fmt::Debug for Choice<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} ", self.constraint)?;
        f.debug_list().entries(self.options()).finish()
    }
}
