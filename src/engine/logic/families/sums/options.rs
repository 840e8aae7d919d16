//! Every way to fill a sum that has only a few empty cells.

use super::{OpenSum, Term};
use crate::general::{DigitSet, Rules};

/// A reader can't check more cells than this by trying their digits.
const MOST_CELLS: usize = 4;

/// For each empty cell, the digits that some way to make the total puts there. Gives nothing if
/// there are too many cells, or no way.
pub(crate) fn supported(sum: &OpenSum, rules: &Rules) -> Option<Vec<DigitSet>> {
    let mut supported = vec![DigitSet::EMPTY; sum.terms.len()];
    let has_a_way =
        sum.terms.len() <= MOST_CELLS && fill(&sum.terms, sum.total, rules, &mut supported);
    has_a_way.then_some(supported)
}

/// Whether the terms can make the total. The digits of each way are added to `supported`.
fn fill(terms: &[Term], total: i32, rules: &Rules, supported: &mut [DigitSet]) -> bool {
    let (first, others) = (terms[0], &terms[1..]);
    if others.is_empty() {
        let digits = first.digits_worth(total);
        supported[0] |= digits;
        return !digits.is_empty();
    }
    let mut has_a_way = false;
    let mut rest = [first; MOST_CELLS];
    for digit in first.candidates {
        for (after, &before) in rest.iter_mut().zip(others) {
            *after = before;
            if rules.peers(first.cell).contains(before.cell) {
                after.candidates.remove(digit);
            }
        }
        if fill(&rest[..others.len()], total - first.worth(digit), rules, &mut supported[1..]) {
            supported[0].insert(digit);
            has_a_way = true;
        }
    }
    has_a_way
}
