//! Templates: the ways to lay out all the copies of one digit.

use crate::{CellSet, Digit, House, Position, general};

/// In a variant, the search for a template through one place gives up after trying this many cells.
const MOST_TRIES: usize = 100;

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

/// The places of a digit in a variant for which a short search finds no template. Whatever any
/// pattern of that one digit can remove is among them.
pub(crate) fn doubtful_in_variant(
    position: &general::Position,
    digit: general::Digit,
) -> general::CellSet {
    let (rules, places) = (position.rules(), position.places(digit));
    let houses = rules.houses().iter().map(|&house| rules.cells_of(house) & places);
    let houses = Vec::from_iter(houses.filter(|cells| !cells.is_empty()));
    let mut doubtful = places;
    for cell in places {
        if doubtful.contains(cell) {
            let (free, mut tries_left) = (places - rules.peers(cell), MOST_TRIES);
            let template = complete_in_variant(rules, &houses, cell.into(), free, &mut tries_left);
            doubtful -= template.unwrap_or_default();
        }
    }
    doubtful
}

/// Adds `free` places to those `chosen`, until each of the houses has one.
fn complete_in_variant(
    rules: &general::Rules,
    houses: &[general::CellSet],
    chosen: general::CellSet,
    free: general::CellSet,
    tries_left: &mut usize,
) -> Option<general::CellSet> {
    let Some(open) = houses.iter().position(|house| !house.intersects(chosen)) else {
        return Some(chosen);
    };
    (houses[open] & free).iter().find_map(|cell| {
        *tries_left = tries_left.checked_sub(1)?;
        let (chosen, free) = (chosen | cell.into(), free - rules.peers(cell));
        complete_in_variant(rules, &houses[open + 1..], chosen, free, tries_left)
    })
}
