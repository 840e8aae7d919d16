//! Helpers for filters that try sets of digits on their cells.

use crate::general::DigitSet;

/// The sets that [`Lowering::one_of_fillings`](crate::general::lowering::Lowering::one_of_fillings)
/// stored as a filter's values.
pub fn from_values(values: &[u32]) -> impl Iterator<Item = DigitSet> {
    values.iter().map(|&bits| DigitSet::from_bits(bits as u16))
}

/// Whether each cell can take one of the digits, and each digit can go in one of the cells.
pub fn can_hold<'a>(cells: impl IntoIterator<Item = &'a DigitSet>, digits: DigitSet) -> bool {
    let mut without_place = digits;
    for &cell in cells {
        if !cell.intersects(digits) {
            return false;
        }
        without_place -= cell;
    }
    without_place.is_empty()
}

/// Removes from each cell what `kept` lacks, and says whether each has a digit left.
pub fn keep_only(possible: &mut [DigitSet], kept: &[DigitSet]) -> bool {
    possible.iter_mut().zip(kept).for_each(|(digits, &kept)| *digits &= kept);
    possible.iter().all(|digits| !digits.is_empty())
}
