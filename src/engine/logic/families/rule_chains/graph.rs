//! The groups that a position's candidates lead to, and the links between them.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::{Effects, Group, GroupLink};
use crate::general::{Candidate, House, Position};
use crate::logic::Context;
use crate::logic::families::chains::CandidateSet;
use crate::logic::model::General;
use crate::logic::queries::{as_candidates, candidates_in};

/// A group with more candidates than this is hard to follow. The low digits of a whisper line are
/// this many.
const LARGEST_GROUP: usize = 4;

pub(super) struct Graph<'a> {
    position: &'a Position,
    /// For each candidate, those that can't be true together with it.
    conflicts: HashMap<Candidate, CandidateSet<General>>,
    /// The first are the single candidates, in order.
    pub groups: Vec<Group>,
    /// For each group, the links that it sets off, each with the index of the group that is then true.
    pub links: Vec<Vec<(Scope, usize)>>,
}

/// The house of a link, or none for a link within a cell.
pub(super) type Scope = Option<House>;

impl<'a> Graph<'a> {
    pub fn new(context: &Context<'a, General>) -> ControlFlow<(), Self> {
        let position = context.position;
        let groups = Vec::from_iter(candidates_in(position, position.empty_cells()).map(Group::of));
        let mut indexes: HashMap<Group, usize> = groups.iter().copied().zip(0..).collect();
        let mut graph =
            Self { position, conflicts: conflicts(context)?, groups, links: Vec::new() };
        while let Some(&group) = graph.groups.get(graph.links.len()) {
            context.stop_if_cancelled()?;
            let mut links = Vec::new();
            for (house, next) in graph.consequences(group) {
                let index = *indexes.entry(next).or_insert_with(|| {
                    graph.groups.push(next);
                    graph.groups.len() - 1
                });
                links.push((house, index));
            }
            graph.links.push(links);
        }
        ControlFlow::Continue(graph)
    }

    /// The candidates that can't be true together with this one.
    pub fn conflicts_of(&self, candidate: Candidate) -> &CandidateSet<General> {
        &self.conflicts[&candidate]
    }

    /// The link that makes a group true, by ruling out the rest of its cell or of its house's places.
    pub fn link_to(&self, index: usize, house: Scope) -> GroupLink {
        let (on, position) = (self.groups[index], self.position);
        let mut off = on;
        for Candidate { cell, digit } in on.candidates().take(1) {
            match house {
                Some(house) => {
                    off.cells =
                        (position.places(digit) & position.rules().cells_of(house)) - on.cells;
                }
                None => off.digits = position.candidates(cell) - on.digits,
            }
        }
        GroupLink { off, on, house }
    }

    /// What is left of each cell, and of each digit's places in a house, that loses some candidates
    /// whichever of the group is true. The smallest come first.
    fn consequences(&self, group: Group) -> Vec<(Scope, Group)> {
        let (position, rules) = (self.position, self.position.rules());
        let mut each = group.candidates().map(|candidate| self.conflicts_of(candidate));
        let mut lost = each.next().copied().unwrap_or_default();
        each.for_each(|conflicts| lost.keep_only(conflicts));

        let mut left = Vec::new();
        for cell in lost.cells() {
            let digits =
                position.candidates(cell).filter(|digit| !lost.places(digit).contains(cell));
            left.push((None, Group { cells: cell.into(), digits }));
        }
        for digit in rules.digits().filter(|digit| !lost.places(digit).is_empty()) {
            for &house in rules.houses() {
                let places = position.places(digit) & rules.cells_of(house);
                if places.intersects(lost.places(digit)) {
                    let cells = places - lost.places(digit);
                    left.push((Some(house), Group { cells, digits: digit.into() }));
                }
            }
        }
        left.retain(|(_, next)| (1..=LARGEST_GROUP).contains(&next.len()));
        left.sort_by_cached_key(|(_, next)| next.len());
        left
    }
}

fn conflicts(
    context: &Context<General>,
) -> ControlFlow<(), HashMap<Candidate, CandidateSet<General>>> {
    let position = context.position;
    let effects = Effects::new(position);
    let mut conflicts: HashMap<Candidate, CandidateSet<General>> = HashMap::new();
    for candidate in candidates_in(position, position.empty_cells()) {
        context.stop_if_cancelled()?;
        let Candidate { cell, digit } = candidate;
        let own = conflicts.entry(candidate).or_default();
        let in_cell = candidates_in(position, cell.into()).filter(|&other| other != candidate);
        let in_peers = as_candidates(position.places(digit) & position.rules().peers(cell), digit);
        in_cell.chain(in_peers).for_each(|other| own.insert(other));
        for other in effects.of(candidate).into_iter().flat_map(|effect| effect.ruled_out(position))
        {
            conflicts.entry(candidate).or_default().insert(other);
            conflicts.entry(other).or_default().insert(candidate);
        }
    }
    ControlFlow::Continue(conflicts)
}
