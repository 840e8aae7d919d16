//! One node of the search: the digits that each cell may hold, and propagation among them.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, Index, Sub};

use super::model::{CellId, Model};
use crate::general::{Cell, Digit, DigitSet};

/// The node has no solution.
pub(super) struct Contradiction;

pub(super) type Outcome<T = ()> = Result<T, Contradiction>;

/// Where propagation met a contradiction.
pub(super) enum Conflict<'a> {
    EmptyCell(CellId),
    Among(&'a [CellId]),
}

/// With a power of two, an index is brought into range by a mask and needs no check.
pub(super) const CAPACITY: usize = Cell::COUNT.next_power_of_two();

/// A cell changes once at the start, and at most once for each of its digits.
const MOST_CHANGES: usize = (Cell::COUNT * (Digit::COUNT + 1)).next_power_of_two();

pub(super) struct Node<'a> {
    model: &'a Model,
    digits: [DigitSet; CAPACITY],
    /// The cells that have lost a digit, which their peers and handlers have yet to see.
    changed: [CellId; MOST_CHANGES],
    changed_count: usize,
    /// A bit for each handler that has yet to see a change to its cells.
    pending: Vec<u64>,
    /// Room for a handler to work in, so that it need not allocate.
    pub scratch: Vec<DigitSet>,
}

impl<'a> Node<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            digits: [DigitSet::EMPTY; CAPACITY],
            changed: [0; MOST_CHANGES],
            changed_count: 0,
            pending: vec![0; model.watchers.len()],
            scratch: Vec::new(),
        }
    }

    /// The digits of every cell.
    pub fn digits(&self) -> &[DigitSet] {
        &self.digits[..self.model.cell_count()]
    }

    /// Goes back to digits that propagation had finished with.
    pub fn restore(&mut self, digits: &[DigitSet]) {
        self.digits[..digits.len()].copy_from_slice(digits);
        self.changed_count = 0;
        self.pending.fill(0);
    }

    /// Starts from any digits, and propagates.
    pub fn start(&mut self, digits: &[DigitSet]) -> Outcome {
        self.restore(digits);
        self.changed_count = digits.len();
        self.changed[..digits.len()].iter_mut().zip(0..).for_each(|(cell, id)| *cell = id);
        self.propagate().map_err(|_| Contradiction)
    }

    /// Leaves a cell no other digits than these. If that empties it, propagation will find out.
    #[inline(always)]
    pub fn keep(&mut self, cell: CellId, digits: DigitSet) {
        self.remove(cell, DigitSet::up_to(Digit::COUNT) - digits);
    }

    /// Takes these digits from a cell. The processor could not predict whether the cell has any of
    /// them, so the cell is listed either way, and counted only if it has.
    #[inline(always)]
    pub fn remove(&mut self, cell: CellId, digits: DigitSet) {
        let (before, count) = (self[cell], self.changed_count);
        self.digits[usize::from(cell) % CAPACITY] = before - digits;
        self.changed[count % MOST_CHANGES] = cell;
        self.changed_count = count + usize::from(before.intersects(digits));
    }

    /// Takes these digits from each cell.
    #[inline(always)]
    pub fn remove_from_all(&mut self, cells: &[CellId], digits: DigitSet) {
        cells.iter().for_each(|&cell| self.remove(cell, digits));
    }

    /// The digits that any of these cells may hold.
    #[inline]
    pub fn union(&self, cells: &[CellId]) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self[cell])
    }

    /// Whether there is nothing to propagate.
    pub fn is_settled(&self) -> bool {
        self.changed_count == 0 && self.pending.iter().all(|&bits| bits == 0)
    }

    /// Runs handlers until none removes a digit.
    ///
    /// The handlers take turns, so that each sees several changes at once.
    pub fn propagate(&mut self) -> Result<(), Conflict<'a>> {
        let handlers = &self.model.handlers;
        self.pass_on_changes()?;
        while !self.is_settled() {
            for (word, handlers) in handlers.chunks(64).enumerate() {
                let mut later_bits = u64::MAX;
                while let bits @ 1.. = self.pending[word] & later_bits {
                    let bit = bits.trailing_zeros() as usize;
                    later_bits = !1 << bit;
                    handlers[bit].run(self)?;
                    // Its own changes are seldom worth another run, but it must check fixed cells.
                    if self.changed_count == 0 || !self.pass_on_changes()? {
                        self.pending[word] &= !(1 << bit);
                    }
                }
            }
        }
        Ok(())
    }

    /// Wakes the handlers of each changed cell and, if it is fixed, takes its digit from its peers.
    /// Returns whether any was fixed.
    #[inline(never)]
    fn pass_on_changes(&mut self) -> Result<bool, Conflict<'a>> {
        let model = self.model;
        let (mut any_is_fixed, mut next) = (false, 0);
        while next < self.changed_count {
            let cell = self.changed[next % MOST_CHANGES];
            next += 1;
            for (pending, watchers) in self.pending.iter_mut().zip(&model.watchers) {
                *pending |= watchers[usize::from(cell) % CAPACITY];
            }
            let digits = self[cell];
            if is_fixed(digits) {
                if digits.is_empty() {
                    return Err(Conflict::EmptyCell(cell));
                }
                any_is_fixed = true;
                self.remove_from_all(model.peers(cell), digits);
            }
        }
        self.changed_count = 0;
        Ok(any_is_fixed)
    }
}

impl Index<CellId> for Node<'_> {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: CellId) -> &DigitSet {
        &self.digits[usize::from(cell) % CAPACITY]
    }
}

/// Whether a cell with these digits has no choice left.
#[inline]
pub(super) fn is_fixed(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) == 0
}

/// The digit of a fixed cell, and none for any other.
#[inline]
pub(super) fn if_fixed(digits: DigitSet) -> DigitSet {
    select_unpredictable(is_fixed(digits), digits, DigitSet::EMPTY)
}

/// Which digits occur in some cells, and which occur in several.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally<Digits = DigitSet> {
    pub any: Digits,
    pub several: Digits,
}

impl<D: Copy + BitOr<Output = D> + BitAnd<Output = D> + Sub<Output = D>> Tally<D> {
    #[inline]
    pub fn add(&mut self, digits: D) {
        self.several = self.several | (self.any & digits);
        self.any = self.any | digits;
    }

    /// The digits that occur in exactly one cell.
    #[inline]
    pub fn once(self) -> D {
        self.any - self.several
    }
}
