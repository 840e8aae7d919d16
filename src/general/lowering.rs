//! Where a rule puts the houses and constraints that it amounts to.

use super::{
    Cell, CellSet, Condition, Constraint, DigitSet, House, HouseKind, Kind, Rule, RuleError, Shape,
};

/// The houses and constraints of the rules so far.
pub(crate) struct Lowering<'a> {
    pub shape: Shape,
    /// All of the puzzle's rules, for a rule whose meaning depends on others.
    #[expect(dead_code, reason = "no kind depends on another yet")]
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
        }
        Ok(lowering)
    }

    /// The cells of each house of this kind so far. Regions are there before any other rule.
    pub fn houses_of_kind(&self, kind: HouseKind) -> impl Iterator<Item = CellSet> {
        self.houses.iter().filter(move |(house, _)| house.kind() == kind).map(|&(_, cells)| cells)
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

    /// Has a cell start with no other candidates than these, so that no step is needed to see it.
    pub fn start_with(&mut self, cell: Cell, digits: DigitSet) {
        self.allowed[cell.index()] &= digits;
    }
}
