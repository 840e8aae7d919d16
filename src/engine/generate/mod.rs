//! Generating puzzles that meet a request, from a seed.
//!
//! [`Generator::new`] checks a [`Request`] once. A puzzle then depends on the request, the seed and
//! the index, and on nothing else, in this release and in later ones. To keep that so, the solver
//! is asked only how many solutions there are or for the unique one, and effort is counted in tries
//! and never in time.

// `validate` turns a `Request` into a `Target`. `local_search` then makes puzzles with `fill` and
// `dig`, measures them with `evaluate`, and changes them with `moves` until one meets the target.

mod daily;
mod dig;
mod evaluate;
mod fill;
mod hard_steps;
mod local_search;
mod moves;
mod nesting;
mod population;
mod practice;
mod random;
mod refusal;
mod replay;
mod request;
mod shuffle;
mod singles;
mod symmetry;
mod target;
mod technique_use;
mod validate;

pub use daily::daily_seed;
pub use evaluate::Miss;
pub use local_search::Progress;
pub use practice::{practice, practice_on};
pub use refusal::Refusal;
pub use replay::{Frame, Stage};
pub use request::Request;
pub use shuffle::Shuffle;
pub use symmetry::Symmetry;

use crate::{Cancel, Cancelled, Grid};
pub(crate) use hard_steps::count_hard_steps;
pub(crate) use random::Random;
use replay::History;
use target::Target;

/// Makes the puzzles that one [`Request`] asks for. Threads can share it.
///
/// ```
/// use gridwise::generate::{Generator, Request};
/// use gridwise::{Cancel, search};
///
/// let mut request = Request::default();
/// request.clues = Some(28..=28);
/// let made = Generator::new(&request)?.generate(42, 0, &Cancel::new())?;
/// assert_eq!(made.puzzle.filled().len(), 28);
/// assert_eq!(search::solve(&made.puzzle), search::Verdict::Unique(made.solution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator(Target);

/// A puzzle that meets its request.
#[derive(Clone, Debug)]
pub struct Generated {
    /// The clues.
    pub puzzle: Grid,
    /// Its only solution.
    pub solution: Grid,
    history: History,
}

impl Generator {
    /// Checks a request, and refuses one that no puzzle can meet.
    pub fn new(request: &Request) -> Result<Self, Refusal> {
        validate::validate(request).map(Self)
    }

    /// Puzzle number `index` of `seed`. For a rare enough request, only `cancel` ends the search.
    pub fn generate(&self, seed: u64, index: u64, cancel: &Cancel) -> Result<Generated, Cancelled> {
        self.generate_with(seed, index, cancel, |_| {})
    }

    /// [`generate`](Self::generate), calling `on_miss` after each try that falls short, which may
    /// be tens of thousands of times a second.
    pub fn generate_with(
        &self,
        seed: u64,
        index: u64,
        cancel: &Cancel,
        mut on_miss: impl FnMut(&Progress),
    ) -> Result<Generated, Cancelled> {
        local_search::find_puzzle(&self.0, Random::new(seed, index), cancel, &mut on_miss)
    }
}

impl Generated {
    /// How it was made, one change at a time: the fill, the dig, and any search from there.
    pub fn replay(&self) -> Vec<Frame> {
        self.history.frames()
    }
}
