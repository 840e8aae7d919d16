//! One node of the search: the digits that each cell may hold, and propagation among them.

use std::ops::{BitAnd, BitOr, Index, Sub};

use super::model::{CellId, Model};
use crate::general::{Cell, DigitSet};

/// The node has no solution.
pub(super) struct Contradiction;

pub(super) type Outcome<T = ()> = Result<T, Contradiction>;

/// With a power of two, an index is brought into range by a mask and needs no check.
const CAPACITY: usize = Cell::COUNT.next_power_of_two();

pub(super) struct Node<'a> {
    model: &'a Model,
    digits: [DigitSet; CAPACITY],
    /// Cells with one digit left, which their peers have yet to lose.
    newly_fixed: Vec<CellId>,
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
            newly_fixed: Vec::with_capacity(model.cell_count()),
            pending: vec![0; model.handler_words()],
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
        self.newly_fixed.clear();
        self.pending.fill(0);
    }

    /// Starts from any digits, and propagates.
    pub fn start(&mut self, digits: &[DigitSet]) -> Outcome {
        self.restore(digits);
        for (cell, &digits) in digits.iter().enumerate() {
            self.set(cell as CellId, digits)?;
        }
        self.propagate().map_err(|_| Contradiction)
    }

    /// Leaves a cell no other digits than these.
    #[inline(always)]
    pub fn keep(&mut self, cell: CellId, digits: DigitSet) -> Outcome {
        if self[cell].is_subset(digits) { Ok(()) } else { self.set(cell, self[cell] & digits) }
    }

    /// Takes these digits from a cell.
    #[inline(always)]
    pub fn remove(&mut self, cell: CellId, digits: DigitSet) -> Outcome {
        if self[cell].intersects(digits) { self.set(cell, self[cell] - digits) } else { Ok(()) }
    }

    #[inline(never)]
    fn set(&mut self, cell: CellId, digits: DigitSet) -> Outcome {
        if digits.is_empty() {
            return Err(Contradiction);
        }
        self.digits[usize::from(cell) % CAPACITY] = digits;
        if is_fixed(digits) {
            self.newly_fixed.push(cell);
        }
        for (pending, watchers) in self.pending.iter_mut().zip(self.model.watchers(cell)) {
            *pending |= watchers;
        }
        Ok(())
    }

    /// The digits that any of these cells may hold.
    #[inline]
    pub fn union(&self, cells: &[CellId]) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | self[cell])
    }

    /// The digits of those of these cells that are fixed.
    #[inline]
    pub fn placed(&self, cells: &[CellId]) -> DigitSet {
        let if_fixed = |digits| if is_fixed(digits) { digits } else { DigitSet::EMPTY };
        cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | if_fixed(self[cell]))
    }

    /// Whether there is nothing to propagate.
    pub fn is_settled(&self) -> bool {
        self.pending.iter().all(|&bits| bits == 0)
    }

    /// Runs handlers until none removes a digit. At a contradiction, gives the cells that met it.
    ///
    /// The handlers take turns, so that each sees several changes at once.
    pub fn propagate(&mut self) -> Result<(), &'a [CellId]> {
        let handlers = &self.model.handlers;
        self.remove_fixed_digits()?;
        while !self.is_settled() {
            for word in 0..self.pending.len() {
                let mut later_bits = u64::MAX;
                while self.pending[word] & later_bits != 0 {
                    let bit = (self.pending[word] & later_bits).trailing_zeros() as usize;
                    later_bits = !1 << bit;
                    let handler = &handlers[word * 64 + bit];
                    handler.run(self).map_err(|_| &handler.cells[..])?;
                    // Its own changes are seldom worth another run, but it must check fixed cells.
                    if self.newly_fixed.is_empty() {
                        self.pending[word] &= !(1 << bit);
                    }
                    self.remove_fixed_digits()?;
                }
            }
        }
        Ok(())
    }

    /// Takes the digit of each newly fixed cell from its peers.
    #[inline]
    fn remove_fixed_digits(&mut self) -> Result<(), &'a [CellId]> {
        while let Some(cell) = self.newly_fixed.pop() {
            let digit = self[cell];
            for peer in self.model.peers(cell) {
                self.remove(*peer, digit).map_err(|_| std::slice::from_ref(peer))?;
            }
        }
        Ok(())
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
