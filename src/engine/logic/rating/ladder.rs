//! Sudoku Explainer's techniques in its order, from the first that is not a hidden single.
//!
//! The puzzle that a seed gives for a level or a rating depends on this ladder, so it has no
//! editions and must not change.

use std::ops::ControlFlow;

use super::Rating;
use crate::logic::families::forcing::{self, Branching, ChainKind, Nesting};
use crate::logic::families::subsets::{self, SubsetKind};
use crate::logic::families::uniqueness::{self, Deduction, Finding, PatternShape};
use crate::logic::{Context, Step, Technique};
use crate::{House, HouseSet, Position};

pub(super) struct Rung {
    /// The lowest rating of its steps, in tenths.
    lowest_rating: u8,
    search: RungSearch,
}

#[derive(Clone, Copy)]
enum RungSearch {
    /// Every step has the rung's rating.
    Plain(Technique),
    /// The same, but it can be skipped once the rating has reached this many tenths, because other
    /// steps that are rated no higher make the same progress.
    Shortcut(Technique, u8),
    Subset(SubsetKind, usize),
    Uniqueness(fn(&Position) -> Vec<Finding>),
    SimpleChain,
    ChainKind(ChainKind),
}

pub(super) const LADDER: &[Rung] = &[
    rung(17, RungSearch::Shortcut(Technique::DirectPointing, 26)),
    // Wherever it applies, so does direct pointing.
    rung(19, RungSearch::Shortcut(Technique::DirectClaiming, 19)),
    rung(20, RungSearch::Shortcut(Technique::DirectHiddenPair, 34)),
    rung(23, RungSearch::Shortcut(Technique::NakedSingle, 23)),
    rung(25, RungSearch::Shortcut(Technique::DirectHiddenTriple, 40)),
    rung(26, RungSearch::Plain(Technique::Pointing)),
    rung(28, RungSearch::Plain(Technique::Claiming)),
    rung(30, RungSearch::Subset(SubsetKind::Naked, 2)),
    rung(32, RungSearch::Plain(Technique::XWing)),
    rung(34, RungSearch::Subset(SubsetKind::Hidden, 2)),
    rung(36, RungSearch::Subset(SubsetKind::Naked, 3)),
    rung(38, RungSearch::Plain(Technique::Swordfish)),
    rung(40, RungSearch::Subset(SubsetKind::Hidden, 3)),
    rung(42, RungSearch::Plain(Technique::XyWing)),
    rung(44, RungSearch::Plain(Technique::XyzWing)),
    rung(45, RungSearch::Uniqueness(uniqueness::loop_findings)),
    rung(50, RungSearch::Subset(SubsetKind::Naked, 4)),
    rung(52, RungSearch::Plain(Technique::Jellyfish)),
    rung(54, RungSearch::Subset(SubsetKind::Hidden, 4)),
    rung(56, RungSearch::Uniqueness(uniqueness::bug_findings)),
    rung(62, RungSearch::Plain(Technique::AlignedPairExclusion)),
    rung(65, RungSearch::SimpleChain),
    rung(75, RungSearch::Plain(Technique::AlignedTripleExclusion)),
    rung(75, RungSearch::ChainKind(ChainKind::Nishio)),
    rung(80, RungSearch::ChainKind(ChainKind::Forcing(Branching::AsRated))),
    rung(85, RungSearch::ChainKind(ChainKind::Dynamic(Nesting::None))),
    rung(90, RungSearch::ChainKind(ChainKind::Dynamic(Nesting::Patterns))),
    rung(95, RungSearch::ChainKind(ChainKind::Dynamic(Nesting::SimpleChains))),
    rung(100, RungSearch::ChainKind(ChainKind::Dynamic(Nesting::ForcingChains))),
    rung(105, RungSearch::ChainKind(ChainKind::Dynamic(Nesting::DynamicChains))),
    rung(105, RungSearch::ChainKind(ChainKind::Dynamic(Nesting::NestedChains))),
];

const fn rung(lowest_rating: u8, search: RungSearch) -> Rung {
    Rung { lowest_rating, search }
}

impl Rung {
    pub fn lowest_rating(&self) -> Rating {
        Rating::from_tenths(self.lowest_rating)
    }

    /// Whether skipping it leaves the rating as it is, once that has reached `hardest`. Up to 4.4
    /// no step destroys another's pattern, so in any order they end at the same position.
    pub fn can_be_skipped(&self, hardest: Rating) -> bool {
        matches!(self.search, RungSearch::Shortcut(_, tenths) if hardest.tenths() >= tenths)
    }

    /// Whether a digit's steps depend on nothing but its own places.
    pub fn takes_one_digit_at_a_time(&self) -> bool {
        use Technique::{Claiming, Jellyfish, Pointing, Swordfish, XWing};
        matches!(
            self.search,
            RungSearch::Plain(Pointing | Claiming | XWing | Swordfish | Jellyfish)
                | RungSearch::ChainKind(ChainKind::Nishio)
        )
    }

    /// The step that Sudoku Explainer would take from this rung, and its rating. Subsets are
    /// looked for only in `houses`.
    pub fn step(&self, context: &Context, houses: HouseSet) -> Option<(Rating, Step)> {
        let position = context.position;
        let with_rung_rating = |step| (self.lowest_rating(), step);
        let with_own_rating = |step: Step| (step.difficulty(), step);
        match self.search {
            RungSearch::Plain(technique) | RungSearch::Shortcut(technique, _) => {
                technique.first_step(context).map(with_rung_rating)
            }
            RungSearch::Subset(kind, size) => {
                subset_step(position, kind, size, houses).map(with_rung_rating)
            }
            RungSearch::Uniqueness(search) => {
                uniqueness_step(position, search(position)).map(with_own_rating)
            }
            RungSearch::SimpleChain => forcing::best_simple_chain(context).map(with_own_rating),
            RungSearch::ChainKind(kind) => kind.best(context).map(with_own_rating),
        }
    }
}

fn subset_step(
    position: &Position,
    kind: SubsetKind,
    size: usize,
    houses: HouseSet,
) -> Option<Step> {
    let mut first = None;
    let houses = houses & subsets::houses_large_enough(position, kind, size);
    let _ = subsets::steps(position, kind, size, houses, &mut |step| {
        first = Some(step);
        ControlFlow::Break(())
    });
    first
}

fn uniqueness_step(position: &Position, findings: Vec<Finding>) -> Option<Step> {
    let empty_count = |house: House| (house.cells() & position.empty_cells()).len();
    // Beside a loop, Sudoku Explainer looks only for subsets that fill at most half of the empty
    // cells of their house.
    let is_found = |finding: &Finding| match (finding.pattern.shape, finding.deduction) {
        (PatternShape::Loop(_), Deduction::Naked { house, digits, .. }) => {
            2 * digits.len() <= empty_count(house)
        }
        (PatternShape::Loop(_), Deduction::Hidden { house, digits, .. }) => {
            2 * digits.len() < empty_count(house)
                && digits.len() >= finding.pattern.extra_digits().len()
        }
        _ => true,
    };
    Some(findings.into_iter().filter(is_found).min_by_key(Finding::rank)?.step(position))
}
