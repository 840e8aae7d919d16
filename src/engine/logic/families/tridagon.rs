//! The tridagon: twelve cells that three digits can't fill.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::forcing::{self, GuardianChains, Proof};
use crate::logic::model::Classic;
use crate::logic::queries::{candidates_in, open_candidates};
use crate::logic::{Context, NewEliminations, OnStep, Step, Technique};
use crate::{Candidate, CellSet, Digit, DigitSet, House, Position};

/// The most cells of the twelve that may have other candidates than the three digits.
const MOST_GUARDIAN_CELLS: usize = 4;
/// The most such candidates. Each is a case for the reader to follow.
const MOST_GUARDIANS: usize = 8;

/// The places in a box, in reading order, of each trio. The first three run down to the right.
const TRIO_PLACES: [[usize; 3]; 6] =
    [[0, 4, 8], [1, 5, 6], [2, 3, 7], [2, 4, 6], [1, 3, 8], [0, 5, 7]];

/// Each rectangle of boxes, clockwise from its top left.
const RECTANGLES: [[usize; 4]; 9] = [
    [0, 1, 4, 3],
    [0, 2, 5, 3],
    [1, 2, 5, 4],
    [0, 1, 7, 6],
    [0, 2, 8, 6],
    [1, 2, 8, 7],
    [3, 4, 7, 6],
    [3, 5, 8, 6],
    [4, 5, 8, 7],
];

/// Three cells of a box with no row or column in common.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trio {
    pub house: House,
    pub cells: CellSet,
    /// Whether it runs down to the left, wrapping around the box, and not to the right.
    pub runs_left: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Tridagon {
    pub digits: DigitSet,
    /// Clockwise from the top left. One or three of them run to the left.
    pub trios: Vec<Trio>,
    /// The candidates of the three digits in the twelve cells.
    pub candidates: Vec<Candidate>,
    /// The other candidates in those cells. At least one of them is true.
    pub guardians: Vec<Candidate>,
}

/// A tridagon and what follows from its guardians.
#[derive(Debug)]
pub(crate) struct TridagonStep {
    pub tridagon: Tridagon,
    /// A chain from each guardian, unless they all conflict with the eliminations directly.
    pub chains: Option<(GuardianChains, Proof)>,
}

/// Reports the steps that need no chain, and then those with plain chains. Only if there are none
/// of either does it go on to dynamic chains.
pub(crate) fn search(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let mut found_any = false;
    search_with_plain_chains(context, &mut |step| {
        found_any = true;
        on_step(step)
    })?;
    if found_any {
        return ControlFlow::Continue(());
    }
    let tridagons = find_all(context.position);
    offer_chains(context, &tridagons, GuardianChains::Dynamic, &mut NewEliminations::new(on_step))
}

/// The part of [`search`] that a person can be asked to find before any forcing chain.
pub(crate) fn search_with_plain_chains(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let tridagons = find_all(context.position);
    let mut new_eliminations = NewEliminations::new(on_step);
    for tridagon in &tridagons {
        let eliminations = tridagon.direct_eliminations(context.position);
        let evidence = TridagonStep { tridagon: tridagon.clone(), chains: None };
        new_eliminations.offer(Step::eliminating(
            &Classic,
            Technique::Tridagon,
            eliminations,
            evidence,
        ))?;
    }
    offer_chains(context, &tridagons, GuardianChains::Plain, &mut new_eliminations)
}

/// Reports what the chains from each tridagon's guardians eliminate, shortest first.
fn offer_chains(
    context: &Context,
    tridagons: &[Tridagon],
    kind: GuardianChains,
    new_eliminations: &mut NewEliminations,
) -> ControlFlow<()> {
    let mut steps = Vec::new();
    let mut followed = HashSet::new();
    for tridagon in tridagons.iter().filter(|tridagon| followed.insert(&tridagon.guardians)) {
        context.stop_if_cancelled()?;
        for proof in forcing::from_guardians(context, &tridagon.guardians, kind) {
            let (eliminated, rating) = (proof.conclusions[0].candidate(), proof.rating);
            let evidence = TridagonStep { tridagon: tridagon.clone(), chains: Some((kind, proof)) };
            let step = Step::eliminating(&Classic, Technique::Tridagon, [eliminated], evidence);
            steps.push(step.with_difficulty(rating));
        }
    }
    steps.sort_by_cached_key(|step| usize::from(step.difficulty().tenths()));
    steps.into_iter().try_for_each(|step| new_eliminations.offer(step))
}

/// Every tridagon, those with the fewest guardians first.
fn find_all(position: &Position) -> Vec<Tridagon> {
    let mut tridagons = Vec::new();
    for digits in (0..1 << 9).map(DigitSet::from_bits).filter(|digits| digits.len() == 3) {
        // A cell with fewer than two of the digits would make the pattern needless.
        let (mut usable, mut seen, mut guarded) = (CellSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY);
        for digit in Digit::all() {
            let places = position.places(digit);
            if digits.contains(digit) {
                usable |= seen & places;
                seen |= places;
            } else {
                guarded |= places;
            }
        }
        if (usable - guarded).len() < 12 - MOST_GUARDIAN_CELLS {
            continue;
        }
        for boxes in RECTANGLES {
            for trios in choices_of_trios(boxes, usable, guarded) {
                tridagons.extend(Tridagon::new(position, digits, trios));
            }
        }
    }
    tridagons.sort_by_cached_key(|tridagon| tridagon.guardians.len());
    tridagons
}

/// The ways to take a trio of usable cells from each box, with few enough guarded cells in all.
fn choices_of_trios(boxes: [usize; 4], usable: CellSet, guarded: CellSet) -> Vec<Vec<Trio>> {
    let mut choices = vec![Vec::new()];
    for house in boxes.map(House::block) {
        let mut longer_choices = Vec::new();
        for (index, places) in TRIO_PLACES.iter().enumerate() {
            let cells: CellSet = places.iter().map(|&place| house.cell(place)).collect();
            let trio = Trio { house, cells, runs_left: index >= 3 };
            for choice in choices.iter().filter(|_| cells.is_subset(usable)) {
                if ((cells_of(choice) | cells) & guarded).len() <= MOST_GUARDIAN_CELLS {
                    longer_choices.push([choice.as_slice(), &[trio]].concat());
                }
            }
        }
        choices = longer_choices;
    }
    choices
}

fn cells_of(trios: &[Trio]) -> CellSet {
    trios.iter().fold(CellSet::EMPTY, |cells, trio| cells | trio.cells)
}

impl Tridagon {
    /// It is `None` if three digits could fill these trios, or if there are too many guardians.
    /// It is also `None` if there is no guardian, since the position then has no solution.
    fn new(position: &Position, digits: DigitSet, trios: Vec<Trio>) -> Option<Self> {
        if trios.iter().filter(|trio| trio.runs_left).count() % 2 == 0 {
            return None;
        }
        let cells = cells_of(&trios);
        let candidates = open_candidates(position, cells, digits).collect();
        let mut guardians: Vec<_> = open_candidates(position, cells, !digits).collect();
        guardians.sort_unstable();
        let is_usable = (1..=MOST_GUARDIANS).contains(&guardians.len());
        is_usable.then_some(Self { digits, trios, candidates, guardians })
    }

    pub fn cells(&self) -> CellSet {
        cells_of(&self.trios)
    }

    pub fn guardian_cells(&self) -> CellSet {
        self.guardians.iter().map(|guardian| guardian.cell).collect()
    }

    /// The candidates that conflict with every guardian. If the guardians are in one cell, these
    /// are just the three digits there, since a single then does any more that can be done.
    fn direct_eliminations(&self, position: &Position) -> Vec<Candidate> {
        if let Some(cell) = self.guardian_cells().only() {
            return open_candidates(position, cell.into(), self.digits).collect();
        }
        let conflicts = |one: Candidate, other: Candidate| {
            if one.digit == other.digit {
                one.cell.sees(other.cell)
            } else {
                one.cell == other.cell
            }
        };
        let conflicts_with_all = |&candidate: &Candidate| {
            self.guardians.iter().all(|&other| conflicts(candidate, other))
        };
        candidates_in(position, position.empty_cells()).filter(conflicts_with_all).collect()
    }
}
