//! Classic 9x9 Sudoku as a model.

use std::iter;

use super::*;
use crate::logic::families::templates;
use crate::logic::queries::bit_count;
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position};

/// The types at the root of the crate. They have only one set of rules, so it stands for that too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Classic;

impl Model for Classic {
    type Cell = Cell;
    type Digit = Digit;
    type House = House;
    type Candidate = Candidate;
    type CellSet = CellSet;
    type DigitSet = DigitSet;
    type HouseSet = HouseSet;
    type Rules = Self;
    type Position = Position;
    type PerDigit<T: Copy + Default> = [T; 9];

    const HAS_SHORT_NAMES: bool = true;

    #[inline]
    fn bit_count(mask: u16) -> usize {
        bit_count(mask)
    }

    #[inline]
    fn digit_mask(digits: DigitSet) -> u16 {
        digits.bits()
    }

    #[inline]
    fn digits_from_mask(mask: u16) -> DigitSet {
        DigitSet::from_bits(mask)
    }
}

implement_values!(Classic);

impl AnyHouse<Classic> for House {
    #[inline]
    fn basic_kind(self) -> Option<HouseKind> {
        Some(self.kind())
    }

    fn number(self) -> usize {
        self.number()
    }

    fn plural(self) -> Option<&'static str> {
        Some(match self.kind() {
            HouseKind::Row => "rows",
            HouseKind::Column => "columns",
            HouseKind::Box => "boxes",
        })
    }
}

impl AnyRules<Self> for Classic {
    #[inline]
    fn shared(&self) -> Self {
        Self
    }

    #[inline]
    fn cells(&self) -> CellSet {
        CellSet::ALL
    }

    #[inline]
    fn digits(&self) -> impl Iterator<Item = Digit> + Clone {
        Digit::all()
    }

    #[inline]
    fn all_digits(&self) -> DigitSet {
        DigitSet::ALL
    }

    #[inline]
    fn all_houses(&self) -> HouseSet {
        HouseSet::ALL
    }

    #[inline]
    fn houses(&self) -> impl Iterator<Item = House> + Clone {
        House::all()
    }

    #[inline]
    fn houses_of_kind(&self, kind: Option<HouseKind>) -> impl Iterator<Item = House> {
        let indexes = match kind {
            Some(HouseKind::Row) => 0..9,
            Some(HouseKind::Column) => 9..18,
            Some(HouseKind::Box) => 18..27,
            None => 0..0,
        };
        indexes.map(House::from_index)
    }

    #[inline]
    fn squares(&self) -> impl Iterator<Item = Square<Self>> {
        iter::once(Square {
            cells: CellSet::ALL,
            rows: HouseSet::from_bits(0o777),
            columns: HouseSet::from_bits(0o777 << 9),
            boxes: HouseSet::from_bits(0o777 << 18),
        })
    }

    #[inline]
    fn cells_of(&self, house: House) -> CellSet {
        house.cells()
    }

    #[inline]
    fn houses_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = House> {
        cell.houses().into_iter()
    }

    #[inline]
    fn peers(&self, cell: Cell) -> CellSet {
        cell.peers()
    }

    #[inline]
    fn box_of(&self, cell: Cell) -> Option<House> {
        Some(House::block(cell.block()))
    }
}

impl AnyPosition<Classic> for Position {
    #[inline]
    fn rules(&self) -> &Classic {
        &Classic
    }

    #[inline]
    fn empty_cells(&self) -> CellSet {
        self.empty_cells()
    }

    #[inline]
    fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates(cell)
    }

    #[inline]
    fn places(&self, digit: Digit) -> CellSet {
        self.places(digit)
    }

    #[inline]
    fn place(&mut self, candidate: Candidate) {
        self.place(candidate);
    }

    #[inline]
    fn eliminate(&mut self, candidate: Candidate) {
        self.eliminate(candidate);
    }

    fn doubtful_places(&self, digit: Digit) -> CellSet {
        templates::impossible_places(self, digit)
    }
}
