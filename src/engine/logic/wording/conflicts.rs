//! Why two candidates of a variant can't both be true, where they share no cell and no house.
//!
//! The shared techniques say only that cells see each other. That is plain within a house, but a
//! reader needs to be told of a cage, a knight's move or a dot.

use std::collections::BTreeMap;

use super::{either, list};
use crate::general::{Candidate, Cell, DigitSet, Picture, Rule, Rules};
use crate::logic::Role;

/// Adds a sentence for each such conflict to the first of the pictures that relies on it.
pub(crate) fn explain_in(rules: &Rules, pictures: &mut [Picture]) {
    let mut told = Vec::new();
    for picture in pictures {
        for (one, other) in pairs_relied_on(picture) {
            if let Some(sentence) = explain(rules, one.min(other), one.max(other))
                && !told.contains(&sentence)
            {
                picture.text += &format!(" {sentence}");
                told.push(sentence);
            }
        }
    }
}

/// The pairs of candidates whose conflict the picture may rest on.
fn pairs_relied_on(picture: &Picture) -> Vec<(Candidate, Candidate)> {
    let marked = |keep: fn(Role) -> bool| {
        let marks = picture.marks.iter().filter(|&&(_, role)| keep(role));
        Vec::from_iter(marks.map(|&(candidate, _)| candidate))
    };
    let mut pairs = Vec::new();
    let mut add = |ones: &[Candidate], others: &[Candidate]| {
        for &one in ones {
            pairs.extend(others.iter().map(|&other| (one, other)));
        }
    };
    let weak_links = Vec::from_iter(picture.links.iter().filter(|link| !link.is_strong));
    weak_links.iter().for_each(|link| add(&link.from, &link.to));
    let eliminated = marked(|role| role == Role::Eliminated);
    add(&eliminated, &marked(|role| matches!(role, Role::Fin | Role::On | Role::Off)));
    // Wings and colors name sets that see each other, and draw no link for it.
    if weak_links.is_empty() && !picture.sets.is_empty() && !eliminated.is_empty() {
        let pattern = marked(|_| true);
        add(&pattern, &pattern);
        pairs.retain(|(one, other)| one.digit == other.digit);
    }
    pairs
}

/// A sentence for each rule by which a candidate rules some of the targets out.
pub(crate) fn explain_all(
    rules: &Rules,
    candidate: Candidate,
    targets: &[Candidate],
) -> Vec<String> {
    let mut by_rule: BTreeMap<&Rule, BTreeMap<Cell, DigitSet>> = BTreeMap::new();
    for &target in targets {
        if let Some(rule) = unusual_reason(rules, candidate, target) {
            by_rule.entry(rule).or_default().entry(target.cell).or_default().insert(target.digit);
        }
    }
    let Candidate { cell, digit } = candidate;
    let sentence = |(rule, lost): (&Rule, BTreeMap<Cell, DigitSet>)| {
        let lost = lost.into_iter().map(|(cell, digits)| format!("{} in {cell}", either(digits)));
        format!("If {cell} is {digit}, {} forbids {}.", rule.name(), list(lost))
    };
    by_rule.into_iter().map(sentence).collect()
}

/// The rule by which two candidates conflict, unless a shared cell or house is reason enough.
fn unusual_reason(rules: &Rules, one: Candidate, other: Candidate) -> Option<&Rule> {
    let holds_other = |&house| rules.cells_of(house).contains(other.cell);
    let is_plain = one.cell == other.cell
        || (one.digit == other.digit && rules.houses_of(one.cell).iter().any(holds_other));
    if is_plain { None } else { rules.rule_against(one, other) }
}

/// Why two candidates can't both be true, unless that is plain or they can.
pub(crate) fn explain(rules: &Rules, one: Candidate, other: Candidate) -> Option<String> {
    let name = unusual_reason(rules, one, other)?.name();
    let (Candidate { cell, digit }, Candidate { cell: other_cell, digit: other_digit }) =
        (one, other);
    Some(if digit == other_digit && rules.peers(cell).contains(other_cell) {
        format!("Because of {name}, {cell} sees {other_cell}.")
    } else {
        format!("Because of {name}, {cell} can't be {digit} while {other_cell} is {other_digit}.")
    })
}
