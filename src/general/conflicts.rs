//! Which candidates a rule forbids together, whatever else is known. Chains use these as weak links.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::{Candidate, Cell, Condition, Constraint, DigitSet, Rule, Rules};

/// The conflicts of each cell's digits, by [`Cell::index`]. A cell's are worked out when they are
/// first needed.
pub(super) struct Conflicts(Vec<OnceLock<Vec<Vec<Conflict>>>>);

impl Default for Conflicts {
    fn default() -> Self {
        Self(vec![OnceLock::new(); Cell::COUNT])
    }
}

/// A candidate that can't be true together with another, although they neither share a cell nor
/// are one digit in cells that see each other.
#[derive(Clone, Copy)]
struct Conflict {
    candidate: Candidate,
    /// The index of the rule that forbids it.
    rule: usize,
}

/// The digits that one rule leaves in the cells that it has narrowed.
type Narrowed = BTreeMap<Cell, DigitSet>;

impl Rules {
    /// The candidates that some rule forbids together with this one, in order, but for those of its
    /// cell and of its digit in its peers.
    pub(crate) fn forbidden_with(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> {
        self.conflicts_of(candidate).iter().map(|conflict| conflict.candidate)
    }

    /// Whether `other` is among those [forbidden with](Self::forbidden_with) `one`.
    pub(crate) fn forbids(&self, one: Candidate, other: Candidate) -> bool {
        self.conflict_between(one, other).is_some()
    }

    /// Whether two candidates can't both be true, for any reason.
    pub(crate) fn rule_each_other_out(&self, one: Candidate, other: Candidate) -> bool {
        (one.cell == other.cell && one != other)
            || (one.digit == other.digit && self.peers(one.cell).contains(other.cell))
            || self.forbids(one, other)
            || self.forbids(other, one)
    }

    /// The rule that forbids these two candidates together, if any does.
    pub(crate) fn rule_against(&self, one: Candidate, other: Candidate) -> Option<&Rule> {
        let keeps_distinct = |constraint: &&Constraint| {
            matches!(constraint.condition, Condition::Distinct)
                && one.digit == other.digit
                && constraint.cells.contains(&other.cell)
        };
        let distinct =
            self.constraints_of(one.cell).find(keeps_distinct).map(|constraint| constraint.rule);
        let conflict =
            || self.conflict_between(one, other).or_else(|| self.conflict_between(other, one));
        Some(&self.list()[distinct.or_else(|| conflict().map(|conflict| conflict.rule))?])
    }

    fn conflict_between(&self, one: Candidate, other: Candidate) -> Option<Conflict> {
        let conflicts = self.conflicts_of(one);
        let index = conflicts.binary_search_by_key(&other, |conflict| conflict.candidate).ok()?;
        Some(conflicts[index])
    }

    fn conflicts_of(&self, Candidate { cell, digit }: Candidate) -> &[Conflict] {
        let of_digit = |digit| self.find_conflicts(Candidate::new(cell, digit));
        let of_cell = self.conflicts().0[cell.index()]
            .get_or_init(|| self.digits().iter().map(of_digit).collect());
        &of_cell[digit.index()]
    }

    fn find_conflicts(&self, supposed: Candidate) -> Vec<Conflict> {
        let mut rules =
            Vec::from_iter(self.narrowing(supposed.cell).map(|constraint| constraint.rule));
        rules.dedup();
        let mut conflicts = Vec::new();
        for rule in rules {
            // A candidate that the rule forbids by itself is left to a step of its own.
            for (cell, kept) in self.narrow_by_rule(rule, supposed).unwrap_or_default() {
                let mut lost = Vec::from_iter(
                    (self.digits() - kept).iter().map(|digit| Candidate::new(cell, digit)),
                );
                // A cell that is left with one digit, such as a clone's twin, takes it from its peers.
                if let Some(digit) = kept.only() {
                    lost.extend(self.peers(cell).iter().map(|peer| Candidate::new(peer, digit)));
                }
                conflicts.extend(lost.into_iter().map(|candidate| Conflict { candidate, rule }));
            }
        }
        conflicts.extend(self.conflicts_through_peers(supposed));
        let is_plain = |Candidate { cell, digit }| {
            cell == supposed.cell
                || (digit == supposed.digit && self.peers(supposed.cell).contains(cell))
        };
        conflicts.retain(|conflict| !is_plain(conflict.candidate));
        conflicts.sort_by_key(|conflict| conflict.candidate);
        conflicts.dedup_by_key(|conflict| conflict.candidate);
        conflicts
    }

    /// The candidates whose only partner is the supposed digit, in a cell that sees the supposed one.
    fn conflicts_through_peers(&self, supposed: Candidate) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for peer in self.peers(supposed.cell) {
            for constraint in self.constraints_of(peer) {
                let Condition::Pair(_) = constraint.condition else { continue };
                let own = usize::from(constraint.cells[1] == peer);
                let partner_cell = constraint.cells[1 - own];
                let partners_of = |digits| {
                    let mut possible = [self.digits(); 2];
                    possible[own] = digits;
                    constraint.condition.narrow(&mut possible);
                    possible[1 - own]
                };
                let lost =
                    partners_of(self.digits()) - partners_of(self.digits() - supposed.digit.into());
                let conflict = |digit| Conflict {
                    candidate: Candidate::new(partner_cell, digit),
                    rule: constraint.rule,
                };
                conflicts.extend(lost.iter().map(conflict));
            }
        }
        conflicts
    }

    /// What the constraints of one rule leave on an empty grid once the candidate is placed. It is
    /// `None` if they can't be met.
    fn narrow_by_rule(&self, rule: usize, supposed: Candidate) -> Option<Narrowed> {
        let mut narrowed = Narrowed::from([(supposed.cell, supposed.digit.into())]);
        let at_first = |cell| match self.peers(supposed.cell).contains(cell) {
            true => self.digits() - supposed.digit.into(),
            false => self.digits(),
        };
        let mut changed = vec![supposed.cell];
        while let Some(cell) = changed.pop() {
            for constraint in self.narrowing(cell).filter(|constraint| constraint.rule == rule) {
                let digits_in =
                    |&cell: &Cell| narrowed.get(&cell).copied().unwrap_or_else(|| at_first(cell));
                let before = Vec::from_iter(constraint.cells.iter().map(digits_in));
                let mut after = before.clone();
                if !constraint.condition.narrow(&mut after) {
                    return None;
                }
                for (index, &cell) in constraint.cells.iter().enumerate() {
                    if after[index] != before[index] {
                        narrowed.insert(cell, after[index]);
                        changed.push(cell);
                    }
                }
            }
        }
        Some(narrowed)
    }

    /// A cell's constraints that say more than which cells see each other.
    fn narrowing(&self, cell: Cell) -> impl Iterator<Item = &Constraint> {
        self.constraints_of(cell).filter(|constraint| {
            !matches!(constraint.condition, Condition::Distinct | Condition::Among(_))
        })
    }
}
