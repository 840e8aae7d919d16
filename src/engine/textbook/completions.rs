use std::iter;

use super::dancing_links::Links;
use super::depth_first::Workspace;
use super::{Algorithm, Choice, Constraint, Order, propagate};
use crate::logic::model::*;
use crate::search::{self, Verdict};
use crate::{Grid, Position};

/// The solutions of a puzzle, in the order that a [`Backtracker`](super::Backtracker) meets them.
///
/// It asks the fast solver before it goes down a branch, so it is quick on any grid, even one where
/// backtracking would take years to reach the first. It does not count placements or dead ends.
///
/// ```
/// use gridwise::Grid;
/// use gridwise::textbook::{Order, completions};
///
/// let first = completions(&Grid::EMPTY, Order::Row).next().unwrap();
/// assert!(first.to_string().starts_with("123456789456789123"));
/// ```
pub fn completions(puzzle: &Grid, order: Order) -> impl Iterator<Item = Grid> + use<> {
    completions_of_position(&Position::new(puzzle), order)
}

/// [`completions`] from a position: its digits stay, and only its candidates are tried.
pub fn completions_of_position(
    start: &Position,
    order: Order,
) -> impl Iterator<Item = Grid> + use<> {
    Algorithm::Backtrack(order).completions(start)
}

impl Algorithm {
    /// The solutions of a position, in the order that a [`TreeSearch`](super::TreeSearch) meets
    /// them. Like [`completions`], it is quick on any grid and counts nothing.
    pub fn completions(self, start: &Position) -> impl Iterator<Item = Grid> + use<> {
        let judge = move |position: &Position| match search::solve_position(position) {
            Verdict::Unique(solution) => Branch::Solved(solution),
            Verdict::None | Verdict::Invalid => Branch::Options(Vec::new()),
            Verdict::Multiple => Branch::Options(
                self.choice_in(position).into_iter().flat_map(Choice::options).collect(),
            ),
        };
        explore::<Classic, _, _>(start.clone(), judge)
    }

    /// What the algorithm chooses when it reaches a position. It is `None` for a full grid.
    fn choice_in(self, position: &Position) -> Option<Choice> {
        let constraint = match self {
            Self::Backtrack(order) => Constraint::Cell(next_cell(position, order)?),
            Self::Propagate => propagate::next_constraint(position)?,
            Self::DancingLinks => return Links::new(position).choose(),
        };
        Some(Choice::in_position(constraint, position))
    }
}

/// What a solver says of a position in the search tree.
pub(super) enum Branch<M: Model, G> {
    /// It has this solution and no other.
    Solved(G),
    /// It has several solutions, and these options are tried next. With none, it has no solution.
    Options(Vec<M::Candidate>),
}

/// The solutions below a position, depth first.
pub(super) fn explore<M: Model, G, J: Fn(&M::Position) -> Branch<M, G>>(
    start: M::Position,
    judge: J,
) -> impl Iterator<Item = G> {
    // The branches still to explore, the next one last.
    let mut branches = vec![start];
    iter::from_fn(move || {
        loop {
            let position = branches.pop()?;
            match judge(&position) {
                Branch::Solved(solution) => return Some(solution),
                Branch::Options(options) => {
                    for option in options.into_iter().rev() {
                        let mut branch = position.clone();
                        branch.place(option);
                        branches.push(branch);
                    }
                }
            }
        }
    })
}

pub(super) fn next_cell<M: Model>(position: &impl AnyPosition<M>, order: Order) -> Option<M::Cell> {
    let mut empty = position.empty_cells().iter();
    match order {
        Order::Row => empty.next(),
        Order::Box => empty.min_by_key(|&cell| position.rules().box_of(cell)),
        Order::Fewest => empty.min_by_key(|&cell| position.candidates(cell).len()),
    }
}
