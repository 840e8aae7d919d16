//! ALS-XZ.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Cost, Definition, Lesson, on_any_puzzle};
use crate::logic::families::als::all_with_peers;
use crate::logic::families::chains::{self, Chain};
use crate::logic::model::*;
use crate::logic::step::Evidence;
use crate::logic::wording::chains::describe_set;
use crate::logic::wording::{marked, one_of_these, so, title_on};
use crate::logic::{Context, NewEliminations, OnStep, Picture, Rating, Role, Step, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "als-xz",
    title: "ALS-XZ",
    summary: "Two almost locked sets, singly or doubly linked",
    difficulty: Rating::from_tenths(72),
    chapter: Some(Chapter::AlmostLockedSets),
    cost: Cost::Slow,
    search: on_any_puzzle!(search),
    legend: &[(Role::Pattern, "X"), (Role::Fin, "Z")],
    lesson: Lesson {
        idea: "An almost locked set (ALS) is some cells of one house with one more digit than \
               cells, such as two cells with three digits. Without any one digit, it holds all the \
               rest. Take two such sets, A and B, that both have the digits X and Z. X is a \
               restricted common if every X of A sees every X of B, so that only one set can hold \
               it. The other set then holds Z. So a cell that sees every Z of both sets can't be \
               Z.",
        spotting: "Start with a two-candidate cell, the smallest ALS, and look for a set nearby \
                   that has both its digits. If the sets have two restricted commons, they are \
                   doubly linked: each set holds all its other digits, and more can be removed.",
    },
    example: ".....8....5.1..72....29.4..81.5...7.2...3...1.3...1.52..3.76....49..5.6....3.....",
    practice_puzzles: &[
        "7.9........1..25.3.8..1....2.438.9.............3.417.6....6..3.9.85..4........8.9",
        "......7.3.4.5..89.....9..5..8...6..14.2.3.9.63..9...4..7..8.....91..2.3.5.4......",
        "1.9.63..4..71.....46....3.....5...6..1..2..3..2...7.....4....71.....68..6..37.2.9",
        "85.6.91..9.4..7.......5.....28....59..9...7..54....32.....6.......2..9.3..17.5.82",
        ".8..1.75...9....3......3..16.13.9..7....7....7..1.86.28..5......7....5...54.9..8.",
    ],
    ..Definition::DEFAULTS
};

/// The two sets, as a chain of two strong links. The chain is a loop if they are doubly linked.
#[derive(Debug)]
struct AlsXz<M: Model>(Chain<M>);

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let position = context.position;
    let sets = all_with_peers(position);
    let mut chains = Vec::new();
    // Two sets of one cell each would be a naked pair.
    for (index, b) in sets.iter().enumerate().filter(|(_, b)| b.set.cells.len() > 1) {
        context.stop_if_cancelled()?;
        for a in &sets[..index] {
            let common = a.set.digits & b.set.digits;
            // A common digit is restricted if all its places in one set see all those in the other.
            let is_restricted = |&x: &M::Digit| {
                (b.set.cells & position.places(x)).is_subset(a.common_peers[x.index()])
            };
            let mut restricted = common.iter().filter(is_restricted);
            let Some(x) = restricted.next() else { continue };
            let has_common_peer = |&z: &M::Digit| {
                z != x && a.common_peers[z.index()].intersects(b.common_peers[z.index()])
            };
            let ends: M::DigitSet = match restricted.next() {
                Some(second) => second.into(),
                None => common.iter().filter(has_common_peer).collect(),
            };
            for z in ends {
                let links = vec![a.set.link(position, z, x), b.set.link(position, x, z)];
                chains.push(Chain::new(position, links));
            }
        }
    }
    let mut new_eliminations = NewEliminations::new(on_step);
    chains::offer_lightest_first(Technique::AlsXz, position, chains, AlsXz, &mut new_eliminations)
}

impl<M: Model> Evidence<M> for AlsXz<M> {
    fn title(&self, step: &Step<M>) -> String {
        let Self(chain) = self;
        if chain.is_loop {
            format!("Doubly Linked {}", step.technique().title())
        } else {
            title_on(step, chain.ends().0.digit)
        }
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let Self(chain) = self;
        let [a, b] = [&chain.links[0], &chain.links[1]];
        let (x, z) = (a.on.digit, a.off.digit);
        let picture = chain.picture_of_first(4);
        let mut sentences: Vec<String> = picture.sets.iter().map(describe_set).collect();
        sentences.push("Each has one digit to spare: without one, it holds the rest.".to_owned());
        sentences.push(if chain.is_loop {
            format!(
                "They have two restricted commons, {x} and {z}: each {x} of A sees each {x} of B, \
                 and the same goes for {z}. So one set takes the {x} and the other the {z}, and \
                 each holds all its other digits. {}",
                so(step.eliminations())
            )
        } else {
            format!(
                "X, their restricted common, is {x}: each {x} of A sees each {x} of B. So one set \
                 goes without {x}, and holds Z, which is {z}. {}",
                one_of_these(a.off.cells | b.on.cells, z, step)
            )
        });
        let z_role = if chain.is_loop { Role::Pattern } else { Role::Fin };
        let marks = marked(a.on.cells | b.off.cells, x, Role::Pattern).chain(marked(
            a.off.cells | b.on.cells,
            z,
            z_role,
        ));
        Picture { text: sentences.join(" "), marks: marks.collect(), ..picture }
    }

    fn notation(&self, step: &Step<M>) -> Option<String> {
        self.0.notation(step)
    }
}
