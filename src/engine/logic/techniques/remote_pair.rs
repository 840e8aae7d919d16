//! Remote Pair.

use std::ops::ControlFlow;

use crate::logic::definition::{Chapter, Definition, Lesson, on_any_puzzle};
use crate::logic::families::chains::{self, Chain, ChainRules, MOST_LINKS, StrongLink, links};
use crate::logic::model::*;
use crate::logic::queries::{bivalue_cells, open_candidates};
use crate::logic::step::Evidence;
use crate::logic::wording::{either, list, so};
use crate::logic::{Context, NamedSet, NewEliminations, OnStep, Picture, Rating, Step, Technique};

pub(super) const DEFINITION: Definition = Definition {
    name: "remote-pair",
    title: "Remote Pair",
    summary: "A chain of four or more cells with the same two candidates",
    difficulty: Rating::from_tenths(45),
    chapter: Some(Chapter::Coloring),
    search: on_any_puzzle!(search),
    lesson: Lesson {
        idea: "Some cells all have the same two candidates, and each sees the next, so their \
               digits alternate. Call the first, third and so on set A, and the others set B. One \
               set holds one digit and the other set the other, so a cell that sees a cell of each \
               can have neither.",
        spotting: "When four or more cells have the same two candidates, follow them in order, \
                   calling them A and B in turn. Look for a cell that sees one of each.",
    },
    example: "..5..8......3..8...8..4..923..8..12.82.....47.41..2..873..6..1...6..7......1..4..",
    ..Definition::DEFAULTS
};

/// A chain of cells that all have the same two candidates.
#[derive(Debug)]
struct RemotePair<M: Model> {
    chain: Chain<M>,
    digits: M::DigitSet,
}

fn search<M: Model>(context: &Context<M>, on_step: OnStep<M>) -> ControlFlow<()> {
    let position = context.position;
    let rules = position.rules();
    let technique = Technique::RemotePair;
    let chain_rules =
        ChainRules { lengths: 4..=MOST_LINKS, within_cells: false, ..ChainRules::of(technique) };
    let mut chains = Vec::new();
    let mut left = bivalue_cells(position);
    while let Some(digits) = left.first().map(|cell| position.candidates(cell)) {
        let alike = digits.iter().fold(left, |cells, digit| cells & position.places(digit));
        left -= alike;
        if alike.len() >= 4 {
            let links = links::in_cells(position, alike).collect();
            chains::each_length(context, &chain_rules, links, |more| {
                chains.extend(more.into_iter().map(|chain| RemotePair { chain, digits }));
                ControlFlow::Continue(())
            })?;
        }
    }
    chains.sort_by_cached_key(|pair| pair.chain.links.len());
    let mut new_eliminations = NewEliminations::new(on_step);
    chains.into_iter().try_for_each(|pair| {
        let [odd, even] = pair.sides();
        let seeing_both = (rules.seeing_any(odd) & rules.seeing_any(even)) - odd - even;
        let eliminated = open_candidates(position, seeing_both, pair.digits);
        new_eliminations.offer(Step::eliminating(rules, technique, eliminated, pair))
    })
}

impl<M: Model> RemotePair<M> {
    /// The first, third and later odd cells, then the even ones.
    fn sides(&self) -> [M::CellSet; 2] {
        [0, 1].map(|side| {
            self.chain.links[side..].iter().step_by(2).flat_map(StrongLink::cells).collect()
        })
    }
}

impl<M: Model> Evidence<M> for RemotePair<M> {
    fn title(&self, _: &Step<M>) -> String {
        format!("Remote Pair on {}", list(self.digits))
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let [odd, even] = self.sides();
        let text = format!(
            "{} are each {}, and each sees the next, so they alternate. Set A ({}) holds one \
             digit, and set B ({}) the other. A cell that sees a cell of each sees both digits. {}",
            list(self.chain.links.iter().flat_map(StrongLink::cells)),
            either(self.digits),
            list(odd),
            list(even),
            so(step.eliminations()),
        );
        let sets = vec![NamedSet::new(0, odd, self.digits), NamedSet::new(1, even, self.digits)];
        Picture { text, sets, ..self.chain.picture_of_first(2 * self.chain.links.len()) }
    }

    fn walk(&self, step: &Step<M>) -> Vec<Picture<M>> {
        let mut pictures = self.chain.inferences();
        let text = format!(
            "If line 1 is wrong, the cells all swap digits. Either way, sets A and B hold different \
             digits. {}",
            so(step.eliminations())
        );
        pictures.push(Picture { text, cites: vec![1], ..step.picture() });
        pictures
    }
}
