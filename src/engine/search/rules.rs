//! The rules of Sudoku, applied to every lane at once and without a branch.
//!
//! A *triad* is the three cells that a box shares with a row or a column, and its bits are the
//! union of theirs. A sweep takes one box at a time, with its nine cells in registers, and needs
//! only the triads of the other boxes in its band and its stack. A digit can go in a row of this
//! box only if the two other boxes of the band can take it in the two other rows, one each, and
//! likewise for columns. That one test covers both kinds of locked candidates, and also removes a
//! placed digit from the rest of its row and column. Hidden and naked singles then need only look
//! inside the box.
//!
//! Everything here must be inlined into [`sweep`]'s dispatch, or it is compiled without the
//! processor's vector instructions.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x16};

use super::lanes::Lanes;
use super::node::ANY;

/// The state of the lanes after a sweep, as masks with one bit for each lane. A lane that is in no
/// mask has changed, and needs another sweep.
#[derive(PartialEq, Eq)]
pub struct SweepOutcome {
    /// A cell has no digit left, or a digit has no place left in a box.
    pub dead: u16,
    pub solved: u16,
    /// The sweep removed nothing, so it takes a guess to go on.
    pub stuck: u16,
}

/// Applies locked candidates, hidden singles and naked singles to each box in turn.
pub fn sweep(level: Level, lanes: &mut Lanes) -> SweepOutcome {
    dispatch!(level, simd => sweep_with(simd, lanes))
}

/// The bits of one cell or triad in every lane.
pub type Bits<S> = u16x16<S>;
pub type Three<S> = [Bits<S>; 3];
/// The cells of a box, by row and column.
pub type Block<S> = [Three<S>; 3];

/// `array::from_fn` for three items, without a closure that might not be inlined.
macro_rules! three {
    (|$index:ident| $item:expr) => {
        [three!($index = 0, $item), three!($index = 1, $item), three!($index = 2, $item)]
    };
    ($index:ident = $value:literal, $item:expr) => {{
        let $index = $value;
        $item
    }};
}
pub(super) use three;

/// The digits in each row and in each column of a box.
#[derive(Clone, Copy)]
struct Triads<S: Simd> {
    rows: Three<S>,
    columns: Three<S>,
}

impl<S: Simd> Triads<S> {
    #[inline(always)]
    fn of(block: Block<S>) -> Self {
        Self {
            rows: three!(|r| union(block[r])),
            columns: three!(|c| union(three!(|r| block[r][c]))),
        }
    }

    /// For each cell, the digits in the eight other cells.
    #[inline(always)]
    fn elsewhere(self) -> Block<S> {
        let rows = three!(|r| self.rows[(r + 1) % 3] | self.rows[(r + 2) % 3]);
        let columns = three!(|c| self.columns[(c + 1) % 3] | self.columns[(c + 2) % 3]);
        three!(|r| three!(|c| rows[r] | columns[c]))
    }
}

#[inline(always)]
fn sweep_with<S: Simd>(simd: S, lanes: &mut Lanes) -> SweepOutcome {
    let zero = Bits::splat(simd, 0);
    let mut triads = [Triads { rows: [zero; 3], columns: [zero; 3] }; 9];
    // Bits are only ever cleared, so a lane has changed if the sum of its cells has. No sum
    // overflows: 81 times `ANY` fits in 16 bits.
    let (mut sum_before, mut sum_after) = (zero, zero);
    for (number, triads) in triads.iter_mut().enumerate() {
        let block = load(simd, lanes, number);
        *triads = Triads::of(block);
        sum_before += total(block);
    }

    let (mut least_cell, mut digits_in_every_box) = (!zero, !zero);
    for number in ORDER {
        let [left, right, above, below] = NEIGHBORS[number];
        let rows = allowed_in_lines(triads[left].rows, triads[right].rows);
        let columns = allowed_in_lines(triads[above].columns, triads[below].columns);
        let block = load(simd, lanes, number);
        let block = three!(|r| three!(|c| block[r][c] & rows[r] & columns[c]));
        let block = naked_singles(hidden_singles(block));
        store(lanes, number, block);

        triads[number] = Triads::of(block);
        digits_in_every_box &= union(triads[number].rows);
        least_cell = least_cell.min(least(three!(|r| least(block[r]))));
        sum_after += total(block);
    }

    let dead = (least_cell.simd_eq(0) | digits_in_every_box.simd_ne(ANY)).to_bitmask() as u16;
    // The cells of a box that has every digit add up to at least `ANY`, and to exactly that only if
    // each has one digit of its own. The rows and columns are then right too, since the last box of
    // each band and stack was checked against the others in their final state.
    let solved = sum_after.simd_eq(9 * ANY).to_bitmask() as u16 & !dead;
    let stuck = sum_after.simd_eq(sum_before).to_bitmask() as u16 & !dead & !solved;
    SweepOutcome { dead, solved, stuck }
}

/// No box here shares a line with the one before, so the processor can start on it early.
const ORDER: [usize; 9] = [0, 4, 8, 1, 5, 6, 2, 3, 7];

/// For each box, the two others in its band and the two others in its stack.
pub const NEIGHBORS: [[usize; 4]; 9] = [
    [1, 2, 3, 6],
    [0, 2, 4, 7],
    [0, 1, 5, 8],
    [4, 5, 0, 6],
    [3, 5, 1, 7],
    [3, 4, 2, 8],
    [7, 8, 0, 3],
    [6, 8, 1, 4],
    [6, 7, 2, 5],
];

/// The digits that may go in each of three lines of a box, given the same lines in the two other
/// boxes: those boxes must be able to take the two other lines, one each.
#[inline(always)]
fn allowed_in_lines<S: Simd>(first: Three<S>, second: Three<S>) -> Three<S> {
    three!(|line| {
        let (a, b) = ((line + 1) % 3, (line + 2) % 3);
        first[a] & second[b] | first[b] & second[a]
    })
}

/// A cell that is the only place for a digit in its box loses its other candidates.
#[inline(always)]
fn hidden_singles<S: Simd>(block: Block<S>) -> Block<S> {
    let elsewhere = Triads::of(block).elsewhere();
    three!(|r| three!(|c| {
        let only_here = block[r][c] & !elsewhere[r][c];
        only_here | where_zero(only_here, block[r][c])
    }))
}

/// The digit of a cell that has only one is removed from the rest of the box.
#[inline(always)]
fn naked_singles<S: Simd>(block: Block<S>) -> Block<S> {
    let singles = three!(|r| three!(|c| where_zero(block[r][c] & (block[r][c] - 1), block[r][c])));
    let taken = Triads::of(singles).elsewhere();
    three!(|r| three!(|c| block[r][c] & !taken[r][c]))
}

/// `bits` in the lanes where `test` is zero, and zero in the others.
#[inline(always)]
fn where_zero<S: Simd>(test: Bits<S>, bits: Bits<S>) -> Bits<S> {
    test.simd_eq(0).select(bits, Bits::splat(bits.simd, 0))
}

#[inline(always)]
fn union<S: Simd>([a, b, c]: Three<S>) -> Bits<S> {
    a | b | c
}

#[inline(always)]
fn least<S: Simd>([a, b, c]: Three<S>) -> Bits<S> {
    a.min(b).min(c)
}

#[inline(always)]
pub fn sum<S: Simd>([a, b, c]: Three<S>) -> Bits<S> {
    a + b + c
}

#[inline(always)]
fn total<S: Simd>(block: Block<S>) -> Bits<S> {
    sum(three!(|r| sum(block[r])))
}

/// The top left cell of each box.
pub const CORNERS: [usize; 9] = [0, 3, 6, 27, 30, 33, 54, 57, 60];

#[inline(always)]
pub fn load<S: Simd>(simd: S, lanes: &Lanes, number: usize) -> Block<S> {
    let cells = &lanes.0[CORNERS[number]..][..21];
    three!(|r| three!(|c| Bits::load_array(simd, cells[r * 9 + c])))
}

#[inline(always)]
fn store<S: Simd>(lanes: &mut Lanes, number: usize, block: Block<S>) {
    let cells = &mut lanes.0[CORNERS[number]..][..21];
    three!(|r| three!(|c| block[r][c].store_array(&mut cells[r * 9 + c])));
}
