//! The two models that a technique can run on, and what it may ask of either.
//!
//! A technique that needs only peers, houses and candidates is written once, over a [`Model`]. For
//! [`Classic`] the geometry is constant, so that code compiles to what a search written for 9x9
//! would. The traits' methods mean what those of the same name mean on the classic types.
//!
//! A function that takes `&impl AnyPosition<M>`, and not `&M::Position`, lets its callers leave `M`
//! to inference. The same goes for the other traits here.

mod classic;
mod general;
mod set;

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::IndexMut;

pub use classic::Classic;
pub use general::General;
pub use set::AnySet;

use super::{Picture, Step};
use crate::HouseKind;

/// A small value that can be copied, sorted and hashed.
pub trait Value: Copy + Ord + Hash + Debug + Send + Sync + 'static {}

impl<T: Copy + Ord + Hash + Debug + Send + Sync + 'static> Value for T {}

/// A family of board types. Nothing outside this crate can name or implement it.
pub trait Model: Value + Default {
    type Cell: AnyCell<Self>;
    type Digit: AnyDigit<Self>;
    type House: AnyHouse<Self>;
    type Candidate: AnyCandidate<Self>;
    type CellSet: AnySet<Self::Cell>;
    type DigitSet: AnySet<Self::Digit>;
    type HouseSet: AnySet<Self::House>;
    type Rules: AnyRules<Self>;
    type Position: AnyPosition<Self>;
    /// An array with an item for each digit, which is also one for each cell of a house.
    type PerDigit<T: Copy + Default>: Copy
        + Default
        + AsRef<[T]>
        + AsMut<[T]>
        + IndexMut<usize, Output = T>;

    /// Whether every row, column and digit is one character, so that notation can run them
    /// together, as in `r28c79`.
    const HAS_SHORT_NAMES: bool;

    /// How many bits are set in a mask that has a bit for each digit, or each cell of a house.
    fn bit_count(mask: u16) -> usize;

    /// The digits as a mask, in which bit 0 stands for 1.
    fn digit_mask(digits: Self::DigitSet) -> u16;

    fn digits_from_mask(mask: u16) -> Self::DigitSet;

    /// Adds to a step's pictures why candidates in them can't both be true, wherever the reason is more
    /// than a shared cell or house.
    fn explain_conflicts(_step: &Step<Self>, _pictures: &mut [Picture<Self>]) {}
}

pub trait AnyCell<M: Model>: Value + Display {
    fn row(self) -> usize;
    fn column(self) -> usize;
}

pub trait AnyDigit<M: Model>: Value + Display {
    fn index(self) -> usize;
    fn in_cell(self, cell: M::Cell) -> M::Candidate;
}

pub trait AnyHouse<M: Model>: Value + Display {
    /// Whether it is a row, a column or a box. A jigsaw's region counts as a box. A further house,
    /// such as a diagonal, is none of them.
    fn basic_kind(self) -> Option<HouseKind>;

    /// Which house of its kind it is, from 0.
    fn number(self) -> usize;

    /// The word for its kind in a list such as "rows 2 and 7", if its number is enough to name it.
    fn plural(self) -> Option<&'static str>;

    fn is_box(self) -> bool {
        self.basic_kind() == Some(HouseKind::Box)
    }
}

pub trait AnyCandidate<M: Model>: Value {
    fn cell(self) -> M::Cell;
    fn digit(self) -> M::Digit;

    #[inline]
    fn parts(self) -> (M::Cell, M::Digit) {
        (self.cell(), self.digit())
    }
}

/// One square grid. A samurai has five, and any other puzzle one.
#[derive(Clone, Copy)]
pub struct Square<M: Model> {
    pub cells: M::CellSet,
    pub rows: M::HouseSet,
    pub columns: M::HouseSet,
    pub boxes: M::HouseSet,
}

/// The geometry of a puzzle. Two cells "see" each other if they can't hold the same digit.
pub trait AnyRules<M: Model>: Clone + Debug + Send + Sync {
    /// A cheap copy, for a step to keep.
    fn shared(&self) -> M::Rules;
    fn cells(&self) -> M::CellSet;
    fn digits(&self) -> impl Iterator<Item = M::Digit> + Clone;
    fn all_digits(&self) -> M::DigitSet;
    fn all_houses(&self) -> M::HouseSet;
    fn houses(&self) -> impl Iterator<Item = M::House> + Clone;
    /// The houses with this [`AnyHouse::basic_kind`].
    fn houses_of_kind(&self, kind: Option<HouseKind>) -> impl Iterator<Item = M::House>;
    fn squares(&self) -> impl Iterator<Item = Square<M>>;
    fn cells_of(&self, house: M::House) -> M::CellSet;
    fn houses_of(&self, cell: M::Cell) -> impl DoubleEndedIterator<Item = M::House>;
    /// The cells that it sees.
    fn peers(&self, cell: M::Cell) -> M::CellSet;

    /// The candidates that a rule forbids together with this one, but for those of its cell and of
    /// its digit in its peers.
    fn forbidden_with(&self, _candidate: M::Candidate) -> impl Iterator<Item = M::Candidate> {
        std::iter::empty()
    }

    /// Whether `other` is among those forbidden with `one`.
    #[inline]
    fn forbids(&self, _one: M::Candidate, _other: M::Candidate) -> bool {
        false
    }

    #[inline]
    fn sees(&self, one: M::Cell, other: M::Cell) -> bool {
        self.peers(one).contains(other)
    }

    /// The cells that see every one of these.
    fn seeing_all(&self, cells: M::CellSet) -> M::CellSet {
        cells.iter().fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// The cells that see at least one of these.
    fn seeing_any(&self, cells: M::CellSet) -> M::CellSet {
        cells.iter().fold(M::CellSet::EMPTY, |seen, cell| seen | self.peers(cell))
    }

    /// The first house that holds all of these cells.
    fn house_of(&self, cells: M::CellSet) -> Option<M::House> {
        self.houses_of(cells.first()?).find(|&house| cells.is_subset(self.cells_of(house)))
    }

    /// The houses that hold all of these cells.
    fn shared_houses(&self, cells: M::CellSet) -> M::HouseSet {
        let houses = cells.first().into_iter().flat_map(|cell| self.houses_of(cell));
        houses.filter(|&house| cells.is_subset(self.cells_of(house))).collect()
    }

    /// The box or region of a cell. A Latin square has none.
    fn box_of(&self, cell: M::Cell) -> Option<M::House> {
        self.houses_of(cell).find(|house| house.is_box())
    }
}

pub trait AnyPosition<M: Model>: Clone + Eq + Hash + Debug + 'static {
    fn rules(&self) -> &M::Rules;
    fn empty_cells(&self) -> M::CellSet;
    fn candidates(&self, cell: M::Cell) -> M::DigitSet;
    fn places(&self, digit: M::Digit) -> M::CellSet;
    fn place(&mut self, candidate: M::Candidate);
    fn eliminate(&mut self, candidate: M::Candidate);

    #[inline]
    fn has(&self, candidate: M::Candidate) -> bool {
        self.candidates(candidate.cell()).contains(candidate.digit())
    }

    /// The places of a digit that a pattern of that one digit might remove. It may give more.
    fn doubtful_places(&self, digit: M::Digit) -> M::CellSet;
}

/// Implements the traits for a model's cell, digit, candidate and sets, which have methods of the
/// same names.
macro_rules! implement_values {
    ($model:ident) => {
        impl AnyCell<$model> for Cell {
            #[inline]
            fn row(self) -> usize {
                self.row()
            }

            #[inline]
            fn column(self) -> usize {
                self.column()
            }
        }

        impl AnyDigit<$model> for Digit {
            #[inline]
            fn index(self) -> usize {
                self.index()
            }

            #[inline]
            fn in_cell(self, cell: Cell) -> Candidate {
                Candidate::new(cell, self)
            }
        }

        impl AnyCandidate<$model> for Candidate {
            #[inline]
            fn cell(self) -> Cell {
                self.cell
            }

            #[inline]
            fn digit(self) -> Digit {
                self.digit
            }
        }

        super::set::implement_set!(CellSet of Cell);
        super::set::implement_set!(DigitSet of Digit);
        super::set::implement_set!(HouseSet of House);
    };
}
use implement_values;
