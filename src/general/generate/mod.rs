//! Generating puzzles of any size and variant, from a seed. Classic ones go to
//! [the classic generator](crate::generate).
//!
//! A puzzle depends on the variety, the request, the seed and the index, and on nothing else. To
//! keep that so, effort is counted in tries, steps come from a released ladder, and the solver is
//! asked only how many solutions there are, or for the first in an order that is chosen here.

// `target` checks a request. `attempts` then fills a `Draft`, has each kind of rule draw itself on
// it as its `Proposal` says, and has `dig` take givens away, until the result meets the target.

mod attempts;
pub(super) mod cages;
mod dig;
mod draft;
mod lines;
mod proposal;
pub(super) mod regions;
mod target;
mod variety;

pub(super) use self::draft::Draft;
pub(super) use self::lines::LinePattern;
pub(super) use self::proposal::{Method, Proposal};
use self::target::Target;
pub use self::variety::Variety;
use super::{Grid, Puzzle};
use crate::generate::{self as classic, Progress, Random, Refusal, Request};
use crate::logic::Level;
use crate::{Cancel, Cancelled};

/// The edition of the generator for other sizes and variants. A change to the puzzle that any seed
/// gives needs a new edition, with this one kept as the default.
pub const EDITION: u8 = 1;

/// Makes the puzzles of one variety that meet one request. Threads can share it.
#[derive(Clone, Debug)]
pub struct Generator(Backend);

#[derive(Clone, Debug)]
enum Backend {
    Classic(classic::Generator),
    Variant(Target),
}

/// A puzzle that meets its request.
#[derive(Clone, Debug)]
pub struct Generated(Made);

/// A classic puzzle keeps its small types, because a batch may write millions as bare lines.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would cost each classic puzzle an allocation")]
enum Made {
    Classic(classic::Generated),
    Variant { puzzle: Box<Puzzle>, solution: Box<Grid>, level: Level },
}

impl Generator {
    /// Checks a request, and refuses one that no puzzle can meet. Unless the variety is classic, the
    /// request may only have a level, which is medium by default, and a symmetry.
    pub fn new(variety: &Variety, request: &Request) -> Result<Self, Refusal> {
        Ok(Self(if variety.is_classic() {
            Backend::Classic(classic::Generator::new(request)?)
        } else {
            Backend::Variant(Target::new(variety, request)?)
        }))
    }

    /// Puzzle number `index` of `seed`, which is the same in later releases.
    pub fn generate(&self, seed: u64, index: u64, cancel: &Cancel) -> Result<Generated, Cancelled> {
        self.generate_with(seed, index, cancel, |_| {})
    }
}

#[doc(hidden)]
impl Generator {
    /// Whether its puzzles are classic.
    pub fn is_classic(&self) -> bool {
        matches!(self.0, Backend::Classic(_))
    }

    /// [`generate`](Self::generate), calling `on_miss` after each try that falls short. The search
    /// for a classic puzzle also tells it how near it has come.
    pub fn generate_with(
        &self,
        seed: u64,
        index: u64,
        cancel: &Cancel,
        mut on_miss: impl FnMut(Option<&Progress>),
    ) -> Result<Generated, Cancelled> {
        Ok(Generated(match &self.0 {
            Backend::Classic(generator) => {
                let on_miss = |progress: &Progress| on_miss(Some(progress));
                Made::Classic(generator.generate_with(seed, index, cancel, on_miss)?)
            }
            Backend::Variant(target) => {
                // With draws of their own, a seed's puzzles at two levels don't share a solution.
                let random = Random::new(seed, index).branch(target.level as u64);
                let (puzzle, solution) =
                    attempts::find_puzzle(target, random, cancel, &mut || on_miss(None))?;
                Made::Variant {
                    puzzle: puzzle.into(),
                    solution: solution.into(),
                    level: target.level,
                }
            }
        }))
    }
}

impl Generated {
    /// The puzzle.
    pub fn puzzle(&self) -> Puzzle {
        match &self.0 {
            Made::Classic(generated) => generated.puzzle.into(),
            Made::Variant { puzzle, .. } => Puzzle::clone(puzzle),
        }
    }

    /// Its only solution.
    pub fn solution(&self) -> Grid {
        match &self.0 {
            Made::Classic(generated) => generated.solution.into(),
            Made::Variant { solution, .. } => **solution,
        }
    }
}

#[doc(hidden)]
impl Generated {
    /// Its level, unless it is classic. Those are rated only on demand.
    pub const fn level(&self) -> Option<Level> {
        match self.0 {
            Made::Classic(_) => None,
            Made::Variant { level, .. } => Some(level),
        }
    }

    /// What the classic generator made, which can also be replayed.
    pub const fn as_classic(&self) -> Option<&classic::Generated> {
        match &self.0 {
            Made::Classic(generated) => Some(generated),
            Made::Variant { .. } => None,
        }
    }
}
