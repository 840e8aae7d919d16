//! Chains of groups in a variant, line by line. Each line ends with the rules that it relies on.

use super::lines::{self, RuledOut, cited_digits};
use super::{conflicts, either, either_way, list};
use crate::general::{
    Candidate, CandidateLink, CellSet, Condition, DigitSet, Link, Picture, Position, Step,
};
use crate::logic::Role;
use crate::logic::families::rule_chains::{Effect, Effects, Group, GroupLink, RuleChain};
use crate::logic::model::General;
use crate::logic::step::Evidence;

impl Evidence<General> for RuleChain {
    fn picture(&self, step: &Step) -> Picture {
        let (first, last) = self.ends();
        let mut picture = self.picture_of_first(self.links.len());
        let result = either_way(step.eliminations());
        picture.text = if let [link] = self.links[..] {
            let cells = first.cells | last.cells;
            let all = Group { cells, digits: first.digits | last.digits };
            let premise = match link.house {
                Some(house) => {
                    format!("The {} of {house} must be in {}.", either(all.digits), either(cells))
                }
                None => format!("{}.", statement(all)),
            };
            picture.marks = all.candidates().map(|candidate| (candidate, Role::Fin)).collect();
            let reasons = reasons(&self.position, &[all], step.eliminations());
            format!("{premise}{reasons} {result}")
        } else {
            format!(
                "The chain shows that {}, or else {}. {result}",
                statement(first),
                statement(last)
            )
        };
        picture
    }

    /// A chain of one link is seen at a glance.
    fn walk(&self, step: &Step) -> Vec<Picture> {
        let count = self.links.len();
        if count == 1 {
            return Vec::new();
        }
        let GroupLink { on, house, .. } = self.links[0];
        let text = match house {
            Some(house) => {
                format!("Suppose the {} of {house} is in {}.", either(on.digits), either(on.cells))
            }
            None => format!("Suppose {}.", statement(on)),
        };
        let mut walk = vec![Picture { text, ..self.picture_of_first(1) }];
        walk.extend((1..count).map(|index| self.inference(index)));

        let (first, last) = self.ends();
        let text = format!(
            "If line 1 is right, {} (line {count}). If it is wrong, {}.{} {}",
            statement(last),
            statement(first),
            reasons(&self.position, &[last, first], step.eliminations()),
            either_way(step.eliminations())
        );
        walk.push(Picture { text, cites: vec![1, count], ..step.picture() });
        walk
    }
}

impl RuleChain {
    /// The two groups of which one is true.
    fn ends(&self) -> (Group, Group) {
        (self.links[0].off, self.links[self.links.len() - 1].on)
    }

    /// The line for the link with this index, which is also the number of the line before it.
    fn inference(&self, index: usize) -> Picture {
        let (before, GroupLink { off, on, house }) = (self.links[index - 1].on, self.links[index]);
        let lost = Vec::from_iter(off.candidates());
        let cited =
            Vec::from_iter(lost.iter().map(|&candidate| RuledOut { candidate, line: index }));
        let claim = match house.zip(on.digits.only()) {
            Some((house, digit)) => lines::last_place::<General>(on.cells, digit, house, &cited),
            None => format!(
                "{}: it can't be {}, and has no other candidate.",
                statement(on),
                cited_digits(&cited)
            ),
        };
        Picture {
            text: claim + &reasons(&self.position, &[before], &lost),
            link: Some(Link { from: before.cells, to: off.cells | on.cells }),
            cites: vec![index],
            ..self.picture_of_first(index + 1)
        }
    }

    /// A picture of the first `count` strong links, with the house of the last.
    fn picture_of_first(&self, count: usize) -> Picture {
        let mut picture = Picture::default();
        let mut groups = Vec::new();
        for link in &self.links[..count] {
            for (group, role) in [(link.off, Role::Off), (link.on, Role::On)] {
                picture.cells |= group.cells;
                picture.marks.extend(group.candidates().map(|candidate| (candidate, role)));
                groups.push(Vec::from_iter(group.candidates()));
            }
            picture.houses = link.house.into_iter().collect();
        }
        Picture { links: CandidateLink::alternating(&groups), ..picture }
    }
}

/// "r1c1 is 1, 2 or 3", or "r1c1 or r1c2 is 5".
fn statement(group: Group) -> String {
    format!("{} is {}", either(group.cells), either(group.digits))
}

/// Why each candidate of the groups rules out each target, wherever a shared cell or house is not
/// reason enough. Every sentence has a space before it.
fn reasons(position: &Position, groups: &[Group], targets: &[Candidate]) -> String {
    let (rules, effects) = (position.rules(), Effects::new(position));
    let (mut seeing, mut cases) = (Vec::new(), Vec::<Case>::new());
    for one in groups.iter().flat_map(|group| group.candidates()) {
        for &other in targets.iter().filter(|other| other.cell != one.cell) {
            if one.digit == other.digit && rules.peers(one.cell).contains(other.cell) {
                seeing.push((one.cell, other.cell));
                continue;
            }
            let forward = Case::all_against(position, effects.of(one), other);
            let backward = Case::all_against(position, effects.of(other), one);
            let case =
                forward.chain(backward).min_by_key(|case| (!case.is_obvious, case.way.len()));
            let case = case.expect("an effect made the weak link");
            if !cases.iter_mut().any(|known| known.absorb(&case)) {
                cases.push(case);
            }
        }
    }
    cases.sort_by_cached_key(|case| case.effect.constraint);
    let mut sentences = conflicts::explain_seeing(rules, seeing);
    for cases in cases.chunk_by(|one, other| one.effect.constraint == other.effect.constraint) {
        sentences.push(rules.explain(&rules.constraints()[cases[0].effect.constraint]));
        sentences.extend(cases.iter().filter(|case| !case.is_obvious).map(Case::sentence));
    }
    sentences.iter().map(|sentence| format!(" {sentence}")).collect()
}

/// An effect that some digits of one cell share.
struct Case {
    effect: Effect,
    supposed: DigitSet,
    /// If the supposed cell is outside the constraint, the cells inside that lose its digit.
    way: CellSet,
    /// The digits that matter among those that the effect's cell loses. There are none if what
    /// matters is the one digit that it keeps.
    lost: DigitSet,
    /// Whether it only restates a rule on two cells.
    is_obvious: bool,
}

impl Case {
    /// The cases of those effects that rule the target out.
    fn all_against(
        position: &Position,
        effects: Vec<Effect>,
        target: Candidate,
    ) -> impl Iterator<Item = Self> {
        let rules_out = move |effect: &Effect| effect.ruled_out(position).any(|one| one == target);
        effects.into_iter().filter(rules_out).map(move |effect| {
            let constraint = &position.rules().constraints()[effect.constraint];
            let is_direct = effect.cell == target.cell;
            let Candidate { cell, digit } = effect.supposed;
            let cells = CellSet::from_iter(constraint.cells.iter().copied());
            let losing = cells & position.places(digit) & position.rules().peers(cell);
            let is_pair = matches!(constraint.condition, Condition::Pair(_));
            Self {
                effect,
                supposed: digit.into(),
                way: if cells.contains(cell) { CellSet::EMPTY } else { losing },
                lost: if is_direct { target.digit.into() } else { DigitSet::EMPTY },
                is_obvious: is_direct && is_pair && cells.contains(cell),
            }
        })
    }

    /// Takes in another case, if one sentence can stand for both.
    fn absorb(&mut self, other: &Self) -> bool {
        let subject = |&Self { effect, way, lost, is_obvious, .. }: &Self| {
            let forced = lost.is_empty().then_some(effect.kept);
            (effect.constraint, effect.supposed.cell, effect.cell, way, forced, is_obvious)
        };
        let (kept, lost) = (self.effect.kept | other.effect.kept, self.lost | other.lost);
        let fits = subject(self) == subject(other) && !kept.intersects(lost);
        if fits {
            (self.effect.kept, self.lost) = (kept, lost);
            self.supposed |= other.supposed;
        }
        fits
    }

    fn sentence(&self) -> String {
        let Effect { supposed: Candidate { cell: from, .. }, cell, kept, .. } = self.effect;
        let (digits, way) = (either(self.supposed), list(self.way));
        let (kept, lost) = (either(kept), either(self.lost));
        match (self.way.is_empty(), self.lost.is_empty()) {
            (true, true) => format!("With {digits} in {from}, {cell} is {kept}."),
            (true, false) => format!("With {digits} in {from}, {cell} can't be {lost}."),
            (false, true) => {
                format!(
                    "With {digits} in {from}, that digit is gone from {way}, so {cell} is {kept}."
                )
            }
            (false, false) => format!(
                "With {digits} in {from}, that digit is gone from {way}, so {cell} can't be {lost}."
            ),
        }
    }
}
