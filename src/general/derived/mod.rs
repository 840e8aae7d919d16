//! Facts that follow from several rules together. The solver prunes with them, and the techniques
//! explain them. The techniques decide which puzzle a seed gives, so a change to which areas,
//! sums or leftovers there are needs a new edition; the solver may choose among them freely. Combined sums are
//! the solver's alone.

mod areas;
mod combined;
mod leftovers;
mod sums;

use std::sync::OnceLock;

pub(crate) use self::areas::Area;
pub(super) use self::combined::PlainSum;
pub(crate) use self::leftovers::Leftovers;
pub(crate) use self::sums::{AreaSum, AreaSums, Side};
use super::conflicts::Conflicts;
use super::search::Model;
use super::{CellSet, Rules};

/// What has been worked out from some [`Rules`]. Each part is made when it is first needed.
#[derive(Default)]
pub(super) struct Derived {
    area_sums: OnceLock<AreaSums>,
    leftovers: OnceLock<Vec<Leftovers>>,
    model: OnceLock<Model>,
    conflicts: OnceLock<Conflicts>,
}

impl Rules {
    /// The innies and outies.
    pub(crate) fn area_sums(&self) -> &AreaSums {
        self.derived.area_sums.get_or_init(|| AreaSums::new(self))
    }

    /// Each case of the law of leftovers, those with the fewest cells first.
    pub(crate) fn leftovers(&self) -> &[Leftovers] {
        self.derived.leftovers.get_or_init(|| Leftovers::all(self))
    }

    /// The candidates that the rules forbid together.
    pub(super) fn conflicts(&self) -> &Conflicts {
        self.derived.conflicts.get_or_init(Conflicts::default)
    }

    /// The rules in the form that the solver works on.
    pub(super) fn model(&self) -> &Model {
        self.derived.model.get_or_init(|| Model::new(self))
    }

    /// Whether all of these cells see each other, so that no digit repeats among them.
    pub(crate) fn are_distinct(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| (cells - self.peers(cell)).only().is_some())
    }

    /// Splits cells into groups that [are distinct](Self::are_distinct), each as large as a house
    /// or a cage makes it.
    pub(crate) fn distinct_groups(&self, mut cells: CellSet) -> Vec<CellSet> {
        let mut groups = Vec::new();
        while let Some(first) = cells.first() {
            let in_houses = self.houses_of(first).iter().map(|&house| self.cells_of(house) & cells);
            let mut group = in_houses.max_by_key(|shared| shared.len()).unwrap_or(first.into());
            for cell in (cells & self.peers(first)) - group {
                if group.is_subset(self.peers(cell)) {
                    group.insert(cell);
                }
            }
            cells -= group;
            groups.push(group);
        }
        groups
    }
}
