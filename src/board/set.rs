//! Bit sets, one type for each kind of member, so that a mask of cells can't pass for a mask of
//! digits. Bit `n` stands for the member whose index is `n`.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::{Cell, Digit, House};

/// The members of a set, in ascending order.
#[derive(Clone, Debug)]
pub struct Members<S>(pub(crate) S);

macro_rules! operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, $bits:expr) => {
        impl $op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl $assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $size:literal $member:ident) => {
        bit_set! {
            $(#[$doc])*
            ///
            /// `|`, `&`, `-` and `!` are union, intersection, difference and complement.
            $set($bits) of $member
        }

        impl $set {
            /// The set with every member.
            pub const ALL: Self = Self((1 << $size) - 1);
        }

        impl Not for $set {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }
    };
    // A set whose number of possible members depends on the puzzle has no complement.
    ($(#[$doc:meta])* $set:ident($bits:ty) of $member:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);

            /// How many members it has.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether it has no members.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `member` is in it.
            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            /// Whether all its members are in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether the two have a member in common.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Adds a member.
            #[inline]
            pub const fn insert(&mut self, member: $member) {
                self.0 |= 1 << member.index();
            }

            /// Takes a member out, if it is there.
            #[inline]
            pub const fn remove(&mut self, member: $member) {
                self.0 &= !(1 << member.index());
            }

            /// Its lowest member.
            #[inline]
            pub const fn first(self) -> Option<$member> {
                match self.0 {
                    0 => None,
                    bits => Some($member::from_index(bits.trailing_zeros() as usize)),
                }
            }

            /// Its member, if it has exactly one.
            #[inline]
            pub const fn only(self) -> Option<$member> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// Its members, in ascending order.
            #[inline]
            pub const fn iter(self) -> Members<Self> {
                Members(self)
            }

            #[inline]
            pub(crate) const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub(crate) const fn from_bits(bits: $bits) -> Self {
                Self(bits)
            }
        }

        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($set, Sub::sub, SubAssign::sub_assign, |a, b: $bits| a & !b);

        impl From<$member> for $set {
            #[inline]
            fn from(member: $member) -> Self {
                Self::from_bits(1 << member.index())
            }
        }

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | member.into())
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = Members<Self>;

            #[inline]
            fn into_iter(self) -> Members<Self> {
                self.iter()
            }
        }

        impl Iterator for Members<$set> {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                let first = self.0.first()?;
                let bits = self.0.bits();
                self.0 = $set(bits & (bits - 1));
                Some(first)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }
    };
}

pub(crate) use {bit_set, operator};

bit_set! {
    /// A set of digits, such as the candidates of a cell.
    DigitSet(u16) of 9 Digit
}

bit_set! {
    /// A set of cells, such as the places left for a digit.
    CellSet(u128) of 81 Cell
}

bit_set! {
    /// A set of rows, columns and boxes.
    HouseSet(u32) of 27 House
}
