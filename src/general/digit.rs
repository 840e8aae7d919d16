use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::Members;
use crate::board::{bit_set, operator};

/// A digit from 1 to 16. It is displayed as one character, so 10 to 16 are `A` to `G`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 16.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() as usize <= Self::COUNT => Some(Self(value)),
            _ => None,
        }
    }

    /// The value, from 1 to 16.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }
}

#[doc(hidden)]
impl Digit {
    /// The length of an array with an item for each [`Digit::index`].
    pub const COUNT: usize = 16;

    /// The digit that is written as this character, in either case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::new(symbol.to_digit(Self::COUNT as u32 + 1)? as u8)
    }

    /// The character that it is written as.
    pub const fn symbol(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }

    /// The value less one.
    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }
}

bit_set! {
    /// A set of digits, such as the candidates of a cell.
    ///
    /// `|`, `&` and `-` are union, intersection and difference.
    DigitSet(u16) of Digit
}

impl DigitSet {
    /// The digits from 1 to `highest`, or to 16 if that is higher.
    #[inline]
    pub const fn up_to(highest: usize) -> Self {
        if highest < Digit::COUNT { Self((1 << highest) - 1) } else { Self(u16::MAX) }
    }

    /// Its highest member.
    #[inline]
    pub const fn last(self) -> Option<Digit> {
        Digit::new((u16::BITS - self.0.leading_zeros()) as u8)
    }

    /// The members that pass a test.
    pub fn filter(self, keep: impl Fn(Digit) -> bool) -> Self {
        self.iter().filter(|&digit| keep(digit)).collect()
    }

    /// What its members add up to.
    #[inline]
    pub fn total(self) -> u32 {
        let [low, high] = self.0.to_le_bytes().map(usize::from);
        u32::from(TOTALS[0][low]) + u32::from(TOTALS[1][high])
    }
}

/// The total of each set of the digits 1 to 8, and of 9 to 16, by its bits.
static TOTALS: [[u8; 256]; 2] = {
    let mut totals = [[0; 256]; 2];
    let mut bits: usize = 1;
    while bits < 256 {
        let (lowest, rest) = (bits.trailing_zeros() as u8 + 1, bits & (bits - 1));
        totals[0][bits] = totals[0][rest] + lowest;
        totals[1][bits] = totals[1][rest] + lowest + 8;
        bits += 1;
    }
    totals
};

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
