//! How large or small a cell of a sum can be, given the extremes of the others.

use super::{OpenSum, Term};
use crate::general::{CellSet, Digit, DigitSet, Rules};

/// Each bound takes a sentence, so a step has no more than this many.
const MOST_IN_A_STEP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extreme {
    Least,
    Most,
}

impl Extreme {
    pub fn opposite(self) -> Self {
        if self == Self::Least { Self::Most } else { Self::Least }
    }
}

/// A limit on one cell. Think of the sum as an equation, with the terms of negative weight moved to
/// the other side. A cell is at its most when the rest of its side is at its least and the opposite
/// side is at its most, and the other way round.
#[derive(Debug)]
pub(crate) struct Bound {
    pub term: Term,
    pub extreme: Extreme,
    /// The other terms on its side, each with its digit at the opposite extreme.
    pub same_side: Vec<(Term, Digit)>,
    /// The terms on the other side, each with its digit at this extreme.
    pub other_side: Vec<(Term, Digit)>,
    /// The limit on the cell's digit times the size of its weight.
    pub limit: i32,
    pub ruled_out: DigitSet,
}

impl Bound {
    /// The first few bounds that rule a candidate out.
    pub(super) fn that_rule_out(sum: &OpenSum, rules: &Rules) -> Vec<Self> {
        let mut bounds = Vec::new();
        for extreme in [Extreme::Most, Extreme::Least] {
            for &term in &sum.terms {
                let Some(bound) = Self::on(term, extreme, sum, rules) else { return Vec::new() };
                if !bound.ruled_out.is_empty() {
                    bounds.push(bound);
                }
                if bounds.len() == MOST_IN_A_STEP {
                    return bounds;
                }
            }
        }
        bounds
    }

    /// Gives nothing if the sum can't be made, which shows a mistake.
    fn on(term: Term, extreme: Extreme, sum: &OpenSum, rules: &Rules) -> Option<Self> {
        let others = sum.terms.iter().filter(|other| other.cell != term.cell);
        let (same, opposite): (Vec<Term>, _) =
            others.partition(|other| other.weight.signum() == term.weight.signum());
        let same_side = extreme_digits(&same, extreme.opposite(), rules)?;
        let other_side = extreme_digits(&opposite, extreme, rules)?;
        let others_total: i32 = same_side.iter().chain(&other_side).map(|&(t, d)| t.worth(d)).sum();
        let limit = (sum.total - others_total) * term.weight.signum();
        let ruled_out = term.candidates.filter(|digit| match extreme {
            Extreme::Least => term.worth(digit).abs() < limit,
            Extreme::Most => term.worth(digit).abs() > limit,
        });
        let bound = Self { term, extreme, same_side, other_side, limit, ruled_out };
        (ruled_out != term.candidates).then_some(bound)
    }
}

/// Whether the total is so near the least or the most that the terms can make that some cell may lose
/// a digit. It is much quicker than working out each cell's bounds.
pub(crate) fn is_near_a_bound(sum: &OpenSum, rules: &Rules) -> bool {
    let spread = |term: &Term| {
        let (lowest, highest) = term.candidates.first().zip(term.candidates.last())?;
        Some(term.worth(highest).abs_diff(term.worth(lowest)))
    };
    let widest = sum.terms.iter().filter_map(spread).max().unwrap_or(0);
    let (positive, negative): (Vec<Term>, _) = sum.terms.iter().partition(|term| term.weight > 0);
    let room = |extreme: Extreme| {
        let mut chosen = extreme_digits(&positive, extreme, rules)?;
        chosen.extend(extreme_digits(&negative, extreme.opposite(), rules)?);
        Some(sum.total.abs_diff(chosen.iter().map(|&(term, digit)| term.worth(digit)).sum()))
    };
    [Extreme::Least, Extreme::Most].into_iter().filter_map(room).any(|room| room < widest)
}

/// Digits whose total the terms can't go beyond. Terms of one weight that see each other get
/// different digits: each takes the most extreme that is free and not beyond its own candidates.
fn extreme_digits(terms: &[Term], extreme: Extreme, rules: &Rules) -> Option<Vec<(Term, Digit)>> {
    let mut chosen = Vec::new();
    for same_weight in terms.chunk_by(|one, other| one.weight == other.weight) {
        for cells in rules.distinct_groups(CellSet::from_iter(same_weight.iter().map(|t| t.cell))) {
            let group = same_weight.iter().filter(|term| cells.contains(term.cell));
            let mut free = group.clone().fold(DigitSet::EMPTY, |all, term| all | term.candidates);
            for &term in group {
                let (lowest, highest) = (term.candidates.first()?, term.candidates.last()?);
                let digit = match extreme {
                    Extreme::Least => (free - DigitSet::up_to(lowest.index())).first()?,
                    Extreme::Most => (free & DigitSet::up_to(highest.index() + 1)).last()?,
                };
                free.remove(digit);
                chosen.push((term, digit));
            }
        }
    }
    Some(chosen)
}
