//! The strong links of a position, by kind. Each comes in both directions.

use super::{LinkKind, Node, StrongLink};
use crate::logic::families::als::{self, Als};
use crate::logic::model::*;
use crate::logic::queries::{bivalue_cells, conjugate_pairs};

/// Between the two candidates of each of these cells.
pub(crate) fn in_cells<M: Model>(
    position: &impl AnyPosition<M>,
    cells: M::CellSet,
) -> impl Iterator<Item = StrongLink<M>> {
    cells.iter().flat_map(move |cell| within(position, Als::new(position, cell.into())))
}

/// Between the two places of a digit in a house.
pub(crate) fn in_houses<M: Model>(
    position: &impl AnyPosition<M>,
) -> impl Iterator<Item = StrongLink<M>> {
    let rules = position.rules();
    rules.digits().flat_map(move |digit| {
        conjugate_pairs(position, digit).flat_map(move |(house, places)| {
            places.iter().map(move |cell| split(digit, house, places, cell.into()))
        })
    })
}

/// The links of a plain chain: those in every two-candidate cell, and those in houses.
pub(crate) fn in_cells_and_houses<M: Model>(
    position: &impl AnyPosition<M>,
) -> impl Iterator<Item = StrongLink<M>> {
    in_cells(position, bivalue_cells(position)).chain(in_houses(position))
}

/// Between two parts of a digit's three or more places in a house, each part lying where a line
/// crosses a box.
pub(crate) fn between_groups<M: Model>(position: &impl AnyPosition<M>) -> Vec<StrongLink<M>> {
    let rules = position.rules();
    let mut links = Vec::new();
    for (digit, house) in rules.digits().flat_map(|digit| rules.houses().map(move |h| (digit, h))) {
        let places = position.places(digit) & rules.cells_of(house);
        if !(3..=6).contains(&places.len()) {
            continue;
        }

        let crossing = rules.houses().filter(|&other| other.is_box() != house.is_box());
        let parts: Vec<M::CellSet> = crossing.map(|other| places & rules.cells_of(other)).collect();
        for &part in parts.iter().filter(|&&part| !part.is_empty() && part != places) {
            if parts.iter().any(|&other| (places - part).is_subset(other)) {
                links.extend([part, places - part].map(|off| split(digit, house, places, off)));
            }
        }
    }
    links
}

/// Between any two digits of an almost locked set, bivalue cells included.
pub(crate) fn in_sets<M: Model>(
    position: &impl AnyPosition<M>,
) -> impl Iterator<Item = StrongLink<M>> {
    als::all(position).into_iter().flat_map(|set| within(position, set))
}

fn within<M: Model>(
    position: &impl AnyPosition<M>,
    set: Als<M>,
) -> impl Iterator<Item = StrongLink<M>> {
    set.digits.iter().flat_map(move |off| {
        (set.digits - off.into()).iter().map(move |on| set.link(position, off, on))
    })
}

/// The link from one part of a digit's places in a house to the other part.
fn split<M: Model>(
    digit: M::Digit,
    house: M::House,
    places: M::CellSet,
    off: M::CellSet,
) -> StrongLink<M> {
    let (off, on) = (Node { digit, cells: off }, Node { digit, cells: places - off });
    StrongLink { off, on, kind: LinkKind::House(house) }
}
