//! Conversions between the classic types and the general ones. Each classic value has a general
//! one, and `as_classic` goes back where it can.

use super::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, HouseSet, Kind, Position,
    Puzzle, Rules, Shape,
};

impl From<crate::Cell> for Cell {
    #[inline]
    fn from(cell: crate::Cell) -> Self {
        Self::at(cell.row(), cell.column())
    }
}

impl From<crate::Digit> for Digit {
    #[inline]
    fn from(digit: crate::Digit) -> Self {
        Self::from_index(digit.index())
    }
}

impl From<crate::Candidate> for Candidate {
    #[inline]
    fn from(candidate: crate::Candidate) -> Self {
        Self::new(candidate.cell.into(), candidate.digit.into())
    }
}

impl From<crate::House> for House {
    fn from(house: crate::House) -> Self {
        let kind = match house.kind() {
            crate::HouseKind::Row => HouseKind::Row,
            crate::HouseKind::Column => HouseKind::Column,
            crate::HouseKind::Box => HouseKind::Box,
        };
        Self::new(kind, house.number()).expect("any grid may have nine of each")
    }
}

impl From<crate::DigitSet> for DigitSet {
    #[inline]
    fn from(digits: crate::DigitSet) -> Self {
        Self::from_bits(digits.bits())
    }
}

impl From<crate::CellSet> for CellSet {
    fn from(cells: crate::CellSet) -> Self {
        cells.iter().map(Cell::from).collect()
    }
}

impl From<crate::HouseSet> for HouseSet {
    fn from(houses: crate::HouseSet) -> Self {
        houses.iter().map(House::from).collect()
    }
}

impl From<crate::Grid> for Grid {
    fn from(classic: crate::Grid) -> Self {
        let mut grid = Self::empty(Shape::CLASSIC);
        classic.digits().for_each(|(cell, digit)| grid.set(cell.into(), Some(digit.into())));
        grid
    }
}

impl From<crate::Grid> for Puzzle {
    fn from(givens: crate::Grid) -> Self {
        Self::new(Rules::plain(Shape::CLASSIC), givens.into())
    }
}

impl From<&crate::Position> for Position {
    fn from(classic: &crate::Position) -> Self {
        let mut position = Puzzle::from(classic.puzzle()).position_with(&(*classic.grid()).into());
        for cell in classic.empty_cells() {
            for digit in position.candidates(cell.into()) - classic.candidates(cell).into() {
                position.eliminate(Candidate::new(cell.into(), digit));
            }
        }
        position
    }
}

#[doc(hidden)]
impl Cell {
    /// The classic cell, if it is in the first nine rows and columns.
    pub fn as_classic(self) -> Option<crate::Cell> {
        (self.row() < 9 && self.column() < 9).then(|| crate::Cell::at(self.row(), self.column()))
    }
}

#[doc(hidden)]
impl Digit {
    /// The classic digit, if it is at most 9.
    pub const fn as_classic(self) -> Option<crate::Digit> {
        crate::Digit::new(self.get())
    }
}

#[doc(hidden)]
impl DigitSet {
    /// The classic set, if no member is above 9.
    pub fn as_classic(self) -> Option<crate::DigitSet> {
        self.is_subset(crate::DigitSet::ALL.into()).then(|| crate::DigitSet::from_bits(self.bits()))
    }
}

impl CellSet {
    /// The classic set, if every member is classic.
    pub fn as_classic(self) -> Option<crate::CellSet> {
        self.iter().map(Cell::as_classic).collect()
    }
}

#[doc(hidden)]
impl Grid {
    /// The classic grid, if it has the classic shape.
    pub fn as_classic(&self) -> Option<crate::Grid> {
        if self.shape() != Shape::CLASSIC {
            return None;
        }
        let mut classic = crate::Grid::EMPTY;
        for (cell, digit) in self.digits() {
            classic.set(cell.as_classic()?, digit.as_classic());
        }
        Some(classic)
    }
}

impl Rules {
    /// Whether the classic engine can work under these rules: those of classic Sudoku or a Sukaku.
    pub fn is_classic(&self) -> bool {
        self.shape() == Shape::CLASSIC && self.kinds().all(|kind| kind == Kind::Marks)
    }
}

#[doc(hidden)]
impl Puzzle {
    /// The givens, if they are the whole puzzle: it has classic rules, is no Sukaku, and came with
    /// no [title or drawings](Puzzle::source).
    pub fn as_classic(&self) -> Option<crate::Grid> {
        (self.rules().list().is_empty() && self.source().is_empty())
            .then(|| self.givens().as_classic())?
    }
}

#[doc(hidden)]
impl Position {
    /// The classic position with the same digits and candidates, if the [rules are
    /// classic](Rules::is_classic).
    pub fn as_classic(&self) -> Option<crate::Position> {
        let grid = self.rules().is_classic().then(|| self.grid().as_classic())??;
        let mut classic = crate::Position::new(&grid.restricted_to(self.givens().as_classic()?));
        grid.digits().for_each(|(cell, digit)| classic.place(crate::Candidate::new(cell, digit)));
        for cell in classic.empty_cells() {
            for digit in classic.candidates(cell) - self.candidates(cell.into()).as_classic()? {
                classic.eliminate(crate::Candidate::new(cell, digit));
            }
        }
        Some(classic)
    }
}
