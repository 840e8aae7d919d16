//! 3D Medusa: coloring over all digits at once.
//!
//! A cell's two candidates, or a digit's two places in a house, are a pair of which exactly one is
//! true. Such pairs join candidates into networks. When each pair has opposite colors, one color of
//! a network is all true and the other is all false.

use std::ops::ControlFlow;

use super::chains::{CandidateSet, LinkKind, Node};
use crate::logic::model::Classic;
use crate::logic::queries::candidates_in;
use crate::logic::{Context, OnStep, Step, Technique};
use crate::{Candidate, Cell, CellSet, DigitSet, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Color {
    A,
    B,
}

/// A candidate of a network.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Colored {
    pub candidate: Candidate,
    pub color: Color,
    /// The candidate that it takes its color from, and what pairs the two. The first has none.
    pub from: Option<(Candidate, LinkKind)>,
}

/// What the colors prove.
#[derive(Clone, Debug)]
pub(crate) enum MedusaRule {
    /// A candidate of color A and one of color B both rule out the eliminated candidates.
    Trap([Candidate; 2]),
    /// Two candidates of color A rule each other out.
    Clash([Candidate; 2]),
    /// These candidates of color A rule out the candidates of the cell, in order.
    EmptiedCell(Cell, Vec<Candidate>),
}

#[derive(Debug)]
pub(crate) struct Medusa {
    pub rule: MedusaRule,
    /// The part of the network that the rule needs, in the order of coloring.
    pub proof: Vec<Colored>,
    /// If color A is false, the rest of the network, whose color B is placed too.
    pub rest: Vec<Colored>,
}

/// Reports what every network proves, smallest proof first.
pub(crate) fn search(context: &Context, on_step: OnStep) -> ControlFlow<()> {
    let position = context.position;
    let mut found = Vec::new();
    let mut colored: CandidateSet = CandidateSet::default();
    for start in candidates_in(position, CellSet::ALL) {
        if colored.contains(start) {
            continue;
        }
        let network = network_from(position, start);
        network.iter().for_each(|member| colored.insert(member.candidate));
        // A lone pair removes only what pointing or claiming would.
        if network.len() > 2 {
            found.extend(findings(position, &network));
        }
    }
    // A proof on one digit is simple coloring, so it makes a poor first example.
    found.sort_by_cached_key(|medusa| (usize::from(medusa.is_on_one_digit()), medusa.proof.len()));
    found.into_iter().try_for_each(|medusa| on_step(medusa.step(position)))
}

/// The network of a candidate, which gets color A. Nearer candidates come first.
fn network_from(position: &Position, start: Candidate) -> Vec<Colored> {
    let mut network = vec![Colored { candidate: start, color: Color::A, from: None }];
    let mut next = 0;
    while let Some(&Colored { candidate: from, color, .. }) = network.get(next) {
        let color = if color == Color::A { Color::B } else { Color::A };
        for (candidate, kind) in partners(position, from) {
            if network.iter().all(|member| member.candidate != candidate) {
                network.push(Colored { candidate, color, from: Some((from, kind)) });
            }
        }
        next += 1;
    }
    network
}

/// The candidates that are true exactly when this one is false.
fn partners(
    position: &Position,
    Candidate { cell, digit }: Candidate,
) -> impl Iterator<Item = (Candidate, LinkKind)> {
    let other_digit = (position.candidates(cell) - digit.into()).only();
    let in_cell = other_digit.map(|other| (Candidate::new(cell, other), LinkKind::Cell(cell)));
    let other_places = position.places(digit) - cell.into();
    let in_houses = cell.houses().into_iter().filter_map(move |house| {
        let other = (other_places & house.cells()).only()?;
        Some((Candidate::new(other, digit), LinkKind::House(house)))
    });
    in_cell.into_iter().chain(in_houses)
}

/// The smallest proof that a color is false, if one is, and the smallest trap for each candidate.
fn findings(position: &Position, network: &[Colored]) -> Vec<Medusa> {
    let [a, b] = [Color::A, Color::B].map(|color| {
        let members = network.iter().filter(|member| member.color == color);
        members.map(|member| member.candidate).collect::<Vec<_>>()
    });
    let smallest = |rules: Vec<MedusaRule>| {
        let proofs = rules.into_iter().map(|rule| Medusa::new(position, rule));
        proofs.min_by_key(|medusa| medusa.proof.len())
    };
    let [ruled_out_by_a, ruled_out_by_b] = [&a, &b].map(|color| ruled_out_by(position, color));

    let mut refutations = contradictions(position, &a, &ruled_out_by_a);
    refutations.extend(contradictions(position, &b, &ruled_out_by_b));
    let mut found = Vec::from_iter(smallest(refutations));
    for target in ruled_out_by_a.common(&ruled_out_by_b, &Classic) {
        if a.contains(&target) || b.contains(&target) {
            continue;
        }
        let traps = conflicting(&a, target).flat_map(|one| {
            conflicting(&b, target).map(move |other| MedusaRule::Trap([one, other]))
        });
        found.extend(smallest(traps.collect()));
    }
    found
}

/// The ways in which a color can't be all true.
fn contradictions(
    position: &Position,
    color: &[Candidate],
    ruled_out: &CandidateSet,
) -> Vec<MedusaRule> {
    let mut rules = Vec::new();
    for (index, &one) in color.iter().enumerate().filter(|(_, one)| ruled_out.contains(**one)) {
        let later = conflicting(&color[index + 1..], one);
        rules.extend(later.map(|other| MedusaRule::Clash([one, other])));
    }
    let colored_cells: CellSet = color.iter().map(|candidate| candidate.cell).collect();
    for cell in position.empty_cells() - colored_cells {
        let candidates = || position.candidates(cell).iter().map(|d| Candidate::new(cell, d));
        if position.candidates(cell).len() > 1 && candidates().all(|c| ruled_out.contains(c)) {
            let causes = candidates().filter_map(|candidate| conflicting(color, candidate).next());
            rules.push(MedusaRule::EmptiedCell(cell, causes.collect()));
        }
    }
    rules
}

/// The candidates that are false if all of these are true.
fn ruled_out_by(position: &Position, color: &[Candidate]) -> CandidateSet {
    let mut ruled_out = CandidateSet::default();
    let conflicts = color.iter().flat_map(|&candidate| node(candidate).conflicts(position));
    conflicts.for_each(|candidate| ruled_out.insert(candidate));
    ruled_out
}

/// The members of a color that can't be true together with the target.
fn conflicting(color: &[Candidate], target: Candidate) -> impl Iterator<Item = Candidate> {
    color.iter().copied().filter(move |&member| node(member).excludes(node(target), &Classic))
}

fn node(candidate: Candidate) -> Node {
    Node::single(candidate.cell, candidate.digit)
}

impl Medusa {
    /// Colors the network anew from the first candidate that the rule names, so that the proof
    /// takes the shortest way to each of the others.
    fn new(position: &Position, rule: MedusaRule) -> Self {
        let mut needed = match &rule {
            MedusaRule::Trap(pair) | MedusaRule::Clash(pair) => pair.to_vec(),
            MedusaRule::EmptiedCell(_, causes) => causes.clone(),
        };
        let network = network_from(position, needed[0]);
        for member in network.iter().rev() {
            if needed.contains(&member.candidate) {
                needed.extend(member.from.map(|(from, _)| from));
            }
        }
        let (proof, mut rest): (_, Vec<_>) =
            network.into_iter().partition(|member| needed.contains(&member.candidate));
        if matches!(rule, MedusaRule::Trap(_)) {
            rest.clear();
        }
        Self { rule, proof, rest }
    }

    fn is_on_one_digit(&self) -> bool {
        self.proof.iter().map(|member| member.candidate.digit).collect::<DigitSet>().len() == 1
    }

    fn step(self, position: &Position) -> Step {
        if let MedusaRule::Trap([one, other]) = self.rule {
            let is_ruled_out = |&target: &Candidate| node(other).excludes(node(target), &Classic);
            let eliminations = node(one).conflicts(position).filter(is_ruled_out);
            return Step::eliminating(&Classic, Technique::Medusa3d, eliminations, self);
        }
        let members = self.proof.iter().chain(&self.rest);
        let true_color = members.filter(|member| member.color == Color::B);
        let placements: Vec<_> = true_color.map(|member| member.candidate).collect();
        Step::placing(&Classic, Technique::Medusa3d, placements, self)
    }
}
