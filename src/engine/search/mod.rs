//! The fast solver: solutions, uniqueness and counts.
//!
//! ```
//! use gridwise::Grid;
//! use gridwise::search::{self, Verdict};
//!
//! let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let Verdict::Unique(solution) = search::solve(&line.parse()?) else { panic!() };
//! assert!(solution.to_string().starts_with("534678912"));
//! assert_eq!(search::solve(&Grid::EMPTY), Verdict::Multiple);
//! # Ok::<(), gridwise::ParseGridError>(())
//! ```
//!
//! # How it works
//!
//! It is a depth-first search with constraint propagation. It removes candidates by the rules until
//! they remove no more, guesses a digit, and goes on; if that ends in a contradiction, it goes back
//! and removes the guessed digit instead. Nearly all the time goes into applying the rules, so the
//! bits are laid out to let vector (SIMD) instructions apply them to sixteen grids at once.
//!
//! A cell is a `u16` whose bit `n` is set while the cell may hold digit `n + 1`. A filled cell is
//! just one with a single bit left. 81 cells in row order make a *node* of the search.
//!
//! Sixteen nodes are worked on at once, each in a *lane* of 81 vectors:
//!
//! ```text
//!                lane 0      lane 1           lane 15
//! vector 0    [ r1c1 bits | r1c1 bits | ... | r1c1 bits ]
//! vector 1    [ r1c2 bits | r1c2 bits | ... | r1c2 bits ]
//!   ...
//! vector 80   [ r9c9 bits | r9c9 bits | ... | r9c9 bits ]
//! ```
//!
//! So one instruction deals with nine digits in sixteen nodes. No instruction mixes lanes, and the
//! rules need no table or branch. A *sweep* applies them once to the whole grid, and leaves each
//! lane solved, *dead* (in contradiction), *stuck* (unchanged), or changed and in need of another
//! sweep. Between sweeps, each solved or dead lane gets new work, and once half of the lanes are
//! stuck they all guess. The lanes hold different puzzles while there are enough, and otherwise
//! different branches of the same one.
//!
//! No answer depends on the order of the guesses, nor on the instructions that the processor has.

mod batch;
mod dig;
mod failure_weights;
mod guess;
mod lanes;
mod matching;
mod node;
mod rules;
mod snapshots;
mod transpose;
mod tree;

use std::ops::ControlFlow;
use std::slice;
use std::sync::atomic::{AtomicBool, Ordering};

use fearless_simd::Level;

pub(crate) use self::dig::dig;
use self::node::Node;
use crate::{Grid, Position};

/// How many ways a puzzle can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// One way, which is this solution.
    Unique(Grid),
    /// Several ways.
    Multiple,
    /// No way, although the givens obey the rules.
    None,
    /// The givens clash.
    Invalid,
}

/// Solves a puzzle and proves the solution unique. The [module](self) has an example.
pub fn solve(puzzle: &Grid) -> Verdict {
    solve_all(slice::from_ref(puzzle))[0]
}

/// [`solve`] for each puzzle, in order. With a few hundred at once, easy ones take a tenth of the
/// time.
///
/// ```
/// use gridwise::Grid;
/// use gridwise::search::{self, Verdict};
///
/// let clashing: Grid = format!("{:.<81}", "11").parse()?;
/// let verdicts = search::solve_all(&[Grid::EMPTY, clashing]);
/// assert_eq!(verdicts, [Verdict::Multiple, Verdict::Invalid]);
/// # Ok::<(), gridwise::ParseGridError>(())
/// ```
pub fn solve_all(puzzles: &[Grid]) -> Vec<Verdict> {
    batch::solve_all(puzzles)
}

/// Counts solutions, stopping at `limit`. Givens that clash have none.
///
/// ```
/// use gridwise::search;
///
/// let line = "92..8.65.6..2.43..3..5.9.72.7.953.......7.......6..5....142..3.....31..6.6.7..1..";
/// assert_eq!(search::count(&line.parse()?, 1000), 6);
/// assert_eq!(search::count(&line.parse()?, 2), 2);
/// # Ok::<(), gridwise::ParseGridError>(())
/// ```
pub fn count(puzzle: &Grid, limit: u64) -> u64 {
    count_all(slice::from_ref(puzzle), limit)[0]
}

/// [`count`] for each puzzle, in order, which is quicker when they have few solutions.
///
/// ```
/// use gridwise::{Grid, search};
///
/// let clashing: Grid = format!("{:.<81}", "11").parse()?;
/// assert_eq!(search::count_all(&[Grid::EMPTY, clashing], 50), [50, 0]);
/// # Ok::<(), gridwise::ParseGridError>(())
/// ```
pub fn count_all(puzzles: &[Grid], limit: u64) -> Vec<u64> {
    count_solutions(puzzles, Node::of_grid, limit)
}

/// Whether a position can be finished from the candidates that it has left.
///
/// ```
/// use gridwise::{Candidate, Cell, Digit, Position, search};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let mut position = Position::new(&line.parse()?);
/// assert!(search::is_solvable(&position));
/// position.eliminate(Candidate::new(Cell::at(0, 2), Digit::new(4).unwrap()));
/// assert!(!search::is_solvable(&position));
/// # Ok::<(), gridwise::ParseGridError>(())
/// ```
pub fn is_solvable(position: &Position) -> bool {
    count_position(position, 1) == 1
}

/// [`solve`] from a position: its digits stay, and an empty cell takes only one of its candidates.
/// This solves a Sukaku, which is a puzzle whose clues are pencil marks.
///
/// ```
/// use gridwise::search::{self, Verdict};
/// use gridwise::{Candidate, Cell, Digit, Position};
///
/// // The four blanks hold 1 and 3, either way round.
/// let line = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
/// let mut position = Position::new(&line.parse()?);
/// assert_eq!(search::solve_position(&position), Verdict::Multiple);
/// position.eliminate(Candidate::new(Cell::at(3, 5), Digit::new(3).unwrap()));
/// assert!(matches!(search::solve_position(&position), Verdict::Unique(_)));
/// # Ok::<(), gridwise::ParseGridError>(())
/// ```
pub fn solve_position(position: &Position) -> Verdict {
    batch::solve_position(position)
}

/// [`count`] from a position, as [`solve_position`] solves from one.
pub fn count_position(position: &Position, limit: u64) -> u64 {
    count_solutions(slice::from_ref(position), Node::of_position, limit)[0]
}

/// Counts each puzzle's solutions up to `limit`. `node` turns a puzzle into the root of its search.
fn count_solutions<T>(roots: &[T], node: impl Fn(&T) -> Node, limit: u64) -> Vec<u64> {
    let mut counts = vec![0; roots.len()];
    if limit > 0 {
        let node = |root| node(&roots[root]);
        tree::explore(roots.len(), node, |root, _| {
            counts[root] += 1;
            if counts[root] < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    counts
}

static SIMD: AtomicBool = AtomicBool::new(true);

/// Makes the whole process use the best vector instructions that the processor has, as it does at
/// first, or the portable code. The answers are the same either way.
///
/// ```
/// use gridwise::{Grid, search};
///
/// search::set_simd(false);
/// assert_eq!(search::count(&Grid::EMPTY, 10), 10);
/// ```
pub fn set_simd(enabled: bool) {
    SIMD.store(enabled, Ordering::Relaxed);
}

/// The set of vector instructions to use.
fn level() -> Level {
    if SIMD.load(Ordering::Relaxed) { Level::new() } else { Level::fallback() }
}

#[cfg(test)]
mod tests;
