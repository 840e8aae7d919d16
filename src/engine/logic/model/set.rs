//! What the sets of cells, digits and houses of both models have in common.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::Value;

pub trait AnySet<T>:
    Value
    + Default
    + From<T>
    + FromIterator<T>
    + IntoIterator<Item = T, IntoIter: Clone>
    + BitOr<Output = Self>
    + BitAnd<Output = Self>
    + Sub<Output = Self>
    + BitOrAssign
    + BitAndAssign
    + SubAssign
{
    const EMPTY: Self;

    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn contains(self, member: T) -> bool;
    fn is_subset(self, other: Self) -> bool;
    fn intersects(self, other: Self) -> bool;
    fn insert(&mut self, member: T);
    fn remove(&mut self, member: T);
    fn first(self) -> Option<T>;
    fn only(self) -> Option<T>;

    #[inline]
    fn iter(self) -> Self::IntoIter {
        self.into_iter()
    }
}

/// Implements [`AnySet`] with a set's own methods of the same names.
macro_rules! implement_set {
    ($set:ident of $member:ident) => {
        impl AnySet<$member> for $set {
            const EMPTY: Self = $set::EMPTY;

            #[inline]
            fn len(self) -> usize {
                self.len()
            }

            #[inline]
            fn is_empty(self) -> bool {
                self.is_empty()
            }

            #[inline]
            fn contains(self, member: $member) -> bool {
                self.contains(member)
            }

            #[inline]
            fn is_subset(self, other: Self) -> bool {
                self.is_subset(other)
            }

            #[inline]
            fn intersects(self, other: Self) -> bool {
                self.intersects(other)
            }

            #[inline]
            fn insert(&mut self, member: $member) {
                self.insert(member);
            }

            #[inline]
            fn remove(&mut self, member: $member) {
                self.remove(member);
            }

            #[inline]
            fn first(self) -> Option<$member> {
                self.first()
            }

            #[inline]
            fn only(self) -> Option<$member> {
                self.only()
            }
        }
    };
}
pub(super) use implement_set;
