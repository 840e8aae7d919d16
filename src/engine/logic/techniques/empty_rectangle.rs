//! Empty Rectangle.

use std::ops::ControlFlow;

use crate::HouseKind;
use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::turbot::{ConjugatePair, pairs_from_both_ends};
use crate::logic::model::*;
use crate::logic::queries::as_candidates;
use crate::logic::step::Evidence;
use crate::logic::wording::turbot::two_places;
use crate::logic::wording::{either_way, marked, title_on};
use crate::logic::{CandidateLink, Context, OnStep, Picture, Rating, Role, Step, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "empty-rectangle",
    title: "Empty Rectangle",
    summary: "A box's places on one row and column, and a two-place line",
    difficulty: Rating::from_tenths(45),
    chapter: Some(Chapter::OneDigit),
    search: on_any_puzzle!(search),
    legend: &[(Role::Fin, "one is true")],
    lesson: Lesson {
        idea: "A box's places for a digit all lie in one row and one column, like a cross or an L. \
               Outside the box, a line has just two places for the digit, and one of them is in \
               line with an arm of the cross. If that place is true, the box must use its other \
               arm. If not, the line's other place is true. So the cell that is in line with that \
               other arm, and sees that other place, can't have the digit.",
        spotting: "Find a box where the digit is missing from four cells that form a rectangle. \
                   Follow each arm out to a line with just two places, turn along it, and turn \
                   again to meet the other arm.",
    },
    example: "4..9....7...42.9.8....756..6.....5...93...86...7.....9..453....9.6.82...8....7..1",
    ..Definition::DEFAULTS
};

#[derive(Debug)]
struct EmptyRectangle<M: Model> {
    digit: M::Digit,
    block: M::House,
    /// The digit's places in the box, which all lie on the two arms.
    places: M::CellSet,
    /// The line through the pair's near end, then the line across it.
    arms: [M::House; 2],
    pair: ConjugatePair<M>,
}

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let rules = context.position.rules();
    for digit in rules.digits() {
        let everywhere = context.position.places(digit);
        for pair in pairs_from_both_ends(context.position, digit) {
            for (block, [arm, across]) in crosses(rules, pair) {
                let (in_block, arms) =
                    (rules.cells_of(block), [arm, across].map(|line| rules.cells_of(line)));
                let places = everywhere & in_block;
                let eliminated = (everywhere & arms[1] & rules.peers(pair.far)) - in_block;
                if !eliminated.is_empty()
                    && !in_block.contains(pair.near)
                    && places.is_subset(arms[0] | arms[1])
                    && arms.iter().all(|&line| !places.is_subset(line))
                {
                    let pattern =
                        EmptyRectangle { digit, block, places, arms: [arm, across], pair };
                    let eliminations = as_candidates(eliminated, digit);
                    on_step(Step::eliminating(
                        rules,
                        Technique::EmptyRectangle,
                        eliminations,
                        pattern,
                    ))?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// The boxes and arms to try with a pair. The first arm goes through the pair's near end, at a right
/// angle to the pair's line. The second is parallel to that line, and crosses the first in the box.
fn crosses<M: Model>(
    rules: &M::Rules,
    pair: ConjugatePair<M>,
) -> impl Iterator<Item = (M::House, [M::House; 2])> {
    let line_through = |cell, kind| rules.houses_of(cell).find(|house| house.basic_kind() == kind);
    let parallel = pair.house.basic_kind();
    let arm = match parallel {
        Some(HouseKind::Row) => line_through(pair.near, Some(HouseKind::Column)),
        Some(HouseKind::Column) => line_through(pair.near, Some(HouseKind::Row)),
        _ => None,
    };
    let corners = arm.map_or(M::CellSet::EMPTY, |arm| rules.cells_of(arm));
    corners.iter().filter_map(move |corner| {
        Some((rules.box_of(corner)?, [arm?, line_through(corner, parallel)?]))
    })
}

impl<M: Model> Evidence<M> for EmptyRectangle<M> {
    fn title(&self, step: &Step<M>) -> String {
        title_on(step, self.digit)
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let rules = step.rules();
        let Self { digit, block, places, arms: [arm, across], pair } = *self;
        let ConjugatePair { house, near, far } = pair;
        let text = format!(
            "The {digit} of {block} must be in {arm} or {across}. {} If it is in {near}, the box \
             can't have its {digit} in {arm}, so has it in {across}. If not, it is in {far}. {}",
            two_places(pair, digit),
            either_way(step.eliminations()),
        );
        let chain =
            [far.into(), near.into(), places & rules.cells_of(arm), places - rules.cells_of(arm)];
        let chain = chain.map(|cells| as_candidates(cells, digit).collect());
        let pattern = marked(places | near.into(), digit, Role::Pattern);
        let ends = marked((places - rules.cells_of(arm)) | far.into(), digit, Role::Fin);
        Picture {
            text,
            houses: M::HouseSet::from_iter([block, house]),
            cells: places | near.into() | far.into(),
            marks: pattern.chain(ends).collect(),
            links: CandidateLink::alternating(&chain),
            ..Default::default()
        }
    }
}
