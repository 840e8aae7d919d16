//! What one rule says by itself: the ways to finish a cage, and the candidates that it forbids.

use std::collections::BTreeSet;

use gridwise::general::{
    Candidate, Cell, CellSet, Condition, Constraint, Digit, DigitSet, Position, combinations,
};

/// What is left of a sum whose digits don't repeat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RemainingSum {
    /// What the empty cells must add up to. It is negative if the digits are already too high.
    pub total: i32,
    pub empty_cells: CellSet,
    /// The sets of digits that the empty cells' candidates allow.
    pub combinations: Vec<DigitSet>,
}

impl RemainingSum {
    /// Returns `None` for any other kind of constraint.
    pub fn of(constraint: &Constraint, position: &Position) -> Option<Self> {
        let Condition::Sum { weights, total } = &constraint.condition else { return None };
        let rules = position.rules();
        let cells: CellSet = constraint.cells.iter().copied().collect();
        let sees_the_others = |cell: Cell| (cells - cell.into()).is_subset(rules.peers(cell));
        if weights.iter().any(|&weight| weight != 1) || !cells.iter().all(sees_the_others) {
            return None;
        }
        let placed = cells.iter().filter_map(|cell| position.grid().get(cell));
        let total = total - placed.map(|digit| i32::from(digit.get())).sum::<i32>();
        let empty_cells = cells & position.empty_cells();
        let candidates: Vec<_> = empty_cells.iter().map(|cell| position.candidates(cell)).collect();
        let mut combinations =
            combinations(rules.digits(), candidates.len(), total.try_into().unwrap_or(0));
        combinations.retain(|&digits| can_fill(&candidates, digits));
        Some(Self { total, empty_cells, combinations })
    }
}

/// The candidates of these cells that some rule forbids by itself, such as a 3 in a cage of two cells
/// that add up to 3.
pub fn forbidden_candidates(position: &Position, cells: CellSet) -> Vec<Candidate> {
    let mut forbidden = BTreeSet::new();
    for constraint in position.rules().constraints() {
        let mut possible: Vec<_> =
            constraint.cells.iter().map(|&cell| position.possible(cell)).collect();
        if let Some(sum) = RemainingSum::of(constraint, position) {
            possible.fill(sum.combinations.into_iter().flatten().collect());
        } else {
            constraint.condition.narrow(&mut possible);
        }
        for (&cell, kept) in constraint.cells.iter().zip(possible) {
            let digits = position.candidates(cell) - kept;
            forbidden.extend(digits.iter().map(|digit| Candidate::new(cell, digit)));
        }
    }
    forbidden.into_iter().filter(|candidate| cells.contains(candidate.cell)).collect()
}

/// Whether each cell can take a different one of the digits, of which there are as many as cells.
fn can_fill(cells: &[DigitSet], digits: DigitSet) -> bool {
    let mut holders = [None; Digit::COUNT];
    (0..cells.len()).all(|cell| assign(cell, cells, &mut digits.clone(), &mut holders))
}

/// Gives a cell one of the `untried` digits, if need be by giving its holder another. `holders` has
/// the cell that each digit is given to. This is the augmenting path of bipartite matching.
fn assign(
    cell: usize,
    cells: &[DigitSet],
    untried: &mut DigitSet,
    holders: &mut [Option<usize>],
) -> bool {
    while let Some(digit) = (cells[cell] & *untried).first() {
        untried.remove(digit);
        if holders[digit.index()].is_none_or(|holder| assign(holder, cells, untried, holders)) {
            holders[digit.index()] = Some(cell);
            return true;
        }
    }
    false
}
