//! The rules in the form that the solver works on.

use super::cage::{Cage, Overlap};
use super::handler::{Check, Handler};
use super::lanes::Lanes;
use super::sum::{Combinations, Group, Sum};
use crate::general::derived::{AreaSum, Side};
use crate::general::{
    Cell, CellSet, Condition, Constraint, Digit, DigitSet, Grid, HouseSet, Position, Rules, Shape,
};

/// A cell's place among the puzzle's cells, in row order.
pub(super) type CellId = u16;

// Longer sums of one kind of cell, or of both, cost more than they prune. The rest of one house is
// kept whatever its length.
const MOST_INNIES_OR_OUTIES: usize = 7;
const MOST_INNIES_AND_OUTIES: usize = 5;

pub(crate) struct Model {
    pub(super) shape: Shape,
    cells: Vec<Cell>,
    /// By [`Cell::index`].
    ids: Vec<CellId>,
    /// The digits that the rules allow each cell, whatever the others hold.
    allowed: Vec<DigitSet>,
    peers: Vec<Vec<CellId>>,
    /// In the order that they run in.
    pub(super) handlers: Vec<Handler>,
    /// For each cell in turn, a bit for each handler that has it.
    watchers: Vec<u64>,
}

impl Model {
    pub fn new(rules: &Rules) -> Self {
        let cells = Vec::from_iter(rules.cells());
        let mut model = Self {
            shape: rules.shape(),
            ids: vec![0; Cell::COUNT],
            allowed: cells.iter().map(|&cell| rules.allowed(cell)).collect(),
            cells,
            peers: Vec::new(),
            handlers: Vec::new(),
            watchers: Vec::new(),
        };
        for (id, cell) in model.cells.iter().enumerate() {
            model.ids[cell.index()] = id as CellId;
        }
        model.peers = model.cells.iter().map(|&cell| model.ids(rules.peers(cell))).collect();

        for &house in rules.houses() {
            model.add(rules.cells_of(house), Check::House(rules.digits()));
        }
        for constraint in rules.constraints() {
            model.add_constraint(constraint, rules);
        }
        for leftovers in rules.leftovers() {
            model.add(leftovers.innies.iter().chain(leftovers.outies), Check::SameDigits);
        }
        for sum in useful_area_sums(rules) {
            model.add_sum(&[(sum.innies, 1), (sum.outies, -1)], sum.total, rules);
        }

        model.handlers.sort_by_key(Handler::cost);
        let words = model.handler_words();
        model.watchers = vec![0; model.cell_count() * words];
        for (index, handler) in model.handlers.iter().enumerate() {
            for &cell in &handler.cells {
                model.watchers[usize::from(cell) * words + index / 64] |= 1 << (index % 64);
            }
        }
        model
    }

    fn add(&mut self, cells: impl IntoIterator<Item = Cell>, check: Check) {
        self.handlers.push(Handler { cells: self.ids(cells), check });
    }

    fn add_constraint(&mut self, constraint: &Constraint, rules: &Rules) {
        let cells = constraint.cells.iter().copied();
        let cell_set = CellSet::from_iter(cells.clone());
        match &constraint.condition {
            Condition::Distinct if cells.len() == rules.digits().len() => {
                self.add(cells, Check::House(rules.digits()));
            }
            // The cells are peers.
            Condition::Distinct => {}
            Condition::Among(digits) => {
                for id in self.ids(cells) {
                    self.allowed[usize::from(id)] &= *digits;
                }
            }
            Condition::Pair(partners) => {
                self.add_pair(constraint.cells[0], constraint.cells[1], *partners, rules);
            }
            Condition::OneOfSets(sets) if rules.are_distinct(cell_set) => {
                self.add_cage(cell_set, &Lanes::pack(sets), rules);
            }
            Condition::Sum { weights, total } => {
                let mut terms: Vec<(CellSet, i32)> = Vec::new();
                for (cell, &weight) in cells.clone().zip(weights) {
                    match terms.iter_mut().find(|term| term.1 == weight) {
                        Some((same_weight, _)) => same_weight.insert(cell),
                        None => terms.push((cell.into(), weight)),
                    }
                }
                if !self.add_sum(&terms, *total, rules) {
                    self.add(cells, Check::Other(constraint.condition.clone()));
                }
            }
            other => self.add(cells, Check::Other(other.clone())),
        }
    }

    fn add_pair(
        &mut self,
        first: Cell,
        second: Cell,
        mut partners: [DigitSet; Digit::COUNT],
        rules: &Rules,
    ) {
        if rules.peers(first).contains(second) {
            rules.digits().iter().for_each(|digit| partners[digit.index()].remove(digit));
        }
        self.add([first, second], Check::Pair(partners));
    }

    /// Adds a sum of cells with their weights. Returns false if it has too many groups.
    fn add_sum(&mut self, terms: &[(CellSet, i32)], total: i32, rules: &Rules) -> bool {
        let combinations = Combinations::of_digits(rules.digits());
        let mut groups = Vec::new();
        for &(cells, weight) in terms {
            groups.extend(rules.distinct_groups(cells).into_iter().map(|cells| (cells, weight)));
        }
        if let [(cells, weight @ (1 | -1))] = groups[..] {
            self.add_cage(cells, combinations.of(cells.len(), total * weight), rules);
        } else if let [(first, first_weight), (second, second_weight)] = groups[..]
            && let (Some(first), Some(second)) = (first.only(), second.only())
        {
            let partners_of = |index: usize| {
                let rest = total - first_weight * (index as i32 + 1);
                rules.digits().filter(|digit| second_weight * i32::from(digit.get()) == rest)
            };
            self.add_pair(first, second, std::array::from_fn(partners_of), rules);
        } else if groups.len() <= Sum::MOST_GROUPS {
            let group = |&(cells, weight)| Group { cells: self.ids(cells), weight };
            let sum = Sum { groups: groups.iter().map(group).collect(), total, combinations };
            self.add(terms.iter().flat_map(|term| term.0), Check::Sum(sum));
        }
        groups.len() <= Sum::MOST_GROUPS
    }

    fn add_cage(&mut self, cells: CellSet, combinations: &[Lanes], rules: &Rules) {
        let (mut met, mut met_again) = (HouseSet::EMPTY, HouseSet::EMPTY);
        for cell in cells {
            let houses = HouseSet::from_iter(rules.houses_of(cell).iter().copied());
            met_again |= met & houses;
            met |= houses;
        }
        let overlaps = met_again.iter().map(|house| Overlap {
            only_in_cage: self.ids(cells - rules.cells_of(house)),
            only_in_house: self.ids(rules.cells_of(house) - cells),
        });
        let cage = Cage { combinations: combinations.to_vec(), overlaps: overlaps.collect() };
        self.add(cells, Check::Cage(cage));
    }

    pub(super) fn id(&self, cell: Cell) -> CellId {
        self.ids[cell.index()]
    }

    fn ids(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<CellId> {
        cells.into_iter().map(|cell| self.id(cell)).collect()
    }

    pub(super) fn cell_count(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub(super) fn peers(&self, cell: CellId) -> &[CellId] {
        &self.peers[usize::from(cell)]
    }

    /// How many words it takes to have a bit for each handler.
    #[inline]
    pub(super) fn handler_words(&self) -> usize {
        self.handlers.len().div_ceil(64)
    }

    /// A bit for each handler that has this cell.
    #[inline]
    pub(super) fn watchers(&self, cell: CellId) -> &[u64] {
        let words = self.handler_words();
        &self.watchers[usize::from(cell) * words..][..words]
    }

    /// The digits that each cell of a position may hold.
    pub(super) fn digits_of(&self, position: &Position) -> Vec<DigitSet> {
        let cells = self.cells.iter().zip(&self.allowed);
        cells.map(|(&cell, &allowed)| position.possible(cell) & allowed).collect()
    }

    /// The grid of a solution.
    pub(super) fn grid(&self, solution: &[DigitSet]) -> Grid {
        let mut grid = Grid::empty(self.shape);
        for (&cell, digits) in self.cells.iter().zip(solution) {
            grid.set(cell, digits.first());
        }
        grid
    }
}

/// The innies and outies that prune enough to pay for their upkeep.
fn useful_area_sums(rules: &Rules) -> Vec<AreaSum> {
    let (all, cells) = (rules.area_sums(), rules.cells());
    let mut sums = Vec::from_iter(all.sums(Side::Smaller, cells, MOST_INNIES_AND_OUTIES));
    sums.extend(all.sums(Side::Outside, cells, MOST_INNIES_OR_OUTIES));
    let is_useful =
        |sum: &AreaSum| sum.houses.len() == 1 || sum.innies.len() <= MOST_INNIES_OR_OUTIES;
    sums.extend(all.sums(Side::Inside, cells, rules.shape().side()).filter(is_useful));
    sums.sort_by_key(|sum| sum.innies | sum.outies);
    sums.dedup_by_key(|sum| sum.innies | sum.outies);
    sums
}
