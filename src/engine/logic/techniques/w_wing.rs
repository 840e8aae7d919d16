//! W-Wing.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::model::*;
use crate::logic::queries::{as_candidates, bivalue_cells, pairs};
use crate::logic::step::Evidence;
use crate::logic::wording::{either, list, marked, one_of_these, title_on};
use crate::logic::{CandidateLink, Context, OnStep, Picture, Rating, Role, Step, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "w-wing",
    title: "W-Wing",
    summary: "Twin two-candidate cells, bridged by a two-place house",
    difficulty: Rating::from_tenths(44),
    chapter: Some(Chapter::Wings),
    search: on_any_puzzle!(search),
    legend: &[(Role::Pattern, "X"), (Role::Fin, "Z")],
    lesson: Lesson {
        idea: "Two cells have the same two candidates, X and Z, and each sees one of the two \
               places for X in some house. They can't both be X, or that house would have none. So \
               one is Z, and a cell that sees both can't be Z.",
        spotting: "Find two cells with the same two candidates that don't see each other. For each \
                   of their digits, look for a house with two places for it, one seen by each \
                   cell.",
    },
    example: "4823...7.9.....5.....6...2....97...2..4...1..1...63....4...8.....7.....9.9...7618",
    ..Definition::DEFAULTS
};

#[derive(Debug)]
struct WWing<M: Model> {
    /// Two cells with the same two candidates, `digit` and `linking_digit`.
    cells: M::CellSet,
    digit: M::Digit,
    linking_digit: M::Digit,
    /// Every place for `linking_digit` in this house sees one of the two cells.
    house: M::House,
    places: M::CellSet,
}

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let position = context.position;
    let rules = position.rules();
    for (one, other) in pairs(bivalue_cells(position)) {
        let digits = position.candidates(one);
        if digits != position.candidates(other) || rules.sees(one, other) {
            continue;
        }
        for (digit, linking_digit) in
            digits.iter().filter_map(|d| Some((d, (digits - d.into()).only()?)))
        {
            let eliminated = position.places(digit) & rules.peers(one) & rules.peers(other);
            if eliminated.is_empty() {
                continue;
            }
            let mut houses =
                rules.houses().map(|h| (h, position.places(linking_digit) & rules.cells_of(h)));
            let spans = |&(_, places): &(M::House, M::CellSet)| {
                places.len() == 2
                    && places.is_subset(rules.peers(one) | rules.peers(other))
                    && places.intersects(rules.peers(one))
                    && places.intersects(rules.peers(other))
            };
            if let Some((house, places)) = houses.find(spans) {
                let cells = M::CellSet::from_iter([one, other]);
                let wing = WWing { cells, digit, linking_digit, house, places };
                on_step(Step::eliminating(
                    rules,
                    Technique::WWing,
                    as_candidates(eliminated, digit),
                    wing,
                ))?;
            }
        }
    }
    ControlFlow::Continue(())
}

impl<M: Model> Evidence<M> for WWing<M> {
    fn title(&self, step: &Step<M>) -> String {
        title_on(step, self.digit)
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let Self { cells, digit, linking_digit, house, places } = *self;
        let text = format!(
            "{} are each {}: X is {linking_digit}, and Z is {digit}. They can't both be {linking_digit}: that would rule out {}, the \
             only places for {linking_digit} in {house}. {}",
            list(cells),
            either([digit.min(linking_digit), digit.max(linking_digit)]),
            list(places),
            one_of_these(cells, digit, step),
        );
        let linking = marked(cells | places, linking_digit, Role::Pattern);
        Picture {
            text,
            houses: house.into(),
            cells: cells | places,
            marks: linking.chain(marked(cells, digit, Role::Fin)).collect(),
            links: self.links(step.rules()),
            ..Default::default()
        }
    }
}

impl<M: Model> WWing<M> {
    /// The chain from one cell, through the house, to the other cell.
    fn links(&self, rules: &M::Rules) -> Vec<CandidateLink<M>> {
        let [one, other] = both(self.cells);
        let [mut near, mut far] = both(self.places);
        if !(rules.sees(one, near) && rules.sees(other, far)) {
            (near, far) = (far, near);
        }
        let linking = [one, near, far, other].map(|cell| self.linking_digit.in_cell(cell));
        let mut ends = vec![vec![self.digit.in_cell(one)]];
        ends.extend(linking.map(|candidate| vec![candidate]));
        ends.push(vec![self.digit.in_cell(other)]);
        CandidateLink::alternating(&ends)
    }
}

fn both<T: Value>(pair: impl AnySet<T>) -> [T; 2] {
    pairs(pair).next().expect("there are two cells").into()
}
