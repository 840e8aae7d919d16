//! Innies and outies. The digits of whole houses have a known total, so taking away the cages in
//! them leaves a sum over the few cells where the two differ.

use super::PlainSum;
use super::areas::Area;
use crate::general::{CellSet, HouseSet, Rules};

/// Each area of a puzzle, with how the cages lie in it. Here a cage is any constraint that gives
/// the plain total of some cells, unless it overlaps an earlier one.
pub(crate) struct AreaSums {
    cages: Vec<PlainSum>,
    areas: Vec<CagedArea>,
}

struct CagedArea {
    area: Area,
    /// The cells that are in no cage that lies wholly inside, and what they add up to.
    rest: CellSet,
    rest_total: i32,
    /// The indexes of the cages that lie partly inside.
    crossing: Vec<usize>,
}

/// Which part of a cage that crosses an area's edge goes into the sum.
#[derive(Clone, Copy)]
pub(crate) enum Side {
    /// The part inside, as innies.
    Inside,
    /// The part outside, as outies.
    Outside,
    /// The part with fewer of the cells that are still open.
    Smaller,
}

/// The innies less the outies make the total.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AreaSum {
    pub houses: HouseSet,
    /// The cells of the houses that are in none of the cages that were taken away.
    pub innies: CellSet,
    /// The cells of those cages that are in none of the houses.
    pub outies: CellSet,
    pub total: i32,
}

impl AreaSums {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut cages = Vec::new();
        let mut caged = CellSet::EMPTY;
        for sum in PlainSum::all(rules) {
            if !sum.cells.intersects(caged) {
                caged |= sum.cells;
                cages.push(sum);
            }
        }
        let areas = if cages.is_empty() { Vec::new() } else { Area::all(rules) };
        let house_total = rules.digits().total() as i32;
        let areas = areas.into_iter().map(|area| CagedArea::new(area, house_total, &cages));
        Self { areas: areas.collect(), cages }
    }

    /// The sum of each area, those with fewer houses first, if it takes a cage away and has from 1
    /// to `most_open` of the `open` cells.
    pub fn sums(
        &self,
        side: Side,
        open: CellSet,
        most_open: usize,
    ) -> impl Iterator<Item = AreaSum> {
        self.areas.iter().filter_map(move |area| {
            let sum = self.sum(area, side, open, most_open)?;
            let takes_a_cage = sum.innies != area.area.cells;
            let open_count = ((sum.innies | sum.outies) & open).len();
            (takes_a_cage && (1..=most_open).contains(&open_count)).then_some(sum)
        })
    }

    /// Most areas are crossed by many cages, so this gives up once those have more than `most_open`.
    fn sum(
        &self,
        caged: &CagedArea,
        side: Side,
        open: CellSet,
        most_open: usize,
    ) -> Option<AreaSum> {
        let Area { houses, cells } = caged.area;
        let (innies, total) = (caged.rest, caged.rest_total);
        let mut sum = AreaSum { houses, innies, outies: CellSet::EMPTY, total };
        let mut room = most_open;
        for cage in caged.crossing.iter().map(|&index| &self.cages[index]) {
            let (inside, outside) = (cage.cells & cells, cage.cells - cells);
            let is_taken_away = match side {
                Side::Inside => break,
                Side::Outside => true,
                Side::Smaller => (outside & open).len() < (inside & open).len(),
            };
            let part = if is_taken_away { outside } else { inside };
            room = room.checked_sub((part & open).len())?;
            if is_taken_away {
                sum.innies -= inside;
                sum.outies |= outside;
                sum.total -= cage.total;
            }
        }
        Some(sum)
    }

    /// The totals of the cages that a sum takes away.
    pub fn cage_totals(&self, sum: &AreaSum, rules: &Rules) -> Vec<i32> {
        let covered = rules.cells_of_any(sum.houses) - sum.innies;
        let taken_away = self.cages.iter().filter(|cage| cage.cells.intersects(covered));
        taken_away.map(|cage| cage.total).collect()
    }
}

impl CagedArea {
    fn new(area: Area, house_total: i32, cages: &[PlainSum]) -> Self {
        let rest_total = house_total * area.houses.len() as i32;
        let mut caged = Self { area, rest: area.cells, rest_total, crossing: Vec::new() };
        for (index, cage) in cages.iter().enumerate() {
            if !cage.cells.intersects(area.cells) {
                continue;
            }
            if cage.cells.is_subset(area.cells) {
                caged.rest -= cage.cells;
                caged.rest_total -= cage.total;
            } else {
                caged.crossing.push(index);
            }
        }
        caged
    }
}
