//! The textbook methods on any puzzle. A classic one gets exactly the events of the classic methods.

use std::iter;

use super::completions::{Branch, explore, next_cell};
use super::filling::SearchModel;
use super::{Algorithm, Backtracker, Counts, Order, Singles};
use crate::Cancel;
use crate::general::search::{Verdict, solve};
use crate::general::{Grid, Position, Step};
use crate::logic::model::General;
use crate::logic::queries::candidates_in;

/// One thing that a [`TreeSearch`] does.
pub type SearchEvent = super::SearchEvent<General>;
/// A constraint that a search has chosen to meet next, with its options.
pub type Choice = super::Choice<General>;
/// A cell that needs a digit, or a digit that needs a place in a house.
pub type Constraint = super::Constraint<General>;

/// A search as an iterator of [`SearchEvent`]s, like [`crate::textbook::TreeSearch`].
#[derive(Clone, Debug)]
pub struct TreeSearch(BackEnd<super::TreeSearch, Backtracker<General>>);

/// The singles method, like [`crate::textbook::Sweeps`]. It knows which cells see each other, but
/// nothing of sums and other constraints.
#[derive(Clone, Debug)]
pub struct Sweeps(BackEnd<super::Sweeps, super::Sweeps<General>>);

#[derive(Clone, Debug)]
enum BackEnd<C, V> {
    Classic(C),
    Variant(Box<V>),
}

impl TreeSearch {
    /// Starts on a position, unless it is a variant's and the algorithm does not
    /// [work on those](Algorithm::works_on_variants).
    pub fn new(start: &Position, algorithm: Algorithm) -> Option<Self> {
        Some(Self(match (start.as_classic(), algorithm) {
            (Some(classic), _) => BackEnd::Classic(super::TreeSearch::new(&classic, algorithm)),
            (None, Algorithm::Backtrack(order)) => {
                BackEnd::Variant(Box::new(Backtracker::starting_from(start, order)))
            }
            (None, _) => return None,
        }))
    }

    /// The grid after the latest event.
    pub fn grid(&self) -> Grid {
        match &self.0 {
            BackEnd::Classic(search) => (*search.grid()).into(),
            BackEnd::Variant(search) => *search.grid(),
        }
    }

    /// The counts after the latest event.
    #[inline]
    pub fn counts(&self) -> Counts {
        match &self.0 {
            BackEnd::Classic(search) => search.counts(),
            BackEnd::Variant(search) => search.counts(),
        }
    }

    /// Runs to the next solution, and returns whether it got there. It gives up at the first dead
    /// end after this many more placements. It is quicker than iterating, since it builds no events.
    pub fn reach_solution(&mut self, max_placements: u64) -> bool {
        let limit = self.counts().placements.saturating_add(max_placements);
        match &mut self.0 {
            BackEnd::Classic(search) => {
                reach_solution(limit, || Some((search.next()?, search.counts())))
            }
            BackEnd::Variant(search) => {
                reach_solution(limit, || Some((search.next_search_event()?, search.counts())))
            }
        }
    }
}

#[inline]
fn reach_solution<M: SearchModel>(
    limit: u64,
    mut next: impl FnMut() -> Option<(super::SearchEvent<M>, Counts)>,
) -> bool {
    while let Some((event, counts)) = next() {
        match event {
            super::SearchEvent::Solved => return true,
            super::SearchEvent::DeadEnd(_) if counts.placements >= limit => break,
            _ => {}
        }
    }
    false
}

impl Iterator for TreeSearch {
    type Item = SearchEvent;

    #[inline]
    fn next(&mut self) -> Option<SearchEvent> {
        match &mut self.0 {
            BackEnd::Classic(search) => search.next().map(SearchEvent::from),
            BackEnd::Variant(search) => search.next_search_event(),
        }
    }

    /// This picks the back end once, and not at each of what may be billions of events.
    #[inline]
    fn all<F: FnMut(SearchEvent) -> bool>(&mut self, mut goes_on: F) -> bool {
        let BackEnd::Classic(search) = &mut self.0 else {
            return iter::from_fn(|| self.next()).all(goes_on);
        };
        for event in search {
            if !goes_on(event.into()) {
                return false;
            }
        }
        true
    }
}

/// The solutions of a position, in the order that a [`TreeSearch`] meets them. It asks the solver
/// before it goes down a branch. On a variant, an algorithm that does not work there goes by rows.
pub fn completions(start: &Position, algorithm: Algorithm) -> Box<dyn Iterator<Item = Grid>> {
    if let Some(classic) = start.as_classic() {
        return Box::new(algorithm.completions(&classic).map(Grid::from));
    }
    let order = if let Algorithm::Backtrack(order) = algorithm { order } else { Order::Row };
    let judge = move |position: &Position| match solve(position, &Cancel::new()) {
        Ok(Verdict::Unique(solution)) => Branch::Solved(solution),
        Ok(Verdict::Multiple) => Branch::Options(
            candidates_in(position, next_cell(position, order).into_iter().collect()).collect(),
        ),
        _ => Branch::Options(Vec::new()),
    };
    Box::new(explore::<General, _, _>(start.clone(), judge))
}

impl Sweeps {
    /// Starts at the top left.
    pub fn new(start: &Position, singles: Singles) -> Self {
        Self(match start.as_classic() {
            Some(classic) => BackEnd::Classic(super::Sweeps::new(&classic, singles)),
            None => BackEnd::Variant(Box::new(super::Sweeps::starting_from(start, singles))),
        })
    }

    /// How many sweeps have placed a digit.
    pub fn passes(&self) -> u64 {
        match &self.0 {
            BackEnd::Classic(sweeps) => sweeps.passes(),
            BackEnd::Variant(sweeps) => sweeps.passes(),
        }
    }
}

impl Iterator for Sweeps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        match &mut self.0 {
            BackEnd::Classic(sweeps) => sweeps.next().map(Step::from),
            BackEnd::Variant(sweeps) => sweeps.next(),
        }
    }
}

impl From<super::SearchEvent> for SearchEvent {
    #[inline(always)]
    fn from(event: super::SearchEvent) -> Self {
        match event {
            super::SearchEvent::Choose(choice) => Self::Choose(choice.into()),
            super::SearchEvent::Place(option, choice) => Self::Place(option.into(), choice.into()),
            super::SearchEvent::DeadEnd(constraint) => Self::DeadEnd(constraint.into()),
            super::SearchEvent::Undo(option, choice) => Self::Undo(option.into(), choice.into()),
            super::SearchEvent::Solved => Self::Solved,
        }
    }
}

impl From<super::Choice> for Choice {
    #[inline]
    fn from(choice: super::Choice) -> Self {
        Self { constraint: choice.constraint.into(), options: choice.options }
    }
}

impl From<super::Constraint> for Constraint {
    #[inline]
    fn from(constraint: super::Constraint) -> Self {
        match constraint {
            super::Constraint::Cell(cell) => Self::Cell(cell.into()),
            super::Constraint::House(house, digit) => Self::House(house.into(), digit.into()),
        }
    }
}
