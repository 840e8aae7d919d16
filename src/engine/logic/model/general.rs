//! Sudoku of any shape and rules as a model.

use std::sync::Arc;

use super::*;
use crate::general::{
    self, Candidate, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position, Rules,
};
use crate::logic::families::templates;
use crate::logic::wording::conflicts;

/// The types of [`crate::general`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct General;

impl Model for General {
    type Cell = Cell;
    type Digit = Digit;
    type House = House;
    type Candidate = Candidate;
    type CellSet = CellSet;
    type DigitSet = DigitSet;
    type HouseSet = HouseSet;
    type Rules = Arc<Rules>;
    type Position = Position;
    type PerDigit<T: Copy + Default> = [T; Digit::COUNT];

    const HAS_SHORT_NAMES: bool = false;

    #[inline]
    fn bit_count(mask: u16) -> usize {
        mask.count_ones() as usize
    }

    #[inline]
    fn digit_mask(digits: DigitSet) -> u16 {
        digits.bits()
    }

    #[inline]
    fn digits_from_mask(mask: u16) -> DigitSet {
        DigitSet::from_bits(mask)
    }

    fn explain_conflicts(step: &Step<Self>, pictures: &mut [Picture<Self>]) {
        // The techniques of variants speak of the rules themselves.
        if step.technique().holds_on_classic() && !step.rules().is_classic() {
            conflicts::explain_in(step.rules(), pictures);
        }
    }
}

implement_values!(General);

impl AnyHouse<General> for House {
    #[inline]
    fn basic_kind(self) -> Option<HouseKind> {
        match self.kind() {
            general::HouseKind::Row => Some(HouseKind::Row),
            general::HouseKind::Column => Some(HouseKind::Column),
            general::HouseKind::Box | general::HouseKind::Region => Some(HouseKind::Box),
            _ => None,
        }
    }

    fn number(self) -> usize {
        self.number()
    }

    fn plural(self) -> Option<&'static str> {
        match self.kind() {
            _ if self.samurai_grid().is_some() => None,
            general::HouseKind::Row => Some("rows"),
            general::HouseKind::Column => Some("columns"),
            general::HouseKind::Box => Some("boxes"),
            general::HouseKind::Region => Some("regions"),
            _ => None,
        }
    }
}

impl AnyRules<General> for Arc<Rules> {
    fn shared(&self) -> Self {
        self.clone()
    }

    #[inline]
    fn cells(&self) -> CellSet {
        Rules::cells(self)
    }

    #[inline]
    fn digits(&self) -> impl Iterator<Item = Digit> + Clone {
        self.all_digits().iter()
    }

    #[inline]
    fn all_digits(&self) -> DigitSet {
        Rules::digits(self)
    }

    fn all_houses(&self) -> HouseSet {
        self.houses().collect()
    }

    #[inline]
    fn houses(&self) -> impl Iterator<Item = House> + Clone {
        Rules::houses(self).iter().copied()
    }

    fn houses_of_kind(&self, kind: Option<HouseKind>) -> impl Iterator<Item = House> {
        self.houses().filter(move |house| house.basic_kind() == kind)
    }

    fn squares(&self) -> impl Iterator<Item = Square<General>> {
        self.shape().grids().iter().map(|&corner| {
            let cells = self.shape().grid_cells(corner);
            let is_inside = |&house: &House| self.cells_of(house).is_subset(cells);
            let inside = |kind| self.houses_of_kind(Some(kind)).filter(is_inside).collect();
            Square {
                cells,
                rows: inside(HouseKind::Row),
                columns: inside(HouseKind::Column),
                boxes: inside(HouseKind::Box),
            }
        })
    }

    #[inline]
    fn cells_of(&self, house: House) -> CellSet {
        Rules::cells_of(self, house)
    }

    #[inline]
    fn houses_of(&self, cell: Cell) -> impl DoubleEndedIterator<Item = House> {
        Rules::houses_of(self, cell).iter().copied()
    }

    #[inline]
    fn peers(&self, cell: Cell) -> CellSet {
        Rules::peers(self, cell)
    }

    fn forbidden_with(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        Rules::forbidden_with(self, candidate)
    }

    fn forbids(&self, one: Candidate, other: Candidate) -> bool {
        Rules::forbids(self, one, other)
    }
}

impl AnyPosition<General> for Position {
    #[inline]
    fn rules(&self) -> &Arc<Rules> {
        self.rules()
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
        templates::doubtful_in_variant(self, digit)
    }
}
