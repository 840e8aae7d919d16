//! Coloring. A digit's conjugate pairs join its places into clusters. Giving the two places of each
//! pair opposite colors splits a cluster in two, and exactly one color is true.

use std::ops::ControlFlow;

use crate::logic::model::*;
use crate::logic::queries::{as_candidates, conjugate_pairs};
use crate::logic::{OnStep, Step, Technique};

/// The cells of the two colors of one cluster.
pub(crate) type Colors<M> = [<M as Model>::CellSet; 2];

#[derive(Debug)]
pub(crate) struct Coloring<M: Model> {
    pub digit: M::Digit,
    pub colors: Colors<M>,
    pub rule: ColoringRule<M>,
}

/// Why the colors eliminate something.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ColoringRule<M: Model> {
    /// The eliminated places see both colors.
    Trap,
    /// Two cells of the first color see each other.
    Wrap,
    /// The first color sees the first color of another cluster, and the eliminated places see both
    /// second colors.
    Wing(Colors<M>),
    /// The first color sees both colors of another cluster, so it is false.
    SeesBothColors(Colors<M>),
}

impl<M: Model> Coloring<M> {
    /// Reports the step, if it eliminates anything.
    pub fn offer(
        self,
        rules: &M::Rules,
        technique: Technique,
        eliminated: M::CellSet,
        on_step: OnStep<M>,
    ) -> ControlFlow<()> {
        if eliminated.is_empty() {
            return ControlFlow::Continue(());
        }
        on_step(Step::eliminating(rules, technique, as_candidates(eliminated, self.digit), self))
    }
}

/// The two ways to say which color is the first.
pub(crate) fn both_ways<T: Copy>([a, b]: [T; 2]) -> [[T; 2]; 2] {
    [[a, b], [b, a]]
}

/// The clusters of a digit: the sets of its places that conjugate pairs join.
pub(crate) fn clusters<M: Model>(
    position: &impl AnyPosition<M>,
    digit: M::Digit,
) -> Vec<Colors<M>> {
    let mut pairs: Vec<M::CellSet> =
        conjugate_pairs(position, digit).map(|(_, pair)| pair).collect();
    let mut clusters = Vec::new();
    while let Some(start) = pairs.first().and_then(|pair| pair.first()) {
        let mut colors = [start.into(), M::CellSet::EMPTY];
        while let Some(next) = pairs.iter().position(|pair| pair.intersects(colors[0] | colors[1]))
        {
            let pair = pairs.remove(next);
            let opposite = usize::from(pair.intersects(colors[0]));
            colors[opposite] |= pair - colors[0] - colors[1];
        }
        clusters.push(colors);
    }
    clusters
}
