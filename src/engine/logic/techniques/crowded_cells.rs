//! Crowded Cells.

use std::ops::ControlFlow;

use crate::general::{Candidate, Cell, CellSet, Constraint, DigitSet, Picture, Position, Step};
use crate::logic::definition::{Chapter, Cost, Definition, Lesson, Scope};
use crate::logic::families::constraints::left_after;
use crate::logic::model::General;
use crate::logic::queries::{candidates_in, open_candidates, pairs};
use crate::logic::step::Evidence;
use crate::logic::wording::{conflicts, either, list, so};
use crate::logic::{Context, OnStep, Rating, Role, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "crowded-cells",
    title: "Crowded Cells",
    summary: "A digit with which one rule leaves too few digits for cells that see each other",
    difficulty: Rating::from_tenths(70),
    chapter: Some(Chapter::HardVariants),
    search: Scope::Variants(search),
    cost: Cost::Slow,
    legend: &[(Role::Pattern, "too few")],
    lesson: Lesson {
        idea: "Cells that see each other need as many digits as there are cells. A 6 on a whisper \
               line has a 1 on both sides, which can't be if those two cells share a house. Ends \
               of 3 and 6 on a between line leave only 4 and 5, too few for three cells of one \
               box. A candidate is false if one rule would then crowd some cells in this way.",
        spotting: "Look for a line that bends within a box or runs along a row, and try the \
                   digits that leave its other cells the least choice.",
    },
    example: "9x9/\
        ..................5.3.7.4.....6.4...............2.5.....1.4.7.8................../\
        whisper:r1c7r1c6r2c6r3c6r3c5/whisper:r2c3r1c2r2c1r3c2r4c2r4c3/whisper:r5c4r5c5r4c5r3c4/\
        whisper:r6c7r7c8r8c7r8c6r8c5/whisper:r6c8r5c9r4c8r3c8r2c8r2c9/\
        whisper:r7c1r6c1r6c2r5c3r6c4r6c5",
    ..Definition::DEFAULTS
};

#[derive(Debug)]
struct CrowdedCells {
    /// The index of the rule.
    rule: usize,
    crowds: Vec<Crowd>,
}

/// Cells that see each other, and that a candidate would leave fewer digits than they need.
#[derive(Debug)]
struct Crowd {
    supposed: Candidate,
    cells: CellSet,
    digits: DigitSet,
    /// The candidates of the cells that are among those digits.
    candidates: Vec<Candidate>,
}

fn search(context: &Context<General>, on_step: OnStep<General>) -> ControlFlow<()> {
    let (position, rules) = (context.position, context.position.rules());
    for constraints in rules.constraints().chunk_by(|one, other| one.rule == other.rule) {
        let rule = constraints[0].rule;
        // A rule for the whole grid would be followed through all of it.
        if rules.list()[rule].cells.is_empty() {
            continue;
        }
        let cells = constraints.iter().flat_map(|constraint| constraint.cells.iter().copied());
        let empty = position.empty_cells() & cells.collect();
        let mut groups = Vec::from_iter(rules.houses().iter().map(|&house| rules.cells_of(house)));
        groups.extend(rules.distinct_groups(empty));
        groups.retain(|&group| (group & empty).len() > 1);
        for cell in empty {
            context.stop_if_cancelled()?;
            let crowd = |supposed| crowd(position, constraints, &groups, supposed);
            let crowds = Vec::from_iter(candidates_in(position, cell.into()).filter_map(crowd));
            if !crowds.is_empty() {
                let lost = Vec::from_iter(crowds.iter().map(|crowd| crowd.supposed));
                let evidence = CrowdedCells { rule, crowds };
                on_step(Step::eliminating(rules, Technique::CrowdedCells, lost, evidence))?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The smallest crowd within one of the groups, each of which is cells that see each other.
fn crowd(
    position: &Position,
    constraints: &[Constraint],
    groups: &[CellSet],
    supposed: Candidate,
) -> Option<Crowd> {
    let (possible, narrowed) = follow(position, constraints, supposed)?;
    let crowds = groups.iter().flat_map(|&group| {
        (group & narrowed).iter().filter_map(move |cell| {
            let digits = possible[cell.index()];
            let others = ((group & position.empty_cells()) - cell.into()).iter();
            let confined = others.filter(|other| possible[other.index()].is_subset(digits));
            let cells: CellSet = confined.take(digits.len()).chain([cell]).collect();
            (cells.len() > digits.len()).then_some((cells, digits))
        })
    });
    let (cells, digits) = crowds.min_by_key(|(_, digits)| digits.len())?;
    let candidates = open_candidates(position, cells, digits).collect();
    Some(Crowd { supposed, cells, digits, candidates })
}

/// What each cell may hold, by [`Cell::index`], once the candidate is placed and one rule's
/// constraints have had their say, and the cells that those narrow. There is nothing if they can't
/// be met, which other techniques explain.
fn follow(
    position: &Position,
    constraints: &[Constraint],
    supposed: Candidate,
) -> Option<([DigitSet; Cell::COUNT], CellSet)> {
    let rules = position.rules();
    let mut possible = [DigitSet::EMPTY; Cell::COUNT];
    for cell in rules.cells() {
        possible[cell.index()] = left_after(supposed, cell, position.possible(cell), rules);
    }
    let (mut narrowed, mut has_changed) = (CellSet::EMPTY, true);
    while std::mem::take(&mut has_changed) {
        for Constraint { cells, condition, .. } in constraints {
            let mut kept = Vec::from_iter(cells.iter().map(|cell| possible[cell.index()]));
            condition.narrow(&mut kept).then_some(())?;
            for (&cell, kept) in cells.iter().zip(kept) {
                if std::mem::replace(&mut possible[cell.index()], kept) != kept {
                    narrowed.insert(cell);
                    has_changed = true;
                }
            }
        }
    }
    Some((possible, narrowed))
}

impl Evidence<General> for CrowdedCells {
    fn picture(&self, step: &Step) -> Picture {
        let rules = step.rules();
        let mut picture = Picture::default();
        let mut sentences = vec![rules.list()[self.rule].sentence(rules.shape())];
        for same in self.crowds.chunk_by(|a, b| (a.cells, a.digits) == (b.cells, b.digits)) {
            let Crowd { supposed, cells, digits, ref candidates } = same[0];
            sentences.push(format!(
                "With {} in {}, that would leave only {} for {}, which see each other.",
                either(same.iter().map(|crowd| crowd.supposed.digit)),
                supposed.cell,
                list(digits),
                list(cells)
            ));
            picture.cells |= cells | supposed.cell.into();
            picture.marks.extend(candidates.iter().map(|&candidate| (candidate, Role::Pattern)));
        }
        let seeing = self.crowds.iter().flat_map(|crowd| pairs(crowd.cells));
        sentences.extend(conflicts::explain_seeing(rules, seeing));
        sentences.push(so(step.eliminations()));
        Picture { text: sentences.join(" "), ..picture }
    }

    fn notation(&self, step: &Step) -> Option<String> {
        Some(step.rules().list()[self.rule].name())
    }
}
