//! Turbot fish: the shortest chains on one digit, which players know by their shapes.

use std::ops::ControlFlow;

use crate::HouseKind;
use crate::logic::model::*;
use crate::logic::queries::{as_candidates, conjugate_pairs};
use crate::logic::{Context, OnStep, Step, Technique};

/// A digit's only two places in a house. The `near` one is linked to the rest of the pattern.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ConjugatePair<M: Model> {
    pub house: M::House,
    pub near: M::Cell,
    pub far: M::Cell,
}

/// Two conjugate pairs whose near ends see each other, so that one of the far ends is true.
#[derive(Debug)]
pub(crate) struct Turbot<M: Model> {
    pub digit: M::Digit,
    pub pairs: [ConjugatePair<M>; 2],
    /// The house of the near ends.
    pub weak_link_house: M::House,
}

/// Skyscrapers, two-string kites or the other turbot fish.
pub(crate) fn search<M: Model>(
    technique: Technique,
    context: &Context<M>,
    on_step: OnStep<M>,
) -> ControlFlow<()> {
    let rules = context.position.rules();
    for digit in rules.digits() {
        let pairs = pairs_from_both_ends(context.position, digit);
        for (index, &one) in pairs.iter().enumerate() {
            for &other in pairs[index..].iter().filter(|other| rules.sees(other.near, one.near)) {
                let eliminated =
                    context.position.places(digit) & rules.peers(one.far) & rules.peers(other.far);
                if !eliminated.is_empty()
                    && let Some((shape, weak_link_house)) = classify(rules, one, other)
                    && shape == technique
                {
                    let turbot = Turbot { digit, pairs: [one, other], weak_link_house };
                    on_step(Step::eliminating(
                        rules,
                        technique,
                        as_candidates(eliminated, digit),
                        turbot,
                    ))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// The technique that two conjugate pairs make, and the house that their near ends share.
fn classify<M: Model>(
    rules: &M::Rules,
    one: ConjugatePair<M>,
    other: ConjugatePair<M>,
) -> Option<(Technique, M::House)> {
    use HouseKind::{Column, Row};
    if M::CellSet::from_iter([one.near, one.far, other.near, other.far]).len() < 4 {
        return None;
    }
    let weak_link_house = rules.house_of(M::CellSet::from_iter([one.near, other.near]))?;
    // If the far ends share a line too, it is an X-Wing.
    let far_ends_share_line =
        one.far.row() == other.far.row() || one.far.column() == other.far.column();
    let shared_box =
        rules.box_of(one.near).filter(|&house| rules.cells_of(house).contains(other.near));
    let kinds = [one.house, other.house, weak_link_house].map(AnyHouse::basic_kind);
    Some(match (kinds, shared_box) {
        ([Some(Row), Some(Row), Some(Column)] | [Some(Column), Some(Column), Some(Row)], _) => {
            if far_ends_share_line {
                return None;
            }
            (Technique::Skyscraper, weak_link_house)
        }
        ([Some(Row), Some(Column), _], Some(shared_box)) => (Technique::TwoStringKite, shared_box),
        _ => (Technique::TurbotFish, weak_link_house),
    })
}

/// Every conjugate pair of a digit, once from each end: in rows, then columns, then boxes.
pub(crate) fn pairs_from_both_ends<M: Model>(
    position: &impl AnyPosition<M>,
    digit: M::Digit,
) -> Vec<ConjugatePair<M>> {
    let from_both_ends = |(house, places): (M::House, M::CellSet)| {
        let pair = move |near: M::Cell| {
            Some(ConjugatePair { house, near, far: (places - near.into()).only()? })
        };
        places.iter().filter_map(pair)
    };
    conjugate_pairs(position, digit).flat_map(from_both_ends).collect()
}
