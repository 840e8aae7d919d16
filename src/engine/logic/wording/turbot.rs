//! Skyscrapers, two-string kites and other turbot fish.

use super::{either, list, marked, one_of_these};
use crate::logic::families::turbot::{ConjugatePair, Turbot};
use crate::logic::model::*;
use crate::logic::step::Evidence;
use crate::logic::{CandidateLink, Picture, Role, Step};

impl<M: Model> Evidence<M> for Turbot<M> {
    fn title(&self, step: &Step<M>) -> String {
        super::title_on(step, self.digit)
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let Self { digit, pairs: [one, other], weak_link_house } = *self;
        let near = M::CellSet::from_iter([one.near, other.near]);
        let far = M::CellSet::from_iter([one.far, other.far]);
        let text = format!(
            "{} {} Since {} share {weak_link_house}, they can't both be {digit}. {}",
            two_places(one, digit),
            two_places(other, digit),
            list(near),
            one_of_these(far, digit, step),
        );
        let marks = marked(near, digit, Role::Pattern).chain(marked(far, digit, Role::Fin));
        let houses = M::HouseSet::from_iter([one.house, other.house]);
        let (cover, cells) = (weak_link_house.into(), near | far);
        let ends = [one.far, one.near, other.near, other.far];
        let links = CandidateLink::alternating(&ends.map(|cell| vec![digit.in_cell(cell)]));
        Picture { text, houses, cover, cells, marks: marks.collect(), links, ..Default::default() }
    }
}

pub(crate) fn two_places<M: Model>(
    ConjugatePair { house, near, far }: ConjugatePair<M>,
    digit: M::Digit,
) -> String {
    format!("The {digit} of {house} must be in {}.", either([near.min(far), near.max(far)]))
}
