use gridwise::general::{Digit, DigitSet};

/// One kind of pencil mark in one cell.
///
/// When a placed digit cleans a mark away, the mark is only hidden. It is restored once that digit
/// is erased, so a mistyped digit costs the player no notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    shown: DigitSet,
    hidden: DigitSet,
}

impl Marks {
    /// These marks, with none hidden.
    pub fn new(shown: DigitSet) -> Self {
        Self { shown, hidden: DigitSet::EMPTY }
    }

    pub fn shown(self) -> DigitSet {
        self.shown
    }

    /// Whether a digit has a mark, shown or hidden.
    pub fn has(self, digit: Digit) -> bool {
        (self.shown | self.hidden).contains(digit)
    }

    /// Adds or removes a digit's mark. Either way, a hidden one is forgotten.
    pub fn set(&mut self, digit: Digit, on: bool) {
        self.hidden.remove(digit);
        if on { self.shown.insert(digit) } else { self.shown.remove(digit) }
    }

    /// Hides a digit's mark, until it is restored.
    pub fn hide(&mut self, digit: Digit) {
        self.hidden |= self.shown & digit.into();
        self.shown.remove(digit);
    }

    /// Shows a digit's mark again, if it was hidden.
    pub fn restore(&mut self, digit: Digit) {
        if self.hidden.contains(digit) {
            self.set(digit, true);
        }
    }
}
