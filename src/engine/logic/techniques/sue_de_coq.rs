//! Sue de Coq.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, Scope};
use crate::logic::model::Classic;
use crate::logic::queries::{candidates_in, subsets_of};
use crate::logic::step::Evidence;
use crate::logic::wording::subsets::number;
use crate::logic::wording::{either, list, so};
use crate::logic::{
    Context, NamedSet, NewEliminations, OnStep, Picture, Rating, Role, Step, Technique,
};
use crate::{Candidate, CellSet, DigitSet, House, HouseKind, HouseSet, Position};

pub(super) const DEFINITION: Definition = Definition {
    name: "sue-de-coq",
    title: "Sue de Coq",
    summary: "Cells of a line and a box with as many digits as cells",
    difficulty: Rating::from_tenths(70),
    chapter: Some(Chapter::AlmostLockedSets),
    search: Scope::Classic(search),
    legend: &[(Role::Pattern, "in the line"), (Role::Fin, "in the box")],
    lesson: Lesson {
        idea: "Set A is two or three cells where a line crosses a box. Set B is more cells of the \
               line, and set C more cells of the box, and no digit of A is in both B and C. Then \
               the line has room for each digit of B only once, and the box for each digit of C. \
               If that makes just as many digits as cells, all of them are used. So B's digits \
               leave the rest of the line, C's leave the rest of the box, and A's other digits \
               leave both.",
        spotting: "Where a line crosses a box, find two cells with four digits between them, or \
                   three with five. Look for a two-candidate cell in the line and another in the \
                   box that each have a different two of those digits.",
    },
    example: ".1.45...26..3.....85..2....1...4.697..7...2..246.9...1....3..15.....4..85...87.2.",
    ..Definition::DEFAULTS
};

/// Cells of a line and a box that have as many digits as cells, none of which can appear twice.
#[derive(Debug)]
struct SueDeCoq {
    /// Cells where the line crosses the box.
    core: CellSet,
    core_digits: DigitSet,
    /// The arm in the line, then the arm in the box. No digit of the core is in both.
    arms: [Arm; 2],
    candidates: Vec<Candidate>,
}

/// More cells of one of the two houses.
#[derive(Clone, Copy, Debug)]
struct Arm {
    house: House,
    cells: CellSet,
    digits: DigitSet,
    /// How many of the core's digits they must take.
    takes: usize,
}

fn search(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let position = context.position;
    let mut patterns = Vec::new();
    for line in House::all().filter(|house| house.kind() != HouseKind::Box) {
        context.stop_if_cancelled()?;
        for block in (0..9).map(House::block) {
            for core in subsets_of(position, line.cells() & block.cells()) {
                if core.0.len() >= 2 && core.1.len() >= core.0.len() + 2 {
                    add_patterns_around(position, core, [line, block], &mut patterns);
                }
            }
        }
    }
    patterns.sort_by_cached_key(|(pattern, _)| pattern.cells().len());
    let mut new_eliminations = NewEliminations::new(on_step);
    patterns.into_iter().try_for_each(|(mut pattern, eliminated)| {
        pattern.candidates = candidates_in(position, pattern.cells()).collect();
        new_eliminations.offer(Step::eliminating(
            &Classic,
            Technique::SueDeCoq,
            eliminated,
            pattern,
        ))
    })
}

/// Adds the patterns with this core that remove something.
fn add_patterns_around(
    position: &Position,
    (core, core_digits): (CellSet, DigitSet),
    houses: [House; 2],
    patterns: &mut Vec<(SueDeCoq, Vec<Candidate>)>,
) {
    let spare = core_digits.len() - core.len();
    let [in_line, in_box] = houses.map(|house| {
        let arms = subsets_of(position, house.cells() - core).into_iter().map(|(cells, digits)| {
            let takes = cells.len().saturating_sub((digits - core_digits).len());
            Arm { house, cells, digits, takes }
        });
        arms.filter(|arm| (1..spare).contains(&arm.takes) && !arm.digits.is_empty())
            .collect::<Vec<_>>()
    });
    for (&one, &other) in in_line.iter().flat_map(|one| in_box.iter().map(move |b| (one, b))) {
        if one.takes + other.takes == spare
            && !core_digits.intersects(one.digits & other.digits)
            && !one.cells.intersects(other.cells)
        {
            let pattern =
                SueDeCoq { core, core_digits, arms: [one, other], candidates: Vec::new() };
            let eliminated = pattern.eliminated(position);
            if !eliminated.is_empty() {
                patterns.push((pattern, eliminated));
            }
        }
    }
}

impl SueDeCoq {
    fn cells(&self) -> CellSet {
        self.core | self.arms[0].cells | self.arms[1].cells
    }

    /// The digits that the pattern holds within the house of one arm.
    fn locked(&self, arm: usize) -> DigitSet {
        self.arms[arm].digits | (self.core_digits - self.arms[1 - arm].digits)
    }

    fn eliminated(&self, position: &Position) -> Vec<Candidate> {
        let of_arm = |(index, arm): (usize, &Arm)| {
            let rest = candidates_in(position, arm.house.cells() - self.core - arm.cells);
            rest.filter(move |candidate| self.locked(index).contains(candidate.digit))
        };
        self.arms.iter().enumerate().flat_map(of_arm).collect()
    }
}

impl Evidence for SueDeCoq {
    fn picture(&self, step: &Step) -> Picture {
        let [line, block] = self.arms;
        let sets = vec![
            NamedSet::new(0, self.core, self.core_digits),
            NamedSet::new(1, line.cells, line.digits),
            NamedSet::new(2, block.cells, block.digits),
        ];
        let mut sentences = vec![
            format!("Set A is {}, where {} crosses {}.", list(self.core), line.house, block.house),
            format!("Set B is {}, in {}.", list(line.cells), line.house),
            format!("Set C is {}, in {}.", list(block.cells), block.house),
        ];
        // In a position with no solution, a cell may have no candidate to list.
        let open: CellSet = self.candidates.iter().map(|candidate| candidate.cell).collect();
        for cell in sets.iter().flat_map(|set| set.cells & open) {
            let in_cell = self.candidates.iter().filter(|candidate| candidate.cell == cell);
            sentences.push(format!("{cell} can be {}.", either(in_cell.map(|c| c.digit))));
        }
        sentences.push(format!(
            "Among these cells, {} has room for each of {} only once, and {} for each of {}.",
            line.house,
            list(line.digits),
            block.house,
            list(block.digits)
        ));
        let neither = self.core_digits - line.digits - block.digits;
        if !neither.is_empty() {
            sentences.push(format!("Only set A can hold {}, and only once.", either(neither)));
        }
        sentences.push(format!(
            "That is just enough to fill the {} cells, so all are used. {}",
            number(self.cells().len()),
            so(step.eliminations())
        ));
        let of_box = |c: &Candidate| block.digits.contains(c.digit) && !line.cells.contains(c.cell);
        let role = |c: &Candidate| (*c, if of_box(c) { Role::Fin } else { Role::Pattern });
        Picture {
            text: sentences.join(" "),
            sets,
            houses: HouseSet::from_iter([line.house, block.house]),
            cells: self.cells(),
            marks: self.candidates.iter().map(role).collect(),
            ..Picture::default()
        }
    }
}
