//! Cells that are known to hold the same digit, before it is known which. Players color them alike.

use std::ops::ControlFlow;

use crate::general::{
    Candidate, Cell, CellSet, Condition, Constraint, DigitSet, House, Position, Step,
};
use crate::logic::model::{AnyRules, General};
use crate::logic::queries::open_candidates;
use crate::logic::{Context, NewEliminations, OnStep, Technique};

/// A step is a tenth harder for each round of looking for twins, up to this many.
const MOST_EXTRA_TENTHS: u8 = 5;

/// Two empty cells hold the same digit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Equality {
    pub cells: [Cell; 2],
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Reason {
    /// The constraint with this index says so.
    Rule(usize),
    /// The second cell is the only place in this house for the digit of the first.
    OnlyPlace(House),
}

/// What some equalities show of a position.
pub(crate) struct Twins<'a> {
    position: &'a Position,
    /// By [`Cell::index`].
    by_cell: Vec<CellSet>,
}

impl<'a> Twins<'a> {
    pub fn new(position: &'a Position) -> Self {
        let mut by_cell = vec![CellSet::EMPTY; Cell::COUNT];
        position.rules().cells().iter().for_each(|cell| by_cell[cell.index()] = cell.into());
        Self { position, by_cell }
    }

    pub fn add(&mut self, equality: &Equality) {
        let all = self.of(equality.cells[0]) | self.of(equality.cells[1]);
        all.iter().for_each(|cell| self.by_cell[cell.index()] = all);
    }

    /// A cell and its twins.
    pub fn of(&self, cell: Cell) -> CellSet {
        self.by_cell[cell.index()]
    }

    /// The candidates that a cell and its twins all have.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        let each = self.of(cell).iter().map(|twin| self.position.candidates(twin));
        each.reduce(|all, digits| all & digits).unwrap_or_default()
    }

    /// The cells that can't hold a cell's digit, because they or their twins see it or its twins.
    pub fn kept_apart_from(&self, cell: Cell) -> CellSet {
        let seen = self.position.rules().seeing_any(self.of(cell));
        seen.iter().fold(seen, |all, other| all | self.of(other))
    }

    /// Where a house may have a cell's digit, given the cells that are kept apart from it.
    fn places(&self, cell: Cell, house: House, apart: CellSet) -> CellSet {
        let (digits, cells) = (self.digits(cell), self.position.rules().cells_of(house) - apart);
        cells.iter().filter(|&other| self.position.possible(other).intersects(digits)).collect()
    }

    /// The digits that a cell can't hold because a twin lacks them or, given a house, because the
    /// house would have no place for them.
    fn ruled_out(&self, cell: Cell, house: Option<House>, apart: CellSet) -> DigitSet {
        let Some(house) = house else {
            return self.position.rules().all_digits() - self.digits(cell);
        };
        let places = self.places(cell, house, apart).iter();
        places.fold(self.digits(cell), |digits, place| digits - self.position.possible(place))
    }

    fn first_of_each(&self) -> Vec<Cell> {
        let cells = self.position.empty_cells().iter();
        cells.filter(|&cell| self.of(cell).first() == Some(cell)).collect()
    }

    /// The houses that have neither the cell nor a twin of it.
    fn houses_without(&self, cell: Cell) -> impl Iterator<Item = House> + use<'a> {
        let (rules, twins) = (self.position.rules(), self.of(cell));
        rules.houses().filter(move |&house| !rules.cells_of(house).intersects(twins))
    }
}

/// Why a cell and its twins lose some candidates.
#[derive(Debug)]
pub(crate) struct TwinCells {
    pub position: Position,
    /// All that had been found, in order. Most proofs need only a few.
    equalities: Vec<Equality>,
    pub cell: Cell,
    /// The house that would have no place for the digits. Without one, some twin lacks them.
    pub house: Option<House>,
}

impl TwinCells {
    /// The equalities that these eliminations can't do without.
    pub fn equalities_for(&self, eliminations: &[Candidate]) -> Vec<Equality> {
        let mut needed = self.equalities.clone();
        for index in (0..needed.len()).rev() {
            let dropped = needed.remove(index);
            if !self.proves(&needed, eliminations) {
                needed.insert(index, dropped);
            }
        }
        needed
    }

    /// Whether each equality follows from those before it, and the eliminations from them all.
    fn proves(&self, equalities: &[Equality], eliminations: &[Candidate]) -> bool {
        let mut twins = Twins::new(&self.position);
        for equality in equalities {
            let [one, other] = equality.cells;
            if let Reason::OnlyPlace(house) = equality.reason
                && twins.places(one, house, twins.kept_apart_from(one)) != other.into()
            {
                return false;
            }
            twins.add(equality);
        }
        let digits = twins.ruled_out(self.cell, self.house, twins.kept_apart_from(self.cell));
        let cells = twins.of(self.cell);
        eliminations.iter().all(|lost| cells.contains(lost.cell) && digits.contains(lost.digit))
    }
}

/// Starts from the twins that the rules state, and looks for more in rounds.
pub(crate) fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    let (position, rules) = (context.position, context.position.rules());
    let mut new_eliminations = NewEliminations::new(on_step);
    let mut twins = Twins::new(position);
    let constraints = rules.constraints().iter().enumerate();
    let mut equalities = Vec::from_iter(constraints.filter_map(|(index, constraint)| {
        let cells = equal_cells(constraint)?;
        let are_empty = CellSet::from_iter(cells).is_subset(position.empty_cells());
        are_empty.then_some(Equality { cells, reason: Reason::Rule(index) })
    }));
    equalities.iter().for_each(|equality| twins.add(equality));
    let mut extra_tenths = 0;
    loop {
        context.stop_if_cancelled()?;
        for step in steps(&twins, &equalities) {
            new_eliminations.offer(step.harder_by(extra_tenths))?;
        }
        let known = equalities.len();
        for cell in twins.first_of_each() {
            equalities.extend(only_place(&twins, cell).inspect(|equality| twins.add(equality)));
        }
        if equalities.len() == known {
            return ControlFlow::Continue(());
        }
        extra_tenths = MOST_EXTRA_TENTHS.min(extra_tenths + 1);
    }
}

/// The two cells of a constraint that allows only equal digits.
fn equal_cells(constraint: &Constraint) -> Option<[Cell; 2]> {
    let Condition::Pair(partners) = &constraint.condition else { return None };
    let mut partners = partners.iter().enumerate();
    let are_equal = partners.all(|(index, digits)| digits.iter().all(|d| d.index() == index));
    are_equal.then(|| [constraint.cells[0], constraint.cells[1]])
}

/// A new twin of the cell.
fn only_place(twins: &Twins, cell: Cell) -> Option<Equality> {
    let apart = twins.kept_apart_from(cell);
    twins.houses_without(cell).find_map(|house| {
        let place = twins.places(cell, house, apart).only()?;
        let is_empty = twins.position.empty_cells().contains(place);
        is_empty.then_some(Equality { cells: [cell, place], reason: Reason::OnlyPlace(house) })
    })
}

/// The steps that these twins give, those with fewer twins first.
fn steps(twins: &Twins, equalities: &[Equality]) -> Vec<Step> {
    let position = twins.position;
    let mut cells = twins.first_of_each();
    // Twins with no digit in common show a mistake, and no step.
    cells.retain(|&cell| twins.of(cell).len() > 1 && !twins.digits(cell).is_empty());
    cells.sort_by_cached_key(|&cell| twins.of(cell).len());
    let mut steps = Vec::new();
    for cell in cells {
        let apart = twins.kept_apart_from(cell);
        for house in [None].into_iter().chain(twins.houses_without(cell).map(Some)) {
            let digits = twins.ruled_out(cell, house, apart);
            let lost = Vec::from_iter(open_candidates(position, twins.of(cell), digits));
            if !lost.is_empty() {
                let (position, equalities) = (position.clone(), equalities.to_vec());
                let evidence = TwinCells { position, equalities, cell, house };
                let rules = twins.position.rules();
                steps.push(Step::eliminating(rules, Technique::TwinCells, lost, evidence));
            }
        }
    }
    steps
}
