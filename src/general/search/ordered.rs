//! Solutions in an order that the caller chooses.
//!
//! A search that guessed in that order could be lost for a long time in a branch with no solution.
//! So the ordinary search is asked first whether a branch has one. While the answer is yes, it is
//! asked about more and more candidates at once.

use std::ops::ControlFlow;

use super::model::{CellId, Model};
use super::node::{Node, is_fixed};
use super::tree::Search;
use crate::general::{Candidate, DigitSet, Grid, Position};
use crate::{Cancel, Cancelled};

pub(super) struct OrderedSolutions<'a> {
    model: &'a Model,
    search: Search<'a>,
    node: Node<'a>,
    /// Where candidates are placed before it is known that they can be.
    ahead: Node<'a>,
    /// Every candidate, the most preferred first.
    preferred: Vec<(CellId, DigitSet)>,
    /// Each cell's digits in the branches that are still to be listed. The next is the last.
    branches: Vec<Vec<DigitSet>>,
}

impl<'a> OrderedSolutions<'a> {
    pub fn new(position: &'a Position, preferred: &[Candidate], cancel: &'a Cancel) -> Self {
        let model = position.rules().model();
        let mut candidates = preferred.to_vec();
        candidates.retain(|&candidate| position.has(candidate));
        for cell in position.empty_cells() {
            candidates.extend(position.candidates(cell).iter().map(|d| Candidate::new(cell, d)));
        }
        let numbered = |Candidate { cell, digit }| (model.id(cell), digit.into());
        Self {
            model,
            search: Search::new(model, cancel),
            node: Node::new(model),
            ahead: Node::new(model),
            preferred: candidates.into_iter().map(numbered).collect(),
            branches: vec![model.digits_of(position)],
        }
    }

    /// The first solution of a branch. The rest of the branch is kept for later.
    fn first_in(&mut self, branch: &[DigitSet]) -> Result<Option<Grid>, Cancelled> {
        let Some(mut solution) = any_solution(&mut self.search, branch)? else { return Ok(None) };
        let outcome = self.node.start(branch);
        let mut reach = 1;
        for (rank, &(cell, digit)) in self.preferred.iter().enumerate() {
            let (index, digits) = (usize::from(cell), self.node[cell]);
            if is_fixed(digits) || !digits.intersects(digit) {
                continue;
            }
            let mut branch = self.node.digits().to_vec();
            if solution[index] != digit && reach > 1 {
                let ahead = placed(&mut self.ahead, &branch, &self.preferred[rank..], reach);
                let found = any_solution(&mut self.search, &ahead)?;
                reach = if found.is_some() { 2 * reach } else { reach / 4 };
                solution = found.unwrap_or(solution);
            } else if solution[index] != digit {
                reach += 1;
            }
            if solution[index] != digit {
                branch[index] = digit;
                solution = any_solution(&mut self.search, &branch)?.unwrap_or(solution);
            }
            if solution[index] == digit {
                branch[index] = digits - digit;
                self.branches.push(branch);
                self.node.keep(cell, digit);
            } else {
                self.node.remove(cell, digit);
            }
            assert!(outcome.is_ok() && self.node.propagate().is_ok(), "the node has a solution");
        }
        Ok(Some(self.model.grid(&solution)))
    }
}

/// The digits after placing the first `count` of the candidates that are still possible in turn,
/// or as many as meet no contradiction.
fn placed(
    node: &mut Node,
    start: &[DigitSet],
    candidates: &[(CellId, DigitSet)],
    mut count: usize,
) -> Vec<DigitSet> {
    let mut digits = start.to_vec();
    node.restore(start);
    for &(cell, digit) in candidates {
        if !is_fixed(node[cell]) && node[cell].intersects(digit) {
            node.keep(cell, digit);
            if count == 0 || node.propagate().is_err() {
                break;
            }
            digits.copy_from_slice(node.digits());
            count -= 1;
        }
    }
    digits
}

fn any_solution(
    search: &mut Search,
    start: &[DigitSet],
) -> Result<Option<Vec<DigitSet>>, Cancelled> {
    let mut found = None;
    search.run(start, &mut |solution| {
        found = Some(solution.to_vec());
        ControlFlow::Break(())
    })?;
    Ok(found)
}

impl Iterator for OrderedSolutions<'_> {
    type Item = Result<Grid, Cancelled>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let branch = self.branches.pop()?;
            if let Some(result) = self.first_in(&branch).transpose() {
                return Some(result);
            }
        }
    }
}
