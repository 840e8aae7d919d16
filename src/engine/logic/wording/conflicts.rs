//! Why two candidates of a variant can't both be true, where they share no cell and no house.
//!
//! The shared techniques say only that cells see each other. That is plain within a house, but a
//! reader needs to be told of a cage, a knight's move or a dot.

use std::collections::BTreeMap;

use super::{either, list};
use crate::general::{
    Candidate, Cell, CellSet, Condition, Constraint, Digit, DigitSet, Picture, Rule, Rules,
};
use crate::logic::Role;
use crate::logic::families::constraints::left_after;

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

/// The sentences that say by which rules each option rules out the targets. Options that a rule treats
/// alike share a sentence.
pub(crate) fn explain_all(
    rules: &Rules,
    options: &[Candidate],
    targets: &[Candidate],
) -> Vec<String> {
    let mut partners: BTreeMap<Partner, CellSet> = BTreeMap::new();
    let mut cases: Vec<(&Rule, Vec<Candidate>, Vec<Candidate>)> = Vec::new();
    for &option in options {
        let mut by_rule: BTreeMap<&Rule, Vec<Candidate>> = BTreeMap::new();
        for &target in targets {
            let Some(rule) = unusual_reason(rules, option, target) else { continue };
            match Partner::between(rules, option, target) {
                Some((partner, seen)) => partners.entry(partner).or_default().insert(seen),
                None => by_rule.entry(rule).or_default().push(target),
            }
        }
        for (rule, lost) in by_rule {
            match cases.iter_mut().find(|case| case.0 == rule && case.2 == lost) {
                Some((_, alike, _)) => alike.push(option),
                None => cases.push((rule, vec![option], lost)),
            }
        }
    }
    let mut demands = Vec::from_iter(cases.iter().filter_map(|case| only_demand(rules, case.0)));
    demands.sort_unstable();
    demands.dedup();
    let cases = cases.iter().map(|(rule, options, lost)| {
        let cells = either(CellSet::from_iter(options.iter().map(|option| option.cell)));
        let digits = either(DigitSet::from_iter(options.iter().map(|option| option.digit)));
        format!("If {cells} is {digits}, {} forbids {}.", rule.name(), digits_in_cells(lost))
    });
    let partners = partners.iter().map(|(partner, &seen)| partner.sentence(rules, seen));
    demands.into_iter().chain(cases).chain(partners).collect()
}

/// Whether two candidates conflict without any rule, through a shared cell or house.
pub(crate) fn is_plain(rules: &Rules, one: Candidate, other: Candidate) -> bool {
    let holds_other = |&house| rules.cells_of(house).contains(other.cell);
    one.cell == other.cell
        || (one.digit == other.digit && rules.houses_of(one.cell).iter().any(holds_other))
}

/// "9 in r4c1 and r4c2, and 1 or 2 in r4c3".
fn digits_in_cells(candidates: &[Candidate]) -> String {
    let mut by_digits: BTreeMap<DigitSet, CellSet> = BTreeMap::new();
    for in_cell in candidates.chunk_by(|one, other| one.cell == other.cell) {
        let digits = in_cell.iter().map(|candidate| candidate.digit).collect();
        by_digits.entry(digits).or_default().insert(in_cell[0].cell);
    }
    let parts =
        by_digits.iter().map(|(&digits, &cells)| format!("{} in {}", either(digits), list(cells)));
    Vec::from_iter(parts).join(", and ")
}

/// What a rule asks, if that is one thing besides keeping its cells distinct.
fn only_demand(rules: &Rules, rule: &Rule) -> Option<String> {
    let mut own = rules.constraints().iter().filter(|constraint| {
        rules.rule_of(constraint) == rule && !matches!(constraint.condition, Condition::Distinct)
    });
    own.next().filter(|_| own.next().is_none()).map(|constraint| rules.explain(constraint))
}

/// A candidate that a rule on two cells forces, if another is true.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Partner {
    supposed: Candidate,
    forced: Candidate,
    /// The index of the rule.
    rule: usize,
}

impl Partner {
    /// A partner of one candidate that rules out the other, and that other's cell.
    fn between(rules: &Rules, one: Candidate, other: Candidate) -> Option<(Self, Cell)> {
        if one.digit == other.digit && rules.peers(one.cell).contains(other.cell) {
            return None;
        }
        [(one, other), (other, one)].into_iter().find_map(|(supposed, target)| {
            let constraints = rules.constraints_of(supposed.cell);
            let mut partners = constraints.filter_map(|pair| Self::of(supposed, pair, rules));
            let partner = partners.find(|Self { forced, .. }| {
                forced.digit == target.digit && rules.peers(forced.cell).contains(target.cell)
            });
            Some((partner?, target.cell))
        })
    }

    fn of(supposed: Candidate, constraint: &Constraint, rules: &Rules) -> Option<Self> {
        let Constraint { rule, ref cells, ref condition } = *constraint;
        matches!(condition, Condition::Pair(_)).then_some(())?;
        let mut kept =
            [0, 1].map(|index| left_after(supposed, cells[index], rules.digits(), rules));
        condition.narrow(&mut kept);
        let other = usize::from(cells[0] == supposed.cell);
        Some(Self { supposed, forced: Candidate::new(cells[other], kept[other].only()?), rule })
    }

    fn sentence(&self, rules: &Rules, seen: CellSet) -> String {
        let Self { supposed, forced, rule } = *self;
        format!(
            "With {} in {}, {} puts {} in {}, which sees {}.",
            supposed.digit,
            supposed.cell,
            rules.list()[rule].name(),
            forced.digit,
            forced.cell,
            list(seen)
        )
    }
}

/// A sentence for each rule that makes some of these pairs of cells see each other.
pub(crate) fn explain_seeing(
    rules: &Rules,
    pairs: impl IntoIterator<Item = (Cell, Cell)>,
) -> Vec<String> {
    let with_any_digit = |cell| Candidate::new(cell, Digit::from_index(0));
    let mut by_rule: BTreeMap<&Rule, BTreeMap<Cell, CellSet>> = BTreeMap::new();
    for (one, other) in pairs {
        if let Some(rule) = unusual_reason(rules, with_any_digit(one), with_any_digit(other)) {
            by_rule.entry(rule).or_default().entry(one).or_default().insert(other);
        }
    }
    let sentence = |(rule, seen): (&Rule, BTreeMap<Cell, CellSet>)| {
        let seen = seen.into_iter().map(|(cell, others)| format!("{cell} sees {}", list(others)));
        format!("Because of {}, {}.", rule.name(), Vec::from_iter(seen).join("; "))
    };
    by_rule.into_iter().map(sentence).collect()
}

/// The rule by which two candidates conflict, unless a shared cell or house is reason enough.
fn unusual_reason(rules: &Rules, one: Candidate, other: Candidate) -> Option<&Rule> {
    if is_plain(rules, one, other) { None } else { rules.rule_against(one, other) }
}

/// Why two candidates can't both be true, unless that is plain or they can.
pub(crate) fn explain(rules: &Rules, one: Candidate, other: Candidate) -> Option<String> {
    let name = unusual_reason(rules, one, other)?.name();
    let (Candidate { cell, digit }, Candidate { cell: other_cell, digit: other_digit }) =
        (one, other);
    Some(if digit == other_digit && rules.peers(cell).contains(other_cell) {
        format!("Because of {name}, {cell} sees {other_cell}.")
    } else if let Some((partner, seen)) = Partner::between(rules, one, other) {
        partner.sentence(rules, seen.into())
    } else {
        format!("Because of {name}, {cell} can't be {digit} while {other_cell} is {other_digit}.")
    })
}
