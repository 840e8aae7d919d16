//! The Junior Exocet: two target cells that must hold the same two digits as two base cells.
//!
//! The comments here speak of a base in a row, and so of its band and of columns as cross lines.
//! The code serves as well for a base in a column.

mod rules;

use std::ops::{ControlFlow, RangeInclusive};

pub(crate) use rules::{Certainty, Deduction, Rule};

use super::covers::{cells_in, cover_size, covers};
use crate::logic::model::Classic;
use crate::logic::queries::{as_candidates, digits_in, open_candidates};
use crate::logic::{Context, NewEliminations, OnStep, Step, Technique};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Position};

/// How many digits the base may have. One with two is what earlier steps may leave of a larger one.
const BASE_DIGITS: RangeInclusive<usize> = 2..=4;

/// Two empty cells of one row in one box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Base {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub line: House,
    /// The third cell of the row in the box.
    pub beside: Cell,
}

/// An empty cell of the band that is outside the base's row and box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub cell: Cell,
    /// The other cell of its column in the band, off the base's row. It has no base digit.
    pub companion: Cell,
}

#[derive(Debug)]
pub(crate) struct Exocet {
    pub base: Base,
    pub targets: [Target; 2],
    /// The targets' columns, and the column of the cell beside the base.
    pub cross_lines: HouseSet,
    /// The cells of the cross lines outside the band.
    pub cross_cells: CellSet,
    /// For each base digit, at most two houses that hold it wherever it may be in the cross cells.
    pub covers: [HouseSet; 9],
    /// The candidates of the base and the targets, and the base digits in the cross cells, placed
    /// ones too.
    pub candidates: Vec<Candidate>,
    /// What follows, in an order in which each may use those before it.
    pub deductions: Vec<Deduction>,
}

/// For each digit, the cells where it is a candidate or has been placed.
struct Presence([CellSet; 9]);

pub(crate) fn search(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let position = context.position;
    let presence = Presence::new(position);
    let mut new_eliminations = NewEliminations::new(on_step);
    for base in bases(position) {
        let targets = base.targets(position, &presence);
        for (index, &second) in targets.iter().enumerate() {
            for &first in targets[..index].iter().filter(|t| t.cell.block() != second.cell.block())
            {
                if let Some(exocet) = Exocet::new(position, &presence, base, [first, second]) {
                    new_eliminations.offer(exocet.into_step())?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

fn bases(position: &Position) -> Vec<Base> {
    let mut bases = Vec::new();
    for line in House::all().filter(|house| house.kind() != HouseKind::Box) {
        for beside in line.cells() {
            let cells = (line.cells() & House::block(beside.block()).cells()) - beside.into();
            let digits = digits_in(position, cells);
            if cells.is_subset(position.empty_cells()) && BASE_DIGITS.contains(&digits.len()) {
                bases.push(Base { cells, digits, line, beside });
            }
        }
    }
    bases
}

impl Presence {
    fn new(position: &Position) -> Self {
        let mut cells = std::array::from_fn(|index| position.places(Digit::from_index(index)));
        position.grid().digits().for_each(|(cell, digit)| cells[digit.index()].insert(cell));
        Self(cells)
    }

    fn of(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    fn of_any(&self, digits: DigitSet) -> CellSet {
        digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | self.of(digit))
    }
}

impl Base {
    /// The line through a cell that is parallel to the base's line.
    fn parallel_line(&self, cell: Cell) -> House {
        match self.line.kind() {
            HouseKind::Row => House::row(cell.row()),
            _ => House::column(cell.column()),
        }
    }

    /// The line through a cell that crosses the base's line.
    fn cross_line(&self, cell: Cell) -> House {
        match self.line.kind() {
            HouseKind::Row => House::column(cell.column()),
            _ => House::row(cell.row()),
        }
    }

    /// The three boxes of its band.
    pub fn boxes(&self) -> HouseSet {
        self.line.cells().iter().map(|cell| House::block(cell.block())).collect()
    }

    fn targets(&self, position: &Position, presence: &Presence) -> Vec<Target> {
        let other_boxes = self.boxes() - House::block(self.beside.block()).into();
        let area = cells_in(other_boxes) - self.line.cells();
        let with_base_digit = presence.of_any(self.digits) & area;
        let target = |cell: Cell| {
            let companion = ((self.cross_line(cell).cells() & area) - cell.into()).only()?;
            (!with_base_digit.contains(companion)).then_some(Target { cell, companion })
        };
        (with_base_digit & position.empty_cells()).iter().filter_map(target).collect()
    }
}

impl Exocet {
    /// It is `None` unless every base digit's places in the cross cells fit in two houses.
    fn new(
        position: &Position,
        presence: &Presence,
        base: Base,
        targets: [Target; 2],
    ) -> Option<Self> {
        let on_cross_lines = [base.beside, targets[0].cell, targets[1].cell];
        let cross_lines = on_cross_lines.into_iter().map(|cell| base.cross_line(cell)).collect();
        let cross_cells = cells_in(cross_lines) - cells_in(base.boxes());
        let mut best_covers = [HouseSet::EMPTY; 9];
        let mut candidates = Vec::new();
        for digit in base.digits {
            let places = presence.of(digit) & cross_cells;
            let size = cover_size(places, HouseSet::ALL, 2)?;
            let reach = |&cover: &HouseSet| (cells_in(cover) & position.places(digit)).len();
            best_covers[digit.index()] =
                covers(places, HouseSet::ALL, size).into_iter().max_by_key(reach)?;
            candidates.extend(as_candidates(places, digit));
        }
        let mut exocet = Self {
            base,
            targets,
            cross_lines,
            cross_cells,
            covers: best_covers,
            candidates,
            deductions: Vec::new(),
        };
        let cells = base.cells | exocet.target_cells();
        exocet.candidates.extend(open_candidates(position, cells, DigitSet::ALL));
        exocet.deductions = rules::deduce(&exocet, position);
        Some(exocet)
    }

    pub fn target_cells(&self) -> CellSet {
        self.targets.iter().map(|target| target.cell).collect()
    }

    /// The target that is not in this cell.
    pub fn other_target(&self, target: Cell) -> Cell {
        self.targets[usize::from(self.targets[0].cell == target)].cell
    }

    /// The two cells of the other target's box, one of which must repeat this target's digit. The
    /// digit is already in the base's row and the target's row, and the other target and its
    /// companion can't have it.
    pub fn mirror(&self, target: Cell) -> CellSet {
        let other = self.other_target(target);
        let lines = [self.base.line, self.base.parallel_line(target), self.base.cross_line(other)];
        House::block(other.block()).cells() - cells_in(lines.into_iter().collect())
    }

    fn into_step(self) -> Step {
        let eliminations: Vec<Candidate> =
            self.deductions.iter().flat_map(|deduction| deduction.eliminations.clone()).collect();
        Step::eliminating(&Classic, Technique::JuniorExocet, eliminations, self)
    }
}
