//! The explanations of the steps that `families` finds, one file for each family, and the phrases
//! that all explanations share.

mod aligned;
pub(super) mod chains;
mod coloring;
pub(super) mod common_peers;
pub(super) mod conflicts;
mod constraints;
mod contradiction;
mod direct;
mod exocet;
mod fish;
mod forcing;
mod intersections;
pub(super) mod lines;
mod medusa;
pub(super) mod multi_sector;
mod rule_chains;
mod singles;
pub(super) mod subsets;
pub(super) mod sums;
mod tridagon;
pub(super) mod turbot;
mod twins;
mod uniqueness;
mod wings;

use std::fmt::Display;

use super::queries::as_candidates;
use super::{Picture, Role, Step, Technique};
use crate::logic::model::*;

/// "a", "a and b", "a, b and c".
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "and")
}

/// "a", "a or b", "a, b or c".
pub(crate) fn either(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, "or")
}

fn joined(items: impl IntoIterator<Item = impl Display>, last_word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_word} {last}", items.join(", ")) }
}

/// "So r4c3 and r9c8 can't be 5."
pub(super) fn so<M: Model>(eliminations: &[impl AnyCandidate<M>]) -> String {
    eliminated(eliminations, |cells, digits| format!("So {cells} can't be {digits}."))
}

/// "Either way, r4c3 and r9c8 can't be 5."
pub(super) fn either_way<M: Model>(eliminations: &[impl AnyCandidate<M>]) -> String {
    eliminated(eliminations, |cells, digits| format!("Either way, {cells} can't be {digits}."))
}

/// A sentence for each group of eliminations. `first` makes the first from its cells and digits.
/// The candidates are grouped by digit or by cell, whichever is shorter.
fn eliminated<M: Model>(
    eliminations: &[impl AnyCandidate<M>],
    first: fn(String, String) -> String,
) -> String {
    let sentences = |groups: Vec<(M::CellSet, M::DigitSet)>| {
        let sentence = |(index, (cells, digits)): (usize, (M::CellSet, M::DigitSet))| match index {
            0 => first(list(cells), either(digits)),
            _ => format!("Also, {} can't be {}.", list(cells), either(digits)),
        };
        groups.into_iter().enumerate().map(sentence).collect::<Vec<_>>().join(" ")
    };
    let cells_of =
        |digit| eliminations.iter().filter(|c| c.digit() == digit).map(|c| c.cell()).collect();
    let digits_of =
        |cell| eliminations.iter().filter(|c| c.cell() == cell).map(|c| c.digit()).collect();
    let digits: M::DigitSet = eliminations.iter().map(|c| c.digit()).collect();
    let cells: M::CellSet = eliminations.iter().map(|c| c.cell()).collect();
    let by_digit =
        sentences(merged::<M>(digits.iter().map(|digit| (cells_of(digit), digit.into()))));
    let by_cell = sentences(merged::<M>(cells.iter().map(|cell| (cell.into(), digits_of(cell)))));
    if by_cell.len() < by_digit.len() { by_cell } else { by_digit }
}

/// Parts with the same cells or the same digits become one group.
fn merged<M: Model>(
    parts: impl Iterator<Item = (M::CellSet, M::DigitSet)>,
) -> Vec<(M::CellSet, M::DigitSet)> {
    let mut groups: Vec<(M::CellSet, M::DigitSet)> = Vec::new();
    for (cells, digits) in parts {
        match groups.iter_mut().find(|known| known.0 == cells || known.1 == digits) {
            Some(known) => *known = (known.0 | cells, known.1 | digits),
            None => groups.push((cells, digits)),
        }
    }
    groups
}

/// The conclusion of a step that has shown that one of these cells holds the digit.
pub(super) fn one_of_these<M: Model>(cells: M::CellSet, digit: M::Digit, step: &Step<M>) -> String {
    let result = so(step.eliminations());
    match cells.len() {
        1 => format!("That puts {digit} in {}. {result}", list(cells)),
        2 => format!(
            "One of {} is {digit}, and a cell that sees both can't be. {result}",
            list(cells)
        ),
        _ => format!(
            "One of {} is {digit}, and a cell that sees them all can't be. {result}",
            list(cells)
        ),
    }
}

/// "the 5 in r4c3".
pub(super) fn the_candidate<M: Model>(candidate: &impl AnyCandidate<M>) -> String {
    format!("the {} in {}", candidate.digit(), candidate.cell())
}

/// "rows 2 and 7", or "row 1, column 4 and box 9" for houses of several kinds.
pub(super) fn houses<M: Model>(houses: impl IntoIterator<Item: AnyHouse<M>>) -> String {
    let houses = Vec::from_iter(houses);
    let plural = houses.first().and_then(|house| house.plural());
    let is_one_kind = houses.len() > 1 && houses.iter().all(|house| house.plural() == plural);
    match plural.filter(|_| is_one_kind) {
        Some(plural) => format!("{plural} {}", list(houses.iter().map(|house| house.number() + 1))),
        None => list(houses),
    }
}

/// Where to look for a step: at its houses, or else at the boxes where its pattern lies, and at
/// which digit if it has just one and that doesn't give it away.
pub(super) fn clue<M: Model>(step: &Step<M>) -> Picture<M> {
    let Picture { houses: mut places, cells, marks, .. } = step.picture();
    let rules = step.rules();
    let area = |cell| rules.box_of(cell).or_else(|| rules.houses_of(cell).next());
    let boxes = |cells: M::CellSet| cells.iter().filter_map(area).collect();
    if places.is_empty() {
        places = boxes(cells);
    }
    if !(1..=4).contains(&places.len()) {
        let changes = step.placements().iter().chain(step.eliminations());
        places = boxes(changes.take(1).map(|candidate| candidate.cell()).collect());
    }
    let digits: M::DigitSet = marks.iter().map(|(candidate, _)| candidate.digit()).collect();
    let text = match digits.only().filter(|_| step.placements().is_empty()) {
        Some(digit) => format!("Look at the {digit}s in {}.", houses(places)),
        None => format!("Look at {}.", houses(places)),
    };
    Picture { text, houses: places, ..Default::default() }
}

/// What a role stands for in a technique's pictures: its own words if it has any, or general ones.
pub(super) fn label(technique: Technique, role: Role) -> &'static str {
    let general = match role {
        Role::Pattern => "pattern",
        Role::Fin => "extra",
        Role::On => "true",
        Role::Off => "false",
        Role::Eliminated => "removed",
        Role::Placed => "placed",
    };
    let own = technique.definition().legend.iter().find(|(other, _)| *other == role);
    own.map_or(general, |(_, words)| words)
}

/// "X-Chain on 5".
pub(super) fn title_on<M: Model>(step: &Step<M>, digit: M::Digit) -> String {
    format!("{} on {digit}", step.technique().title())
}

/// The marks that give one digit a role in each of these cells.
pub(super) fn marked<M: Model>(
    cells: M::CellSet,
    digit: impl AnyDigit<M>,
    role: Role,
) -> impl Iterator<Item = (M::Candidate, Role)> {
    as_candidates(cells, digit).map(move |candidate| (candidate, role))
}
