//! Templates: the ways to lay out all nine copies of one digit.

use crate::{CellSet, Digit, House, Position};

/// The places of a digit that no template uses. Whatever any pattern of that one digit can remove
/// is among them. A position with no template at all has no solution, and gives no places.
pub(crate) fn impossible_places(position: &Position, digit: Digit) -> CellSet {
    match used_places(position.places(digit), open_rows(position, digit)) {
        CellSet::EMPTY => CellSet::EMPTY,
        used => position.places(digit) - used,
    }
}

/// Those of `places` that some template uses. `rows` holds the cells of the rows that lack the
/// digit.
pub(crate) fn used_places(places: CellSet, rows: CellSet) -> CellSet {
    let mut used = CellSet::EMPTY;
    for cell in places {
        if !used.contains(cell) {
            used |= complete(places - cell.peers(), rows).unwrap_or_default();
        }
    }
    used
}

/// The cells of the rows that still lack the digit.
pub(crate) fn open_rows(position: &Position, digit: Digit) -> CellSet {
    let holders = position.grid().digits().filter(|&(_, held)| held == digit);
    holders.fold(CellSet::ALL, |rows, (cell, _)| rows - House::row(cell.row()).cells())
}

/// One of `places` for each of the `rows`, no two of which see each other.
pub(crate) fn complete(places: CellSet, rows: CellSet) -> Option<CellSet> {
    let Some(first) = rows.first() else { return Some(CellSet::EMPTY) };
    let row = House::row(first.row()).cells();
    let mut choices = (places & row).iter();
    choices.find_map(|cell| Some(complete(places - cell.peers(), rows - row)? | cell.into()))
}
