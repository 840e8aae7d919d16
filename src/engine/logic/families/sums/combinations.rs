//! Which of a cage's combinations fit its candidates.

use super::OpenSum;
use crate::general::{Cell, Digit, DigitSet};

/// The combinations of a cage's candidates that make its total. At least one fits.
#[derive(Clone, Debug)]
pub(crate) struct Fit {
    pub fitting: Vec<DigitSet>,
    pub misfits: Vec<(DigitSet, Misfit)>,
}

/// Why the cells can't hold a combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    /// This cell has none of its digits.
    NoDigitFor(Cell),
    /// Its digits can't each go in a cell of their own.
    NoArrangement,
}

impl Fit {
    pub fn of(cage: &OpenSum) -> Option<Self> {
        let mut fit = Self { fitting: Vec::new(), misfits: Vec::new() };
        for combination in cage.combinations(cage.digits())? {
            let unfilled = cage.terms.iter().find(|term| !term.candidates.intersects(combination));
            if let Some(term) = unfilled {
                fit.misfits.push((combination, Misfit::NoDigitFor(term.cell)));
            } else if arrangement(&choices(cage, combination)).is_none() {
                fit.misfits.push((combination, Misfit::NoArrangement));
            } else {
                fit.fitting.push(combination);
            }
        }
        (!fit.fitting.is_empty()).then_some(fit)
    }

    /// For each empty cell, the digits that some arrangement of a fitting combination puts there.
    pub fn supported(&self, cage: &OpenSum) -> Vec<DigitSet> {
        let mut supported = vec![DigitSet::EMPTY; cage.terms.len()];
        for &combination in &self.fitting {
            let mut choices = choices(cage, combination);
            for index in 0..choices.len() {
                let all = choices[index];
                for digit in all - supported[index] {
                    choices[index] = digit.into();
                    for (digit, holder) in combination.iter().zip(holders(&choices)) {
                        supported[holder].insert(digit);
                    }
                }
                choices[index] = all;
            }
        }
        supported
    }
}

fn choices(cage: &OpenSum, combination: DigitSet) -> Vec<DigitSet> {
    cage.terms.iter().map(|term| term.candidates & combination).collect()
}

/// By [`Digit::index`], the index of the cell that holds the digit.
type Arrangement = [Option<usize>; Digit::COUNT];

/// The cells of an arrangement in the order of their digits, or none if there is no arrangement.
fn holders(choices: &[DigitSet]) -> impl Iterator<Item = usize> + use<> {
    arrangement(choices).into_iter().flatten().flatten()
}

/// Gives each cell a different one of its choices. This is bipartite matching by augmenting paths.
fn arrangement(choices: &[DigitSet]) -> Option<Arrangement> {
    fn assign(
        cell: usize,
        choices: &[DigitSet],
        taken: &mut Arrangement,
        tried: &mut DigitSet,
    ) -> bool {
        while let Some(digit) = (choices[cell] - *tried).first() {
            tried.insert(digit);
            if taken[digit.index()].is_none_or(|holder| assign(holder, choices, taken, tried)) {
                taken[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }
    let mut taken = [None; Digit::COUNT];
    let mut cells = 0..choices.len();
    cells.all(|cell| assign(cell, choices, &mut taken, &mut DigitSet::default())).then_some(taken)
}
