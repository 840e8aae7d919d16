use std::collections::BTreeMap;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, Mutex};

use super::derived::Derived;
use super::lists::Lists;
use super::lowering::Lowering;
use super::set::{self, Member};
use super::{
    Cell, CellSet, Condition, Constraint, Decoration, DigitSet, House, HouseKind, HouseSet, Kind,
    Rule, RuleError, Shape, Source,
};

/// A shape and the rules on it, with the houses, peers and constraints that follow from them.
/// Two are equal if they have the same shape, [`Source`] and rules, in whatever order those were given.
#[derive(Clone)]
pub struct Rules {
    shape: Shape,
    list: Vec<Rule>,
    cells: CellSet,
    houses: Vec<House>,
    /// By the house's bit in a [`HouseSet`].
    house_cells: Vec<CellSet>,
    constraints: Vec<Constraint>,
    // These are by `Cell::index`.
    houses_by_cell: Lists<House>,
    /// The indexes of the constraints.
    constraints_by_cell: Lists<usize>,
    peers: Vec<CellSet>,
    allowed: Vec<DigitSet>,
    pub(super) derived: Arc<Derived>,
    source: Source,
}

static CLASSIC: LazyLock<Arc<Rules>> = LazyLock::new(|| Rules::trusted(Shape::CLASSIC, Vec::new()));

/// The plain rules of each other shape that has been asked for.
static PLAIN: Mutex<BTreeMap<Shape, Arc<Rules>>> = Mutex::new(BTreeMap::new());

impl Rules {
    /// No puzzle has more rules than this. It bounds the work that a stranger's file can cause.
    pub const MOST_RULES: usize = 2000;

    /// Rules take about 100 KB, so whatever holds many puzzles at once holds no more variants than
    /// this.
    #[doc(hidden)]
    pub const MOST_IN_MEMORY: usize = 2000;

    /// Checks the rules, each by itself. Together they may still have no solution.
    pub fn new(shape: Shape, mut list: Vec<Rule>) -> Result<Arc<Self>, RuleError> {
        if list.len() > Self::MOST_RULES {
            let (count, most) = (list.len(), Self::MOST_RULES);
            return Err(RuleError::new(format!(
                "the puzzle has {count} rules; the limit is {most}"
            )));
        }
        if list.is_empty() {
            return Ok(Self::plain(shape));
        }
        list.iter_mut().for_each(Rule::normalize);
        Self::lowered(shape, list)
    }

    /// Rows, columns and boxes, and nothing else. All puzzles of a shape share these.
    pub fn plain(shape: Shape) -> Arc<Self> {
        if shape == Shape::CLASSIC {
            return CLASSIC.clone();
        }
        let mut by_shape = PLAIN.lock().expect("plain rules are valid");
        by_shape.entry(shape).or_insert_with(|| Self::trusted(shape, Vec::new())).clone()
    }

    /// Rules that are known to pass the checks.
    pub(super) fn trusted(shape: Shape, list: Vec<Rule>) -> Arc<Self> {
        Self::lowered(shape, list).expect("the rules are valid")
    }

    fn lowered(shape: Shape, mut list: Vec<Rule>) -> Result<Arc<Self>, RuleError> {
        list.sort_unstable();
        list.dedup();
        let Lowering { mut houses, constraints, allowed, .. } = Lowering::of(shape, &list)?;
        houses.sort_unstable_by_key(|&(house, _)| house);
        let mut rules = Self {
            shape,
            list,
            cells: shape.cells(),
            houses: Vec::with_capacity(houses.len()),
            house_cells: vec![CellSet::EMPTY; set::CAPACITY],
            constraints: Vec::new(),
            houses_by_cell: Lists::default(),
            constraints_by_cell: Lists::default(),
            peers: vec![CellSet::EMPTY; Cell::COUNT],
            allowed: vec![DigitSet::EMPTY; Cell::COUNT],
            derived: Arc::default(),
            source: Source::default(),
        };
        rules.cells.iter().for_each(|cell| rules.allowed[cell.index()] = allowed[cell.index()]);
        rules.set_houses(&houses);
        let mut entries = Vec::with_capacity(2 * constraints.len());
        for (index, constraint) in constraints.iter().enumerate() {
            entries.extend(constraint.cells.iter().map(|cell| (cell.index(), index)));
            if matches!(constraint.condition, Condition::Distinct) {
                rules.make_peers(constraint.cells.iter().copied().collect());
            }
        }
        let constraints_by_cell = Lists::grouped(Cell::COUNT, &entries);
        Ok(Arc::new(Self { constraints, constraints_by_cell, ..rules }))
    }

    /// A box that two of a samurai's grids share is one house, with the first of its two names.
    fn set_houses(&mut self, houses: &[(House, CellSet)]) {
        let mut entries = Vec::with_capacity(houses.len() * self.shape.side());
        for &(house, cells) in houses {
            let mut same_kind = self.houses.iter().rev().take_while(|h| h.kind() == house.kind());
            if !same_kind.any(|&other| cells.is_subset(self.cells_of(other))) {
                self.houses.push(house);
                self.house_cells[house.bit()] = cells;
                cells.iter().for_each(|cell| entries.push((cell.index(), house)));
                self.make_peers(cells);
            }
        }
        self.houses_by_cell = Lists::grouped(Cell::COUNT, &entries);
    }

    fn make_peers(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| {
            self.peers[cell.index()] |= cells;
            self.peers[cell.index()].remove(cell);
        });
    }

    /// The same rules and more constraints, which count as part of the first rule.
    #[cfg(test)]
    pub(super) fn with_constraints(&self, more: Vec<Constraint>) -> Arc<Self> {
        let mut rules = Self { derived: Arc::default(), ..self.clone() };
        for constraint in more {
            if matches!(constraint.condition, Condition::Distinct) {
                rules.make_peers(constraint.cells.iter().copied().collect());
            }
            rules.constraints.push(constraint);
        }
        Arc::new(rules)
    }

    /// The same rules, less those of one kind.
    pub(super) fn without(self: &Arc<Self>, kind: Kind) -> Arc<Self> {
        let kept = Vec::from_iter(self.list.iter().filter(|rule| rule.kind != kind).cloned());
        if kept.len() == self.list.len() { self.clone() } else { Self::trusted(self.shape, kept) }
    }

    /// The same rules, as published with this title, prose and drawings.
    pub fn with_source(self: Arc<Self>, source: Source) -> Arc<Self> {
        if self.source == source {
            self
        } else {
            Arc::new(Self { source, ..Arc::unwrap_or_clone(self) })
        }
    }

    /// What came with the rules, if they were published.
    pub const fn source(&self) -> &Source {
        &self.source
    }

    /// The shape.
    #[inline]
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The rules, sorted by kind and then by cell.
    pub fn list(&self) -> &[Rule] {
        &self.list
    }

    /// The rules of one kind.
    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = &Rule> {
        self.list.iter().filter(move |rule| rule.kind == kind)
    }

    /// The kinds of rule that there are, each once.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.list.chunk_by(|one, other| one.kind == other.kind).map(|rules| rules[0].kind)
    }

    /// The names of the variants that the rules belong to, each once. A plain grid has none.
    pub fn variants(&self) -> Vec<&'static str> {
        let mut names = Vec::from_iter(self.shape.is_samurai().then_some("samurai"));
        for kind in self.kinds() {
            if !names.contains(&kind.variant()) {
                names.push(kind.variant());
            }
        }
        names
    }

    /// All the cells.
    #[inline]
    pub const fn cells(&self) -> CellSet {
        self.cells
    }

    /// The digits that every house holds.
    #[inline]
    pub const fn digits(&self) -> DigitSet {
        self.shape.digits()
    }

    /// The rows, then the columns, then the boxes, then any other houses.
    #[inline]
    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    /// The cells of a house; none if the puzzle lacks it.
    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet {
        self.house_cells[house.bit()]
    }

    /// The cells that are in any of these houses.
    pub fn cells_of_any(&self, houses: HouseSet) -> CellSet {
        houses.iter().fold(CellSet::EMPTY, |cells, house| cells | self.cells_of(house))
    }

    /// The houses that a cell is in, in the order of [`Rules::houses`].
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> &[House] {
        self.houses_by_cell.get(cell.index())
    }

    /// A cell's box, or its region in a jigsaw. Walls run between cells that differ in this.
    pub fn box_of(&self, cell: Cell) -> Option<House> {
        let is_box = |house: &House| matches!(house.kind(), HouseKind::Box | HouseKind::Region);
        self.houses_of(cell).iter().copied().find(is_box)
    }

    /// The other cells that can't hold the same digit as this one, because they share a house or a
    /// [`Condition::Distinct`] with it.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The candidates that a cell starts with: all digits, unless a Sukaku's marks say otherwise.
    #[inline]
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        self.allowed[cell.index()]
    }

    /// All that the rules ask besides houses, in the order of their rules.
    #[inline]
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// The constraints that a cell is in.
    pub fn constraints_of(&self, cell: Cell) -> impl Iterator<Item = &Constraint> {
        self.constraints_by_cell.get(cell.index()).iter().map(|&index| &self.constraints[index])
    }

    /// What a constraint asks, in whole sentences.
    pub fn explain(&self, constraint: &Constraint) -> String {
        let rule = self.rule_of(constraint);
        let own_words = (rule.kind.definition().explain)(rule, constraint, self.shape);
        own_words.unwrap_or_else(|| match constraint.condition {
            Condition::Distinct => format!("No digit repeats in {}.", rule.name()),
            _ => rule.sentence(self.shape),
        })
    }

    /// The rules in sentences, each once.
    pub fn sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        for sentence in self.list.iter().map(|rule| rule.sentence(self.shape)) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }

    /// The rule that a constraint comes from.
    pub fn rule_of(&self, constraint: &Constraint) -> &Rule {
        &self.list[constraint.rule]
    }

    /// What to draw for the rules, besides the walls between [boxes](Rules::box_of), and then the
    /// source's own drawings.
    pub fn decorations(&self) -> Vec<Decoration> {
        let of_rule = |rule: &Rule| (rule.kind.definition().decorations)(rule, self);
        self.list.iter().flat_map(of_rule).chain(self.source.drawings.iter().cloned()).collect()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape && self.list == other.list && self.source == other.source
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, &self.list).hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.shape).field(&self.list).finish()
    }
}
