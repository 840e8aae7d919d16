//! XY-Wings and XYZ-Wings.

use super::{either, marked, one_of_these, title_on};
use crate::logic::families::wings::Wing;
use crate::logic::model::*;
use crate::logic::step::Evidence;
use crate::logic::{CandidateLink, NamedSet, Picture, Role, Step};

impl<M: Model> Evidence<M> for Wing<M> {
    fn title(&self, step: &Step<M>) -> String {
        title_on(step, self.digit)
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let Self { pivot, pivot_digits, pincers: [(one, x), (other, y)], digit } = *self;
        let mut holders = M::CellSet::from_iter([one, other]);
        let mut links = Vec::new();
        if pivot_digits.contains(digit) {
            holders.insert(pivot);
        } else {
            let ends = [(one, digit), (one, x), (pivot, x), (pivot, y), (other, y), (other, digit)];
            let ends = ends.map(|(cell, digit)| vec![digit.in_cell(cell)]);
            links = CandidateLink::alternating(&ends);
        }
        let text = format!(
            "X is {x}, Y is {y} and Z is {digit}. The pivot, {pivot} (A), is {}. If it is {x}, the \
             pincer {one} (B) is left with {digit}. If it is {y}, the pincer {other} (C) is left \
             with {digit}. {}",
            either(pivot_digits),
            one_of_these(holders, digit, step),
        );
        let linking = [(pivot, x), (one, x), (pivot, y), (other, y)];
        let linking = linking.map(|(cell, digit)| (digit.in_cell(cell), Role::Pattern));
        let marks = linking.into_iter().chain(marked(holders, digit, Role::Fin)).collect();
        let sets = vec![
            NamedSet::new(0, pivot.into(), pivot_digits),
            NamedSet::new(1, one.into(), M::DigitSet::from_iter([x, digit])),
            NamedSet::new(2, other.into(), M::DigitSet::from_iter([y, digit])),
        ];
        Picture { text, cells: holders | pivot.into(), marks, sets, links, ..Default::default() }
    }
}
