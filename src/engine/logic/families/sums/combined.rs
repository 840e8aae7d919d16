//! The sums of several rules that lie in the same houses, added up or taken from the houses' total.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{OpenSum, Origin};
use crate::general::derived::Area;
use crate::general::{Cell, CellSet, Condition, Constraint, Digit, HouseSet, Position};

/// An area has at most this many houses.
const MOST_HOUSES: usize = 3;

/// Of the sums in an area, only this many are combined: those that lie in it most fully.
pub(crate) const MOST_SUMS: usize = 7;

/// A combined sum with more empty cells than this is too long to read.
const MOST_CELLS: usize = 10;

/// Where a combined sum comes from.
#[derive(Debug)]
pub(crate) struct Combined {
    /// The houses whose total the sums are taken from. If there are none, the sums are only added.
    pub houses: HouseSet,
    /// The indexes of the constraints.
    pub constraints: Vec<usize>,
}

/// A rule's sum, written so that its side in the area has the positive weights.
struct Part {
    constraint: usize,
    terms: Vec<(Cell, i32)>,
    total: i32,
    /// The empty cells of that side that are in the area.
    inside: CellSet,
    /// How many more of its empty cells those are than all its others.
    gain: isize,
}

/// The areas of a position, each with the sums that lie mostly inside it.
pub(crate) struct SumsByArea<'a> {
    position: &'a Position,
    areas: Vec<(Area, Vec<Part>)>,
}

impl<'a> SumsByArea<'a> {
    pub fn new(position: &'a Position) -> Self {
        let constraints = position.rules().constraints().iter().enumerate();
        let sums =
            Vec::from_iter(constraints.filter_map(|(index, one)| Some((index, sum_of(one)?))));
        let mut areas = Vec::new();
        let all = if sums.is_empty() { Vec::new() } else { Area::all(position.rules()) };
        for area in all.into_iter().filter(|area| area.houses.len() <= MOST_HOUSES) {
            let mut parts = Vec::new();
            for (index, sum) in &sums {
                parts.extend([1, -1].into_iter().filter_map(|sign| {
                    Part::new(*index, sum, sign, area.cells, position.empty_cells())
                }));
            }
            parts.sort_by_key(|part| Reverse(part.gain));
            parts.truncate(MOST_SUMS);
            areas.push((area, parts));
        }
        Self { position, areas }
    }

    /// What this many sums make together, in each area where they don't overlap. Those with fewer
    /// empty cells come first.
    pub fn combine(&self, count: usize) -> Vec<OpenSum> {
        let mut sums = Vec::new();
        for (area, parts) in &self.areas {
            for choice in
                (0..1_u32 << parts.len()).filter(|bits| bits.count_ones() as usize == count)
            {
                let indexes = (0..parts.len()).filter(|index| choice >> index & 1 != 0);
                let chosen = Vec::from_iter(indexes.map(|index| &parts[index]));
                let covered = chosen.iter().fold(CellSet::EMPTY, |all, part| all | part.inside);
                if covered.len() < chosen.iter().map(|part| part.inside.len()).sum() {
                    continue;
                }
                // In one house the cells differ, so they say more together than each sum does.
                if count > 1 && area.houses.len() == 1 {
                    sums.extend(self.sum(&chosen, None));
                }
                sums.extend(self.sum(&chosen, Some(area)));
            }
        }
        sums.sort_by_cached_key(|sum| sum.terms.len());
        sums
    }

    fn sum(&self, parts: &[&Part], area: Option<&Area>) -> Option<OpenSum> {
        let (cells, houses) = area.map(|area| (area.cells, area.houses)).unwrap_or_default();
        let sign = if area.is_some() { -1 } else { 1 };
        let mut weights: BTreeMap<Cell, i32> = cells.iter().map(|cell| (cell, 1)).collect();
        let mut total = houses.len() as i32 * self.position.rules().digits().total() as i32;
        for part in parts {
            for &(cell, weight) in &part.terms {
                *weights.entry(cell).or_default() += sign * weight;
            }
            total += sign * part.total;
        }
        let mut terms = Vec::from_iter(weights.into_iter().filter(|&(_, weight)| weight != 0));
        let empty = terms.iter().filter(|&&(cell, _)| self.position.empty_cells().contains(cell));
        if empty.count() > MOST_CELLS {
            return None;
        }
        // Bounds treat cells as different only within a run of one weight.
        terms.sort_by_key(|&(_, weight)| Reverse(weight));
        let constraints = parts.iter().map(|part| part.constraint).collect();
        let origin = Origin::Combined(Arc::new(Combined { houses, constraints }));
        OpenSum::new(self.position, origin, terms.into_iter(), total)
    }
}

impl Part {
    /// The sum times the sign, if at least half of the side that is then positive is in the area.
    fn new(constraint: usize, sum: &Sum, sign: i32, area: CellSet, empty: CellSet) -> Option<Self> {
        let open = sum.terms.iter().filter(|&&(cell, _)| empty.contains(cell));
        let side: CellSet = open.clone().filter(|term| term.1 == sign).map(|term| term.0).collect();
        let inside = side & area;
        (!inside.is_empty() && 2 * inside.len() >= side.len()).then(|| Self {
            constraint,
            terms: sum.terms.iter().map(|&(cell, weight)| (cell, sign * weight)).collect(),
            total: sign * sum.total,
            inside,
            gain: 2 * inside.len() as isize - open.count() as isize,
        })
    }
}

/// Cells, each times a weight, that make a total.
struct Sum {
    terms: Vec<(Cell, i32)>,
    total: i32,
}

/// The sum that a constraint states. Two cells whose digits always have one total, as at an X, count.
fn sum_of(constraint: &Constraint) -> Option<Sum> {
    let cells = constraint.cells.iter().copied();
    match &constraint.condition {
        Condition::Sum { weights, total } => {
            Some(Sum { terms: cells.zip(weights.iter().copied()).collect(), total: *total })
        }
        Condition::Pair(partners) => {
            let mut totals = partners.iter().enumerate().flat_map(|(index, digits)| {
                digits.iter().map(move |digit| Digit::from_index(index).get() + digit.get())
            });
            let total = totals.next()?;
            let sum = || Sum { terms: cells.map(|cell| (cell, 1)).collect(), total: total.into() };
            totals.all(|other| other == total).then(sum)
        }
        _ => None,
    }
}
