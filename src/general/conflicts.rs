//! Which candidates the constraints forbid together. Chains use these as weak links.

use super::{Candidate, Condition, Constraint, DigitSet, Rules};

impl Constraint {
    /// If it has two cells, the candidates of the other that it forbids beside this one. `digits`
    /// are all those of the puzzle.
    pub(crate) fn forbidden_with(
        &self,
        candidate: Candidate,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let (mut other_cell, mut forbidden) = (candidate.cell, DigitSet::EMPTY);
        if let [first, second] = self.cells[..] {
            let other = usize::from(first == candidate.cell);
            let mut possible = [DigitSet::from(candidate.digit); 2];
            possible[other] = digits;
            let can_be_met = self.condition.narrow(&mut possible);
            forbidden = if can_be_met { digits - possible[other] } else { digits };
            other_cell = [first, second][other];
        }
        forbidden.iter().map(move |digit| Candidate::new(other_cell, digit))
    }
}

impl Rules {
    /// The first constraint that forbids these two candidates together.
    pub(crate) fn constraint_against(
        &self,
        one: Candidate,
        other: Candidate,
    ) -> Option<&Constraint> {
        self.constraints_of(one.cell).find(|constraint| match constraint.condition {
            Condition::Distinct => {
                one.digit == other.digit && constraint.cells.contains(&other.cell)
            }
            _ => constraint.forbidden_with(one, self.digits()).any(|candidate| candidate == other),
        })
    }
}
