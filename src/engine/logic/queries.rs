//! Questions about a position that several techniques ask.

use crate::logic::model::*;

/// The cells with two candidates left.
pub(crate) fn bivalue_cells<M: Model>(position: &impl AnyPosition<M>) -> M::CellSet {
    position.empty_cells().iter().filter(|&cell| position.candidates(cell).len() == 2).collect()
}

/// The digits that are a candidate in at least one of these cells.
pub(crate) fn digits_in<M: Model>(
    position: &impl AnyPosition<M>,
    cells: M::CellSet,
) -> M::DigitSet {
    cells.iter().fold(M::DigitSet::EMPTY, |digits, cell| digits | position.candidates(cell))
}

/// The candidate for one digit in each of these cells.
pub(crate) fn as_candidates<M: Model>(
    cells: M::CellSet,
    digit: impl AnyDigit<M>,
) -> impl Iterator<Item = M::Candidate> {
    cells.iter().map(move |cell| digit.in_cell(cell))
}

/// The houses where a digit has two places left, with those places.
pub(crate) fn conjugate_pairs<M: Model>(
    position: &impl AnyPosition<M>,
    digit: M::Digit,
) -> impl Iterator<Item = (M::House, M::CellSet)> {
    let rules = position.rules();
    let places = position.places(digit);
    let houses = rules.houses().map(move |house| (house, places & rules.cells_of(house)));
    houses.filter(|(_, places)| places.len() == 2)
}

/// Every non-empty subset of the empty cells among these, with the digits that it has as
/// candidates. There are 2^n of them, so the cells must be few.
pub(crate) fn subsets_of<M: Model>(
    position: &impl AnyPosition<M>,
    cells: M::CellSet,
) -> Vec<(M::CellSet, M::DigitSet)> {
    let cells = cells & position.empty_cells();
    let mut subsets = Vec::with_capacity(1 << cells.len());
    for cell in cells {
        let (smaller, added) = (subsets.len(), position.candidates(cell));
        subsets.extend_from_within(..);
        for (cells, digits) in &mut subsets[smaller..] {
            (*cells, *digits) = (*cells | cell.into(), *digits | added);
        }
        subsets.push((cell.into(), added));
    }
    subsets
}

/// Every candidate in these cells.
pub(crate) fn candidates_in<M: Model>(
    position: &impl AnyPosition<M>,
    cells: M::CellSet,
) -> impl Iterator<Item = M::Candidate> {
    open_candidates(position, cells, position.rules().all_digits())
}

/// Every pair of these cells, once.
pub(crate) fn pairs<T: Value>(cells: impl AnySet<T>) -> impl Iterator<Item = (T, T)> {
    cells.iter().flat_map(move |one| cells.iter().filter(move |&c| c > one).map(move |c| (one, c)))
}

/// How many of the nine low bits are set. It uses a table, since baseline x86-64 has no instruction
/// for counting bits.
#[inline]
pub(crate) fn bit_count(nine_bits: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    usize::from(COUNTS[usize::from(nine_bits) % 512])
}

/// The candidates that these cells still have among these digits.
pub(crate) fn open_candidates<M: Model>(
    position: &impl AnyPosition<M>,
    cells: M::CellSet,
    digits: M::DigitSet,
) -> impl Iterator<Item = M::Candidate> {
    digits.iter().flat_map(move |digit| as_candidates(position.places(digit) & cells, digit))
}
