//! Alternating chains, at a glance and line by line.
//!
//! Line 1 supposes that the first node is false. Each strong link then has a line, which cites the
//! one before it.

use super::lines::{self, RuledOut, cited_cells};
use super::{either, either_way, list, marked, so, title_on};
use crate::logic::families::chains::{Chain, LinkKind, Node, StrongLink};
use crate::logic::model::*;
use crate::logic::queries::as_candidates;
use crate::logic::step::Evidence;
use crate::logic::{CandidateLink, Link, NamedSet, Picture, Role, Step, Technique, eureka};

/// Two nodes of which a loop makes one true, with the reason and the lines that it cites.
struct LoopResult<M: Model> {
    nodes: [Node<M>; 2],
    text: String,
    cites: Vec<usize>,
}

impl<M: Model> Evidence<M> for Chain<M> {
    fn title(&self, step: &Step<M>) -> String {
        let (first, last) = self.ends();
        let name = step.technique().title();
        match step.technique() {
            Technique::XChain if self.is_loop => format!("X-Chain Loop on {}", first.digit),
            _ if self.is_loop => format!("{name} Loop"),
            Technique::Aic | Technique::GroupedAic | Technique::AlsChain => name.to_owned(),
            _ if first.digit != last.digit => name.to_owned(),
            _ => title_on(step, first.digit),
        }
    }

    fn picture(&self, step: &Step<M>) -> Picture<M> {
        let mut sentences: Vec<String> = self.sets().iter().map(describe_set).collect();
        sentences.extend(self.restricted_commons());
        sentences.extend(self.lettered_digits(step));
        sentences.push(self.summary(step));
        Picture { text: sentences.join(" "), ..self.picture_of_first(2 * self.links.len()) }
    }

    fn walk(&self, step: &Step<M>) -> Vec<Picture<M>> {
        let mut walk = self.inferences();
        if self.is_loop {
            walk.extend(self.loop_conclusions(step));
        } else {
            let cites = vec![1, walk.len()];
            walk.push(Picture { text: self.conclusion(step), cites, ..step.picture() });
        }
        walk
    }

    fn notation(&self, _: &Step<M>) -> Option<String> {
        // A link within a set is written over all the set's cells.
        let over_set = |link: &StrongLink<M>| match link.kind {
            LinkKind::Set(cells, _) => {
                let (off, on) = (Node { cells, ..link.off }, Node { cells, ..link.on });
                StrongLink { off, on, ..*link }
            }
            _ => *link,
        };
        let links: Vec<StrongLink<M>> = self.links.iter().map(over_set).collect();
        eureka::chain(&alternating_links(&links, self.is_loop))
    }
}

impl<M: Model> Chain<M> {
    /// The set that a strong link lies in, if the explanation names it. A two-candidate cell counts
    /// as a set only in a chain that is all sets.
    fn set_of(&self, index: usize) -> Option<NamedSet<M>> {
        let is_named = |link: &StrongLink<M>| link.is_set() || self.is_all_sets();
        let earlier = self.links[..index].iter().filter(|link| is_named(link)).count();
        Some(&self.links[index]).filter(|link| is_named(link)).map(|link| as_set(earlier, link))
    }

    fn sets(&self) -> Vec<NamedSet<M>> {
        (0..self.links.len()).filter_map(|index| self.set_of(index)).collect()
    }

    fn is_all_sets(&self) -> bool {
        let is_set_or_cell =
            |link: &StrongLink<M>| matches!(link.kind, LinkKind::Set(..) | LinkKind::Cell(_));
        self.links.iter().any(StrongLink::is_set) && self.links.iter().all(is_set_or_cell)
    }

    /// In a chain of sets, what joins each to the next.
    fn restricted_commons(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if !self.is_all_sets() {
            return sentences;
        }
        let sets = self.sets();
        for (links, sets) in self.links.windows(2).zip(sets.windows(2)) {
            let (digit, one, other) = (links[0].on.digit, sets[0].name, sets[1].name);
            if digit == links[1].off.digit {
                sentences.push(format!("The restricted common of {one} and {other} is {digit}."));
            }
        }
        sentences
    }

    /// Which digits the technique's lesson means by X, Y and Z.
    fn lettered_digits(&self, step: &Step<M>) -> Option<String> {
        let (first, last) = self.ends();
        let (start, end) = (first.digit, last.digit);
        let after_link = |index: usize| self.links[index].on.digit;
        match step.technique() {
            Technique::AlsXyWing if start == end => {
                Some(format!("X is {}, Y is {} and Z is {end}.", after_link(0), after_link(1)))
            }
            Technique::MWing if start == end => {
                Some(format!("X is {start} and Y is {}.", after_link(0)))
            }
            Technique::SWing | Technique::LWing | Technique::HWing if start != end => {
                Some(format!("X is {start} and Y is {end}."))
            }
            _ => None,
        }
    }

    fn summary(&self, step: &Step<M>) -> String {
        let (first, last) = self.ends();
        let shown = if self.is_loop {
            "The chain closes into a loop, so one end of each of its links is true.".to_owned()
        } else if first.digit == last.digit {
            format!("The chain shows that {} is {}.", either(first.cells | last.cells), first.digit)
        } else {
            format!(
                "The chain shows that {} is {}, or else {} is {}.",
                either(first.cells),
                first.digit,
                either(last.cells),
                last.digit
            )
        };
        format!("{shown} {}", so(step.eliminations()))
    }

    /// The last line of a chain that is not a loop.
    fn conclusion(&self, step: &Step<M>) -> String {
        let (first, last) = self.ends();
        let (start, end) = (either(first.cells), either(last.cells));
        let line = self.links.len() + 1;
        if first == last {
            let result = so(step.eliminations());
            format!("Line {line} contradicts line 1, so {start} is {}. {result}", first.digit)
        } else {
            format!(
                "If line 1 is right, {end} is {} (line {line}). If it is wrong, {start} is {}. {}",
                last.digit,
                first.digit,
                either_way(step.eliminations())
            )
        }
    }

    /// The line that closes a loop, and then one for each weak link or set that removes something.
    fn loop_conclusions(&self, step: &Step<M>) -> Vec<Picture<M>> {
        let whole = self.picture_of_first(2 * self.links.len());
        let (last, closing) = (self.links.len() + 1, self.links.len() + 2);
        let text = format!(
            "Line {last} leads back to line 1, which closes a loop. So either all its lines hold, \
             or all are reversed."
        );
        let mut pictures = vec![Picture { text, cites: vec![1, last], ..whole.clone() }];
        let mut unexplained = step.eliminations().to_vec();
        for LoopResult { nodes: [one, other], text, mut cites } in self.loop_results(closing) {
            let is_removed = |candidate: &mut M::Candidate| {
                let target = Node::single(candidate.cell(), candidate.digit());
                one.excludes(target, step.rules()) && other.excludes(target, step.rules())
            };
            let removed: Vec<M::Candidate> = unexplained.extract_if(.., is_removed).collect();
            if removed.is_empty() {
                continue;
            }
            cites.sort_unstable();
            let mut picture = Picture {
                text: format!("{text} {}", either_way(&removed)),
                link: Some(Link { from: one.cells, to: other.cells }),
                cites,
                ..whole.clone()
            };
            picture.marks.extend(removed.iter().map(|&candidate| (candidate, Role::Eliminated)));
            pictures.push(picture);
        }
        pictures
    }

    /// What a loop proves. The loop was closed at line `closing`.
    fn loop_results(&self, closing: usize) -> Vec<LoopResult<M>> {
        let mut results = Vec::new();
        for (index, link) in self.links.iter().enumerate() {
            let next_index = (index + 1) % self.links.len();
            let (on, off) = (link.on, self.links[next_index].off);
            let (line, next_line) = (index + 2, next_index + 2);
            let text = format!(
                "If the loop of line {closing} holds, {} is {} (line {line}). If it is reversed, {} \
                 is {} (line {next_line}).",
                either(on.cells),
                on.digit,
                either(off.cells),
                off.digit
            );
            results.push(LoopResult {
                nodes: [on, off],
                text,
                cites: vec![line, next_line, closing],
            });

            let Some(NamedSet { name, cells, digits }) = self.set_of(index) else { continue };
            let linking = M::DigitSet::from_iter([link.off.digit, link.on.digit]);
            for digit in digits - linking {
                let places = self.set_candidates.iter().filter(|place| place.digit() == digit);
                let node = Node { digit, cells: cells & places.map(|c| c.cell()).collect() };
                let text = format!(
                    "In the loop of line {closing}, set {name} goes without {} (line {line}), and \
                     holds its {digit} in {}.",
                    either(linking),
                    either(node.cells)
                );
                results.push(LoopResult { nodes: [node, node], text, cites: vec![line, closing] });
            }
        }
        results
    }

    /// The lines up to the chain's last node, each drawn with all that came before it.
    pub(crate) fn inferences(&self) -> Vec<Picture<M>> {
        let Node { digit, cells } = self.links[0].off;
        let text = match cells.only() {
            Some(cell) => format!("Suppose {cell} isn't {digit}."),
            None => format!("Suppose {} aren't {digit}.", list(cells)),
        };
        let mut pictures = vec![Picture { text, ..self.picture_of_first(1) }];
        let mut from = cells;
        for (index, link) in self.links.iter().enumerate() {
            let previous_line = index + 1;
            let houses = match link.kind {
                LinkKind::House(house) => house.into(),
                _ => M::HouseSet::EMPTY,
            };
            pictures.push(Picture {
                text: strong_link_line(link, self.set_of(index), previous_line),
                houses,
                link: Some(Link { from, to: link.cells() }),
                cites: vec![previous_line],
                ..self.picture_of_first(2 * index + 2)
            });
            from = link.on.cells;
        }
        pictures
    }

    /// A picture of the first `count` nodes, and of the links and sets that join them.
    pub(crate) fn picture_of_first(&self, count: usize) -> Picture<M> {
        let whole_links = &self.links[..count / 2];
        let nodes = self.links.iter().flat_map(|link| [(link.off, Role::Off), (link.on, Role::On)]);
        let nodes = nodes.take(count).flat_map(|(node, role)| marked(node.cells, node.digit, role));
        let joined: M::CellSet = whole_links.iter().flat_map(StrongLink::cells).collect();
        let in_sets = self.set_candidates.iter().filter(|c| joined.contains(c.cell()));
        let marks: Vec<_> =
            in_sets.map(|&candidate| (candidate, Role::Pattern)).chain(nodes).collect();
        Picture {
            cells: marks.iter().map(|(candidate, _)| candidate.cell()).collect(),
            marks,
            sets: (0..whole_links.len()).filter_map(|index| self.set_of(index)).collect(),
            links: alternating_links(whole_links, self.is_loop && count == 2 * self.links.len()),
            ..Default::default()
        }
    }
}

/// The strong links with the weak links between them and, for a loop, the one back to the start.
pub(crate) fn alternating_links<M: Model>(
    strong_links: &[StrongLink<M>],
    is_loop: bool,
) -> Vec<CandidateLink<M>> {
    let candidates = |node: Node<M>| as_candidates(node.cells, node.digit);
    let mut links = Vec::new();
    for (index, link) in strong_links.iter().enumerate() {
        links.push(CandidateLink::strong(candidates(link.off), candidates(link.on)));
        let next = strong_links.get(index + 1).or(strong_links.first().filter(|_| is_loop));
        if let Some(next) = next {
            links.push(CandidateLink::weak(candidates(link.on), candidates(next.off)));
        }
    }
    links
}

/// The line for a strong link whose first node is ruled out by `cited_line`.
pub(crate) fn strong_link_line<M: Model>(
    link: &StrongLink<M>,
    set: Option<NamedSet<M>>,
    cited_line: usize,
) -> String {
    let StrongLink { off, on, kind } = *link;
    let ruled_out: Vec<RuledOut<M>> = as_candidates(off.cells, off.digit)
        .map(|candidate| RuledOut { candidate, line: cited_line })
        .collect();
    match kind {
        LinkKind::Cell(cell) => lines::last_candidate(cell, on.digit, &ruled_out),
        LinkKind::House(house) => lines::last_place(on.cells, on.digit, house, &ruled_out),
        LinkKind::Set(_, digits) => format!(
            "{} is {}: the {} of set {} can't be in {}, so the set holds its other digits, {}.",
            either(on.cells),
            on.digit,
            off.digit,
            set.expect("every set of a chain has a name").name,
            cited_cells(&ruled_out),
            list(digits - off.digit.into())
        ),
    }
}

/// The set or cell that a link lies in, as the set with this index.
pub(crate) fn as_set<M: Model>(index: usize, link: &StrongLink<M>) -> NamedSet<M> {
    let digits = match link.kind {
        LinkKind::Set(_, digits) => digits,
        _ => M::DigitSet::from_iter([link.off.digit, link.on.digit]),
    };
    NamedSet::new(index, link.cells(), digits)
}

pub(crate) fn describe_set<M: Model>(set: &NamedSet<M>) -> String {
    format!("Set {} is {}, with the digits {}.", set.name, list(set.cells), list(set.digits))
}
