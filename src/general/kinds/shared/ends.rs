//! Lines whose two ends decide which digits the cells between them may hold.

use super::sets;
use crate::general::lowering::Lowering;
use crate::general::{Cell, CellSet, DigitSet, Rule, RuleError};

/// The line's two ends, and then each cell between them once. A line of one cell has none.
pub fn then_inner_cells(rule: &Rule, lowering: &Lowering) -> Result<Option<Vec<Cell>>, RuleError> {
    let [first, inner @ .., last] = &rule.cells[..] else { return Ok(None) };
    let inner: CellSet = inner.iter().copied().collect();
    if first == last || inner.contains(*first) || inner.contains(*last) {
        return Err(lowering.impossible());
    }
    Ok(Some([*first, *last].into_iter().chain(inner).collect()))
}

/// Narrows cells that are in that order. `inner_digits` is given the lower end and the higher, and
/// says what the other cells may then hold, unless the ends can't be those two.
pub fn narrow(
    possible: &mut [DigitSet],
    inner_digits: impl Fn(usize, usize) -> Option<DigitSet>,
) -> bool {
    let (ends, inner) = possible.split_at_mut(2);
    let (mut kept_ends, mut kept_inner) = ([DigitSet::EMPTY; 2], DigitSet::EMPTY);
    for first in ends[0] {
        for last in ends[1] {
            let (low, high) = (first.min(last).get(), first.max(last).get());
            if let Some(digits) = inner_digits(low.into(), high.into())
                && inner.iter().all(|cell| cell.intersects(digits))
            {
                kept_ends[0].insert(first);
                kept_ends[1].insert(last);
                kept_inner |= digits;
            }
        }
    }
    inner.iter_mut().for_each(|cell| *cell &= kept_inner);
    sets::keep_only(ends, &kept_ends)
}
