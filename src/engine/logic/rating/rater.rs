//! Solving one puzzle by the rating ladder, while keeping track of its hardest step.

use std::ops::Range;

use super::ladder::LADDER;
use super::{Difficulty, Rating};
use crate::logic::families::singles::HIDDEN_IN_BOX;
use crate::logic::{Context, Technique};
use crate::{Cancel, Cancelled, Candidate, CellSet, Digit, DigitSet, House, HouseSet, Position};

const FULL_HOUSE: Rating = Technique::FullHouse.definition().difficulty;
const HIDDEN_IN_LINE: Rating = Technique::HiddenSingle.definition().difficulty;
const NAKED_SINGLE: Rating = Technique::NakedSingle.definition().difficulty;

/// The rows and columns, and the boxes, by their indexes in [`House::all`].
const LINES: Range<usize> = 0..18;
const BOXES: Range<usize> = 18..27;

/// Solves a puzzle that has one solution, by steps rated up to a ceiling.
pub(super) struct Rater<'a> {
    pub position: Position,
    hardest: Difficulty,
    ceiling: Rating,
    cancel: &'a Cancel,
    /// For the boxes and for the lines, each digit's places when they were last searched for hidden
    /// singles. A digit whose places have not changed since then is skipped.
    places_without_single: [[CellSet; 9]; 2],
    /// Each digit's places when the ladder was last climbed.
    places_at_last_step: [CellSet; 9],
    /// For each rung, what has changed since it last found nothing. Only that is searched again.
    changes: [Changes; LADDER.len()],
}

/// The digits that have lost a place, and the houses of those places.
#[derive(Clone, Copy, Default)]
struct Changes {
    digits: DigitSet,
    houses: HouseSet,
}

impl<'a> Rater<'a> {
    pub fn new(position: Position, ceiling: Rating, cancel: &'a Cancel) -> Self {
        Self {
            position,
            hardest: Difficulty { rating: Rating::from_tenths(0), technique: None },
            ceiling,
            cancel,
            places_without_single: [[CellSet::EMPTY; 9]; 2],
            places_at_last_step: [CellSet::EMPTY; 9],
            changes: [Changes { digits: DigitSet::ALL, houses: HouseSet::ALL }; _],
        }
    }

    /// The difficulty, unless the puzzle takes a step above the ceiling.
    pub fn finish(&mut self) -> Result<Option<Difficulty>, Cancelled> {
        while !self.position.empty_cells().is_empty() {
            if !self.advance()? {
                return Ok(None);
            }
        }
        Ok(Some(self.hardest))
    }

    /// Takes the lowest rated step, or several singles at once. It returns false if there is none,
    /// or if the ceiling has been passed.
    pub fn advance(&mut self) -> Result<bool, Cancelled> {
        let moved = self.place_singles() || self.take_step()?;
        Ok(moved && self.hardest.rating <= self.ceiling)
    }

    /// Most steps are singles, so they are placed in sweeps with no `Step` made. That changes no
    /// rating, since placing one single never makes another harder.
    fn place_singles(&mut self) -> bool {
        let hardest = self.hardest.rating;
        if hardest >= NAKED_SINGLE && self.naked_singles() {
            true
        } else if hardest < HIDDEN_IN_BOX && self.full_houses() {
            self.record(FULL_HOUSE, Technique::FullHouse)
        } else if self.hidden_singles(BOXES) {
            self.record(HIDDEN_IN_BOX, Technique::HiddenSingle)
        } else if hardest < HIDDEN_IN_LINE && self.full_houses() {
            true
        } else {
            self.hidden_singles(LINES) && self.record(HIDDEN_IN_LINE, Technique::HiddenSingle)
        }
    }

    /// Takes the lowest rated step that is not a hidden single, and tells whether there was one.
    fn take_step(&mut self) -> Result<bool, Cancelled> {
        self.note_changes();
        let mut context = Context::with_one_solution(&self.position, self.cancel);
        let rungs = LADDER.iter().take_while(|rung| rung.lowest_rating() <= self.ceiling);
        let rungs = rungs.zip(&mut self.changes);
        let mut rungs = rungs.filter(|(rung, _)| !rung.can_be_skipped(self.hardest.rating));
        let step = rungs.find_map(|(rung, changes)| {
            let by_digit = rung.takes_one_digit_at_a_time();
            context.fruitless_digits = if by_digit { !changes.digits } else { DigitSet::EMPTY };
            let step = rung.step(&context, changes.houses);
            if step.is_none() {
                *changes = Changes::default();
            }
            step
        });
        self.cancel.check()?;
        let Some((rating, step)) = step else { return Ok(false) };
        step.apply(&mut self.position);
        Ok(self.record(rating, step.technique()))
    }

    fn note_changes(&mut self) {
        let (mut digits, mut cells) = (DigitSet::EMPTY, CellSet::EMPTY);
        for (digit, before) in Digit::all().zip(&mut self.places_at_last_step) {
            let places = self.position.places(digit);
            if *before != places {
                digits.insert(digit);
                cells |= std::mem::replace(before, places) - places;
            }
        }
        let houses = House::all().filter(|house| house.cells().intersects(cells)).collect();
        for changes in &mut self.changes {
            changes.digits |= digits;
            changes.houses |= houses;
        }
    }

    /// Records that a step of this rating was taken. It returns true, so that callers can pass on
    /// that there was progress.
    fn record(&mut self, rating: Rating, technique: Technique) -> bool {
        if rating > self.hardest.rating {
            self.hardest = Difficulty { rating, technique: Some(technique) };
        }
        true
    }

    fn full_houses(&mut self) -> bool {
        let empty = self.position.empty_cells();
        self.fill(House::all().filter_map(|house| (house.cells() & empty).only()).collect())
    }

    fn naked_singles(&mut self) -> bool {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for places in Digit::all().map(|digit| self.position.places(digit)) {
            twice |= once & places;
            once |= places;
        }
        self.fill(once - twice)
    }

    /// Gives each of `cells` its only candidate.
    fn fill(&mut self, cells: CellSet) -> bool {
        let empty = self.position.empty_cells();
        for cell in cells {
            if let Some(digit) = self.position.candidates(cell).only() {
                self.position.place(Candidate::new(cell, digit));
            }
        }
        self.position.empty_cells() != empty
    }

    fn hidden_singles(&mut self, houses: Range<usize>) -> bool {
        let empty = self.position.empty_cells();
        let places_without_single = &mut self.places_without_single[usize::from(houses == LINES)];
        for digit in Digit::all() {
            let places = self.position.places(digit);
            if std::mem::replace(&mut places_without_single[digit.index()], places) == places {
                continue;
            }
            for house in houses.clone().map(House::from_index) {
                if let Some(cell) = (self.position.places(digit) & house.cells()).only() {
                    self.position.place(Candidate::new(cell, digit));
                }
            }
        }
        self.position.empty_cells() != empty
    }
}
