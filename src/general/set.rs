//! Bit sets with more members than an integer has bits: those of cells and of houses.

use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};
use std::{array, fmt};

use crate::Members;

/// Seven words have a bit for each of the canvas's 441 cells.
const WORDS: usize = 7;
pub(super) const CAPACITY: usize = WORDS * 64;

/// Something that has a bit of its own in a [`WideSet`]. Members sort as their bits do.
pub trait Member: Copy {
    /// Which bit stands for it.
    fn bit(self) -> usize;
    /// The member that this bit stands for.
    fn from_bit(bit: usize) -> Self;
}

/// A set of cells or of houses. `|`, `&` and `-` are union, intersection and difference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WideSet<M>([u64; WORDS], PhantomData<M>);

impl<M: Member> WideSet<M> {
    /// The set with no members.
    pub const EMPTY: Self = Self([0; WORDS], PhantomData);

    /// How many members it has.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has no members.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether `member` is in it.
    #[inline]
    pub fn contains(self, member: M) -> bool {
        self.0[member.bit() / 64] >> (member.bit() % 64) & 1 != 0
    }

    /// Whether all its members are in `other`.
    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether the two have a member in common.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Adds a member.
    #[inline]
    pub fn insert(&mut self, member: M) {
        self.0[member.bit() / 64] |= 1 << (member.bit() % 64);
    }

    /// Takes a member out, if it is there.
    #[inline]
    pub fn remove(&mut self, member: M) {
        self.0[member.bit() / 64] &= !(1 << (member.bit() % 64));
    }

    /// Its lowest member.
    #[inline]
    pub fn first(self) -> Option<M> {
        self.iter().next()
    }

    /// Its member, if it has exactly one.
    #[inline]
    pub fn only(self) -> Option<M> {
        let mut members = self.iter();
        members.next().filter(|_| members.0.is_empty())
    }

    /// Its members, in ascending order.
    #[inline]
    pub const fn iter(self) -> Members<Self> {
        Members(self)
    }
}

macro_rules! operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, $words:expr) => {
        impl<M: Member> $op for WideSet<M> {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|index| $words(self.0[index], other.0[index])), PhantomData)
            }
        }

        impl<M: Member> $assign for WideSet<M> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = $op::$method(*self, other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b: u64| a & !b);

impl<M: Member> Default for WideSet<M> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<M: Member> From<M> for WideSet<M> {
    #[inline]
    fn from(member: M) -> Self {
        Self::from_iter([member])
    }
}

impl<M: Member> FromIterator<M> for WideSet<M> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = M>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<M: Member> IntoIterator for WideSet<M> {
    type Item = M;
    type IntoIter = Members<Self>;

    #[inline]
    fn into_iter(self) -> Members<Self> {
        self.iter()
    }
}

impl<M: Member> Iterator for Members<WideSet<M>> {
    type Item = M;

    #[inline]
    fn next(&mut self) -> Option<M> {
        let (index, word) = self.0.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = index * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(M::from_bit(bit))
    }

    /// This is quicker than `next`, which looks through the words again for each member.
    #[inline]
    fn fold<T, F: FnMut(T, M) -> T>(self, mut folded: T, mut fold: F) -> T {
        let mut words = self.0.0.iter().enumerate();
        while let Some((index, &(mut word))) = words.find(|(_, word)| **word != 0) {
            while word != 0 {
                folded = fold(folded, M::from_bit(index * 64 + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
        folded
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<M: Member + fmt::Debug> fmt::Debug for WideSet<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
