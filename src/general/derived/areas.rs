//! The areas that are worth comparing with the cages or regions in them.

use crate::general::{CellSet, House, HouseKind, HouseSet, Rules};

/// How many boxes an area may have.
const MOST_BOXES: usize = 4;

/// Houses that don't overlap, so that together they hold each digit once for each house.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    pub houses: HouseSet,
    pub cells: CellSet,
}

impl Area {
    const EMPTY: Self = Self { houses: HouseSet::EMPTY, cells: CellSet::EMPTY };

    fn with(self, house: House, rules: &Rules) -> Self {
        Self { houses: self.houses | house.into(), cells: self.cells | rules.cells_of(house) }
    }

    /// Each house, each run of lines and each cluster of boxes, those with fewer houses first.
    pub(crate) fn all(rules: &Rules) -> Vec<Self> {
        let mut areas = Self::runs_of_lines(rules);
        areas.extend(Self::clusters_of_boxes(rules));
        for &house in rules.houses() {
            if !is_line(house) && !is_box(house) {
                areas.push(Self::EMPTY.with(house, rules));
            }
        }
        areas.sort_by_cached_key(|area| area.houses.len());
        areas
    }

    /// One or more neighboring rows of a grid, or columns, but not all of them.
    pub(super) fn runs_of_lines(rules: &Rules) -> Vec<Self> {
        let lines = Vec::from_iter(rules.houses().iter().copied().filter(|&house| is_line(house)));
        let mut areas = Vec::new();
        for parallel in lines.chunks(rules.shape().side()) {
            for first in 0..parallel.len() {
                let mut area = Self::EMPTY;
                for &line in parallel[first..].iter().take(parallel.len() - 1) {
                    area = area.with(line, rules);
                    areas.push(area);
                }
            }
        }
        areas
    }

    /// Up to [`MOST_BOXES`] boxes or regions that are joined by their edges.
    fn clusters_of_boxes(rules: &Rules) -> Vec<Self> {
        // A cluster has a bit for each box. A samurai has the most boxes, 41.
        let boxes = Vec::from_iter(rules.houses().iter().copied().filter(|&house| is_box(house)));
        let members =
            |cluster: u64| (0..boxes.len()).filter(move |index| cluster >> index & 1 != 0);
        let neighbors_of = |&house: &House| {
            let around = rules.cells_of(house).iter().flat_map(|cell| cell.neighbors()).collect();
            let touching =
                (0..boxes.len()).filter(|&i| rules.cells_of(boxes[i]).intersects(around));
            touching.fold(0, |bits, index| bits | 1 << index)
        };
        let neighbors: Vec<u64> = boxes.iter().map(neighbors_of).collect();

        let mut areas = Vec::new();
        let mut clusters: Vec<u64> = (0..boxes.len()).map(|index| 1 << index).collect();
        for size in 1..=MOST_BOXES {
            let mut larger = Vec::new();
            for cluster in clusters {
                let (mut area, mut around) = (Self::EMPTY, 0);
                for index in members(cluster) {
                    area = area.with(boxes[index], rules);
                    around |= neighbors[index];
                }
                areas.push(area);
                if size < MOST_BOXES {
                    larger.extend(members(around & !cluster).map(|index| cluster | 1 << index));
                }
            }
            larger.sort_unstable();
            larger.dedup();
            clusters = larger;
        }
        areas
    }
}

fn is_line(house: House) -> bool {
    matches!(house.kind(), HouseKind::Row | HouseKind::Column)
}

fn is_box(house: House) -> bool {
    matches!(house.kind(), HouseKind::Box | HouseKind::Region)
}
