//! Where a rule puts the houses and constraints that it amounts to.

use std::collections::HashSet;

use super::{
    Cell, CellSet, Condition, Constraint, Digit, DigitSet, House, HouseKind, Kind, Rule, RuleError,
    Shape,
};

/// No puzzle has more constraints than this. It bounds the work that a stranger's file can cause.
const MOST_CONSTRAINTS: usize = 20_000;

/// The houses and constraints of the rules so far.
///
/// Its methods that take a test give it the values of digits. They fail if no digits pass.
pub(crate) struct Lowering<'a> {
    pub shape: Shape,
    /// All of the puzzle's rules, for a rule whose meaning depends on others.
    pub rules: &'a [Rule],
    /// The index of the rule that is being lowered.
    current: usize,
    pub(super) houses: Vec<(House, CellSet)>,
    pub(super) constraints: Vec<Constraint>,
    /// The candidates that each cell starts with, by [`Cell::index`].
    pub(super) allowed: Vec<DigitSet>,
}

impl<'a> Lowering<'a> {
    /// Lowers every rule, in order.
    pub(super) fn of(shape: Shape, rules: &'a [Rule]) -> Result<Self, RuleError> {
        let mut houses = shape.houses();
        if rules.iter().any(|rule| rule.kind == Kind::Region) {
            houses.retain(|(house, _)| house.kind() != HouseKind::Box);
        }
        let allowed = vec![shape.digits(); Cell::COUNT];
        let mut lowering =
            Self { shape, rules, current: 0, houses, constraints: Vec::new(), allowed };
        for (index, rule) in rules.iter().enumerate() {
            rule.check(shape)?;
            lowering.current = index;
            (rule.kind.definition().lower)(rule, &mut lowering)?;
            if lowering.constraints.len() > MOST_CONSTRAINTS {
                return Err(RuleError::new(format!(
                    "the rules amount to more than {MOST_CONSTRAINTS} conditions, which is the limit"
                )));
            }
        }
        Ok(lowering)
    }

    /// The cells of each house of this kind so far. Regions are there before any other rule.
    pub fn houses_of_kind(&self, kind: HouseKind) -> impl Iterator<Item = CellSet> {
        self.houses.iter().filter(move |(house, _)| house.kind() == kind).map(|&(_, cells)| cells)
    }

    /// The cells of each box, or of each region of a jigsaw.
    pub fn boxes(&self) -> Vec<CellSet> {
        self.houses_of_kind(HouseKind::Box).chain(self.houses_of_kind(HouseKind::Region)).collect()
    }

    /// Every two cells that share a side, except those that one of these rules lies between.
    pub fn edges_without(&self, rules: impl Iterator<Item = &'a Rule>) -> Vec<(Cell, Cell)> {
        let marked: HashSet<&[Cell]> = rules.map(|rule| &rule.cells[..]).collect();
        let mut edges = self.shape.edges();
        edges.retain(|&(one, other)| !marked.contains(&[one, other][..]));
        edges
    }

    /// The error for a rule that can't be obeyed, whatever the other rules are.
    pub fn impossible(&self) -> RuleError {
        RuleError::new(format!("no digits can obey {}", self.rules[self.current].name()))
    }

    /// Adds a house, which must have as many cells as there are digits. If houses of that kind have
    /// no such number, the cells are only kept distinct, which allows the same solutions.
    pub fn house(&mut self, kind: HouseKind, number: usize, cells: CellSet) {
        match House::new(kind, number) {
            Some(house) => self.houses.push((house, cells)),
            None => self.require(cells, Condition::Distinct),
        }
    }

    /// Adds a constraint.
    pub fn require(&mut self, cells: impl IntoIterator<Item = Cell>, condition: Condition) {
        let cells = Vec::from_iter(cells);
        self.constraints.push(Constraint { rule: self.current, cells, condition });
    }

    /// No digit repeats in these cells.
    pub fn distinct(&mut self, cells: CellSet) -> Result<(), RuleError> {
        let size = cells.len();
        if size > self.shape.side() {
            let name = self.rules[self.current].name();
            return Err(RuleError::new(format!(
                "{name} has {size} cells, so a digit would repeat"
            )));
        }
        self.require(cells, Condition::Distinct);
        Ok(())
    }

    /// Two cells differ. That needs no constraint if they share a house.
    pub fn keep_apart(&mut self, one: Cell, other: Cell) {
        if !self.houses.iter().any(|(_, cells)| cells.contains(one) && cells.contains(other)) {
            self.require([one, other], Condition::Distinct);
        }
    }

    /// A cell's digit passes a test.
    pub fn among(&mut self, cell: Cell, test: impl Fn(u32) -> bool) -> Result<(), RuleError> {
        let digits = self.shape.digits().filter(|digit| test(digit.get().into()));
        if digits.is_empty() {
            return Err(self.impossible());
        }
        if digits != self.shape.digits() {
            self.require([cell], Condition::Among(digits));
        }
        Ok(())
    }

    /// The digits of two cells, which may be the same cell, pass a test.
    pub fn pair(
        &mut self,
        one: Cell,
        other: Cell,
        test: impl Fn(u32, u32) -> bool,
    ) -> Result<(), RuleError> {
        if one == other {
            return self.among(one, |digit| test(digit, digit));
        }
        let digits = self.shape.digits();
        let mut partners = [DigitSet::EMPTY; Digit::COUNT];
        for first in digits {
            partners[first.index()] =
                digits.filter(|second| test(first.get().into(), second.get().into()));
        }
        if partners.iter().all(|digits| digits.is_empty()) {
            return Err(self.impossible());
        }
        self.require([one, other], Condition::Pair(partners));
        Ok(())
    }

    /// Each digit on a path and the next pass a test.
    pub fn neighbors(
        &mut self,
        path: &[Cell],
        test: impl Fn(u32, u32) -> bool,
    ) -> Result<(), RuleError> {
        path.windows(2).try_for_each(|step| self.pair(step[0], step[1], &test))
    }

    /// Digits that are one or two steps apart on a path are in different classes. There are three
    /// classes, so digits that are three steps apart are in the same one.
    pub fn take_turns(
        &mut self,
        path: &[Cell],
        class: impl Fn(u32) -> u32,
    ) -> Result<(), RuleError> {
        let differ = |a, b| class(a) != class(b);
        self.neighbors(path, differ)?;
        path.windows(3).try_for_each(|steps| self.pair(steps[0], steps[2], differ))?;
        path.windows(4).try_for_each(|steps| self.pair(steps[0], steps[3], |a, b| !differ(a, b)))
    }

    /// The digits of some cells, each times a weight, add up to a total. A cell may come twice.
    pub fn sum(
        &mut self,
        terms: impl IntoIterator<Item = (Cell, i32)>,
        total: i32,
    ) -> Result<(), RuleError> {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for (cell, weight) in terms {
            match merged.iter_mut().find(|(other, _)| *other == cell) {
                Some((_, earlier)) => *earlier += weight,
                None => merged.push((cell, weight)),
            }
        }
        let (cells, weights): (Vec<_>, Vec<_>) =
            merged.into_iter().filter(|&(_, weight)| weight != 0).unzip();
        let condition = Condition::Sum { weights, total };
        if !condition.narrow(&mut vec![self.shape.digits(); cells.len()]) {
            return Err(self.impossible());
        }
        if !cells.is_empty() {
            self.require(cells, condition);
        }
        Ok(())
    }

    /// Two lists of cells have the same sum.
    pub fn equal_sums(&mut self, left: &[Cell], right: &[Cell]) -> Result<(), RuleError> {
        let left = left.iter().map(|&cell| (cell, 1));
        self.sum(left.chain(right.iter().map(|&cell| (cell, -1))), 0)
    }

    /// Part of a line holds one of some sets of digits. `narrow` knows which part, and is given the
    /// sets as its values.
    pub fn one_of_fillings(
        &mut self,
        line: &[Cell],
        fillings: impl Iterator<Item = DigitSet>,
        narrow: fn(&[u32], &mut [DigitSet]) -> bool,
    ) -> Result<(), RuleError> {
        let values = Vec::from_iter(fillings.map(|digits| u32::from(digits.bits())));
        if values.is_empty() {
            return Err(self.impossible());
        }
        self.require(line.to_vec(), Condition::Filter { narrow, values });
        Ok(())
    }

    /// Has a cell start with no other candidates than these, so that no step is needed to see it.
    pub fn start_with(&mut self, cell: Cell, digits: DigitSet) {
        self.allowed[cell.index()] &= digits;
    }
}
