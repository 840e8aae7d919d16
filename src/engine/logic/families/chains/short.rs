//! The chains of three strong links that players know by name: the M-, S-, L- and H-Wings.
//!
//! The general search keeps one chain for each candidate, whatever its links are. These names go by
//! the kinds of link, so here every chain of three links is tried.

use std::convert::identity;
use std::ops::ControlFlow;

use super::graph::LinkGraph;
use super::{Chain, LinkKind, Node, StrongLink, links, offer_lightest_first};
use crate::logic::model::*;
use crate::logic::{Context, NewEliminations, OnStep, Technique};

/// Where a strong link lies. Players write V for a cell's two values, and L for a digit's two
/// locations in a house.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Cell,
    House,
}

/// One form of a named wing.
struct WingShape {
    links: [Within; 3],
    /// Whether the chain begins and ends on the same digit.
    ends_on_one_digit: bool,
}

/// The wings of one name whose links are all between single candidates.
pub(crate) fn plain_wings<M: Model>(
    technique: Technique,
    context: &Context<M>,
    on_step: OnStep<M>,
) -> ControlFlow<()> {
    let links = links::in_cells_and_houses(context.position);
    report(technique, context.position, links.collect(), on_step)
}

/// The wings of one name. Those without groups come first, since they are easier to see.
pub(crate) fn wings_with_groups<M: Model>(
    technique: Technique,
    context: &Context<M>,
    on_step: OnStep<M>,
) -> ControlFlow<()> {
    let position = context.position;
    let links = links::in_cells_and_houses(position).chain(links::between_groups(position));
    report(technique, position, links.collect(), on_step)
}

/// The forms that go by one name.
fn shapes(technique: Technique) -> &'static [WingShape] {
    use Within::{Cell, House};
    match technique {
        Technique::MWing => &[WingShape { links: [Cell, House, House], ends_on_one_digit: true }],
        Technique::SWing => &[WingShape { links: [House, Cell, House], ends_on_one_digit: false }],
        Technique::LWing => &[WingShape { links: [House, House, House], ends_on_one_digit: false }],
        Technique::HWing => &[
            WingShape { links: [Cell, Cell, House], ends_on_one_digit: false },
            WingShape { links: [Cell, House, House], ends_on_one_digit: false },
        ],
        _ => &[],
    }
}

fn report<M: Model>(
    technique: Technique,
    position: &impl AnyPosition<M>,
    links: Vec<StrongLink<M>>,
    on_step: OnStep<M>,
) -> ControlFlow<()> {
    let graph = LinkGraph::new(position, links, true);
    let wings = shapes(technique).iter().flat_map(|shape| shape.wings(&graph));
    let chains = wings.map(|links| Chain::new(position, links.to_vec())).collect();
    offer_lightest_first(technique, position, chains, identity, &mut NewEliminations::new(on_step))
}

impl WingShape {
    /// The chains of this shape that may eliminate something.
    fn wings<M: Model>(&self, graph: &LinkGraph<M>) -> Vec<[StrongLink<M>; 3]> {
        let mut wings = Vec::new();
        for start in 0..graph.len() {
            for (first, after_first) in links_from(graph, start, self.links[0]) {
                for (second, after_second) in links_after(graph, after_first, self.links[1]) {
                    for (third, end) in links_after(graph, after_second, self.links[2]) {
                        if (first.off.digit == third.on.digit) != self.ends_on_one_digit {
                            continue;
                        }
                        let ruled_out = &graph.conflicting_candidates;
                        let is_loop = graph.conflicting_nodes[end].contains(&start);
                        let wing = [*first, *second, *third];
                        if (is_loop || ruled_out[start].intersects(&ruled_out[end]))
                            && !repeats_a_candidate(&wing)
                        {
                            wings.push(wing);
                        }
                    }
                }
            }
        }
        wings
    }
}

/// The strong links of one kind that start at a node, each with the node that it leads to.
fn links_from<M: Model>(
    graph: &LinkGraph<M>,
    node: usize,
    within: Within,
) -> impl Iterator<Item = (&StrongLink<M>, usize)> {
    let in_cell = within == Within::Cell;
    graph
        .links_from(node)
        .filter(move |(link, _)| matches!(link.kind, LinkKind::Cell(_)) == in_cell)
}

/// The strong links of one kind that can come next in a chain that has made a node true.
fn links_after<M: Model>(
    graph: &LinkGraph<M>,
    node: usize,
    within: Within,
) -> impl Iterator<Item = (&StrongLink<M>, usize)> {
    graph.conflicting_nodes[node].iter().flat_map(move |&off| links_from(graph, off, within))
}

/// A chain that comes back to a candidate is only a longer way to say something simpler.
fn repeats_a_candidate<M: Model>(wing: &[StrongLink<M>; 3]) -> bool {
    let nodes = wing.map(|link| [link.off, link.on]);
    let nodes = nodes.as_flattened();
    let overlap = |one: Node<M>, other: Node<M>| {
        one.digit == other.digit && one.cells.intersects(other.cells)
    };
    (1..nodes.len()).any(|later| nodes[..later].iter().any(|&node| overlap(node, nodes[later])))
}
