use std::fmt;

use super::Cell;
use super::set::{self, Member, WideSet};

/// The name of some cells that hold every digit once. [`Rules::cells_of`](super::Rules::cells_of)
/// says which cells those are. It is displayed as players say it, such as `row 3`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    kind: HouseKind,
    /// In a samurai, which grid it belongs to, from 1. Otherwise 0.
    grid: u8,
    number: u8,
}

/// A set of houses.
pub type HouseSet = WideSet<House>;

/// The kinds of [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Cells side by side. Its number is that of its cells' row.
    Row,
    /// Cells one above another. Its number is that of its cells' column.
    Column,
    /// A rectangle. Boxes are numbered in reading order, within each grid.
    Box,
    /// What a jigsaw has in place of a box.
    Region,
    /// Number 0 falls from the top left, and number 1 rises from the bottom left.
    Diagonal,
    /// One of a windoku's shaded squares.
    Window,
    /// The cells that have the same place in their boxes.
    DisjointGroup,
    /// Any other cells that a rule makes a house of.
    ExtraRegion,
}

const SAMURAI_GRIDS: [&str; 5] = ["top left", "top right", "center", "bottom left", "bottom right"];

/// A plain grid and each of a samurai's five have their own rows, columns and boxes.
const IN_ALL_GRIDS: usize = (1 + SAMURAI_GRIDS.len()) * Cell::CANVAS;

/// Each kind, in the order of the enum, with how many bits of a [`HouseSet`] it has.
const BITS: [(HouseKind, usize); 8] = [
    (HouseKind::Row, IN_ALL_GRIDS),
    (HouseKind::Column, IN_ALL_GRIDS),
    (HouseKind::Box, IN_ALL_GRIDS),
    (HouseKind::Region, 16),
    (HouseKind::Diagonal, 2),
    (HouseKind::Window, 9),
    (HouseKind::DisjointGroup, 16),
    (HouseKind::ExtraRegion, 21),
];

const FIRST_BITS: [usize; BITS.len()] = {
    let mut first_bits = [0; BITS.len()];
    let (mut kind, mut taken) = (0, 0);
    while kind < BITS.len() {
        first_bits[kind] = taken;
        taken += BITS[kind].1;
        kind += 1;
    }
    assert!(taken <= set::CAPACITY);
    first_bits
};

impl House {
    /// The house of a single grid that has this number, from 0, unless no grid has that many.
    pub fn new(kind: HouseKind, number: usize) -> Option<Self> {
        let count = BITS[kind as usize].1.min(Cell::CANVAS);
        (number < count).then_some(Self { kind, grid: 0, number: number as u8 })
    }

    /// The same house in one of a samurai's grids, which count from 0 in reading order.
    pub(super) fn in_samurai_grid(self, grid: usize) -> Self {
        Self { grid: grid as u8 + 1, ..self }
    }

    /// What kind of house it is.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Which house of its kind it is, from 0.
    #[inline]
    pub const fn number(self) -> usize {
        self.number as usize
    }

    /// In a samurai, which of the [grids](super::Shape::grids) it belongs to.
    pub const fn samurai_grid(self) -> Option<usize> {
        (self.grid as usize).checked_sub(1)
    }
}

impl Member for House {
    #[inline]
    fn bit(self) -> usize {
        FIRST_BITS[self.kind as usize] + usize::from(self.grid) * Cell::CANVAS + self.number()
    }

    #[inline]
    fn from_bit(bit: usize) -> Self {
        let kind = FIRST_BITS.partition_point(|&first| first <= bit) - 1;
        let offset = bit - FIRST_BITS[kind];
        let (grid, number) = (offset / Cell::CANVAS, offset % Cell::CANVAS);
        Self { kind: BITS[kind].0, grid: grid as u8, number: number as u8 }
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::DisjointGroup => "disjoint group",
            Self::ExtraRegion => "extra region",
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (kind, number) = (self.kind, self.number + 1);
        match self.samurai_grid() {
            Some(grid) => write!(f, "{kind} {number} of the {} grid", SAMURAI_GRIDS[grid]),
            None if kind != HouseKind::Diagonal => write!(f, "{kind} {number}"),
            None if self.number == 0 => f.write_str("the falling diagonal"),
            None => f.write_str("the rising diagonal"),
        }
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
