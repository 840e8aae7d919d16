//! The rules in the form that the solver works on.

use super::cage::{Cage, Contents, Overlap};
use super::handler::{Check, Handler};
use super::houses::Houses;
use super::lanes::{Lanes, WIDTH};
use super::node::CAPACITY;
use super::sum::{Combinations, Group, Sum};
use crate::general::derived::{AreaSum, PlainSum, Side};
use crate::general::lists::Lists;
use crate::general::{
    Cell, CellSet, Condition, Constraint, Digit, DigitSet, Grid, House, Position, Rules, Shape,
};

/// A cell's place among the puzzle's cells, in row order.
pub(super) type CellId = u16;

// Longer sums of one kind of cell, or of both, cost more than they prune.
const MOST_INNIES_OR_OUTIES: usize = 7;
const MOST_INNIES_AND_OUTIES: usize = 5;

pub(crate) struct Model {
    pub(super) shape: Shape,
    cells: Vec<Cell>,
    /// By [`Cell::index`].
    ids: Vec<CellId>,
    /// The digits that the rules allow each cell, whatever the others hold.
    allowed: Vec<DigitSet>,
    peers: Lists<CellId>,
    /// In the order that they run in.
    pub(super) handlers: Vec<Handler>,
    /// For each 64 handlers, and then by cell, a bit for each of them that has the cell.
    pub(super) watchers: Vec<[u64; CAPACITY]>,
}

impl Model {
    pub fn new(rules: &Rules) -> Self {
        let cells = Vec::from_iter(rules.cells());
        let mut model = Self {
            shape: rules.shape(),
            ids: vec![0; Cell::COUNT],
            allowed: cells.iter().map(|&cell| rules.allowed(cell)).collect(),
            cells,
            peers: Lists::default(),
            handlers: Vec::with_capacity(WIDTH + rules.constraints().len()),
            watchers: Vec::new(),
        };
        for (id, cell) in model.cells.iter().enumerate() {
            model.ids[cell.index()] = id as CellId;
        }
        for &cell in &model.cells {
            model.peers.push(rules.peers(cell).iter().map(|peer| model.ids[peer.index()]));
        }

        model.add_houses(rules);
        for constraint in rules.constraints() {
            model.add_constraint(constraint, rules);
        }
        for leftovers in rules.leftovers() {
            model.add(leftovers.innies.iter().chain(leftovers.outies), Check::SameDigits);
        }
        for sum in useful_area_sums(rules) {
            model.add_sum(&[(sum.innies, 1), (sum.outies, -1)], sum.total, rules);
        }
        for sum in PlainSum::all_combined(rules) {
            let terms = Vec::from_iter(sum.by_box(rules).map(|cells| (cells, 1)));
            model.add_sum(&terms, sum.total, rules);
        }

        model.handlers.sort_by_cached_key(Handler::cost);
        model.watchers = vec![[0; _]; model.handlers.len().div_ceil(64)];
        for (index, handler) in model.handlers.iter().enumerate() {
            for &cell in &handler.cells {
                model.watchers[index / 64][usize::from(cell)] |= 1 << (index % 64);
            }
        }
        model
    }

    fn add(&mut self, cells: impl IntoIterator<Item = Cell>, check: Check) {
        self.handlers.push(Handler { cells: self.ids(cells), check });
    }

    /// Distinct cells are as good as a house, if there is one for each digit.
    fn add_houses(&mut self, rules: &Rules) {
        let side = self.shape.side();
        let mut ids = Vec::with_capacity(rules.houses().len() * side);
        for &house in rules.houses() {
            rules.cells_of(house).iter().for_each(|cell| ids.push(self.id(cell)));
        }
        for Constraint { cells, condition, .. } in rules.constraints() {
            if matches!(condition, Condition::Distinct) && cells.len() == side {
                ids.extend(cells.iter().map(|&cell| self.id(cell)));
            }
        }
        for cells in ids.chunks(WIDTH * side) {
            let check = Check::Houses(Houses::new(cells, rules.digits()));
            self.handlers.push(Handler { cells: cells.to_vec(), check });
        }
    }

    fn add_constraint(&mut self, constraint: &Constraint, rules: &Rules) {
        let cells = constraint.cells.iter().copied();
        let cell_set = CellSet::from_iter(cells.clone());
        match &constraint.condition {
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
                self.add_cage(cell_set, Contents::OneOf(Lanes::pack(sets)), rules);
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
            self.add_cage(cells, Contents::Total(total * weight, combinations), rules);
        } else if let [(first, first_weight), (second, second_weight)] = groups[..]
            && let (Some(first), Some(second)) = (first.only(), second.only())
        {
            let partners_of = |index: usize| {
                let rest = total - first_weight * (index as i32 + 1);
                rules.digits().filter(|digit| second_weight * i32::from(digit.get()) == rest)
            };
            self.add_pair(first, second, std::array::from_fn(partners_of), rules);
        } else if groups.len() <= Sum::MOST_GROUPS {
            // What the rest of a house adds up to says the same, and more about each cell.
            let mut total = total;
            for (cells, weight) in &mut groups {
                if let Some(rest) = shorter_rest_of_house(*cells, rules) {
                    total -= *weight * rules.digits().total() as i32;
                    (*cells, *weight) = (rest, -*weight);
                }
            }
            let group = |&(cells, weight)| Group { cells: self.ids(cells), weight };
            let sum = Sum { groups: groups.iter().map(group).collect(), total, combinations };
            self.add(groups.iter().flat_map(|group| group.0), Check::Sum(sum));
        }
        groups.len() <= Sum::MOST_GROUPS
    }

    fn add_cage(&mut self, cells: CellSet, contents: Contents, rules: &Rules) {
        let mut met = Vec::with_capacity(4 * Digit::COUNT);
        cells.iter().for_each(|cell| met.extend_from_slice(rules.houses_of(cell)));
        let is_second_meeting = |&(index, house): &(usize, &House)| {
            met[..index].iter().filter(|&earlier| earlier == house).count() == 1
        };
        let overlaps =
            met.iter().enumerate().filter(is_second_meeting).map(|(_, &house)| Overlap {
                only_in_cage: self.ids(cells - rules.cells_of(house)),
                only_in_house: self.ids(rules.cells_of(house) - cells),
            });
        let cage = Cage { contents, overlaps: overlaps.collect(), digits: rules.digits() };
        self.add(cells, Check::Cage(cage));
    }

    pub(super) fn id(&self, cell: Cell) -> CellId {
        self.ids[cell.index()]
    }

    fn ids(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<CellId> {
        // That is nearly always enough room, and quicker than counting the cells.
        let mut ids = Vec::with_capacity(Digit::COUNT);
        cells.into_iter().for_each(|cell| ids.push(self.id(cell)));
        ids
    }

    pub(super) fn cell_count(&self) -> usize {
        self.cells.len()
    }

    #[inline]
    pub(super) fn peers(&self, cell: CellId) -> &[CellId] {
        self.peers.get(cell.into())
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

/// The other cells of a house that has these, if they are fewer than half as many.
fn shorter_rest_of_house(cells: CellSet, rules: &Rules) -> Option<CellSet> {
    let mut houses = rules.houses_of(cells.first()?).iter().map(|&house| rules.cells_of(house));
    let rest = houses.find(|&house| cells.is_subset(house))? - cells;
    (!rest.is_empty() && 2 * rest.len() < cells.len()).then_some(rest)
}

/// The innies and outies that prune enough to pay for their upkeep.
fn useful_area_sums(rules: &Rules) -> Vec<AreaSum> {
    let (all, cells) = (rules.area_sums(), rules.cells());
    let mut sums = Vec::from_iter(all.sums(Side::Smaller, cells, MOST_INNIES_AND_OUTIES));
    sums.extend(all.sums(Side::Outside, cells, MOST_INNIES_OR_OUTIES));
    sums.extend(all.sums(Side::Inside, cells, MOST_INNIES_OR_OUTIES));
    sums.sort_by_key(|sum| sum.innies | sum.outies);
    sums.dedup_by_key(|sum| sum.innies | sum.outies);
    sums
}
