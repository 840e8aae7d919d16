use std::sync::Arc;

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Rules};

/// A puzzle part-way solved: its rules and givens, the digits placed since, and the candidates left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Arc<Rules>,
    grid: Grid,
    givens: CellSet,
    empty: CellSet,
    // The same candidates are stored twice, because techniques need both a cell's digits and a
    // digit's cells quickly.
    by_cell: [DigitSet; Cell::COUNT],
    by_digit: [CellSet; Digit::COUNT],
}

impl Position {
    /// The givens and the digits placed since.
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Whether the digit is still a candidate of the cell.
    #[inline]
    pub const fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    /// Fills an empty cell, and takes the digit from its peers' candidates. A cell that is
    /// already filled stays as it is. The digit must be no higher than the shape's side.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if !self.empty.contains(cell) {
            return;
        }
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        for other in self.candidates(cell) {
            self.eliminate(Candidate::new(cell, other));
        }
        for peer in self.places(digit) & self.rules.peers(cell) {
            self.eliminate(Candidate::new(peer, digit));
        }
    }
}

#[doc(hidden)]
impl Position {
    /// The start of a puzzle. A blank's candidates are the digits that none of its peers holds and
    /// that a Sukaku's marks allow. What sums and other constraints rule out is left to steps.
    pub fn new(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        let (grid, givens) = (*puzzle.givens(), puzzle.givens().filled());
        let empty = rules.cells() - givens;
        let mut by_digit = [CellSet::EMPTY; Digit::COUNT];
        by_digit[..rules.shape().side()].fill(empty);
        for (cell, digit) in grid.digits() {
            by_digit[digit.index()] -= rules.peers(cell);
        }
        let mut by_cell = [DigitSet::EMPTY; Cell::COUNT];
        for digit in rules.digits() {
            for cell in by_digit[digit.index()] {
                if rules.allowed(cell).contains(digit) {
                    by_cell[cell.index()].insert(digit);
                } else {
                    by_digit[digit.index()].remove(cell);
                }
            }
        }
        Self { rules: rules.clone(), grid, givens, empty, by_cell, by_digit }
    }

    /// The puzzle's rules.
    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The puzzle that it started from.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.rules.clone(), self.grid.restricted_to(self.givens))
    }

    /// The cells that were filled from the start.
    #[inline]
    pub const fn givens(&self) -> CellSet {
        self.givens
    }

    /// The cells still to fill.
    #[inline]
    pub const fn empty_cells(&self) -> CellSet {
        self.empty
    }

    /// The digits that may still go in a cell; none if it is filled.
    #[inline]
    pub const fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    /// The digit of a filled cell, or the candidates of an empty one.
    #[inline]
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.grid.get(cell).map_or(self.candidates(cell), DigitSet::from)
    }

    /// The empty cells where a digit may still go.
    #[inline]
    pub const fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    /// Places each digit of a grid.
    pub fn place_all(&mut self, grid: &Grid) {
        grid.digits().for_each(|(cell, digit)| self.place(Candidate::new(cell, digit)));
    }

    /// Rules a candidate out.
    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }
}
