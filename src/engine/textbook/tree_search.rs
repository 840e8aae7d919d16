//! The three textbook searches behind one type, with one kind of event.

use super::dancing_links::Links;
use super::depth_first::DepthFirst;
use super::filling::SearchModel;
use super::propagate::Propagation;
use super::{Backtracker, Choice, Constraint, Counts, Order};
use crate::logic::model::Classic;
use crate::{Grid, Position};

/// A way to search. Each chooses a [`Constraint`], tries its options in turn, and goes back from a
/// dead end. They differ in which constraint they choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The next cell in this order, as a [`Backtracker`] does.
    Backtrack(Order),
    /// The first constraint with no option, or else the first with one, which is a single. If there
    /// is neither, the first cell with the fewest candidates.
    Propagate,
    /// The first constraint with the fewest options. This is Knuth's Algorithm X for exact cover,
    /// on dancing links.
    DancingLinks,
}

impl Algorithm {
    /// Whether it can search other sizes and variants.
    #[doc(hidden)]
    pub const fn works_on_variants(self) -> bool {
        matches!(self, Self::Backtrack(_))
    }
}

/// One thing that a [`TreeSearch`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SearchEvent<M: SearchModel = Classic> {
    /// It chooses a constraint that has options, and covers it. Only [`Algorithm::DancingLinks`]
    /// has this as an event of its own.
    Choose(Choice<M>),
    /// It places the first option of the choice that it has not yet tried.
    Place(M::Candidate, Choice<M>),
    /// The constraint that it chooses has no option.
    DeadEnd(Constraint<M>),
    /// Going back, it takes out this option of the choice.
    Undo(M::Candidate, Choice<M>),
    /// The grid is full. If asked for more, it backs out and looks for the next solution.
    Solved,
}

/// A search as an iterator of [`SearchEvent`]s. It goes on past each solution, so it also lists
/// them all. A clone takes about a kilobyte, and can serve as a checkpoint.
///
/// Finding out this way that a grid has no solution can take very long, so ask
/// [`search`](crate::search) first.
///
/// ```
/// use gridwise::Position;
/// use gridwise::textbook::{Algorithm, SearchEvent, TreeSearch};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let mut search = TreeSearch::new(&Position::new(&line.parse()?), Algorithm::DancingLinks);
/// assert!(search.any(|event| event == SearchEvent::Solved));
/// assert_eq!((search.counts().placements, search.counts().guesses), (51, 0));
/// # Ok::<(), gridwise::ParseGridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct TreeSearch(Implementation);

#[derive(Clone, Debug)]
enum Implementation {
    /// Backtracking makes so many more events than the others that it has a loop of its own.
    Backtracker(Backtracker),
    DepthFirst(DepthFirst),
}

impl TreeSearch {
    /// Starts on a position. It keeps the digits that are there, and tries only the candidates. If
    /// the digits clash, there are no events.
    pub fn new(start: &Position, algorithm: Algorithm) -> Self {
        Self(match algorithm {
            Algorithm::Backtrack(order) => {
                Implementation::Backtracker(Backtracker::from_position(start, order))
            }
            Algorithm::Propagate => Implementation::DepthFirst(DepthFirst::new(start, |start| {
                Box::new(Propagation::new(start))
            })),
            Algorithm::DancingLinks => {
                Implementation::DepthFirst(DepthFirst::new(start, |start| {
                    Box::new(Links::new(start))
                }))
            }
        })
    }

    /// The grid after the latest event.
    pub fn grid(&self) -> &Grid {
        match &self.0 {
            Implementation::Backtracker(search) => search.grid(),
            Implementation::DepthFirst(search) => search.grid(),
        }
    }

    /// The counts after the latest event.
    #[inline]
    pub fn counts(&self) -> Counts {
        match &self.0 {
            Implementation::Backtracker(search) => search.counts(),
            Implementation::DepthFirst(search) => search.counts(),
        }
    }
}

impl Iterator for TreeSearch {
    type Item = SearchEvent;

    #[inline(always)]
    fn next(&mut self) -> Option<SearchEvent> {
        match &mut self.0 {
            Implementation::Backtracker(search) => search.next_search_event(),
            Implementation::DepthFirst(search) => search.next_event(),
        }
    }
}
