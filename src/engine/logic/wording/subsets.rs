//! Naked and hidden subsets.

use super::{either, list, so};
use crate::logic::families::distinct_subsets::DistinctSubset;
use crate::logic::families::subsets::{Subset, SubsetEvidence, SubsetKind};
use crate::logic::model::*;
use crate::logic::step::Evidence;
use crate::logic::{Picture, Role, Step};

impl<M: Model> Evidence<M> for SubsetEvidence<M> {
    fn title(&self, step: &Step<M>) -> String {
        format!("{} on {}", step.technique().title(), list(self.subset.digits))
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let rules = step.rules();
        let mut picture = pattern(rules, self);
        let hit = |&house: &M::House| {
            step.eliminations().iter().any(|target| rules.cells_of(house).contains(target.cell()))
        };
        picture.houses = self.subset.houses(rules).iter().filter(hit).collect();
        let premise = premise(self.subset, picture.houses);
        picture.text = format!("{premise} {}", so(step.eliminations()));
        picture
    }
}

impl Evidence<General> for DistinctSubset {
    fn title(&self, step: &Step<General>) -> String {
        format!("{} on {}", step.technique().title(), list(self.digits))
    }

    fn picture(&self, step: &Step<General>) -> Picture<General> {
        let name = step.rules().rule_of(&step.rules().constraints()[self.constraint]).name();
        let (cells, digits, count) =
            (list(self.cells), either(self.digits), number(self.cells.len()));
        let text = format!(
            "{cells} can only be {digits}. Between them, these {count} cells use up those {count} \
             digits in {name}, where none may repeat. {}",
            so(step.eliminations())
        );
        let marks = self.candidates.iter().map(|&candidate| (candidate, Role::Pattern)).collect();
        Picture { text, cells: self.cells, marks, ..Default::default() }
    }
}

/// The pattern, without its conclusion.
pub(super) fn pattern<M: Model>(
    rules: &M::Rules,
    SubsetEvidence { subset, candidates }: &SubsetEvidence<M>,
) -> Picture<M> {
    Picture {
        text: premise(*subset, subset.houses(rules)),
        houses: subset.houses(rules),
        cells: subset.cells,
        marks: candidates.iter().map(|&candidate| (candidate, Role::Pattern)).collect(),
        ..Default::default()
    }
}

fn premise<M: Model>(Subset { kind, cells, digits, .. }: Subset<M>, houses: M::HouseSet) -> String {
    let (count, houses) = (number(cells.len()), list(houses));
    match kind {
        SubsetKind::Naked => format!(
            "{} can only be {}. Between them, these {count} cells use up those {count} digits in \
             {houses}.",
            list(cells),
            either(digits)
        ),
        SubsetKind::Hidden => format!(
            "In {houses}, the digits {} fit only in {}. These {count} digits fill those {count} \
             cells, and leave no room for another.",
            list(digits),
            list(cells)
        ),
    }
}

/// A count in words, so that it can't be taken for a digit.
pub(crate) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}
