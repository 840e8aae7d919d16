//! The few conditions that every rule is made of, besides houses.

use super::{Cell, Digit, DigitSet};

/// A condition on some cells, which comes from a rule.
#[derive(Clone, Debug)]
pub struct Constraint {
    /// The index of its rule in [`Rules::list`](super::Rules::list).
    pub rule: usize,
    /// Its cells, each once, in the order that the condition refers to them.
    pub cells: Vec<Cell>,
    /// What their digits must be like.
    pub condition: Condition,
}

/// What the digits in a [`Constraint`]'s cells must be like.
#[derive(Clone, Debug)]
pub enum Condition {
    /// No two are the same. Unlike a house, the cells need not hold every digit.
    Distinct,
    /// Each is one of these.
    Among(DigitSet),
    /// There are two cells. By the [index](Digit::index) of the first one's digit, these are the
    /// digits that the second may hold.
    Pair([DigitSet; Digit::COUNT]),
    /// The digits, each times its weight, add up to the total. They may repeat.
    Sum {
        /// One for each cell. None is 0.
        weights: Vec<i32>,
        /// What they add up to.
        total: i32,
    },
    /// Together they are one of these sets, each of which has a digit for each cell.
    OneOfSets(Vec<DigitSet>),
    /// A condition that the others can't express.
    Filter {
        /// Does what [`Condition::narrow`] does, given `values`.
        narrow: fn(values: &[u32], possible: &mut [DigitSet]) -> bool,
        /// The numbers that it needs.
        values: Vec<u32>,
    },
}

impl Condition {
    /// Given the digits that each cell may hold, removes some that the condition rules out. Returns
    /// false if it finds that the condition can't be met, which it always does once every cell has
    /// one digit.
    pub fn narrow(&self, possible: &mut [DigitSet]) -> bool {
        let can_be_met = match self {
            Self::Distinct => narrow_distinct(possible),
            Self::Among(digits) => {
                possible.iter_mut().for_each(|cell| *cell &= *digits);
                true
            }
            Self::Pair(partners) => {
                let partners_of = |digit: Digit| partners[digit.index()];
                possible[0] =
                    possible[0].filter(|digit| partners_of(digit).intersects(possible[1]));
                possible[1] &= union(possible[0].iter().map(partners_of));
                true
            }
            Self::Sum { weights, total } => narrow_sum(weights, *total, possible),
            Self::OneOfSets(sets) => {
                let on_offer = union(possible.iter().copied());
                let fits = |set: &DigitSet| {
                    set.is_subset(on_offer) && possible.iter().all(|cell| cell.intersects(*set))
                };
                let digits = union(sets.iter().copied().filter(fits));
                possible.iter_mut().for_each(|cell| *cell &= digits);
                true
            }
            Self::Filter { narrow, values } => narrow(values, possible),
        };
        can_be_met && possible.iter().all(|cell| !cell.is_empty())
    }
}

fn union(sets: impl Iterator<Item = DigitSet>) -> DigitSet {
    sets.fold(DigitSet::EMPTY, |all, set| all | set)
}

fn narrow_distinct(possible: &mut [DigitSet]) -> bool {
    let is_fixed = |cell: &DigitSet| cell.len() == 1;
    let fixed = union(possible.iter().copied().filter(is_fixed));
    let has_no_repeat = fixed.len() == possible.iter().filter(|cell| is_fixed(cell)).count();
    possible.iter_mut().filter(|cell| !is_fixed(cell)).for_each(|cell| *cell -= fixed);
    has_no_repeat
}

/// Keeps the digits that leave a total which is within the other cells' bounds.
fn narrow_sum(weights: &[i32], total: i32, possible: &mut [DigitSet]) -> bool {
    let term = |weight: i32, digit: Digit| weight * i32::from(digit.get());
    let bounds = |weight, cell: DigitSet| {
        let [one, other] =
            [cell.first(), cell.last()].map(|end| end.map_or(0, |d| term(weight, d)));
        (one.min(other), one.max(other))
    };
    let all_bounds = weights.iter().zip(&*possible).map(|(&weight, &cell)| bounds(weight, cell));
    let (least, most) = all_bounds.fold((0, 0), |sum, (low, high)| (sum.0 + low, sum.1 + high));
    for (&weight, cell) in weights.iter().zip(possible) {
        let (low, high) = bounds(weight, *cell);
        let others = least - low..=most - high;
        *cell = cell.filter(|digit| others.contains(&(total - term(weight, digit))));
    }
    (least..=most).contains(&total)
}

/// Every set of `size` of these digits that adds up to `total`, those with lower digits first.
pub fn combinations(digits: DigitSet, size: usize, total: u32) -> Vec<DigitSet> {
    fn extend(chosen: DigitSet, rest: DigitSet, size: usize, total: u32, all: &mut Vec<DigitSet>) {
        if size == 0 {
            all.extend((total == 0).then_some(chosen));
        } else if let (Some(lowest), Some(highest)) = (rest.first(), rest.last())
            && size <= rest.len()
            && (u32::from(lowest.get()) * size as u32..=u32::from(highest.get()) * size as u32)
                .contains(&total)
        {
            let rest = rest - lowest.into();
            extend(chosen | lowest.into(), rest, size - 1, total - u32::from(lowest.get()), all);
            extend(chosen, rest, size, total, all);
        }
    }
    let mut all = Vec::new();
    extend(DigitSet::EMPTY, digits, size, total, &mut all);
    all
}
