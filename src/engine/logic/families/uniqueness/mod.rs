//! Deadly patterns, which would give a puzzle two solutions, and what it takes to avoid them.
//!
//! `loops`, `rectangles`, `extended` and `bug` each find a [`DeadlyPattern`], and `deductions`
//! draws the conclusions from it.

mod bug;
mod deductions;
mod extended;
mod loops;
pub(crate) mod rectangles;

use std::ops::ControlFlow;

use crate::logic::model::Classic;
use crate::logic::queries::open_candidates;
use crate::logic::{Context, OnStep, Rating, Step, Technique};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, Position};

pub(crate) use bug::search as bug_findings;
pub(crate) use deductions::Deductions;
pub(crate) use extended::{ExtendedRectangle, search as extended_findings};
pub(crate) use loops::search as loop_findings;

/// Cells that would have two solutions but for some extra candidates, one of which must be true.
#[derive(Clone, Debug)]
pub(crate) struct DeadlyPattern {
    pub shape: PatternShape,
    pub cells: CellSet,
    pub extras: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PatternShape {
    /// Empty cells, two to a house, in which these two digits could swap.
    Loop(DigitSet),
    /// A rectangle of these two digits, some of which the solver has placed.
    Avoidable(DigitSet),
    /// Two lines of three empty cells, which could swap three digits.
    Extended(ExtendedRectangle),
    /// A bivalue universal grave: two candidates in each cell, and two places in each house.
    Bug,
}

/// How a pattern's extra candidates lead to eliminations. The "roof" is the cells that have extras.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deduction {
    /// Type 1: the roof is one cell.
    OneCell,
    /// Types 2 and 5: the extras are one digit.
    OneDigit(Digit),
    /// Type 3: the extras, as if one cell, make a naked subset with `cells`.
    Naked { house: House, cells: CellSet, digits: DigitSet },
    /// Type 3: the roof, as if one cell, makes a hidden subset with `cells`.
    Hidden { house: House, cells: CellSet, digits: DigitSet },
    /// Type 4: one of two roof cells is `digit`, so the other is an extra.
    Locked { house: House, digit: Digit },
    /// Type 6: two parallel lines have `digit` only in the rectangle.
    Parallel { lines: [House; 2], digit: Digit },
    /// Hidden rectangle: the lines through `corner` have `digit` only in the rectangle.
    Corner { corner: Cell, digit: Digit },
}

/// A deadly pattern, and one deduction from it that eliminates something.
#[derive(Debug)]
pub(crate) struct Finding {
    pub pattern: DeadlyPattern,
    pub deduction: Deduction,
    pub eliminations: Vec<Candidate>,
}

/// A finding with the candidates that its picture marks.
#[derive(Debug)]
pub(crate) struct UniquenessEvidence {
    pub pattern: DeadlyPattern,
    pub deduction: Deduction,
    pub candidates: Vec<Candidate>,
}

/// Reports the findings as steps, simplest first.
pub(crate) fn report(
    mut findings: Vec<Finding>,
    context: &Context,
    on_step: OnStep,
) -> ControlFlow<()> {
    if let Some(start) = context.marked_start {
        findings.retain(|finding| finding.pattern.could_swap_at(start));
    }
    findings.sort_by_key(Finding::rank);
    findings.into_iter().map(|finding| finding.step(context.position)).try_for_each(on_step)
}

impl DeadlyPattern {
    /// The pattern of these empty cells holding only `digits`.
    fn of_loop(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let extras = open_candidates(position, cells, !digits).collect();
        Self { shape: PatternShape::Loop(digits), cells, extras }
    }

    /// Whether the clues would allow its digits either way round. A rectangle may have lost
    /// candidates to earlier steps and still be deadly, but not if it never had them.
    fn could_swap_at(&self, start: &Position) -> bool {
        match self.shape {
            PatternShape::Loop(pair) | PatternShape::Avoidable(pair) => {
                self.cells.iter().all(|cell| pair.is_subset(start.candidates(cell)))
            }
            PatternShape::Extended(rectangle) => rectangle.could_swap_at(start),
            // A BUG is made only of candidates that are still open.
            PatternShape::Bug => true,
        }
    }

    /// The cells that have extra candidates.
    pub fn roof(&self) -> CellSet {
        self.extras.iter().map(|extra| extra.cell).collect()
    }

    pub fn extra_digits(&self) -> DigitSet {
        self.extras.iter().map(|extra| extra.digit).collect()
    }

    /// The candidates of `cells` that belong to the deadly pattern.
    fn core(&self, position: &Position, cells: CellSet) -> impl Iterator<Item = Candidate> {
        let candidates = open_candidates(position, cells, DigitSet::ALL);
        candidates.filter(|candidate| !self.extras.contains(candidate))
    }
}

impl Deduction {
    /// The type that players know it by.
    pub fn number(self) -> u8 {
        match self {
            Self::OneCell => 1,
            Self::OneDigit(_) => 2,
            Self::Naked { .. } | Self::Hidden { .. } => 3,
            Self::Locked { .. } => 4,
            Self::Parallel { .. } | Self::Corner { .. } => 6,
        }
    }
}

impl Finding {
    /// Its rating as Sudoku Explainer gives it, and then its type. Lower is simpler.
    pub fn rank(&self) -> (Rating, u8) {
        let base = match (self.pattern.shape, self.deduction, self.pattern.cells.len()) {
            (PatternShape::Bug, Deduction::OneCell, _) => 56,
            (PatternShape::Bug, ..) => 57,
            (PatternShape::Avoidable(_), ..) => {
                Technique::AvoidableRectangle.definition().difficulty.tenths()
            }
            (PatternShape::Extended(_), ..) => {
                Technique::ExtendedRectangle.definition().difficulty.tenths()
            }
            (_, Deduction::Corner { .. }, _) => {
                Technique::HiddenRectangle.definition().difficulty.tenths()
            }
            (.., 4) => 45,
            (.., 6) => 46,
            (.., 8) => 47,
            _ => 50,
        };
        let subset_tenths = match self.deduction {
            Deduction::Naked { cells, .. } => cells.len(),
            Deduction::Hidden { cells, .. } => cells.len() - 1,
            _ => 0,
        };
        (Rating::from_tenths(base + subset_tenths as u8), self.deduction.number())
    }

    pub fn step(self, position: &Position) -> Step {
        let (rating, _) = self.rank();
        let Self { pattern, deduction, eliminations } = self;
        let technique = match (pattern.shape, deduction) {
            (PatternShape::Bug, _) => Technique::Bug,
            (PatternShape::Avoidable(_), _) => Technique::AvoidableRectangle,
            (PatternShape::Extended(_), _) => Technique::ExtendedRectangle,
            (_, Deduction::Corner { .. }) => Technique::HiddenRectangle,
            _ if pattern.cells.len() == 4 => Technique::UniqueRectangle,
            _ => Technique::UniqueLoop,
        };
        // A BUG covers the whole board, and marking all of that would show nothing.
        let marked =
            if pattern.shape == PatternShape::Bug { pattern.roof() } else { pattern.cells };
        let mut candidates: Vec<_> = pattern.core(position, marked).collect();
        if let Deduction::Naked { cells, digits, .. } | Deduction::Hidden { cells, digits, .. } =
            deduction
        {
            candidates.extend(open_candidates(position, cells, digits));
        }
        let evidence = UniquenessEvidence { pattern, deduction, candidates };
        Step::eliminating(&Classic, technique, eliminations, evidence).with_difficulty(rating)
    }
}

/// The cells with exactly two candidates, and those with more.
pub(crate) fn bivalue_and_larger(position: &Position) -> (CellSet, CellSet) {
    let [mut one, mut two, mut three] = [CellSet::EMPTY; 3];
    for places in Digit::all().map(|digit| position.places(digit)) {
        three |= two & places;
        two |= one & places;
        one |= places;
    }
    (two - three, three)
}
