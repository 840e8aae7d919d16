//! The law of leftovers.

use super::areas::Area;
use crate::general::{CellSet, HouseKind, HouseSet, Rules};

/// Some lines, and as many of a jigsaw's regions. Both hold the same digits, so the cells that are
/// only in the lines hold the same digits as those that are only in the regions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leftovers {
    pub lines: HouseSet,
    pub regions: HouseSet,
    /// The cells of the lines that are in none of the regions.
    pub innies: CellSet,
    /// The cells of the regions that are in none of the lines.
    pub outies: CellSet,
}

impl Leftovers {
    /// Pairs each run of lines with the regions that overlap it most. Leftovers as large as a house
    /// are left out, since they can nearly always hold every digit.
    pub(super) fn all(rules: &Rules) -> Vec<Self> {
        let mut regions = rules.houses().to_vec();
        regions.retain(|house| house.kind() == HouseKind::Region);
        if regions.is_empty() {
            return Vec::new();
        }
        let mut all: Vec<Self> = Vec::new();
        for area in Area::runs_of_lines(rules) {
            regions.sort_by_cached_key(|&region| {
                ((rules.cells_of(region) - area.cells).len(), region)
            });
            let Some(closest) = regions.get(..area.houses.len()) else { continue };
            let closest = HouseSet::from_iter(closest.iter().copied());
            let cells = rules.cells_of_any(closest);
            let (innies, outies) = (area.cells - cells, cells - area.cells);
            if (1..rules.shape().side()).contains(&innies.len()) {
                all.push(Self { lines: area.houses, regions: closest, innies, outies });
            }
        }
        // The lines on the other side of a border give the same cells. Those with fewer are kept.
        let cells = |leftovers: &Self| leftovers.innies | leftovers.outies;
        all.sort_by_cached_key(|one| (one.innies.len(), cells(one), one.lines.len()));
        all.dedup_by_key(|leftovers| cells(leftovers));
        all
    }
}
