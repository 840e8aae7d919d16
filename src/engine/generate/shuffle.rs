use std::array;

use super::random::Random;
use crate::{Candidate, Cell, Digit, Grid};

/// A rearrangement that turns a puzzle into one that looks new and solves the same way: digits
/// renamed, bands, stacks and the lines within them reordered, and perhaps a transposition.
///
/// ```
/// use gridwise::generate::Shuffle;
/// use gridwise::{Grid, search};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let puzzle: Grid = line.parse()?;
/// let disguised = Shuffle::new(7).grid(&puzzle);
/// assert_ne!(disguised, puzzle);
/// assert_eq!(search::count(&disguised, 2), 1);
/// # Ok::<(), gridwise::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shuffle {
    rows: [usize; 9],
    columns: [usize; 9],
    digits: [Digit; 9],
    transposed: bool,
}

impl Shuffle {
    /// The rearrangement that this seed picks.
    pub fn new(seed: u64) -> Self {
        Self::nth(seed, 0)
    }

    /// Number `index` of a seed's rearrangements.
    #[doc(hidden)]
    pub fn nth(seed: u64, index: u64) -> Self {
        Self::from_random(&mut Random::new(seed, index))
    }

    pub(crate) fn from_random(random: &mut Random) -> Self {
        let mut digits = array::from_fn(Digit::from_index);
        random.shuffle(&mut digits);
        Self {
            rows: shuffled_lines(random),
            columns: shuffled_lines(random),
            digits,
            transposed: random.below(2) == 1,
        }
    }

    /// Where a candidate goes, and what its digit becomes.
    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        let cell = if self.transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        Candidate::new(cell, self.digits[digit.index()])
    }

    /// The rearranged grid.
    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut shuffled = Grid::EMPTY;
        for (cell, digit) in grid.digits() {
            let moved = self.candidate(Candidate::new(cell, digit));
            shuffled.set(moved.cell, Some(moved.digit));
        }
        shuffled
    }
}

/// A random order of the nine rows or columns that keeps each band or stack together.
fn shuffled_lines(random: &mut Random) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    for band in &mut bands {
        random.shuffle(band);
    }
    array::from_fn(|line| bands[line / 3][line % 3])
}
